package audit

import (
	"slices"

	"outbound/core/flight/orbit"
)

// Patch is a square of settings that all clear, at one ignition time and clear of the dials' ends.
// It lies across the second burn's dials, or across direction and Δv if the leg has none.
type Patch struct {
	Corner orbit.Aim // its lowest notches
	Side   int
}

// BriefedWait returns the ignition notch of the median clearing flight, which is the time that briefings and hints give.
func (r *Report) BriefedWait() int {
	var waits Spread
	for _, aim := range r.Clearing {
		waits = append(waits, float64(aim[orbit.Wait]))
	}
	slices.Sort(waits)
	return int(waits.At(0.5))
}

// PatchAt returns the largest patch at an ignition notch.
func (r *Report) PatchAt(wait int) Patch {
	var largest Patch
	for _, aim := range r.Clearing {
		for aim[orbit.Wait] == wait && r.isPatch(Patch{aim, largest.Side + 1}) {
			largest = Patch{aim, largest.Side + 1}
		}
	}
	return largest
}

// Settings returns all that a patch holds.
func (p Patch) Settings(leg *orbit.Leg) (aims []orbit.Aim) {
	across, up := orbit.Direction, orbit.Power
	if leg.HasSecondBurn() {
		across, up = orbit.Moment, orbit.Boost
	}
	for n := range p.Side * p.Side {
		aim := p.Corner
		aim[across] += n % p.Side
		if leg.Dials[up].Turns() {
			aim[up] += n / p.Side
		}
		aims = append(aims, aim)
	}
	return aims
}

func (r *Report) isPatch(patch Patch) bool {
	const margin = 2 // notches
	for _, aim := range patch.Settings(&r.Leg.Leg) {
		if !r.Table.Clears(aim) || r.margin(aim) < margin {
			return false
		}
	}
	return true
}

// patchChecks asks for room to aim at the briefed time, and for some a notch sooner or later.
func (r *Report) patchChecks() []Check {
	wait := r.BriefedWait()
	checks := []Check{atLeast("side of the patch at the briefed time", float64(r.PatchAt(wait).Side), 4)}
	if r.Leg.Dials[orbit.Wait].Turns() {
		beside := min(r.PatchAt(wait-1).Side, r.PatchAt(wait+1).Side)
		checks = append(checks, atLeast("side of the patch a notch from the briefed time", float64(beside), 3))
	}
	return checks
}
