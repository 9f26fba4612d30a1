package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/flight/sketch"
	"outbound/core/view/gfx"
)

// Ellipse is the orbit that the probe would keep round the leg's hub if nothing else pulled it.
// It has a shape and no timing. The zero value is not drawn.
type Ellipse struct {
	centre exact.Vec // from the hub
	size   float64   // half of the long axis
}

// widestEllipse is the size, in view radii, at which an ellipse has faded out. An escape counts as that wide.
const widestEllipse = 5

// hubOf returns the body that stands still and outweighs all the others. Without one, paths are not ellipses.
func hubOf(leg *orbit.Leg) (hub int, found bool) {
	const outweighs = 5 // times
	hub = sketch.Heaviest(leg)
	all := 0.0
	for _, body := range leg.Bodies {
		all += math.Abs(body.Mass)
	}
	mass := leg.Bodies[hub].Mass
	return hub, leg.Bodies[hub].Rail.Radius == 0 && leg.Bodies[hub].Rail.Parent == orbit.Origin && mass > outweighs*(all-mass)
}

// EllipseOf returns the orbit of a probe in a given motion.
func EllipseOf(leg *orbit.Leg, probe orbit.Motion) Ellipse {
	hub, found := hubOf(leg)
	height := probe.Pos.Len()
	if !found || height == 0 {
		return Ellipse{}
	}
	mass := leg.Bodies[hub].Mass
	size := 1 / max(2/height-probe.Vel.Dot(probe.Vel)/mass, 1/(widestEllipse*leg.ViewRadius))
	// The eccentricity vector, turned round to point at the highest point.
	upward := probe.Vel.Left().Scale(probe.Pos.Cross(probe.Vel) / mass).Add(probe.Pos.Scale(1 / height))
	return Ellipse{upward.Scale(size / max(upward.Len(), 1)), size}
}

// Towards returns the ellipse that is a share of the way to another.
func (e Ellipse) Towards(other Ellipse, share float64) Ellipse {
	return Ellipse{e.centre.Lerp(other.centre, share), exact.Lerp(e.size, other.size, share)}
}

// clearOf returns the step, before a fly-by if way is -1 and after it if 1, at which the probe is most free of
// the lesser bodies. Near one, its speed is on loan from that body and says little of its orbit.
func clearOf(track *orbit.Track, flyBy orbit.FlyBy, way float64) float64 {
	const stride, free = 8, 0.06 // steps, and a share of the hub's pull at the chart's edge
	leg := track.Sky.Leg
	hub := sketch.Heaviest(leg)
	pull := func(step float64) (share float64) {
		for n, body := range leg.Bodies {
			if n != hub {
				apart := distance(track, n, step) / leg.ViewRadius
				share += math.Abs(body.Mass/leg.Bodies[hub].Mass) / (apart * apart)
			}
		}
		return share
	}
	step := float64(flyBy.Step) + way*stride
	for float64(track.First) < step && step < float64(track.Step) {
		next := pull(step + way*stride)
		if next < free || next > pull(step) {
			break
		}
		step += way * stride
	}
	return step
}

// EllipseAt returns a flight's orbit at a step. A fly-by changes it all at once, at its closest point.
func (f *Flown) EllipseAt(step float64) Ellipse {
	settled := step
	for _, flyBy := range f.FlyBys {
		switch {
		case IsDive(flyBy):
		case step >= float64(flyBy.Step):
			settled = max(settled, clearOf(f.Track, flyBy, 1))
		case settled == step:
			settled = min(step, clearOf(f.Track, flyBy, -1))
		}
	}
	return EllipseOf(f.Sky.Leg, f.At(settled))
}

// at returns the point that is an angle round the ellipse from its highest.
func (e Ellipse) at(angle float64) exact.Vec {
	up := exact.Polar(1, e.centre.Angle())
	width := math.Sqrt(max(e.size*e.size-e.centre.Dot(e.centre), 0))
	round := exact.Polar(1, angle)
	return e.centre.Add(up.Scale(e.size * round.X)).Add(up.Left().Scale(width * round.Y))
}

// DrawEllipse draws an orbit as a fine dotted line.
func (c *Chart) DrawEllipse(e Ellipse, colour gfx.Colour) {
	const points = 120
	if e.size == 0 {
		return
	}
	colour = colour.Fade(gfx.Ramp(e.size/c.Leg.ViewRadius, widestEllipse, 2))
	for n := range points + 1 {
		at := e.at(exact.Turn * float64(n) / points)
		c.Canvas.To(c.World.At(at), 1.5, colour.Fade(c.onChart(at)))
	}
	c.Canvas.Dash(2)
}

// onChart falls from 1 to 0 beyond the chart's edge, where a line would run through the panels.
func (c *Chart) onChart(at exact.Vec) float64 {
	return gfx.Ramp(at.Sub(c.Leg.ViewCentre).Len()/c.Leg.ViewRadius, 1.45, 1.05)
}
