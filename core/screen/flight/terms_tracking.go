package flight

import (
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// step writes one line of a reading, after a tick, a cross or, while only flying on can tell, a question mark.
func (t *terms) step(label text.Phrase, words string, known, right bool) {
	sign := t.left().Add(gfx.Pt(6, 0))
	if known {
		ui.Mark(t.Canvas, sign, 5, right)
	} else {
		t.Canvas.Text("?", sign, ui.Body().In(ui.Accent.Solid()).Aligned(gfx.Centre))
	}
	const indent = 20
	name := t.Printer.Say(label)
	t.Canvas.Text(name, t.left().Add(gfx.Pt(indent, 0)), ui.Caption())
	if indent+t.Canvas.Measure(name, ui.Caption())+gap+t.Canvas.Measure(words, ui.Caption()) > t.place.W {
		t.place.Y += rowHeight // a long name takes a row of its own
	}
	t.row("", words)
}

// course gives the estimate's error as it shrinks, and then how the flight will end.
// Before ignition it is there only in a haze.
func (t *terms) course() {
	plan := &t.scene.preview
	switch {
	case !t.scene.underWay() && (plan.Haze == 0 || !t.scene.showsOutlook() || !plan.Outlook.Reading.Taken):
	case plan.Sure():
		t.step(text.Course, t.ending(), true, plan.Arrives())
	default:
		t.step(text.EstimateError, t.Printer.Join("±", t.Length(plan.Error())), false, false)
	}
}

// ending says how a tracked flight will end, in a figure that follows the correction's dials.
func (t *terms) ending() string {
	f := &t.scene.preview.Outlook
	outside := f.Crux.Distance - t.Leg.CaptureRadius
	switch {
	case f.Outcome == orbit.Captured:
		return t.Printer.Say(text.WillArrive)
	case f.Crashed() && f.Mark.Moment == float64(f.Step):
		return t.Printer.Say(text.BlockedBy, t.BodyName(f.Obstacle))
	case f.Crux.Ring != nil:
		outside = f.Crux.Distance - f.Crux.Ring.Radius
	case t.Leg.Holds() && f.Held() > 0:
		return t.Printer.Say(text.HeldLabel, t.Percent(f.Held()))
	case t.Leg.Holds():
		outside = t.OutsideBand(f.Crux.Distance)
	case outside <= 0:
		return t.Printer.Say(text.WillBeTooFast)
	}
	if t.Length(outside) == t.Length(0) {
		return t.Printer.Say(text.WillJustMiss)
	}
	return t.Printer.Say(text.WillMissBy, t.Length(outside))
}
