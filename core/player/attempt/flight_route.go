package attempt

import (
	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
)

// ParTrack flies the leg's cheapest setting.
func (f *Flight) ParTrack() *orbit.Track {
	track := new(orbit.Track)
	track.Fly(f.Sky, orbit.Plan{Aim: f.Stage.Leg.Par})
	return track
}

// Winding returns the angle through which a flight goes round the leg's first body.
func Winding(track *orbit.Track) (angle float64) {
	bearing := func(n int) float64 {
		return track.States[n].Pos.Sub(track.Sky.BodyAt(0, float64(track.First+n)).Pos).Angle()
	}
	for n := 1; n < len(track.States); n++ {
		angle += exact.Wrap(bearing(n) - bearing(n-1))
	}
	return angle
}
