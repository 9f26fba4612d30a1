package story

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Wreck follows the final log. It shows what golds and spare power have earned, and what each missing line needs.
type Wreck struct{ transcript }

// NewWreck starts typing.
func NewWreck(host scene.Host, route campaign.Route) *Wreck {
	s := &Wreck{newTranscript(host, route)}
	s.compose(host.Progress().Language)
	return s
}

func (s *Wreck) compose(language text.Language) {
	p := &text.Printer{Language: language}
	s.write(language, s.tally.WreckLog(p), s.tally.Whole.Words(p))
}

// Step types the lines, and then offers the way on.
func (s *Wreck) Step(t scene.Tick) {
	if t.Printer.Language != s.language {
		s.compose(t.Printer.Language)
	}
	switch {
	case s.Done():
		s.offerWaysOn(t, 0)
	case skipButton(t):
		s.typing.finish(s.lines)
	case s.typing.line < len(s.log) && !s.log[s.typing.line].Received:
		s.typing.stamp()
	default:
		s.typing.step(t, s.lines)
	}
}

// Draw shows the wreck beside its record and, once it answers, its twin far ahead.
func (s *Wreck) Draw(v scene.View) {
	area := scene.Middle(v.Screen)
	v.Sky(art.Sky{Drift: gfx.Pt(-v.Clock, 0), From: chapters.DeepSky})
	v.Gallery.Galaxy(area.At(0.84, 0.86), 520, 0.7)
	v.Gallery.Flare(area.At(0.2, 0.48), gfx.Pt(1100, 1000), 0, art.Void.Solid()) // a star would pass for punctuation
	wreck, twin := area.At(0.76, 0.42), area.At(0.95, 0.14)
	v.Gallery.Body(art.Globe{Kind: orbit.Wreck, Centre: wreck, Radius: 100, Turned: 0.3 + 0.02*math.Sin(v.Clock/6), Sunward: -2.4})
	if s.log[len(s.log)-1].Received {
		v.Gallery.Glint(twin, 22, ui.Prize.Light(1))
		drawSignal(v, twin, area.At(0.62, 0.3))
	}
	at := gfx.Pt(area.X+64, area.Y+62)
	v.Canvas.Text(v.Printer.Say(text.WreckTitle), at, ui.Heading())
	explain := func(help text.Phrase) {
		at.Y += 56
		v.Canvas.Text(v.Printer.Say(help), at, ui.Caption().In(ui.Accent.Solid()))
	}
	firstAnswer := len(s.log) - len(text.WreckAnswer)
	for n := range s.lines {
		switch n {
		case 0:
			explain(text.WreckHelp)
		case firstAnswer:
			explain(text.AnswerHelp)
		case len(s.log):
			at.Y += 30
		}
		at.Y += 40
		s.drawLine(v, n, at, ui.Prize)
		undecoded := n < firstAnswer && !s.log[n].Received
		if undecoded && n < s.typing.line {
			drawScript(v, n, at.Add(gfx.Pt(v.Canvas.Measure(s.lines[n], ui.Body())+60, 0)))
		}
	}
}

// drawScript draws the nth line as the wreck wrote it: a row of small orbits, each with a body going round.
func drawScript(v scene.View, n int, at gfx.Point) {
	const letters, corners = 8, 16
	random := exact.Rand(n)
	for range letters {
		long := exact.Polar(random.Range(6, 11), random.Range(0, math.Pi))
		short := long.Left().Scale(random.Range(0.3, 0.9))
		point := func(angle float64) gfx.Point {
			return at.Add(long.Scale(math.Cos(angle))).Add(short.Scale(math.Sin(angle)))
		}
		for corner := range corners + 1 {
			v.Canvas.To(point(exact.Turn*float64(corner)/corners), 1, ui.Prize.Alpha(0.5))
		}
		v.Canvas.Stroke()
		v.Canvas.Disc(point(v.Clock*random.Range(0.4, 1.2)), 1.8, ui.Prize.Solid())
		at.X += 25
	}
}
