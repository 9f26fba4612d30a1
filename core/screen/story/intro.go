// Package story holds the screens that are only read and looked at.
package story

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// readingTicks is how long a finished page stays before the next comes by itself.
// The last waits, or a key meant for it could fire the first burn.
const readingTicks = 4 * scene.TickRate

// introPictures has each page's illustration, and how the Milky Way lies behind it.
var introPictures = [len(text.Intro)]struct {
	draw       func(v scene.View, centre gfx.Point)
	roll, band float64
}{
	{drawSwellingSun, 2, 0},
	{drawSilence, -0.35, 1.3},
	{drawPayload, 1, 0},
	{drawDeparture, 3.3, 0.6},
}

// Intro is one of the opening scenes.
type Intro struct {
	host   scene.Host
	Page   int
	typing typewriter
	said   [2]string // holds what lines returns, so that a frame allocates nothing
}

// NewIntro opens a page.
func NewIntro(host scene.Host, page int) *Intro { return &Intro{host: host, Page: page} }

func (s *Intro) lines(p *text.Printer) []string {
	s.said = [2]string{p.Say(text.Intro[s.Page][0]), p.Say(text.Intro[s.Page][1])}
	return s.said[:]
}

// Step types the page. Confirm finishes it, then turns it.
func (s *Intro) Step(t scene.Tick) {
	lines := s.lines(t.Printer)
	s.typing.step(t, lines)
	skip := t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Printer.Say(text.Skip), Keys: input.Back})
	place := gfx.Box(t.Screen.W/2-75, scene.Middle(t.Screen).Y+610, 150, 36)
	next := t.Controls.Button(ui.Button{Rect: place, Label: t.Printer.Say(text.Next), Keys: input.Confirm})
	last := s.Page == len(text.Intro)-1
	read := !last && s.typing.wait > readingTicks
	turn := s.typing.done(lines) && (next || read)
	switch {
	case skip || turn && last:
		s.host.Go(scene.LiftOff.Place())
	case turn:
		s.host.Go(scene.Place{Screen: scene.Intro, At: s.Page + 1})
	case next:
		s.typing.finish(lines)
	}
}

// Draw shows the page's picture over its two lines.
func (s *Intro) Draw(v scene.View) {
	centre := scene.Middle(v.Screen).At(0.5, 0.37)
	picture := introPictures[s.Page]
	v.Sky(art.Sky{Drift: gfx.Pt(-v.Clock*2, 0), Roll: picture.roll, Band: picture.band})
	picture.draw(v, centre)
	// The picture sinks into the black that the words are typed on.
	black := gfx.RGB(0).Solid()
	v.Canvas.Gradient(gfx.Box(0, centre.Y+120, v.Screen.W, 80), gfx.Colour{}, black)
	v.Canvas.Rect(gfx.Box(0, centre.Y+200, v.Screen.W, v.Screen.H), black)

	lines := s.lines(v.Printer)
	for n, line := range lines {
		style := ui.Figure().In(ui.Ink.Alpha(0.75))
		if n == 1 {
			style = ui.Heading()
		}
		v.Canvas.Text(s.typing.visible(lines, n), gfx.Pt(centre.X-v.Canvas.Measure(line, style)/2, centre.Y+212+float64(n)*46), style)
	}
	for page := range text.Intro {
		colour := ui.Faint
		if page == s.Page {
			colour = ui.Ink
		}
		v.Canvas.Rect(gfx.Box(centre.X-46+float64(page)*24, centre.Y+316, 20, 2), colour.Solid())
	}
}
