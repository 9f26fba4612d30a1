package farleg

import (
	"testing"

	"outbound/core/flight/orbit"
)

func TestTheMiddleOfTheDialsClearsNoPlacesLeg(t *testing.T) {
	for n := range 36 {
		p := Place{Seed: 2000 + n, Stop: n % 12, Lane: n % 4}
		if leg := p.Leg(float64(p.Stop)/11, orbit.Relay); middleClears(&leg.Leg) {
			t.Errorf("%+v, of kind %v", p, leg.Kind)
		}
	}
}
