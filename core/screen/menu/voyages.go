package menu

import (
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const slotsPerPage = 3

// slot is how one voyage stands.
type slot struct {
	begun   bool
	reached int
	tally   campaign.Tally
}

// Voyages offers three slots. There is always an empty one, on a further page if need be,
// so that starting afresh never means erasing.
type Voyages struct {
	host  scene.Host
	route campaign.Route
	slots []slot
	read  progress.Mark // the progress that the slots show
	page  int
	focus int // the slot of this page to start on, until the first tick
}

// NewVoyages opens on the present voyage.
func NewVoyages(host scene.Host, route campaign.Route) *Voyages {
	present := host.Progress().Voyage
	s := &Voyages{host: host, route: route, page: present / slotsPerPage, focus: present % slotsPerPage}
	s.readProgress()
	return s
}

func (s *Voyages) readProgress() {
	voyage := *s.host.Progress()
	s.read = voyage.Mark()
	highest := voyage.Voyage - 1
	begun := map[int]bool{}
	for _, record := range voyage.Records {
		begun[record.Voyage] = true
		highest = max(highest, record.Voyage)
	}
	pages := (highest+1)/slotsPerPage + 1
	s.slots = nil
	for n := range min(pages*slotsPerPage, progress.MaxVoyages) {
		voyage.Voyage = n
		s.slots = append(s.slots, slot{begun[n], s.route.Reached(&voyage), s.route.Tally(&voyage)})
	}
}

func slotPlace(screen gfx.Rect, n int) gfx.Rect {
	const gap = 24
	area := scene.Middle(screen).Inset(ui.Margin + 60)
	pitch := (area.W + gap) / slotsPerPage
	return gfx.Box(area.X+float64(n)*pitch, area.Y+80, pitch-gap, 420)
}

func (s *Voyages) pager(screen gfx.Rect, p *text.Printer) ui.Stepper {
	return scene.Pager(screen, p, len(s.slots)/slotsPerPage-1)
}

// SlotLabel returns the label of the nth voyage's button, which is not drawn.
func SlotLabel(p *text.Printer, n int) string { return p.Say(text.VoyageNumber, p.Count(n+1)) }

// Step switches to a voyage: to the title for one that is under way, and to the intro for a new one.
func (s *Voyages) Step(t scene.Tick) {
	if s.read != s.host.Progress().Mark() { // a save may be read late
		s.readProgress()
	}
	t.Controls.Focus += s.focus
	s.focus = 0
	t.TurnPages(s.pager(t.Screen, t.Printer), &s.page)
	for place := range slotsPerPage {
		n := s.page*slotsPerPage + place
		if !t.Controls.Button(ui.Button{Rect: slotPlace(t.Screen, place), Label: SlotLabel(t.Printer, n), Look: ui.Tile, InMenu: true}) {
			continue
		}
		s.host.Progress().Voyage = n
		if s.slots[n].begun {
			s.host.Go(scene.Title.Place())
		} else {
			s.host.Go(scene.Intro.Place())
		}
	}
	offerBack(t, s.host)
}

// Draw shows where each voyage has come to, and its medals.
func (s *Voyages) Draw(v scene.View) {
	v.Sky(art.Sky{Drift: gfx.Pt(-v.Clock, 0), Roll: 1.4, Band: 0.7})
	v.Banner(text.Subtitle, text.Voyages, text.VoyagesHelp, 900)
	for place := range slotsPerPage {
		s.drawSlot(v, slotPlace(v.Screen, place), s.page*slotsPerPage+place)
	}
	v.DrawPager(s.pager(v.Screen, v.Printer), s.page)
}

func (s *Voyages) drawSlot(v scene.View, place gfx.Rect, n int) {
	slot := &s.slots[n]
	v.Canvas.Rect(place, ui.Ground.Solid())
	label := text.VoyageNumber
	if n == s.host.Progress().Voyage {
		label = text.UnderWay
	}
	v.Canvas.Text(v.Printer.Say(label, v.Printer.Count(n+1)), place.At(0, 0).Add(gfx.Pt(20, 26)), ui.Caption())
	globe := art.Globe{Kind: orbit.Earth, Centre: place.At(0.5, 0.35), Radius: 76, Turned: 0.3, Sunward: -2.4}
	name, centred := place.At(0.5, 0.64), ui.Figure().Aligned(gfx.Centre)
	switch {
	case !slot.begun:
		v.Gallery.Body(globe)
		v.Canvas.Text(v.Printer.Say(text.NewVoyage), name, centred)
		return
	case slot.reached == len(s.route):
		v.Gallery.Galaxy(globe.Centre, 150, 1)
		v.Canvas.Text(v.Printer.Say(text.VoyageOver), name, centred)
	default:
		stage := s.route[slot.reached]
		globe.Kind = campaign.Kind(stage.Chapter.Site)
		v.Gallery.Body(globe)
		v.Canvas.Text(v.Printer.Say(stage.Name), name, centred)
		v.Canvas.Text(v.Printer.Say(stage.Heading), name.Add(gfx.Pt(0, 28)), ui.Caption().Aligned(gfx.Centre))
	}
	for medal := progress.Gold; medal >= progress.Bronze; medal-- {
		at := place.At(0.17+0.28*float64(progress.Gold-medal), 0.82)
		ui.Medal(v.Canvas, at, 6, medal)
		v.Canvas.Text(v.Printer.Count(slot.tally.Medals[medal]), at.Add(gfx.Pt(30, 0)), ui.Body())
	}
	v.Canvas.Text(v.Printer.Join(v.Printer.Say(text.Transmitter), " ", v.Printer.Quantity(slot.tally.Watts, 1, " W")), place.At(0.5, 0.92), ui.Caption().Aligned(gfx.Centre))
}
