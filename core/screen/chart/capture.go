package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// DrawClamps draws the ring some seconds after a capture, when four clamps have snapped onto it.
func (c *Chart) DrawClamps(age float64) {
	const snap = 0.14 // seconds
	at := c.BodyAt(c.Leg.Target, c.Now)
	radius := c.Leg.CaptureRadius * c.World.Scale
	open := 1 - min(age*age/(snap*snap), 1)
	c.Canvas.Halo(at, radius*0.7, radius, gfx.Colour{}, ui.Good.Light(0.08+0.4*(1-open)*c.flash(age, 0.7)))
	c.Canvas.Ring(at, radius, 1.5, ui.Good.Solid())
	for clamp := range 4 {
		middle := (float64(clamp) + 0.5 + open*0.4) * exact.Turn / 4
		c.Canvas.Arc(at, radius*(1+open)+5, middle-0.2, middle+0.2, 4, ui.Good.Alpha(1-open))
		c.Canvas.Stroke()
	}
	c.Canvas.Ring(at, radius*(1+0.9*math.Sqrt(max(age-snap, 0))), 2, ui.Good.Light(gfx.Ramp(age, 0.8, snap)))
}

// DrawArrival shows a captured flight's wake, and on into the parking orbit. The wake swings round to
// how the target saw it come, since against the stars it may point quite another way than that orbit.
func (c *Chart) DrawArrival(track *orbit.Track, age float64) {
	const longest, stride = 150, 3 // steps
	end := float64(track.Nearest.Step) + 0.5
	target := func(step float64) exact.Vec { return c.Leg.BodyAt(c.Leg.Target, step).Pos }
	swung := gfx.Ramp(age, 0, 0.5)
	// Further back, the target may have seen the probe turn in a hairpin, which would look like a bounce.
	wakeSteps := float64(stride)
	for ; wakeSteps < longest; wakeSteps += stride {
		seen := track.At(end - wakeSteps).Vel.Sub(c.Leg.BodyAt(c.Leg.Target, end-wakeSteps).Vel)
		if seen.Dot(track.Nearest.Vel) < math.Abs(seen.Cross(track.Nearest.Vel)) {
			break
		}
	}
	for back := wakeSteps; back > 0; back -= stride {
		step := max(end-back, float64(track.First))
		at := Position(track, step).Sub(target(end).Lerp(target(step), swung)).Add(target(c.Now))
		c.Canvas.To(c.World.At(at), 2, ui.Good.Alpha(0.8*(1-back/wakeSteps)*gfx.Ramp(age, 5, 2.5)))
	}

	const points, seconds = 48, 5
	for i := range points + 1 {
		then := max(age-seconds, 0) + min(age, seconds)*float64(i*i)/(points*points)
		c.Canvas.To(c.World.At(c.Parked(track, then).Pos), 1.5, ui.Good.Alpha(0.8*gfx.Ramp(age-then, seconds, seconds/2)))
	}
	c.Canvas.Stroke()
}

// Parked returns the probe some seconds after a capture: engine first, it spirals from the
// ring into a parking orbit.
func (c *Chart) Parked(track *orbit.Track, age float64) Probe {
	arrival := track.Nearest
	way := math.Copysign(1, arrival.Pos.Cross(arrival.Vel))
	parking := exact.Lerp(c.Leg.Bodies[c.Leg.Target].Lethal(), c.Leg.CaptureRadius, 0.72)
	settled := 1 - math.Exp(-2.5*age)
	swept := way * (0.45*age + 0.3*settled)
	offset := exact.Polar(exact.Lerp(arrival.Pos.Len(), parking, settled), arrival.Pos.Angle()+swept)
	coasting := arrival.Pos.Add(exact.Polar(0.5*c.Leg.CaptureRadius*settled, arrival.Vel.Angle()))
	offset = coasting.Lerp(offset, settled) // so that it sets off the way that it came in
	braking := arrival.Vel.Angle() + math.Pi
	backwards := arrival.Pos.Angle() - way*math.Pi/2
	return Probe{
		Pos:     c.Leg.BodyAt(c.Leg.Target, c.Now).Pos.Add(offset),
		Heading: braking + exact.Wrap(backwards-braking)*settled + swept,
		Closeup: gfx.Ramp(age, 0, 1),
	}
}
