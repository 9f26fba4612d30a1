package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/landing/pilot"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// labelArea is where labels may float: under the top buttons and above the console.
func (w *world) labelArea() gfx.Rect {
	return gfx.Box(0, 60, w.Screen.W, scene.Console(w.Screen).Y-60)
}

// drawLabels names things on the ground, last, so as to keep clear of all else.
func (w *world) drawLabels() {
	if w.d.goal.named {
		w.drawGoalLabel()
	}
	if w.d.phase == Down {
		return
	}
	if w.d.ahead.Task != pilot.Lower && w.d.phase == Ready {
		w.drawStopLabel()
	}
	for n, pad := range w.d.site.Pads {
		var words string
		switch {
		case n == 0 && w.d.goal.named:
			continue
		case pad.Score == 0:
			words = w.Printer.Say(text.Porch)
		case w.d.flight.Stage.Pays:
			words = watts(w.Printer, campaign.LandingWatts(progress.NoMedal, pad.Score))
		default:
			continue
		}
		middle, style := (pad.First+pad.Last)/2, ui.Caption().In(ui.Ink.Solid())
		clearance := w.slopeClearance(w.d.site.SampleAngle(middle), words, style)
		label := w.raised(middle, exact.Lerp(15/w.view.Scale+clearance, -3-12/w.view.Scale-clearance, w.near))
		w.Canvas.Float(words, label, -12, w.labelArea(), style)
	}
}

// slopeClearance returns how many metres further a level label must keep from ground that leans on the screen.
func (w *world) slopeClearance(angle float64, words string, style gfx.Style) float64 {
	return math.Abs(math.Cos(w.view.Angle(angle))) * w.Canvas.Measure(words, style) / 2 / w.view.Scale
}

// drawStopLabel names the pin, leaning away from the destination so that the two names are not read as one.
func (w *world) drawStopLabel() {
	words, style := w.Printer.Say(text.StopPoint), ui.Caption().In(ui.Ink.Solid())
	at := w.stopSpot().at(0, 50/w.view.Scale)
	at.X += math.Copysign(w.Canvas.Measure(words, style)/2+8, at.X-w.spotAt(w.d.goal.angle).origin.X)
	w.Canvas.Float(words, at, -12, w.labelArea(), style)
}

// drawGoalLabel names the destination under its pad or, when that is out of sight, points the way.
func (w *world) drawGoalLabel() {
	name, style := w.Printer.Say(w.d.record.Destination.Name), ui.Body().In(ui.Prize.Solid())
	pad := w.spotAt(w.d.goal.angle)
	left := ui.Margin + sideWidth + 30.0
	open := gfx.Box(left, 130, w.Screen.W-left-2*ui.Margin, scene.Console(w.Screen).Y-130)
	if open.Contains(pad.origin) {
		// From afar the name lies in the dark sky, at the end of the beam; from close by, in the ground.
		depth := 6 + 16/w.view.Scale + w.slopeClearance(w.d.goal.angle, name, style)
		if w.d.site.Fountain() != nil && w.d.phase != Down { // under its dial
			depth = ventDepth + 28/w.view.Scale
		}
		height := exact.Lerp(40+60/w.view.Scale, -depth, gfx.Ramp(w.view.Scale, 1.3, 1.9))
		at, end := pad.at(0, height), gfx.Pt(w.Canvas.Measure(name, style)/2+8, 0)
		w.Canvas.Float(name, at, -12, w.labelArea(), style)
		w.Canvas.Avoid(at.Sub(end), 16)
		w.Canvas.Avoid(at.Add(end), 16)
		return
	}
	if w.d.phase == Down {
		return
	}
	way := w.d.toGoal(w.angle)
	out := gfx.Pt(-math.Copysign(1, way), 0)
	tip := gfx.Pt(open.Centre().X+out.X*open.W/2, exact.Clamp(pad.origin.Y, open.Y+60, open.Bottom()-60))
	w.Gallery.Spark(tip.Sub(out.Scale(10)), 46, art.Void.Alpha(0.8))
	w.Canvas.Polygon(ui.Prize.Solid(), tip, tip.Sub(out.Scale(16)).Add(gfx.Pt(0, 9)), tip.Sub(out.Scale(16)).Sub(gfx.Pt(0, 9)))
	words := w.Printer.Join(name, " ", w.Printer.Quantity(math.Abs(way), 0, " m"))
	w.Canvas.Float(words, tip.Sub(out.Scale(26+w.Canvas.Measure(words, style)/2)), -12, w.labelArea(), style)
}
