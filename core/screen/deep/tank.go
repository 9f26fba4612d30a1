package deep

import (
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// tank is the run's fuel, with what a choice would take and give.
type tank struct {
	fuel  int
	parts deepspace.Parts
	toll  int // drawn solid
	risk  int // drawn hatched: an ignition or a crash
	gain  int
}

// left returns the fuel after the choice's costs.
func (t tank) left() int { return max(t.fuel-t.toll-t.risk, 0) }

// filled returns the fuel after its costs and its prize.
func (t tank) filled() int { return min(t.left()+t.gain, expedition.Capacity(t.parts)) }

// draw draws the bar, with the tank's name and reading above it.
func (t tank) draw(v scene.View, bar gfx.Rect, reading gfx.Style) {
	const hatching = 4
	c, capacity := v.Canvas, expedition.Capacity(t.parts)
	above := gfx.Pt(0, -4-reading.Size*0.6)
	c.Text(v.Printer.Say(text.MainTank), bar.At(0, 0).Add(above), ui.Caption())
	c.Text(v.Printer.Count(t.fuel), bar.At(1, 0).Add(above), reading.Aligned(gfx.Right))

	stretch := func(from, to int) gfx.Rect {
		unit := bar.W / float64(capacity)
		return gfx.Box(bar.X+unit*float64(from), bar.Y, unit*float64(to-from), bar.H)
	}
	fill := func(part gfx.Rect, colour gfx.RGB) {
		if part.W > 0 {
			c.Gradient(part, colour.Solid(), colour.Solid().Shade(0.65))
		}
	}
	afterToll := max(t.fuel-t.toll, 0)
	c.Rect(bar, ui.Faint.Alpha(0.45))
	fill(stretch(0, t.left()), ui.Accent)
	fill(stretch(afterToll, t.fuel), ui.Ink)
	risk := stretch(t.left(), afterToll)
	for x := risk.X + 1; x < risk.Right(); x += hatching {
		c.Rect(gfx.Box(x, bar.Y, 1.5, bar.H), ui.Ink.Solid())
	}
	gain := stretch(t.left(), t.filled())
	gain.Y += bar.H + 2
	gain.H *= 0.4
	fill(gain, fuelColour)
}
