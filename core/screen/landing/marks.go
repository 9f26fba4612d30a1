package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/pilot"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// drawForecast shows the path with the engine off, and where it meets the ground.
func (w *world) drawForecast() {
	w.drawLastTrail()
	coast := w.d.ahead.coast
	// Dashes are laid from the far end, so that they stand still while the lander runs down them.
	for i := len(coast) - 1; i > 0; i-- {
		w.Canvas.To(w.view.At(coast[i]), 1.2, ui.Accent.Alpha(0.7*gfx.Ramp(float64(i), pilot.CoastPoints, pilot.CoastPoints/2)))
	}
	w.Canvas.To(w.view.At(w.at), 1.2, gfx.Colour{})
	w.Canvas.Dash(5)
	if w.d.ahead.hits {
		w.Gallery.Spark(w.view.At(coast[len(coast)-1]), 10, ui.Accent.Light(0.8))
	}
	if w.d.ahead.Task != pilot.Lower {
		w.drawSafeGround()
		w.drawStopPoint()
		w.drawBrakeBar()
	}
}

// drawBrakeBar draws a line to where a braking burn begun now would end, and a bar across it.
// The bar sinks as the fall gathers speed, and the burn is due before it meets the ground.
func (w *world) drawBrakeBar() {
	halt, limit := &w.d.ahead.halt, w.d.site.Limit()
	from, to := w.view.At(w.at), w.view.At(halt.Position())
	ink := ui.Ink.Solid()
	if w.d.tooFast() {
		ink = ui.Verdict(false)
		ui.Mark(w.Canvas, to.Add(gfx.Pt(30, -4)), 5, false)
	}
	ink = ink.Fade(gfx.Ramp(to.Sub(from).Len(), 4, 14))
	if !w.d.ahead.Cued { // no more braking is needed
		ink = ink.Fade(gfx.Ramp(w.d.lander.Speed(), 0.8*limit, 1.1*limit))
	}
	w.Canvas.Line(from, to, 1.4, ink.Fade(0.55))
	drawBar(w.Canvas, to, exact.Polar(18, w.view.Angle(halt.BodyAngle())).Left(), ink)
}

func drawBar(c *gfx.Canvas, middle, half gfx.Point, ink gfx.Colour) {
	c.Line(middle.Sub(half), middle.Add(half), 3, ink)
}

// drawSafeGround underlines the ground near the stop point on which the lander can stand.
func (w *world) drawSafeGround() {
	const reach = 90 // metres
	span := int(reach / w.d.site.Girth() * maxColumns)
	middle := int(math.Floor(w.d.ahead.Stop / exact.Turn * maxColumns))
	for n := -span; n <= span; n++ {
		sample := wrapped(middle+n, maxColumns)
		if !w.d.safe[sample] {
			w.Canvas.Stroke()
			continue
		}
		at := w.spotAt(float64(sample)*exact.Turn/maxColumns).at(0, -(skinMetres+0.6)*w.near-3/w.view.Scale)
		w.Canvas.To(at, 2.2, ui.Good.Alpha(0.85*gfx.Ramp(math.Abs(float64(n)), float64(span), float64(span)/2)))
	}
	w.Canvas.Stroke()
}

func (w *world) stopSpot() spot {
	site, stop := w.d.site, w.d.ahead.Stop
	return w.spotOn(stop, site.Floor(stop, w.d.ahead.StopRadius))
}

// drawStopPoint hangs a pin over where the descent would end. It bears a cross over
// ground that is not safe, a tick on the destination, and a question mark if the air will move it.
func (w *world) drawStopPoint() {
	safe, place := w.d.stopsSafely(), w.stopSpot()
	w.Canvas.Opacity *= gfx.Ramp(w.d.lander.Altitude(), 8, 20)
	unit := 1 / w.view.Scale
	head := place.at(0, 21*unit)
	w.Canvas.Polygon(ui.Ink.Solid(), place.at(0, 2*unit), place.at(-6*unit, 14*unit), place.at(6*unit, 14*unit))
	// As wide as the lander's feet, which is how the pin can rest on a rock that is beside it.
	w.Canvas.Line(place.at(-w.d.site.Stance, 0), place.at(w.d.site.Stance, 0), 1.5, ui.Ink.Solid())
	if w.d.ahead.Unsure {
		drawUnsurePinHead(w.Canvas, head)
	} else {
		drawPinHead(w.Canvas, head, !safe || w.d.stopsOnGoal(), safe)
	}
	w.Canvas.Avoid(head, 9)
	w.Canvas.Opacity = w.opacity
}

func drawPinHead(c *gfx.Canvas, centre gfx.Point, judged, good bool) {
	c.Disc(centre, 9, ui.Ground.Solid())
	if judged {
		c.Ring(centre, 9, 1.6, ui.Verdict(good))
		ui.Mark(c, centre, 4, good)
		return
	}
	c.Ring(centre, 9, 1.6, ui.Ink.Solid())
	c.Disc(centre, 2.5, ui.Ink.Solid())
}

func drawUnsurePinHead(c *gfx.Canvas, centre gfx.Point) {
	c.Disc(centre, 9, ui.Ground.Solid())
	c.Ring(centre, 9, 1.6, ui.Ink.Solid())
	c.Text("?", centre, ui.Caption().In(ui.Ink.Solid()).Aligned(gfx.Centre))
}
