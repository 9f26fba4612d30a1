package solve

import (
	"slices"

	"outbound/core/flight/orbit"
)

// Rescue looks for a small correction that turns a plan into a clear, if it is made at a step.
// It tries every other notch, so that what it finds is seldom too narrow for a player to find too.
func Rescue(sky *orbit.Sky, plan orbit.Plan, step int) (burn orbit.Correction, found bool) {
	const stride = 2
	flight := sky.Launch(plan.Aim)
	for flight.Outcome == orbit.Flying && flight.Step < step {
		flight.Follow(plan)
	}
	plan.Corrections = append(slices.Clone(plan.Corrections), burn)
	for size := 0; size <= orbit.MaxTrim && flight.Outcome == orbit.Flying; size += stride {
		for along := -size; along <= size; along += stride {
			for across := -size; across <= size; across += stride {
				burn = orbit.Correction{Step: step, Along: along, Across: across}
				plan.Corrections[len(plan.Corrections)-1] = burn
				if max(along, -along, across, -across) == size && clears(flight, plan) {
					return burn, true
				}
			}
		}
	}
	return orbit.Correction{}, false
}

// clears flies on a copy of a flight that is due to make its last correction.
func clears(flight orbit.Flight, plan orbit.Plan) bool {
	flight.Follow(plan)
	flight.Finish()
	return flight.Outcome == orbit.Captured
}
