package expedition

import (
	"outbound/core/content/deepspace"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

const (
	// UsualShare is about how much of the dials' Δv an ignition takes.
	UsualShare = 0.65

	goldIgnitions = 3   // on each leg
	goalStep      = 100 // light years
	planStep      = 50  // of two routes that leave fuel within this, only the further is followed
)

// goalShares are each medal's in each edition, in per cent of the best route. Parts and streaks go further than that.
var goalShares = [...]Goals{
	replay.FirstEdition:   {progress.Bronze: 40, progress.Silver: 70, progress.Gold: 100},
	replay.SecondEdition:  {progress.Bronze: 60, progress.Silver: 170, progress.Gold: 300},
	replay.PresentEdition: {progress.Bronze: 60, progress.Silver: 170, progress.Gold: 300},
}

// Goals is the distance that each medal asks for on a seed. That of NoMedal is 0.
type Goals [progress.Gold + 1]int

// GoalsOf measures them against the best route, under the first edition's terms, of a pilot who knows
// the whole map, takes three ignitions a leg and always lands well.
func GoalsOf(seed int, edition replay.Edition) (goals Goals) {
	best := furthest(seed)
	for medal, share := range goalShares[edition] {
		goals[medal] = best * share / 100 / goalStep * goalStep
	}
	return goals
}

// Medal returns what a distance earns.
func (g Goals) Medal(distance int) (medal progress.Medal) {
	for medal < progress.Gold && distance >= g[medal+1] {
		medal++
	}
	return medal
}

// plans holds the furthest way to one stop, for each lane, set of modules and level of fuel.
type plans [deepspace.Lanes << campaign.ModuleCount * planLevels]replay.Standing

const planLevels = MostFuel/planStep + 1

func furthest(seed int) (distance int) {
	here, next := new(plans), new(plans)
	here[0] = Start(seed, replay.FirstEdition)
	for stop, goesOn := 0, true; goesOn; stop++ {
		goesOn = false
		column := deepspace.Column(seed, stop)
		for _, from := range here {
			for lane := 0; from.Fuel > 0 && lane < deepspace.Lanes; lane++ {
				there, reached := reach(from, &column[lane])
				if reached {
					next.keep(there)
					distance = max(distance, there.Distance)
					goesOn = true
				}
			}
		}
		here, next = next, here
		clear(next[:])
	}
	return distance
}

func (p *plans) keep(s replay.Standing) {
	kept := &p[(s.Lane<<campaign.ModuleCount+int(s.Modules))*planLevels+s.Fuel/planStep]
	if s.Distance > kept.Distance {
		*kept = s
	}
}

// reach returns how gold's pilot stands at a destination, if they get there.
func reach(s replay.Standing, d *deepspace.Destination) (there replay.Standing, reached bool) {
	if !s.Modules.Leads(s.Lane, d.Lane, 1) {
		return s, false
	}
	for n := 1; n < goldIgnitions && d.Sort != deepspace.Wreck; n++ {
		s = Try(s, *d, UsualShare, false)
	}
	there = Try(s, *d, UsualShare, true)
	if there.Orbiting {
		there = Land(there, *d, OnTarget)
	}
	return there, Affords(s, *d)
}
