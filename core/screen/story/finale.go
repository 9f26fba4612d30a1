package story

import (
	"math"

	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/screen/scene"
	"outbound/core/screen/starmap"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const pullBackTicks = pullBackSeconds * scene.TickRate

// Finale is the whole voyage in one pull-back, and then the last transmission, made of the player's own figures.
type Finale struct {
	transcript
	chart   *starmap.Chart
	pulled  int // ticks of the pull-back so far
	hurried bool
}

// NewFinale starts at the launch.
func NewFinale(host scene.Host, route campaign.Route) *Finale {
	s := &Finale{transcript: newTranscript(host, route), chart: starmap.NewChart(route)}
	s.chart.Read(host.Progress())
	if host.Progress().Calm {
		s.pulled = pullBackTicks - 1
	}
	s.compose(host.Progress().Language)
	return s
}

func (s *Finale) compose(language text.Language) {
	p := &text.Printer{Language: language}
	received, lines := s.tally.Received()
	closing := text.LogEnd
	if received < lines {
		closing = text.LogEndShort
	}
	s.write(language, s.tally.Log(p), p.Say(closing, p.Count(received), p.Count(lines)))
}

// Step draws back, types the log, and then offers the way on.
func (s *Finale) Step(t scene.Tick) {
	if t.Printer.Language != s.language {
		s.compose(t.Printer.Language)
	}
	if s.Done() {
		s.offer(t, 0, text.WreckTitle, scene.Wreck.Place())
		s.offerWaysOn(t, 1)
		return
	}
	skip := skipButton(t)
	switch {
	case s.pulled < pullBackTicks:
		s.hurried = s.hurried || skip
		s.pullBack(t)
	case skip:
		s.typing.finish(s.lines)
	default:
		s.typing.step(t, s.lines)
	}
}

// pullBack hurries when it is skipped, as the camera never jumps.
func (s *Finale) pullBack(t scene.Tick) {
	const hurriedPace = 24
	s.pulled++
	if s.hurried {
		s.pulled = min(s.pulled+hurriedPace, pullBackTicks)
	}
	if s.pulled == pullBackTicks {
		t.Controls.Play(sound.Radio)
	}
}

// Draw shows the path, and over its last frame the log.
func (s *Finale) Draw(v scene.View) {
	home, probe := drawPullBack(v, s.chart, (float64(s.pulled)+v.Blend)/scene.TickRate)
	if s.pulled < pullBackTicks {
		return
	}
	v.Canvas.Ring(home, 6, 1, ui.Ink.Alpha(0.7))
	if !s.Done() {
		drawSignal(v, probe, home)
	}
	s.drawLog(v)
}

func drawSignal(v scene.View, from, to gfx.Point) {
	const waves = 5
	way := to.Sub(from)
	for wave := range waves {
		along := math.Mod(v.Clock/9+float64(wave)/waves, 1)
		v.Canvas.Arc(from, 20+(way.Len()-20)*along, way.Angle()-0.13, way.Angle()+0.13, 1, ui.Accent.Alpha(0.8*math.Sin(along*math.Pi)))
		v.Canvas.Stroke()
	}
}

func (s *Finale) drawLog(v scene.View) {
	const room, gap = 500, 16
	area := scene.Middle(v.Screen)
	shade := 1.0
	if s.typing.line == 0 { // it gathers behind the first few characters
		shade = gfx.Ramp(float64(s.typing.shown), 0, 12)
	}
	v.Gallery.Flare(area.At(0.2, 0.48), gfx.Pt(900, 1000), 0, art.Void.Alpha(0.9*shade))
	at := gfx.Pt(area.X+64, area.Y+62)
	v.Canvas.Text(v.Printer.Say(text.LogTitle), at, ui.Heading())
	at.Y += gap
	pitch := min(33, room/float64(len(s.lines)))
	for n := range s.lines {
		at.Y += pitch
		if n == campaign.FigureLines || n == len(s.log) {
			at.Y += gap
		}
		s.drawLine(v, n, at, ui.Ink)
	}
	if s.Done() {
		v.Canvas.Text(s.tally.Whole.Words(v.Printer), gfx.Pt(area.Right()-64, area.Y+672), ui.Caption().Aligned(gfx.Right))
	}
}
