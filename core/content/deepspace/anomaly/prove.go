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
	// LureMiss is the most by which a knot's best wrong laws miss, so that they look worth trying.
	LureMiss = 4.5
	// OpeningGap is the fewest notches that lie between a knot's opening aim and any that clears.
	OpeningGap = 8
	// MiddleGap is the same for the middle of a miscopied sky's dials, which a lazy player tries first.
	MiddleGap = 4
	// LeastShare of the settings clear under the right laws: the sentence wins, and not the aim.
	LeastShare = 0.03
)

// isProved flies every setting under every set of laws that the board can reach.
func (d *draft) isProved() bool { return d.isFair(&d.model.Apply(d.right).Leg) && d.wrongLawsMiss(1) }

// wrongLawsMiss flies the settings on every so many notches, under every wrong set of laws.
// For a knot, one of them must also be a lure.
func (d *draft) wrongLawsMiss(stride int) bool {
	lured := d.knot == nil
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
			lured = lured || result.Nearest < LureMiss
		}
	}
	return lured
}

// isFair judges the leg under the right laws, and takes its par and an opening aim.
func (d *draft) isFair(leg *orbit.Leg) bool {
	table := solve.All(leg, 1)
	hasty := slices.ContainsFunc(table.Results, func(result solve.Result) bool {
		return result.Outcome == orbit.Captured && 5*result.Steps < 3*leg.Steps // under five seconds
	})
	clearing := table.Clearing()
	nearMiddle := func(aim orbit.Aim) bool { return aim.NotchesTo(leg.Middle()) < d.middleGap }
	if hasty || len(clearing) == 0 || slices.ContainsFunc(clearing, nearMiddle) {
		return false
	}
	opening, found := d.nearMiss(table, clearing)
	if !found {
		return false
	}
	leg.Opening = opening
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

// nearMiss returns an aim that misses widely and hits nothing, as near in direction to a clearing one as can be.
// With the dials there, the right push looks right. A knot's also has the wrong power, and is far from every clear.
func (d *draft) nearMiss(table *solve.Table, clearing []orbit.Aim) (aim orbit.Aim, found bool) {
	from, gap := clearing[len(clearing)/2], 0
	if d.knot != nil {
		powers := table.Leg.Dials[orbit.Power].Count
		from[orbit.Power] = (from[orbit.Power] + powers/2) % powers
		gap = OpeningGap
	}
	isClose := func(other orbit.Aim) bool { return aim.NotchesTo(other) < gap }
	for notches := range table.Leg.Dials[orbit.Direction].Count {
		for _, turn := range [...]int{notches, -notches} {
			aim = from
			aim[orbit.Direction] += turn
			if !table.Leg.Reaches(aim) {
				continue
			}
			result := table.Results[table.Leg.Index(aim)]
			if result.Outcome == orbit.Adrift && result.Nearest >= WideMiss && !slices.ContainsFunc(clearing, isClose) {
				return aim, true
			}
		}
	}
	return aim, false
}
