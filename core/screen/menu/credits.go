package menu

import (
	"strings"

	"outbound/core/base/input"
	"outbound/core/content/credits"
	"outbound/core/content/text"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// pageBytes is about how much licence text fills a page, counting a break as a full line.
const pageBytes, lineBytes = 4300, 180

type licencePage struct {
	name       string
	paragraphs []string
}

// Credits shows the notices, and then each licence in full, a page at a time.
type Credits struct {
	host    scene.Host
	notices []credits.Notice
	pages   []licencePage
	page    int // 0 is the notices
}

// NewCredits opens on the notices.
func NewCredits(host scene.Host) *Credits {
	s := &Credits{host: host, notices: credits.Notices()}
	for _, licence := range credits.Licences() {
		filled := pageBytes
		for paragraph := range strings.Lines(licence.Text) {
			size := len(paragraph) + lineBytes
			if filled+size > pageBytes {
				s.pages = append(s.pages, licencePage{name: licence.Name})
				filled = 0
			}
			filled += size
			last := &s.pages[len(s.pages)-1]
			last.paragraphs = append(last.paragraphs, strings.TrimSpace(paragraph))
		}
	}
	return s
}

func (s *Credits) pager(screen gfx.Rect, p *text.Printer) ui.Stepper {
	pager := scene.Pager(screen, p, len(s.pages))
	pager.Less = input.Left
	pager.More = input.Right
	return pager
}

// Step turns the pages.
func (s *Credits) Step(t scene.Tick) {
	t.TurnPages(s.pager(t.Screen, t.Printer), &s.page)
	offerBack(t, s.host)
}

// Draw shows the page.
func (s *Credits) Draw(v scene.View) {
	v.Sky(art.Sky{Drift: gfx.Pt(-v.Clock, 0), Roll: 5, Band: 0.4})
	v.Canvas.Rect(v.Screen, art.Void.Alpha(0.6))
	v.DrawPager(s.pager(v.Screen, v.Printer), s.page)
	area := scene.Middle(v.Screen).Inset(ui.Margin)
	at := gfx.Pt(area.X, area.Y+92)
	if s.page > 0 {
		page := s.pages[s.page-1]
		v.Banner(text.Credits, text.Same(page.name), text.Phrase{}, 0)
		for _, paragraph := range page.paragraphs {
			at.Y = v.Canvas.Paragraph(paragraph, at, area.W, ui.Caption().In(ui.Ink.Alpha(0.85))) + 6
		}
		return
	}
	v.Banner(text.Subtitle, text.Credits, text.CreditsHelp, 900)
	at.Y += 12
	for _, notice := range s.notices {
		at.Y += 41
		v.Canvas.Text(notice.Name, at, ui.Body())
		v.Canvas.Text(v.Printer.Say(notice.Use), at.Add(gfx.Pt(230, 0)), ui.Caption().In(ui.Ink.Alpha(0.85)))
		v.Canvas.Text(notice.Holder, at.Add(gfx.Pt(650, 0)), ui.Caption())
		v.Canvas.Text(notice.Licence, gfx.Pt(area.Right(), at.Y), ui.Caption().Aligned(gfx.Right))
		v.Canvas.Rect(gfx.Box(area.X, at.Y+20, area.W, 1), ui.Faint.Alpha(0.5))
	}
}
