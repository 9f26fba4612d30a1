package deep

import (
	"outbound/core/content/logbook"
	"outbound/core/content/text"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// findingWidth is the room for a finding's line, at a stop and after a name in the log.
const findingWidth = 670

// trailCount names a seed's trail, and says how much of it is found.
func trailCount(p *text.Printer, seed, traces int) string {
	return p.Say(text.TrailCount, p.Say(logbook.TrailOf(seed).Name), p.Count(traces), p.Count(logbook.Traces))
}

// nextTrace says where the trail goes on from a waypoint.
func (w *waypoint) nextTrace(p *text.Printer) string {
	if w.found.Traces == logbook.Traces {
		return p.Say(text.TrailEnded)
	}
	if ahead := logbook.TraceDistances[w.found.Traces] - w.distance; ahead > 0 {
		return p.Say(text.TraceAhead, lightYears(p, ahead))
	}
	return p.Say(text.TraceNear)
}

// drawFinding shows what was found at the stop, over how the trail stands.
func (s *Stop) drawFinding(v scene.View) {
	const padding = 16
	p, here := v.Printer, s.here()
	plate := area(v.Screen, 268, 14, findingWidth+2*padding, 60)
	colour := ui.Ink
	if here.found.Trace {
		colour = ui.Prize
	}
	if here.found.Line == (text.Phrase{}) {
		plate.H = 34
	}
	ui.Plate(v.Canvas, plate)
	v.Canvas.Text(p.Say(here.found.Line), plate.At(0, 0).Add(gfx.Pt(padding, 20)), ui.Body().In(colour.Solid()))
	v.Canvas.Text(trailCount(p, s.run.Seed, here.found.Traces), plate.At(0, 1).Add(gfx.Pt(padding, -17)), ui.Caption().In(ui.Accent.Solid()))
	v.Canvas.Text(here.nextTrace(p), plate.At(1, 1).Add(gfx.Pt(-padding, -17)), ui.Caption().Aligned(gfx.Right))
}

// composeTrail returns a heading, and then each trace: where it was found, or how far out it lies.
func composeTrail(p *text.Printer, seed int, route []waypoint) []logLine {
	last := &route[len(route)-1]
	lines := []logLine{{words: trailCount(p, seed, last.found.Traces), colour: ui.Accent}}
	for n := range route {
		if route[n].found.Trace {
			lines = append(lines, traceLine(p, route, n))
		}
	}
	for _, distance := range logbook.TraceDistances[last.found.Traces:] {
		words := p.Say(text.TraceUnfound)
		if distance > last.distance {
			words = listed(p, words, p.Say(text.FurtherOn, lightYears(p, distance-last.distance)))
		}
		lines = append(lines, logLine{words: words, colour: ui.Dim})
	}
	return lines
}

func traceLine(p *text.Printer, route []waypoint, stop int) logLine {
	return logLine{stop, p.Join(p.Say(route[stop].name), " · ", p.Say(route[stop].found.Line)), ui.Prize}
}
