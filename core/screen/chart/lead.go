package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// hubAt returns the centre of a rail at a step.
func hubAt(leg *orbit.Leg, rail orbit.Rail, step float64) exact.Vec {
	if rail.Parent == orbit.Origin || leg.Bodies[rail.Parent].Rail == (orbit.Rail{Parent: orbit.Origin}) {
		return exact.Vec{}
	}
	return leg.BodyAt(rail.Parent, step).Pos
}

// runs reports whether a rail carries its body anywhere.
func runs(rail orbit.Rail) bool { return rail.Radius > 0 && rail.Rate != 0 }

// lead is the angle between the waiting probe and a body.
type lead struct {
	hub, probe, body exact.Vec
	angle            float64 // anticlockwise from the probe
	ahead            bool    // the body is, the way that the probe goes round
}

// leadOf measures round the centre that the berth and the body share, or else round the origin.
func leadOf(leg *orbit.Leg, body int, step float64) (l lead, measurable bool) {
	l.probe = leg.RailAt(leg.Berth, step).Pos
	l.body = leg.BodyAt(body, step).Pos
	if leg.Bodies[body].Rail.Parent == leg.Berth.Parent {
		l.hub = hubAt(leg, leg.Berth, step)
	}
	toProbe, toBody := l.probe.Sub(l.hub), l.body.Sub(l.hub)
	l.angle = exact.Wrap(toBody.Angle() - toProbe.Angle())
	l.ahead = l.angle*math.Copysign(1, leg.Berth.Rate) >= 0
	return l, toProbe.Len() > 0 && toBody.Len() > 0
}

// LeadDegrees returns how far a body is ahead of the waiting probe at a step. Behind is negative.
func LeadDegrees(leg *orbit.Leg, body int, step float64) float64 {
	l, _ := leadOf(leg, body, step)
	return l.angle * math.Copysign(1, leg.Berth.Rate) / exact.Degree
}

// leadArc returns the radius of the angle's arc on the canvas, and the direction in which it starts.
func (c *Chart) leadArc(l lead) (radius, start float64) {
	const least = 56
	nearer := min(l.probe.Sub(l.hub).Len(), l.body.Sub(l.hub).Len())
	return max(0.72*nearer*c.World.Scale, least), c.World.Angle(l.probe.Sub(l.hub).Angle())
}

// DrawLead shows the angle from the waiting probe to a body, which the ignition time changes.
func (c *Chart) DrawLead(body int) {
	l, measurable := leadOf(c.Leg, body, c.Now)
	if !measurable {
		return
	}
	hub := c.World.At(l.hub)
	radius, start := c.leadArc(l)
	for _, end := range [2]exact.Vec{l.probe, l.body} {
		side := c.World.At(end).Sub(hub)
		c.Canvas.Line(hub, hub.Add(side.Scale(max(radius/side.Len(), 1))), 1, leadColour.Alpha(0.3))
	}
	c.Canvas.Arc(hub, radius, start, start-l.angle, 1.5, leadColour.Alpha(0.85))
	c.Canvas.Stroke()
}

// LabelLead gives that angle in degrees.
func (c *Chart) LabelLead(body int, area gfx.Rect) {
	l, measurable := leadOf(c.Leg, body, c.Now)
	if !measurable {
		return
	}
	words := text.BodyBehind
	if l.ahead {
		words = text.BodyAhead
	}
	if c.degrees(l.angle) == "0" {
		words = text.BodyInLine
	}
	label := c.Printer.Say(words, c.BodyName(body), c.degrees(l.angle))
	style := ui.Caption().In(leadColour.Solid())
	radius, start := c.leadArc(l)
	out := exact.Polar(1, start-l.angle/2)
	middle := c.World.At(l.hub).Add(out.Scale(radius))
	// A label floats below its anchor, so this one's is a line above the place just outside the arc.
	clearance := gfx.Pt(out.X*(c.Canvas.Measure(label, style)/2+6), out.Y*style.Size-style.Size)
	if !c.Canvas.Float(label, middle.Add(clearance), 0, area, style) {
		c.floatNear(label, middle, 0, area, style)
	}
}

func (c *Chart) degrees(angle float64) string {
	return c.Printer.Fixed(math.Abs(angle)/exact.Degree, 0)
}
