package sketch

import (
	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
)

// MostDealt is the most bodies in a leg that Deal can space out.
const MostDealt = 6

// Deal gives a leg at least four bodies, and those that go round its first one new rails, from the
// inside out. One of them is heavy enough to swing by, and the outermost is the target.
func Deal(leg *orbit.Leg, random *exact.Rand) {
	const least, inner, outer = 4, 0.42, 0.95 // the last two of the view's radius
	for len(leg.Bodies) < least {
		AddBody(leg)
	}
	var dealt []int
	for n, body := range leg.Bodies {
		if body.Rail.Parent == 0 && !Carries(leg, n, leg.Berth.Parent) {
			place := random.Intn(len(dealt) + 1)
			dealt = append(dealt, n)
			dealt[place], dealt[len(dealt)-1] = n, dealt[place]
		}
	}
	heavy := random.Intn(max(len(dealt)-1, 1))
	for place, n := range dealt {
		body := &leg.Bodies[n]
		along := (float64(place) + random.Range(0.2, 0.8)) / float64(len(dealt))
		body.Rail.Radius = Round(leg.ViewRadius*(inner+float64((outer-inner)*along)), 2)
		body.Rail.Phase = Round(random.Range(-3, 3), 2)
		body.Rail.Rate = FreeRate(leg, body.Rail)
		share := 0.01
		if place == heavy {
			share = random.Range(0.04, 0.1)
		}
		body.Mass = Round(share*leg.Bodies[0].Mass, 3)
		leg.Target = n
	}
	leg.Berth.Phase = Round(random.Range(-3, 3), 2)
}
