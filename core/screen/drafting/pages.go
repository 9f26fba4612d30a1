package drafting

import (
	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/flight/sketch"
	"outbound/core/player/editor"
	"outbound/core/screen/desk"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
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
	firsts := [sectionCount + 1]page{berthPage, targetPage, sharePage, firstDialPage, berthPage}
	if which == bodiesSection {
		return berthPage, s.lastPage() + 1
	}
	return firsts[which], firsts[which+1]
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
		for listed := first; open && listed < end && end-first > 1; listed++ {
			if t.Controls.Button(ui.Button{Rect: list.tile(), Label: s.pageName(t.Printer, listed), On: listed == s.page}) {
				wanted = listed
			}
		}
		if which == bodiesSection && s.stepAdding(t, list.wideTile()) {
			wanted = s.lastPage()
		}
		if which == bodiesSection && len(s.shown.Bodies) <= mostBesideDeal && s.stepDealing(t, list.wideTile()) {
			wanted = bodyPage(s.shown.Target)
		}
	}
	if wanted != s.page {
		s.turnTo(wanted)
	}
}

func (s *Scene) stepAdding(t scene.Tick, place gfx.Rect) bool {
	add := ui.Button{
		Rect: place, Label: t.Printer.Say(text.AddBody), Keys: t.Controls.KeyOrPad(input.Letter('A'), input.PadRightTrigger),
		Disabled: len(s.shown.Bodies) == orbit.MaxBodies,
	}
	if !t.Controls.Button(add) {
		return false
	}
	s.Editor.EndStroke()
	sketch.AddBody(&s.copy.Leg)
	s.commitOrRefuse(t)
	return true
}

// stepDealing offers a new leg laid out at random, which is then tuned.
func (s *Scene) stepDealing(t scene.Tick, place gfx.Rect) bool {
	deal := ui.Button{
		Rect: place, Label: t.Printer.Say(text.DealSky), Keys: t.Controls.KeyOrPad(input.Letter('R'), 0),
		InMenu: s.onCommands, On: s.desk.Next == desk.Build,
	}
	if !t.Controls.Button(deal) {
		return false
	}
	random := exact.Rand(int(t.Controls.Now) + s.revision<<40)
	leg := editor.StarterLeg()
	sketch.Deal(leg, &random)
	if s.dealt == s.revision && s.Editor.File == "" { // the last deal holds nothing of the player's, so it needs no file
		s.Editor.EndStroke()
		s.copy = leg
		s.commitAsItIs()
	} else if !s.Open(leg, "") {
		return false
	}
	s.dealt = s.revision
	s.solver.fitting = true
	return true
}
