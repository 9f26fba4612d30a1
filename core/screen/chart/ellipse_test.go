package chart

import (
	"math"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
)

func TestAFlightRoundOneBodyKeepsToItsEllipse(t *testing.T) {
	leg := legNamed("apogee")
	sky := orbit.NewSky(&leg.Leg)
	random := exact.Rand(1)
	var track orbit.Track
	for range 20 {
		aim := leg.Setting(random.Intn(leg.Settings()))
		track.Fly(sky, orbit.Plan{Aim: aim})
		e := EllipseOf(&leg.Leg, track.States[0])
		for _, state := range track.States {
			toFoci := state.Pos.Len() + state.Pos.Sub(e.centre.Scale(2)).Len()
			if math.Abs(toFoci/2/e.size-1) > 0.01 {
				t.Fatalf("%v strays from its ellipse %+v at %v", aim, e, state.Pos)
			}
		}
	}
}

func TestTwoSunsHaveNoEllipse(t *testing.T) {
	leg := legNamed("binary")
	if e := EllipseOf(&leg.Leg, leg.RailAt(leg.Berth, 0)); e != (Ellipse{}) {
		t.Errorf("got %+v", e)
	}
}
