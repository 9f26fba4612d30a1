package expedition

import (
	"outbound/core/content/deepspace"
	"outbound/core/player/replay"
)

// Fuel has no unit.
const (
	StartingFuel = 1000 // a full tank
	MostFuel     = StartingFuel + deepspace.TankRoom
	CrashCost    = 40  // of a descent that ends anywhere but safely down
	ScrapFuel    = 50  // for taking none of the parts on offer
	SoftBonus    = 40  // for a Soft landing
	LanderFuel   = 100 // what a full lander is worth
)

// Landing is how well a probe has come down.
type Landing = int

// The landings.
const (
	Astray   Landing = iota // away from the destination, or by the assist
	OnTarget                // by hand
	Soft                    // that, unguided and at under the SoftSpeed; only in the second edition
)

// SoftSpeed is half of a site's speed limit.
func SoftSpeed(limit float64) float64 { return limit / 2 }

// LanderWorth returns the fuel that a lander gives back, given the share of its tank that is left.
func LanderWorth(share float64) int { return int(LanderFuel * share) }

// Start returns how a seed's run begins.
func Start(seed int, edition replay.Edition) replay.Standing {
	return replay.Standing{
		Edition: edition, Choosing: edition > replay.FirstEdition,
		Lane: deepspace.FirstLane, Fuel: StartingFuel - deepspace.WeatherOf(seed).Missing,
	}
}

// Capacity returns what the tank holds with some parts.
func Capacity(parts deepspace.Parts) int {
	capacity := StartingFuel + parts.Gain(deepspace.Tank)
	if parts.Has(deepspace.Glass) {
		capacity -= deepspace.Glass.Spec().Limit
	}
	return capacity
}

// Due returns the toll that a destination asks of a standing.
func Due(s replay.Standing, d deepspace.Destination) int {
	if s.Paid>>d.Lane&1 != 0 {
		return 0
	}
	return d.Toll*(100-s.Modules.Gain(deepspace.Thruster))*(100-s.Modules.Gain(deepspace.Glass))/(100*100) + Wear(s, d.Stop)
}

// Wear returns what an ageing probe adds to each toll at a stop. No part lessens it, so no set of them goes on for ever.
func Wear(s replay.Standing, stop int) int {
	const from, step = 9, 10
	if s.Edition == replay.FirstEdition {
		return 0
	}
	return max(stop-from, 0) * step
}

// Haze returns how much vaguer the chart is before a stop's first ignition, in ring radii.
func Haze(stop int) float64 {
	const clearStops, step, thickest = 2, 0.2, 1.0
	return min(step*float64(max(stop-clearStops+1, 0)), thickest)
}

// Affords reports whether a destination can be tried. Whatever the toll leaves is enough for one ignition.
func Affords(s replay.Standing, d deepspace.Destination) bool { return s.Fuel > Due(s, d) }

// Burn returns the fuel of an ignition, given its share of the most Δv that the dials allow.
func Burn(s replay.Standing, d deepspace.Destination, share float64) int {
	burn := min(1+int(float64(d.Burn)*share), d.Burn)
	if s.Modules.Has(deepspace.Warp) {
		burn *= deepspace.Warp.Spec().Limit
	}
	return burn
}

// Try returns the standing after an attempt on a destination.
func Try(s replay.Standing, d deepspace.Destination, share float64, cleared bool) replay.Standing {
	after := s
	after.Fuel -= Due(s, d)
	if cleared || s.Misses >= s.Modules.Gain(deepspace.Drone) {
		after.Fuel = max(after.Fuel-Burn(s, d, share), 0)
	}
	after.Paid |= 1 << d.Lane
	after.Orbiting = false
	if !cleared {
		return miss(after)
	}
	after.Stop++
	after.Lane = d.Lane
	after.Paid = 0
	after.Misses = 0
	after.Landed = Astray
	after.Drained = 0
	after.Orbiting = d.Sort == deepspace.World
	if d.Sort != deepspace.Wreck && MissesLeft(s) >= 0 {
		after = extendStreak(after)
		after = refuel(after, after.Streak*s.Modules.Gain(deepspace.Recycler))
	}
	after.Distance += stretch(stretch(Boost(s, d)), StreakBonus(after))
	return salvage(after, d)
}

// Gain returns the light years of a destination if the next attempt reaches it.
func Gain(s replay.Standing, d deepspace.Destination) int {
	return Try(s, d, 0, true).Distance - s.Distance
}

// salvage gives what a wreck or an anomaly holds. The first edition has no choice, and no parts but the modules.
func salvage(s replay.Standing, d deepspace.Destination) replay.Standing {
	if d.Sort == deepspace.Wreck {
		if s.Edition == replay.FirstEdition {
			s = Fit(s, s.Modules|1<<d.Module)
		}
		s = refuel(s, d.Fuel)
	}
	s.Choosing = s.Edition > replay.FirstEdition && d.Salvage(s.Modules) != deepspace.NoParts
	return s
}

// Boost returns a destination's light years and the per cent that the parts add to them, if the next attempt reaches it.
func Boost(s replay.Standing, d deepspace.Destination) (distance, percent int) {
	parts := s.Modules
	percent = parts.Gain(deepspace.Warp)
	if s.Landed > Astray {
		percent += parts.Gain(deepspace.Catapult)
	}
	if d.Lane == s.Lane {
		percent += parts.Gain(deepspace.Ramjet)
	}
	if !deepspace.NoParts.Leads(s.Lane, d.Lane, 1) {
		percent += parts.Gain(deepspace.Rudder)
	}
	if d.Sort == deepspace.Wreck {
		return d.Distance + parts.Gain(deepspace.Decoder), percent
	}
	if s.Fuel < deepspace.Sail.Spec().Limit {
		percent += parts.Gain(deepspace.Sail)
	}
	if s.Misses == 0 {
		percent += parts.Gain(deepspace.Dice)
	} else if parts.Has(deepspace.Dice) {
		percent -= deepspace.Dice.Spec().Limit
	}
	return d.Distance, percent
}

// stretch adds a share to a distance, and keeps it round.
func stretch(distance, percent int) int {
	const step = 10
	return distance * (100 + percent) / 100 / step * step
}

// Land returns the standing after a landing.
func Land(s replay.Standing, d deepspace.Destination, landing Landing) replay.Standing {
	s.Orbiting = false
	if landing == Astray {
		return refuel(s, d.Fuel/2)
	}
	s = refuel(s, d.Fuel+s.Modules.Gain(deepspace.Drill))
	if s.Edition == replay.FirstEdition {
		return s
	}
	s.Landed = landing
	if landing == Soft {
		s = refuel(s, SoftBonus)
	}
	return extendStreak(s)
}

// Drain returns the standing once the fuel left in a lander is back in the tank. Only the present edition
// takes it, and only after a landing on target.
func Drain(s replay.Standing, left int) replay.Standing {
	if s.Edition < replay.PresentEdition || s.Landed == Astray {
		return s
	}
	s.Drained = min(max(left, 0), LanderFuel)
	return refuel(s, s.Drained)
}

// Crash returns the standing after a descent that fails. An empty tank allows no other.
func Crash(s replay.Standing) replay.Standing {
	s.Fuel = max(s.Fuel-CrashCost, 0)
	s.Orbiting = s.Fuel > 0
	s.Streak = max(s.Streak-1, 0)
	if s.Edition < replay.PresentEdition {
		s.Streak = 0
	}
	return s
}

func refuel(s replay.Standing, fuel int) replay.Standing {
	s.Fuel = min(s.Fuel+fuel, Capacity(s.Modules))
	return s
}
