package drafting

import (
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/screen/scene"
	"outbound/core/view/ui"
)

// page is the part of the leg whose lines are on show.
type page int

// The pages, in the order in which the keys turn them. After the last body comes the first page.
const (
	targetPage page = iota
	surveysPage
	lawsPage
	sharePage
	firstDialPage
	flightPage page = iota + orbit.DialCount - 1
	chartPage
	berthPage
	firstBodyPage
)

// section is a group of pages. Only the open one's are listed.
type section int

const (
	bodiesSection section = iota
	goalSection
	shareSection
	tuningSection
	sectionCount
)

// pagesOf returns a section's first page, and the one after its last.
func (s *Scene) pagesOf(which section) (first, end page) {
	switch which {
	case bodiesSection:
		return berthPage, s.lastPage() + 1
	case goalSection:
		return targetPage, sharePage
	case shareSection:
		return sharePage, firstDialPage
	}
	return firstDialPage, berthPage
}

func bodyPage(body int) page { return firstBodyPage + page(body) }

func (p page) body() (body int, ok bool) { return int(p - firstBodyPage), p >= firstBodyPage }

func (p page) dial() (dial int, ok bool) {
	return int(p - firstDialPage), p >= firstDialPage && p < flightPage
}

func (s *Scene) lastPage() page { return bodyPage(len(s.shown.Bodies) - 1) }

func (s *Scene) pageName(p *text.Printer, which page) string {
	if body, ok := which.body(); ok {
		return s.bodyName(p, body)
	}
	if dial, ok := which.dial(); ok {
		return p.Say(text.DialNames[dial])
	}
	return p.Say([firstBodyPage]text.Phrase{
		berthPage: text.BerthPage, targetPage: text.TargetPage, surveysPage: text.SurveysPage, flightPage: text.FlightPage,
		chartPage: text.ChartPage, lawsPage: text.LawsPage, sharePage: text.SharePage,
	}[which])
}

// turnTo makes a page's lines, and the paths that go with it.
func (s *Scene) turnTo(which page) {
	_, wasBody := s.page.body()
	_, isBody := which.body()
	keepsLine := which == s.page || wasBody && isBody // the same line of another body is often wanted next
	if !keepsLine {
		s.focus = 0
	}
	s.page = which
	s.lines = s.linesOf(which)
	s.focus = min(s.focus, len(s.lines)-1)
	s.paths.spread(which.dial())
}

func (s *Scene) stepPages(t scene.Tick) {
	count := s.lastPage() + 1
	wanted := (s.page + page(t.Controls.Axis(input.Earlier, input.Later)) + count) % count
	if wanted != s.page {
		t.Controls.Play(sound.Hover)
	}
	list := column{top: listTop}
	for which := range sectionCount {
		first, end := s.pagesOf(which)
		open := first <= s.page && s.page < end
		if t.Controls.Button(ui.Button{Rect: list.heading(), Label: t.Printer.Say(text.Sections[which]), On: open}) && !open {
			wanted = first
		}
		// These come before the bodies, so that they stay under the mouse as the list grows.
		if which == bodiesSection && s.stepDealing(t, list.wideTile()) {
			wanted = bodyPage(s.shown.Target)
		}
		if which == bodiesSection && s.stepAdding(t, list.wideTile()) {
			wanted = s.lastPage()
		}
		first, end = s.pagesOf(which) // a deal may have left fewer bodies
		for listed := first; open && listed < end && end-first > 1; listed++ {
			if t.Controls.Button(ui.Button{Rect: list.tile(), Label: s.pageName(t.Printer, listed), On: listed == s.page}) {
				wanted = listed
			}
		}
	}
	if wanted != s.page {
		s.turnTo(wanted)
	}
}
