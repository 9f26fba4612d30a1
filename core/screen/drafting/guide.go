package drafting

import (
	"outbound/core/content/text"
	"outbound/core/flight/rating"
	"outbound/core/screen/desk"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// drawLegend names the paths, under the chart.
func (s *Scene) drawLegend(v scene.View) {
	const sample, space = 22, 7
	at := chartArea(v.Screen).At(0, 1).Add(gfx.Pt(sample, 12))
	entry := func(name text.Phrase, colour gfx.RGB, dashed bool) {
		// A ring may reach this far down.
		width := sample + 3*space + v.Canvas.Measure(v.Printer.Say(name), ui.Caption())
		v.Canvas.Rect(gfx.Box(at.X-space, at.Y-10, width+space, 20), art.Void.Alpha(0.85))
		v.Canvas.To(at, 2, colour.Solid())
		v.Canvas.To(at.Add(gfx.Pt(sample, 0)), 2, colour.Solid())
		if dashed {
			v.Canvas.Dash(4)
		} else {
			v.Canvas.Stroke()
		}
		at.X += sample + space
		at.X += v.Canvas.Text(v.Printer.Say(name), at, ui.Caption()) + 3*space
	}
	entry(text.OpeningPath, ui.Accent, false)
	if s.paths.hasEnds {
		entry(text.DialEnds, ui.Dim, true)
	} else {
		entry(text.RestOfPath, ui.Dim, true)
	}
	if s.solver.par != nil {
		entry(text.ParPath, ui.Good, false)
	}
}

// nextStep returns what the maker should do now.
func (s *Scene) nextStep(t scene.Tick) desk.Step {
	switch rated := s.solver.rating; {
	case s.Editor.IsStarter():
		return desk.Build
	case !rated.Done():
		return desk.Await
	case rated.Verdict != rating.Fair:
		return desk.Mend
	}
	return s.desk.Onward(t, s.solver.tested)
}

// advice says what waits for a fit, or else what to do next.
func (s *Scene) advice(v scene.View) string {
	verdict := s.solver.rating.Verdict
	switch {
	case s.solver.waiting.test:
		return v.Printer.Say(text.TestWaits)
	case s.solver.waiting.copy:
		return v.Printer.Say(text.CopyWaits)
	case s.solver.fitting, s.desk.Next == desk.Await:
		return ""
	case s.desk.Next == desk.Build:
		return v.Printer.Say(v.Prompts.Wording(text.BuildLeg, text.BuildLegByMouse), v.Printer.Say(text.DealSky))
	case s.desk.Next != desk.Mend:
		return s.desk.Advice(v.Printer)
	case verdict == rating.Unknown || verdict == rating.NoFlight:
		return v.Printer.Say(text.MendLaws)
	}
	return v.Printer.Say(text.TryFitting, v.Printer.Say(text.MakeFair))
}
