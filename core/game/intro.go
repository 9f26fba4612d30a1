package game

import (
	"math"

	"outbound/core/art"
	"outbound/core/exact"
	"outbound/core/gfx"
	"outbound/core/input"
	"outbound/core/orbit"
	"outbound/core/scene"
	"outbound/core/text"
	"outbound/core/ui"
)

// readingTicks is how long a finished page stays before the next comes by itself.
const readingTicks = 4 * scene.TickRate

// Intro is one of the opening scenes.
type Intro struct {
	g      *Game
	Page   int
	typing typewriter
	said   [2]string
}

func (s *Intro) lines(l *text.Printer) []string {
	s.said = [2]string{l.Say(text.Intro[s.Page][0]), l.Say(text.Intro[s.Page][1])}
	return s.said[:]
}

// Step types the page. Confirm finishes it, then turns it.
func (s *Intro) Step(t scene.Tick) {
	lines := s.lines(t.Printer)
	s.typing.step(t, lines)
	skip := t.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Say(text.Skip), Keys: input.Back})
	place := gfx.Box(t.Screen.W/2-75, stage(t.Screen).Y+610, 150, 36)
	next := t.Button(ui.Button{Rect: place, Label: t.Say(text.Next), Keys: input.Confirm})
	switch turn := s.typing.done(lines) && (next || s.typing.wait > readingTicks); {
	case skip || turn && s.Page == len(text.Intro)-1:
		s.g.play(0)
	case turn:
		s.g.show(func() scene.Scene { return &Intro{g: s.g, Page: s.Page + 1} })
	case next:
		s.typing.finish(lines)
	}
}

// Draw shows the page's picture over its two lines.
func (s *Intro) Draw(v scene.View) {
	v.Sky(art.Sky{Drift: gfx.Pt(-v.Clock*2, 0), Roll: float64(s.Page)})
	v.Rect(v.Screen, gfx.RGB(0).Alpha(0.55))
	centre := stage(v.Screen).At(0.5, 0.37)
	[...]func(scene.View, gfx.Point){drawSwellingSun, drawSilence, drawPayload, drawDeparture}[s.Page](v, centre)

	lines := s.lines(v.Printer)
	for n, line := range lines {
		style := ui.Figure()
		if n == 1 {
			style = ui.Heading()
		} else {
			style.Colour = ui.Ink.Alpha(0.75)
		}
		v.Text(s.typing.visible(lines, n), gfx.Pt(centre.X-v.Measure(line, style)/2, centre.Y+212+float64(n)*46), style)
	}
	for page := range text.Intro {
		colour := ui.Faint
		if page == s.Page {
			colour = ui.Ink
		}
		v.Rect(gfx.Box(centre.X-46+float64(page)*24, centre.Y+316, 20, 2), colour.Solid())
	}
}

func drawSwellingSun(v scene.View, centre gfx.Point) {
	v.Body(art.Globe{Kind: orbit.Sun, Centre: centre, Radius: 66 - 18*math.Exp(-v.Clock/5), Turned: v.Clock * 0.02})
	v.Ring(centre, 150, 1, ui.Dim.Alpha(0.5))
	around := 0.5 - v.Clock*0.12
	v.Body(art.Globe{Kind: orbit.Earth, Centre: centre.Add(exact.Polar(150, around)), Radius: 11, Sunward: around + math.Pi})
}

func drawSilence(v scene.View, centre gfx.Point) {
	v.Galaxy(centre, 290, 1)
	home := centre.Add(gfx.Pt(-104, 58))
	for n := range 3 {
		age := math.Mod(v.Clock/4+float64(n)/3, 1)
		v.Ring(home, 4+110*age, 1, ui.Ink.Alpha(0.6*(1-age)))
	}
	v.Disc(home, 2.5, ui.Ink.Solid())
}

func drawPayload(v scene.View, centre gfx.Point) {
	v.Spark(centre, 330, ui.Accent.Light(0.16))
	v.DashedRing(centre, 152, 1, 72, v.Clock*0.02, ui.Faint.Solid())
	v.Probe(art.Craft{At: centre, Size: 140, Heading: -1.25 + 0.08*math.Sin(v.Clock*0.5)})
}

func drawDeparture(v scene.View, centre gfx.Point) {
	earth := centre.Add(gfx.Pt(-190, 50))
	v.Body(art.Globe{Kind: orbit.Earth, Centre: earth, Radius: 78, Turned: 0.3, Sunward: -0.9})
	path := func(along float64) gfx.Point {
		return earth.Add(gfx.Pt(84+430*along, -20-230*along+100*along*along))
	}
	reached := 1 - 0.8*math.Exp(-v.Clock/4)
	for i := range 33 {
		v.To(path(reached*float64(i)/32), 1.3, ui.Accent.Alpha(float64(i)/32))
	}
	v.Stroke()
	v.Probe(art.Craft{At: path(reached), Size: 22, Heading: path(reached + 0.01).Sub(path(reached)).Angle(), Thrust: 1, Clock: v.Clock})
}
