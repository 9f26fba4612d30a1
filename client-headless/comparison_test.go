package main

import (
	"testing"

	"outbound/core/proof/explorer"
)

func TestAPartDominatesByItsGainOrByBeingAlwaysCarried(t *testing.T) {
	if faults := partFaults([]partReport{{Gain: 0.2, Carried: 0.5}, {Gain: 0.4}, {Carried: 0.7}}); len(faults) != 2 {
		t.Errorf("the faults are %q", faults)
	}
}

func TestEachStandardOfTheExpeditionCanBeMissed(t *testing.T) {
	sound := func() []playerReport {
		return []playerReport{{Stops: 12, Distance: 100}, {Stops: 4}, {Distance: 300, MostStops: 50}, {Choose: explorer.Land, Distance: 80}}
	}
	if faults := expeditionFaults(sound()); len(faults) > 0 {
		t.Error(faults)
	}
	for n, spoil := range []func([]playerReport){
		func(p []playerReport) { p[0].Stops = 16 },
		func(p []playerReport) { p[1].Stops = 7 },
		func(p []playerReport) { p[2].Distance = 100 },
		func(p []playerReport) { p[2].MostStops = 61 },
		func(p []playerReport) { p[3].Distance = 91 },
	} {
		players := sound()
		spoil(players)
		if faults := expeditionFaults(players); len(faults) != 1 {
			t.Errorf("case %d gives %q", n, faults)
		}
	}
}
