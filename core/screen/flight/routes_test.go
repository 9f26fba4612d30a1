package flight

import (
	"testing"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/proof/audit"
)

func TestEachFamilyOfATwoRouteLegHasItsOwnName(t *testing.T) {
	for _, id := range []string{"window", "heliopause"} {
		leg := legNamed(id)
		sky := orbit.NewSky(&leg.Leg)
		var par, flown orbit.Track
		par.Fly(sky, orbit.Plan{Aim: leg.Par})
		var names [2]text.Phrase
		for n, family := range audit.Measure(leg, 1).Families()[:2] {
			counts := map[text.Phrase]int{}
			for _, aim := range family {
				flown.Fly(sky, orbit.Plan{Aim: aim})
				name := routesOf(&flown, &par).flown
				counts[name]++
				if counts[name] > counts[names[n]] {
					names[n] = name
				}
			}
			t.Log(id, counts)
			if 100*counts[names[n]] < 95*len(family) {
				t.Errorf("%s: one family is called %v", id, counts)
			}
		}
		if names[0] == names[1] {
			t.Errorf("%s: both routes are called %q", id, names[0].En)
		}
	}
}
