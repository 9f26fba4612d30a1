package menu

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/screen/deep"
	"outbound/core/screen/scene"
	"outbound/core/screen/story"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// idleTicks is how long the title waits before it plays the demonstration.
const idleTicks = 30 * scene.TickRate

// Title is the first screen.
type Title struct {
	host  deep.Host
	route campaign.Route
	idle  int
	mouse gfx.Point
}

// NewTitle opens the title.
func NewTitle(host deep.Host, route campaign.Route) *Title { return &Title{host: host, route: route} }

func titleCorner(screen gfx.Rect) gfx.Point {
	return scene.Middle(screen).At(0, 0).Add(gfx.Pt(96, 116))
}

// Step runs the menu.
func (s *Title) Step(t scene.Tick) {
	choices := list{t, titleCorner(t.Screen).Add(gfx.Pt(0, 116))}
	offer := func(label text.Phrase, place scene.Place) {
		if choices.item(label) {
			s.host.Go(place)
		}
	}
	reached := s.route.Reached(s.host.Progress())
	switch {
	case reached == 0:
		offer(text.Begin, scene.Intro.Place())
	case reached == len(s.route):
	case s.route.Returning(s.host.Progress()): // the map says where they are, and what is new
		offer(text.Continue, scene.Map.Place())
	default:
		offer(text.Continue, scene.Place{Screen: scene.Voyage, At: s.route.Resumed(s.host.Progress())})
	}
	if choices.add(s.deepSpace(t)) {
		s.host.Go(scene.DeepSpace.Place())
	}
	if reached > 0 {
		offer(text.Route, scene.Map.Place())
	}
	if len(s.host.Progress().Records) > 0 {
		offer(text.Voyages, scene.Voyages.Place())
	}
	offer(text.Trials, scene.Trials.Place())
	offer(text.RepairMenu, scene.Repairs.Place())
	if choices.item(text.Options) {
		s.host.Cover(&options{host: s.host})
	}
	offer(text.Credits, scene.Credits.Place())
	if choices.item(text.OtherLanguage) {
		s.host.Progress().SwitchLanguage()
	}
	if choices.item(text.Quit) {
		s.host.Quit()
	}
	s.awaitIdleness(t)
}

// deepSpace returns the item that says when Deep Space opens, and after that today's seed or the run under way.
func (s *Title) deepSpace(t scene.Tick) ui.Button {
	item := ui.Button{Label: t.Printer.Say(text.DeepSpace), Note: t.Printer.Say(text.TodayIs, deep.SeedDigits(t.Printer, deep.Today(t)))}
	if run := s.host.Expedition(); run != nil && !run.Over() {
		item.Note = t.Printer.Say(text.RunUnderWay, t.Printer.Count(run.Distance))
	}
	if !deep.Open(s.host.Progress(), s.route) {
		item.Note = t.Printer.Say(text.DeepLockedNote)
		item.Disabled = true
	}
	return item
}

func (s *Title) awaitIdleness(t scene.Tick) {
	s.idle++
	if t.Controls.Held(input.Anything) || t.Controls.Mouse != s.mouse {
		s.idle = 0
	}
	s.mouse = t.Controls.Mouse
	if s.idle == idleTicks {
		s.host.Go(scene.Demonstration.Place())
	}
}

// Draw shows the Earth at dawn, and the probe leaving it.
func (s *Title) Draw(v scene.View) {
	v.Sky(art.Sky{Drift: gfx.Pt(-v.Clock*1.5, 0), Roll: 0.95, Band: 0.75})
	const radius = 900
	earth := gfx.Pt(scene.Middle(v.Screen).Right()-200, v.Screen.H+radius*0.63)
	v.Gallery.Dawn(earth, radius, 1-0.5*math.Exp(-v.Clock/2)+0.03*math.Sin(v.Clock*0.7))

	departure := func(along float64) gfx.Point {
		return earth.Add(exact.Polar(radius+4+400*along*along*along, -2.3+0.93*along-0.12*along*along))
	}
	story.DrawVoyager(v, departure, 0.86-0.2*math.Exp(-v.Clock/3), 30)

	corner := titleCorner(v.Screen)
	v.Canvas.Text("OUTBOUND", corner.Add(gfx.Pt(13, 0)), gfx.Style{Size: 72, Colour: ui.Ink.Solid(), Tracking: 0.14})
	subtitle := ui.Figure().In(ui.Accent.Solid())
	subtitle.Tracking = 0.14
	v.Canvas.Text(v.Printer.Say(text.Subtitle), corner.Add(gfx.Pt(18, 62)), subtitle)
	v.Canvas.Text(v.Printer.Say(v.Prompts.Wording(text.TitleHelp, text.TitleHelpByMouse), v.Prompts.Prompt(input.Confirm)), gfx.Pt(corner.X+18, v.Screen.H-44), ui.Caption())
}
