package audit

import (
	"math"
	"slices"

	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/core/landing/descent"
)

// Checks returns the standards that need no further solving.
func (r *Report) Checks() []Check {
	return slices.Concat(r.aimChecks(), r.patchChecks(), r.goldChecks(), r.sightChecks(), r.kindChecks(), r.entryChecks())
}

// aimChecks asks for a leg that needs aiming, and can be hit by hand.
func (r *Report) aimChecks() []Check {
	checks := []Check{
		{"clearing share", r.Share, solve.MinShare, solve.MaxShare},
		holds("3×3 block", r.HasBlock),
		holds("opening aim fails", !r.OpeningClears),
		atLeast("notches from the middle of the dials to a clear", float64(r.fromMiddle()), 2),
		atMost("settings that crash", r.crashShare(0), 0.85),
		// A crash that the preview shows wastes no flight.
		atMost("settings that crash beyond the preview", r.crashShare(r.Leg.PreviewSteps), 0.45),
	}
	if r.Leg.Dials[orbit.Wait].Turns() {
		checks = append(checks, r.waitChecks()...)
	}
	if !r.Leg.HasSecondBurn() {
		// With no burn to match speeds, reaching the ring should be most of the task.
		checks = append(checks, atMost("median arrival", r.Speeds.At(0.5), 0.9))
	}
	return checks
}

// fromMiddle returns how far a player who centres every dial is from a clear at that ignition time.
func (r *Report) fromMiddle() int {
	middle, nearest := r.Leg.Middle(), math.MaxInt
	for _, aim := range r.Clearing {
		if aim[orbit.Wait] == middle[orbit.Wait] {
			nearest = min(nearest, aim.NotchesTo(middle))
		}
	}
	return nearest
}

func (r *Report) crashShare(afterSteps int) float64 {
	crashes := 0
	for _, result := range r.Table.Results {
		if result.Outcome == orbit.Struck && result.Steps > afterSteps {
			crashes++
		}
	}
	return float64(crashes) / float64(len(r.Table.Results))
}

// waitChecks asks for a valley of some width, which does not lie at an end of the Wait dial.
func (r *Report) waitChecks() []Check {
	shares := make([]float64, r.Leg.Dials[orbit.Wait].Count)
	for _, aim := range r.Clearing {
		shares[aim[orbit.Wait]] += 1 / float64(r.Clear)
	}
	waits := 0.0
	for _, share := range shares {
		if share > 0.05 {
			waits++
		}
	}
	last := len(shares) - 1
	return []Check{
		atLeast("ignition times that clear", waits, 3),
		atMost("clearing settings at an end of the Wait dial", max(shares[0], shares[last]), 0.1),
	}
}

// goldChecks asks that gold is a choice, and hangs neither on a freak setting nor on the end of a dial.
func (r *Report) goldChecks() []Check {
	leg := r.Leg
	if !leg.Dials[orbit.Power].Turns() && !leg.Dials[orbit.Boost].Turns() {
		return nil
	}
	clearing, _ := r.neighbours(r.Par)
	return []Check{
		atLeast("neighbours of par that clear", float64(clearing), 1),
		atLeast("notches from par to the end of a dial", float64(r.margin(r.Par)), 2),
		atLeast("notches from par to the median Δv", r.Costs.At(0.5), 4),
		atMost("notches from par to the cheapest twentieth", r.Costs.At(0.05), 5),
	}
}

// margin returns the fewest notches from an aim to the end of any dial but the time.
func (r *Report) margin(aim orbit.Aim) int {
	margin := math.MaxInt
	for n, dial := range r.Leg.Dials {
		if dial.Turns() && n != orbit.Wait {
			margin = min(margin, aim[n], dial.Count-1-aim[n])
		}
	}
	return margin
}

// sightChecks asks for flights that are good to watch, and a preview that helps.
func (r *Report) sightChecks() []Check {
	leg := r.Leg
	shortest := 500.0
	if leg.Kind == legs.TwoRoutes {
		shortest = 300
	}
	return []Check{
		atLeast("shortest clearing flight, steps", r.Lengths.At(0), shortest),
		atLeast("typical clearing flight, steps", r.Lengths.At(0.5), 700),
		atMost("longest flight, steps", float64(leg.Steps), 1800),
		// The clock should seldom cut an arrival short.
		atMost("time that nine clearing flights in ten need", r.Lengths.At(0.9)/float64(leg.Steps), 0.97),
		atMost("farthest clearing path, view radii", r.Reaches.At(1), 1.05),
		atLeast("preview, steps", float64(leg.PreviewSteps), float64(r.LeastPreview())),
		atMost("preview of a typical clearing flight", float64(leg.PreviewSteps)/max(r.Lengths.At(0.5), 1), 0.8),
		atMost("widest fly-by of nine in ten, view radii", r.Passes.At(0.9), 0.25),
	}
}

// LeastPreview returns the steps that a preview must show: a third of a typical flight, a
// little past the first fly-by of nine flights in ten, and a stretch after the latest second burn.
func (r *Report) LeastPreview() int {
	const pastFlyBy, pastBurn = 30, 100
	return int(max(r.Lengths.At(0.5)/3, r.FlyBys.At(0.9)+pastFlyBy, r.Leg.Dials[orbit.Moment].Last()+pastBurn))
}

// entryChecks asks a leg that ends in a landing for both gentle and hard entries, and for a par that is no dead drop.
func (r *Report) entryChecks() []Check {
	const gentle, hard = 0.7, 0.9 // of the capture limit: entries at 0.8 and 1.6 circular speeds
	target := r.Leg.Bodies[r.Leg.Target].Kind
	if r.Clear == 0 || !slices.Contains([]orbit.Kind{orbit.Moon, orbit.Mars, orbit.Europa, orbit.Rogue}, target) {
		return nil
	}
	entry := descent.CaptureBurn(r.fly(r.Par).Arrival())
	checks := []Check{
		atMost("slowest arrival", r.Speeds.At(0), gentle),
		atLeast("fastest arrival", r.Speeds.At(1), hard),
		atLeast("par's entry across the ground, circular speeds", math.Abs(entry.Tangential), 0.4),
		atMost("par's entry, circular speeds", entry.Speed(), 1.2),
	}
	if target == orbit.Moon {
		checks = append(checks, atMost("median arrival at the first landing", r.Speeds.At(0.5), 0.75))
	}
	return checks
}
