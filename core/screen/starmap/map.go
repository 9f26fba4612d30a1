package starmap

import (
	"math"
	"slices"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Map is the screen on which any stage that has been reached is chosen.
type Map struct {
	host      scene.Host
	chart     *Chart
	read      progress.Mark // the progress that the chart shows
	tally     campaign.Tally
	grounded  bool // the probe has yet to lift off for the furthest stage
	returning bool // the voyage stands where the first release left it
	deepOpen  bool
	chosen    int // among the stops
	camera    gfx.Camera
	mouse     gfx.Point
}

// NewMap opens on the nth stop, counted from 1, or with 0 on the furthest stage reached.
func NewMap(host scene.Host, route campaign.Route, at int, deepOpen bool) *Map {
	m := &Map{host: host, chart: NewChart(route), deepOpen: deepOpen}
	m.readProgress()
	m.chosen = at - 1
	if at == 0 {
		m.chosen = m.furthest()
	}
	opening := m.goal()
	if !host.Progress().Calm {
		opening.Zoom -= 0.5
	}
	m.camera = gfx.NewCamera(opening)
	return m
}

// PlaceOf returns the map with the nth stage of the path chosen.
func PlaceOf(route campaign.Route, n int) scene.Place { return NewChart(route).placeOf(route[n].ID) }

// Unfinished returns the map at the stage that has most power left to give.
func Unfinished(route campaign.Route, p *progress.Progress) scene.Place {
	id, _ := route.Promising(p, 0)
	return NewChart(route).placeOf(id)
}

func (m *Map) readProgress() {
	p := m.host.Progress()
	m.read = p.Mark()
	m.chart.Read(p)
	m.tally = m.chart.route.Tally(p)
	m.grounded = m.chart.route.AwaitsLiftOff(p, m.chart.reached)
	m.returning = m.chart.route.Returning(p)
}

func (m *Map) furthest() (furthest int) {
	for i, s := range m.chart.stops {
		if s.open && !s.Optional {
			furthest = i
		}
	}
	return furthest
}

// Chosen returns the stage that Confirm would play.
func (m *Map) Chosen() *campaign.Stage { return m.chart.stops[m.chosen].Stage }

// liftsOff reports whether going to the ith stop begins with a lift-off.
func (m *Map) liftsOff(i int) bool { return m.grounded && i == m.furthest() }

// chapter returns the one on the screen. Until the lift-off, that is the one where the probe stands.
func (m *Map) chapter() *chapters.Chapter {
	if m.liftsOff(m.chosen) {
		return m.chart.stops[m.chosen-1].Chapter
	}
	return m.Chosen().Chapter
}

// goal has the chapter's number for its zoom, which is already a logarithm.
func (m *Map) goal() gfx.Shot { return gfx.Shot{Zoom: float64(m.chapter().Number)} }

func (m *Map) frame(screen gfx.Rect, level float64) Frame {
	return Frame{Chart: m.chart, Level: level, Earth: scene.Middle(screen).At(0, 0).Add(gfx.Pt(120, 375))}
}

// Step moves among the stops, and starts the chosen one.
func (m *Map) Step(t scene.Tick) {
	if m.read != m.host.Progress().Mark() { // a save may be read late
		m.readProgress()
	}
	if !m.chart.stops[m.chosen].open { // that save was in another voyage
		m.chosen = m.furthest()
	}
	before := m.chosen
	m.offerStops(t)
	m.move(t.Controls.Axis(input.Left|input.Up, input.Right|input.Down), false)
	m.offerChapters(t)
	if m.chosen != before {
		t.Controls.Play(sound.Hover)
	}
	depart := text.Depart
	if m.liftsOff(m.chosen) {
		depart = text.LiftOff
	}
	if t.Controls.Button(ui.Button{Rect: scene.Action(t.Screen, 0), Label: t.Printer.Say(depart), Keys: input.Confirm, Look: ui.Primary}) {
		m.play()
	}
	m.offerWaysOut(t)
	m.offerPromising(t)
	m.camera.Follow(m.goal(), 0.13)
}

// offerWaysOut fills the top right corner, leftwards.
func (m *Map) offerWaysOut(t scene.Tick) {
	place := scene.Corner(t.Screen, 0)
	offer := func(label text.Phrase, keys input.Keys, to scene.Place) {
		if t.Controls.Button(ui.Button{Rect: place, Label: t.Printer.Say(label), Keys: keys}) {
			m.host.Go(to)
		}
		place.W = 180
		place.X -= place.W + 8
	}
	offer(text.Back, input.Back, scene.Title.Place())
	if m.deepOpen {
		offer(text.DeepSpace, input.Survey, scene.DeepSpace.Place())
	}
	if m.over() {
		offer(text.LogTitle, input.Retry, scene.Place{Screen: scene.Voyage, At: m.chart.reached})
		offer(text.WreckTitle, input.Coarse, scene.Wreck.Place())
	}
}

// offerPromising has one press play the stage that has most to give: in this chapter, or else in any.
func (m *Map) offerPromising(t scene.Tick) {
	id, watts := m.chart.route.Promising(m.host.Progress(), m.chapter().Number)
	if id == "" {
		id, watts = m.chart.route.Promising(m.host.Progress(), 0)
	}
	if id == "" {
		return
	}
	i, gauge := m.chart.index(id), powerPlace(t.Screen)
	label := t.Printer.Say(text.GoBackFor, t.Printer.Say(m.chart.stops[i].Name), t.Printer.Fixed(watts, 1))
	if t.Controls.Button(ui.Button{Rect: gfx.Box(gauge.X, gauge.Bottom(), gauge.W, 30), Label: label, Keys: input.Hint}) {
		m.visit(i)
	}
}

// visit plays the ith stop by itself, and comes back to the map.
func (m *Map) visit(i int) {
	stage := m.chart.route.Prepared(m.host.Progress(), *m.chart.stops[i].Stage)
	stage.ThenLands = false
	m.host.Play(stage, m.chart.placeOf(stage.ID))
}

func (m *Map) over() bool { return m.chart.reached == len(m.chart.route) }

func stopPlace(at gfx.Point) gfx.Rect { return gfx.Square(at, stopRadius+7) }

// offerStops lets the mouse choose and start the present chapter's stops, once they are about in place.
func (m *Map) offerStops(t scene.Tick) {
	moved := t.Controls.Mouse != m.mouse
	m.mouse = t.Controls.Mouse
	level := m.goal().Zoom
	if math.Abs(m.camera.Shot(1).Zoom-level) > 0.02 {
		return
	}
	frame := m.frame(t.Screen, level)
	for i := range m.chart.stops {
		s := &m.chart.stops[i]
		if !s.open || s.Chapter.Number != int(level) {
			continue
		}
		place := stopPlace(frame.At(s.at))
		if moved && place.Contains(t.Controls.Mouse) {
			m.chosen = i
		}
		if t.Controls.Button(ui.Button{Rect: place, Label: s.ID, Look: ui.Unseen}) {
			m.chosen = i
			m.play()
		}
	}
}

// chapterPlace returns the nth button that changes the chapter, from the right.
func chapterPlace(screen gfx.Rect, n float64) gfx.Rect {
	const width, gap = 118, 10
	place := scene.Action(screen, 1)
	return gfx.Box(place.Right()-width-n*(width+gap), place.Y, width, place.H)
}

func (m *Map) offerChapters(t scene.Tick) {
	inward := ui.Button{Rect: chapterPlace(t.Screen, 1), Label: t.Printer.Say(text.Nearer), Keys: input.Earlier, Disabled: m.next(-1, true) < 0}
	outward := ui.Button{Rect: chapterPlace(t.Screen, 0), Label: t.Printer.Say(text.Further), Keys: input.Later, Disabled: m.next(1, true) < 0}
	lifts := !outward.Disabled && m.liftsOff(m.next(1, true))
	if lifts && !m.liftsOff(m.chosen) {
		outward.Label = t.Printer.Say(text.LiftOff)
	}
	if t.Controls.Button(inward) {
		m.move(-1, true)
	}
	if t.Controls.Button(outward) {
		m.move(1, true)
		if lifts {
			m.play()
		}
	}
}

// next returns the nearest open stop in a direction, in any chapter or only in another; −1 if there is none.
func (m *Map) next(direction int, otherChapter bool) int {
	from := m.chosen
	if otherChapter && m.liftsOff(from) {
		from--
	}
	for i := from + direction; direction != 0 && i >= 0 && i < len(m.chart.stops); i += direction {
		s := &m.chart.stops[i]
		if s.open && (!otherChapter || s.Chapter != m.chapter()) {
			return i
		}
	}
	return -1
}

func (m *Map) move(direction int, otherChapter bool) {
	i := m.next(direction, otherChapter)
	if i < 0 {
		return
	}
	m.chosen = i
	if otherChapter {
		chapter := m.Chosen().Chapter
		m.chosen = slices.IndexFunc(m.chart.stops, func(s stop) bool { return s.Chapter == chapter })
	}
}

func (m *Map) play() {
	s := m.chart.stops[m.chosen]
	if s.Optional {
		m.visit(m.chosen)
		return
	}
	place := scene.Place{Screen: scene.Voyage, At: s.n}
	if m.liftsOff(m.chosen) {
		place.Screen = scene.LiftOff
	}
	m.host.Go(place)
}

// Draw shows the chart, the transmitter's power so far, and the chosen stop's record.
func (m *Map) Draw(v scene.View) {
	frame := m.frame(v.Screen, m.camera.Shot(v.Blend).Zoom)
	frame.View = v
	frame.Draw()
	chosen := &m.chart.stops[m.chosen]
	at := frame.At(chosen.at)
	v.Gallery.Spark(at, 70, ui.Accent.Light(0.25))
	ring := stopRadius + 11.0
	if chosen.Aboard() { // these are smaller, and stand close together
		ring = stopRadius + 5
	}
	v.Canvas.DashedRing(at, ring, 1.5, 12, v.Clock*0.4, ui.Accent.Solid())
	if !m.over() {
		m.drawProbe(&frame)
	}
	v.Shade()
	frame.DrawLabels()

	v.Banner(text.Route, campaign.ChapterTitle(v.Printer, m.chapter()), text.RouteHelp, 800)
	m.drawStanding(v)
	m.drawPower(v)
	m.advise(v)
	m.drawRecord(v, chosen)
}

// drawProbe shows the probe on its way to the next stage.
func (m *Map) drawProbe(frame *Frame) {
	next := &m.chart.stops[m.furthest()]
	at := frame.At(m.chart.way(next, 0.52))
	heading := frame.At(m.chart.way(next, 0.54)).Sub(at).Angle()
	frame.Gallery.Probe(art.Craft{At: at, Size: exact.Clamp(16*frame.size(next), 4, 16), Heading: heading, Thrust: 0.6, Clock: frame.Clock})
}
