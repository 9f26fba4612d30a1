package landing

import (
	"outbound/core/base/exact"
	"outbound/core/landing/pilot"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

func ringRadius(craft art.Craft) float64 { return craft.Size*0.9 + 14 }

// drawArrow draws the director's arrow, outwards from its tail.
func drawArrow(c *gfx.Canvas, tail gfx.Point, direction float64) {
	out := exact.Polar(1, direction)
	neck, side := tail.Add(out.Scale(13)), out.Left().Scale(7)
	c.Line(tail, neck, 3, ui.Prize.Solid())
	c.Polygon(ui.Prize.Solid(), tail.Add(out.Scale(25)), neck.Add(side), neck.Sub(side))
}

// drawAgainst marks the side of the lander that is away from its motion.
func drawAgainst(c *gfx.Canvas, at gfx.Point) { ui.Diamond(c, at, 6, ui.Accent.Solid()) }

// drawAim draws a mark the way that the lander would point to brake or, with guidance, an arrow
// the way that it should. An arc shows the turn between.
func (w *world) drawAim(craft art.Craft) {
	centre, radius := craft.At.Add(exact.Polar(craft.Size*0.6, craft.Heading)), ringRadius(craft)
	w.Canvas.Avoid(centre, radius)
	if !w.d.flying || w.d.flight.Assist() != nil {
		return
	}
	tilt, ink := pilot.Retrograde(w.d.lander), ui.Accent
	if w.d.flight.Guidance() {
		tilt, ink = w.d.ahead.Aim, ui.Prize
	} else if w.d.low() && w.d.lander.Speed() < w.d.site.Limit() {
		return // it would swing about, and upright is what counts now
	}
	aim := craft.Heading - exact.Wrap(tilt-w.tilt)
	w.Canvas.Arc(centre, radius, min(aim, craft.Heading), max(aim, craft.Heading)+0.01, 1.5, ink.Alpha(0.6))
	w.Canvas.Stroke()
	w.Canvas.Line(centre.Add(exact.Polar(radius-9, craft.Heading)), centre.Add(exact.Polar(radius+2, craft.Heading)), 2.5, ui.Ink.Solid())
	if w.d.flight.Guidance() {
		drawArrow(w.Canvas, centre.Add(exact.Polar(radius+2, aim)), aim)
	} else {
		drawAgainst(w.Canvas, centre.Add(exact.Polar(radius+7, aim)))
	}
}
