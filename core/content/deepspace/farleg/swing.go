package farleg

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
)

// mostSwings bounds the swing at each of a run's first stops. Two burns, from the fourth, have coarser dials.
var mostSwings = [...]float64{0.02, 0.035, 0.035, 0.075, 0.075, 0.075, 0.075}

// swingOf returns how far a notch of one dial moves the end of the preview, in view radii. It is the
// root mean square over settings from all over the dials, in which a few wild ones count for much.
func swingOf(leg *orbit.Leg) float64 {
	const samples = 60
	sky, random := orbit.NewSky(leg), exact.Rand(0)
	var one, next orbit.Track
	squares := 0.0
	for n := 0; n < samples; {
		aim, dial := leg.Setting(random.Intn(leg.Settings())), random.Intn(orbit.DialCount)
		if aim[dial] == 0 {
			continue
		}
		one.Preview(sky, orbit.Plan{Aim: aim}, leg.IgnitionStep(aim))
		aim[dial]--
		next.Preview(sky, orbit.Plan{Aim: aim}, leg.IgnitionStep(aim))
		end := min(len(one.States), len(next.States)) - 1
		moved := one.States[end].Pos.Sub(next.States[end].Pos)
		squares += moved.Dot(moved)
		n++
	}
	return math.Sqrt(squares/samples) / leg.ViewRadius
}

func (s *sketch) isSteady() bool {
	return s.order.mostSwing == 0 || swingOf(&s.Leg.Leg) <= s.order.mostSwing
}
