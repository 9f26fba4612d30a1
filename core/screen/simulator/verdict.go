package simulator

import (
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/core/player/attempt"
)

// A player has tried a set of laws in earnest after so many turns of the dials, or so many misses.
// Where a miss burns fuel, one is enough.
const (
	turnsInEarnest  = 12
	missesInEarnest = 2
)

// verdict finds out whether any aim clears under the laws that stand, once the player has tried them in earnest.
// Until then, telling good laws from bad is the puzzle.
type verdict struct {
	aim      orbit.Aim
	turns    int
	sweep    *solve.Sweep
	known    bool
	hopeless bool
}

// follow notes where the dials stand.
func (v *verdict) follow(a *attempt.Simulation, aim orbit.Aim) {
	if aim != v.aim {
		v.aim = aim
		v.turns++
	}
	if v.sweep == nil && (v.turns >= turnsInEarnest || missedEnough(a)) {
		v.sweep = solve.NewSweep(a.Sky)
	}
}

func missedEnough(a *attempt.Simulation) bool {
	return a.Misses >= missesInEarnest || a.Misses > 0 && a.Staked()
}

func (v *verdict) work(ticks float64) {
	if v.sweep == nil || v.known {
		return
	}
	v.sweep.Work(solve.PullsIn(ticks))
	v.known = v.sweep.Done()
	v.hopeless = v.known && v.sweep.Judge().Clear == 0
}

func (v *verdict) approves() bool { return v.known && !v.hopeless }
