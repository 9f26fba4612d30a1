package expedition

import (
	"outbound/core/content/deepspace"
	"outbound/core/player/replay"
)

// The safest aim is the middle of the settings that arrive, and the cheapest is at their edge.
// The present edition pays for daring the edge, and charges for being rescued from beyond it.

// ThriftBonus returns the per cent of distance that a flight adds by being among the cheapest to a destination.
func ThriftBonus(s replay.Standing, d deepspace.Destination) int {
	const percent = 20
	if s.Edition < replay.PresentEdition || d.Sort == deepspace.Wreck {
		return 0
	}
	return percent
}

// CorrectionCost returns the fuel that a mid-course burn takes, besides that of its Δv.
func CorrectionCost(s replay.Standing, d deepspace.Destination) int {
	if s.Edition < replay.PresentEdition {
		return 0
	}
	return d.Burn / 2
}

// rewardThrift adds that bonus to the distance between two standings.
func rewardThrift(before, after replay.Standing, d deepspace.Destination) replay.Standing {
	after.Distance = before.Distance + stretch(after.Distance-before.Distance, ThriftBonus(before, d))
	return after
}

// correctionsCost returns what all of a take's corrections cost.
func correctionsCost(s replay.Standing, d deepspace.Destination, take *replay.Take) int {
	flown := take.Flight
	if take.Simulation != nil {
		flown = &take.Simulation.Flight
	}
	if flown == nil {
		return 0
	}
	return len(flown.Plan.Corrections) * CorrectionCost(s, d)
}
