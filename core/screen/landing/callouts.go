package landing

import (
	"math"

	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	tagHeight = 28
	tagInset  = 9
	tagPitch  = tagHeight + 4
)

// The sides of the lander.
const leftSide, rightSide = -1, 1

// tags lays out the plates by the lander.
type tags struct {
	*world
	craft art.Craft
}

// plate draws the plate for a tag with contents of some width, in a row on one side of the lander.
// It keeps its place all the way down, and rises only as the lander is drawn larger.
func (t tags) plate(contents, side, row float64, ground gfx.Colour) (centre gfx.Point) {
	width := contents + 2*tagInset
	x := t.craft.At.X + side*(ringRadius(t.craft)+48+width/2)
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
	t.Canvas.Text(words, t.plate(t.Canvas.Measure(words, style), rightSide, row, ground), style)
}

// drawCallouts gives the one instruction, a notice of any hazard or of fast time, and the speed once the ground is near.
func (w *world) drawCallouts(craft art.Craft) {
	const markWidth = 20
	words, urgent := w.d.advice(w.Printer)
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
	t.say(w.notice(), 1, ui.Ink.Solid(), ground)
	t.say(w.plumeTiming(), -1, ui.Ink.Solid(), ground)
	if !w.d.low() {
		return
	}
	centre := t.plate(speedWidth, leftSide, 0, ground)
	w.Canvas.Text(reading, centre.Add(gfx.Pt(-speedWidth/2, 0)), style)
	ui.Mark(w.Canvas, centre.Add(gfx.Pt(speedWidth/2-4, 0)), 5, speed <= limit)
}
