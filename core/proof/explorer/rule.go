package explorer

import (
	"cmp"
	"slices"

	"outbound/core/content/deepspace"
	"outbound/core/player/expedition"
	"outbound/core/player/replay"
)

// Rule is a way of choosing among destinations.
type Rule string

// The rules. All but the first are the lazy ones that must not be enough.
const (
	Well       Rule = "well"     // weighs the tank, the parts and the map ahead
	Land       Rule = "land"     // a world whenever there is one, and otherwise the farthest
	Repair     Rule = "repair"   // a wreck whenever there is one, and otherwise the farthest
	Cheapest   Rule = "cheapest" // the least toll and burn
	Farthest   Rule = "farthest"
	Thriftiest Rule = "thriftiest" // the most light years for the fuel
	Straight   Rule = "straight"   // keeps its lane, and takes the Ramjet whenever it can
	Bare       Rule = "bare"       // routes well, but takes no part
)

// LazyRules lists those that look at one thing.
var LazyRules = []Rule{Land, Repair, Cheapest, Farthest, Thriftiest, Straight, Bare}

func (r Rule) choose(pilot Pilot, s replay.Standing, open []deepspace.Destination) deepspace.Destination {
	var worths [deepspace.Lanes]float64
	for _, d := range open {
		worths[d.Lane] = r.worth(pilot, s, d)
	}
	return slices.MaxFunc(open, func(a, b deepspace.Destination) int { return cmp.Compare(worths[a.Lane], worths[b.Lane]) })
}

// fit returns the parts to go on with. Every rule but Bare picks them well.
func (r Rule) fit(pilot Pilot, seed int, s replay.Standing) deepspace.Parts {
	const runs = 24
	best, furthest := s.Modules, 0.0
	if r == Bare {
		return best
	}
	fits := expedition.Fits(seed, s)
	withRamjet := slices.DeleteFunc(slices.Clone(fits), func(parts deepspace.Parts) bool { return !parts.Has(deepspace.Ramjet) })
	if r == Straight && len(withRamjet) > 0 {
		fits = withRamjet
	}
	for _, parts := range fits {
		if distance := outlookOf(pilot, seed).imagine(seed, expedition.Fit(s, parts), runs); distance > furthest {
			best, furthest = parts, distance
		}
	}
	return best
}

func (r Rule) worth(pilot Pilot, s replay.Standing, d deepspace.Destination) float64 {
	const aboveAnyDistance = 1e6
	cost := float64(expedition.Due(s, d)) + float64(pilot.ignitions()*float64(expedition.Burn(s, d, expedition.UsualShare)))
	switch {
	case r == Well || r == Bare:
		return outlookOf(pilot, d.Seed).worth(s, d, []column{deepspace.Column(d.Seed, d.Stop+1), deepspace.Column(d.Seed, d.Stop+2)})
	case r == Cheapest:
		return -cost
	case r == Thriftiest:
		return float64(d.Distance) / cost
	case r == Land && d.Sort == deepspace.World, r == Repair && d.Sort == deepspace.Wreck, r == Straight && d.Lane == s.Lane:
		return aboveAnyDistance
	}
	return float64(d.Distance)
}
