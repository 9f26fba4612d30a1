package audit

import (
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
)

// TrimChecks asks that one correction, a quarter or half of the way, rescues most near misses
// that are a notch from clearing, and hardly any wild ones.
func (r *Report) TrimChecks() []Check {
	const nearMiss, wildMiss = 1.8, 4 // ring radii
	if r.Leg.Trim == 0 {
		return nil
	}
	var near, wild []orbit.Aim
	for n, result := range r.Table.Results {
		if result.Outcome != orbit.Adrift {
			continue
		}
		aim := r.Leg.Setting(n)
		clearing, _ := r.neighbours(aim)
		if result.Nearest > wildMiss {
			wild = append(wild, aim)
		} else if clearing > 0 && result.Nearest <= nearMiss {
			near = append(near, aim)
		}
	}
	return []Check{
		atLeast("near misses that a correction rescues", r.rescued(near), 0.6),
		atMost("wild misses that a correction rescues", r.rescued(wild), 0.1),
	}
}

// rescued returns the share of a sample of misses that some correction turns into a clear.
func (r *Report) rescued(misses []orbit.Aim) float64 {
	const samples = 20
	sample, saved := evenSample(misses, samples), 0
	for _, aim := range sample {
		if r.correctableAt(aim, 0.5) || r.correctableAt(aim, 0.25) {
			saved++
		}
	}
	return float64(saved) / float64(max(len(sample), 1))
}

// correctableAt looks for a rescue at a share of a typical flight's length.
func (r *Report) correctableAt(aim orbit.Aim, share float64) bool {
	_, found := solve.Rescue(r.sky, orbit.Plan{Aim: aim}, r.sky.IgnitionStep(aim)+int(share*r.Lengths.At(0.5)))
	return found
}
