package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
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

const (
	tagHeight = 28
	tagInset  = 9
	tagPitch  = tagHeight + 4
)

// The sides of the lander.
const left, right = -1, 1

// tags lays out the plates by the lander.
type tags struct {
	*world
	craft art.Craft
}

// plate draws the plate for a tag with contents of some width, in a row on one side of the lander.
// It keeps its place all the way down, and rises only as the lander is drawn larger.
func (t tags) plate(contents, side, row float64, ground gfx.Colour) (centre gfx.Point) {
	width := contents + 2*tagInset
	x := t.craft.At.X + side*(ringRadius(t.craft)+32+width/2)
	y := t.craft.At.Y - 1.7*t.craft.Size - row*tagPitch + 20
	plate := gfx.Box(x-width/2, y-tagHeight/2, width, tagHeight)
	t.Canvas.Rect(plate, ground)
	t.Canvas.Outline(plate, ui.Faint.Solid()) // or against a dark sky the plate shows only as a bite out of a moon
	return plate.Centre()
}

// say draws words on a plate of their own, to the right.
func (t tags) say(words string, row float64, ink, ground gfx.Colour) {
	if words == "" {
		return
	}
	style := ui.Body().In(ink).Aligned(gfx.Centre)
	t.Canvas.Text(words, t.plate(t.Canvas.Measure(words, style), right, row, ground), style)
}

// drawCallouts gives the one instruction, a notice of any hazard or of fast time, and the speed once the ground is near.
func (w *world) drawCallouts(craft art.Craft) {
	const markWidth = 20
	words, urgent := w.d.advice(w.Printer)
	notice := w.hazardWarning()
	if notice == "" && w.d.pace() > 1 {
		notice = w.Printer.Say(text.Hurrying, w.Printer.Count(w.d.pace()))
	}
	speed, limit := w.d.lander.Speed(), w.d.site.Limit()
	reading, style := w.Printer.Join(w.Printer.Fixed(speed, 1), " / ", mps(w.View, limit)), ui.Body().Tabular().In(ui.Verdict(speed <= limit))
	speedWidth := w.Canvas.Measure(reading, style) + markWidth
	t := tags{w, craft}

	ground := ui.Ground.Alpha(0.8)
	if urgent {
		t.say(words, 0, ui.Ground.Solid(), ui.Ink.Alpha(0.85+0.15*math.Sin(w.Clock*16)))
	} else {
		t.say(words, 0, ui.Prize.Solid(), ground)
	}
	t.say(notice, 1, ui.Ink.Solid(), ground)
	t.say(w.plumeTiming(), -1, ui.Ink.Solid(), ground)
	if !w.d.low() {
		return
	}
	centre := t.plate(speedWidth, left, 0, ground)
	w.Canvas.Text(reading, centre.Add(gfx.Pt(-speedWidth/2, 0)), style)
	ui.Mark(w.Canvas, centre.Add(gfx.Pt(speedWidth/2-4, 0)), 5, speed <= limit)
}
