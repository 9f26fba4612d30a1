package pilot

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
)

// pastPorch reports whether the lander is wholly below a cave's roof, and either has braked
// or has come by the shaft over the destination.
func (d *Director) pastPorch(l *descent.Lander, destination descent.Pad) bool {
	site := l.Site
	floor := site.GroundRadius(site.PadAngle(destination))
	inside := site.GroundRadius(l.BodyAngle()) < floor+3 && l.Radius < site.Radius-site.Stature
	below, _ := l.Pad()
	return inside && (d.Task == Cross || l.Speed() < site.Limit() || below == destination)
}

// cross directs a lander along a tunnel to a pad. It reports false when there is nothing left but to come down.
func (d *Director) cross(l *descent.Lander, pad descent.Pad) bool {
	const (
		height       = 10 // metres above the floor
		pace         = 12 // m/s
		leanPerSpeed = 0.05
		steepest     = 0.3 // radians
	)
	way := float64(exact.Wrap(l.Site.PadAngle(pad)-l.BodyAngle()) * l.Site.Radius)
	if math.Abs(way) < 0.7*l.Site.PadHalf(pad) {
		return false
	}
	d.Task = Cross
	d.Miss = way
	d.Aim = exact.Clamp(float64((exact.Clamp(way/3, -pace, pace)-l.Sideways())*leanPerSpeed), -steepest, steepest)
	d.Sinking = l.Climb < (height-l.Altitude())/2
	return true
}
