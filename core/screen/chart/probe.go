package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Probe is the craft in the leg's own coordinates.
type Probe struct {
	Pos     exact.Vec
	Heading float64
	Thrust  float64 // 0 to 1
	Closeup float64 // 0 to 1: how much larger it is drawn
}

// DrawProbe draws the craft.
func (c *Chart) DrawProbe(p Probe) {
	at := c.World.At(p.Pos)
	c.Gallery.Spark(at, 22, art.Void.Alpha(1))
	c.Gallery.Spark(at, 34, ui.Accent.Light(0.4))
	c.Canvas.Avoid(at, 16)
	c.Gallery.Probe(art.Craft{At: at, Size: 18 + 11*p.Closeup + 24*c.closeUp.Share, Heading: c.World.Angle(p.Heading), Thrust: p.Thrust, Clock: c.Clock})
}

// DrawBerthed draws the probe before ignition, with the burn as chevrons that reach further the
// more Δv it has, inside the fan that the dial reaches.
func (c *Chart) DrawBerthed(aim orbit.Aim) {
	direction := c.Leg.Dials[orbit.Direction]
	probe := Probe{Pos: c.Leg.RailAt(c.Leg.Berth, c.Now).Pos, Heading: c.Leg.Heading(aim)}
	at := c.World.At(probe.Pos)
	first := c.World.Angle(probe.Heading) + (direction.At(aim[orbit.Direction])-direction.First)*exact.Degree
	if direction.Turns() {
		c.Canvas.Arc(at, 30, first, first-(direction.Last()-direction.First)*exact.Degree, 1, ui.Accent.Alpha(0.45))
		c.Canvas.Stroke()
	}
	c.drawBeacon(at)
	power := float64(aim[orbit.Power]) / float64(max(c.Leg.Dials[orbit.Power].Count, 12))
	c.DrawBurn(probe.Pos, probe.Heading, 44+50*power)
	c.DrawProbe(probe)
}

// drawBeacon closes a ring on the probe every few seconds, so that it is easy to find.
func (c *Chart) drawBeacon(at gfx.Point) {
	pulse := math.Mod(c.Clock, 2.4) / 1.2
	if pulse < 1 && !c.Calm {
		c.Canvas.Ring(at, 46-28*pulse, 1, ui.Ink.Alpha(0.5*math.Sin(pulse*math.Pi)))
	}
}

// DrawBurn shows a burn as chevrons that fade away, with no tip that would look like a handle.
// Its length is in design units, so that zooming does not change it.
func (c *Chart) DrawBurn(pos exact.Vec, heading, length float64) {
	const start, pitch, size = 16, 9, 4.5
	from := c.World.At(pos)
	along := exact.Polar(1, c.World.Angle(heading))
	for out := length; out > start; out -= pitch {
		tip := from.Add(along.Scale(out))
		back, wing := tip.Sub(along.Scale(size)), along.Left().Scale(size)
		colour := ui.Ink.Alpha(1 - 0.45*out/length)
		c.Canvas.Line(back.Add(wing), tip, 1.7, colour)
		c.Canvas.Line(back.Sub(wing), tip, 1.7, colour)
		c.Canvas.Avoid(tip, size+1)
	}
}

const arrowHead = 8

// arrow keeps labels off itself. One that is shorter than its head is left out.
func (c *Chart) arrow(from, tip gfx.Point, width float64, colour gfx.Colour) {
	length := tip.Sub(from).Len()
	if length <= arrowHead {
		return
	}
	along := tip.Sub(from).Scale(1 / length)
	neck := tip.Sub(along.Scale(arrowHead))
	barb := along.Left().Scale(2.5 + width)
	for back := 0.0; back < length; back += arrowHead {
		c.Canvas.Avoid(tip.Sub(along.Scale(back)), 5)
	}
	c.Canvas.Line(from, neck, width, colour)
	c.Canvas.Polygon(colour, tip, neck.Add(barb), neck.Sub(barb))
}
