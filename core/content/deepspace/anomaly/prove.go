package anomaly

import (
	"slices"

	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
)

const (
	// WideMiss is the least, in ring radii, by which every flight misses under wrong laws.
	// So the preview shows that they are wrong, and the speed limit never decides it.
	WideMiss = 1.6
	// LeastShare of the settings clear under the right laws: the sentence wins, and not the aim.
	LeastShare = 0.03
)

// isProved flies every setting under every set of laws that the board can reach.
func (d *draft) isProved() bool { return d.isFair(&d.model.Apply(d.right).Leg) && d.wrongLawsMiss(1) }

// wrongLawsMiss flies the settings on every so many notches, under every wrong set of laws.
func (d *draft) wrongLawsMiss(stride int) bool {
	for _, set := range d.wrong {
		world := d.model.Apply(set)
		if world.Fault != laws.NoFault {
			continue
		}
		for _, n := range [...]int{orbit.Direction, orbit.Power} {
			dial := &world.Leg.Dials[n]
			dial.Step *= float64(stride)
			dial.Count = (dial.Count-1)/stride + 1
		}
		for _, result := range solve.All(&world.Leg, 1).Results {
			if result.Nearest < WideMiss {
				return false
			}
		}
	}
	return true
}

// isFair judges the leg under the right laws, and takes its par and an opening aim.
func (d *draft) isFair(leg *orbit.Leg) bool {
	table := solve.All(leg, 1)
	hasty := slices.ContainsFunc(table.Results, func(result solve.Result) bool {
		return result.Outcome == orbit.Captured && 5*result.Steps < 3*leg.Steps // under five seconds
	})
	clearing := table.Clearing()
	if hasty || len(clearing) == 0 {
		return false
	}
	typical := clearing[len(clearing)/2]
	if d.knotted() { // half of the dial away, so that both dials are needed
		notches := leg.Dials[orbit.Power].Count
		typical[orbit.Power] = (typical[orbit.Power] + notches/2) % notches
	}
	leg.Opening = nearMiss(table, typical)
	fairness := table.Judge()
	d.Opening = leg.Opening
	d.Par = fairness.Par
	d.Arrivals = fairness.Arrivals
	if !fairness.Fair() || fairness.Share < LeastShare {
		return false
	}
	leg.Bounds = leg.ViewRadius
	return solve.All(leg, 1).Judge().Clear == fairness.Clear
}

// nearMiss returns the aim nearest in direction to another that misses widely and hits nothing, or else that other.
// With the dials so near a clearing aim, the right push looks right.
func nearMiss(table *solve.Table, from orbit.Aim) orbit.Aim {
	for notches := range table.Leg.Dials[orbit.Direction].Count {
		for _, turn := range [...]int{notches, -notches} {
			aim := from
			aim[orbit.Direction] += turn
			if !table.Leg.Reaches(aim) {
				continue
			}
			result := table.Results[table.Leg.Index(aim)]
			if result.Outcome == orbit.Adrift && result.Nearest >= WideMiss {
				return aim
			}
		}
	}
	return from
}
