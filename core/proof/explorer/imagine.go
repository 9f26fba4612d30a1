package explorer

import (
	"outbound/core/base/exact"
	"outbound/core/content/deepspace"
	"outbound/core/player/expedition"
	"outbound/core/player/replay"
)

// imagine returns the mean distance at which a standing ends if it takes no more parts. It plays other seeds
// of the same weather by the real terms, and throws dice in place of flying.
func (o *outlook) imagine(like int, s replay.Standing, runs int) float64 {
	total := 0
	for n := range runs {
		total += o.imagineRun(sampleSeed(like, n), s).Distance
	}
	return float64(total) / float64(runs)
}

func (o *outlook) imagineRun(seed int, s replay.Standing) replay.Standing {
	for {
		var goal deepspace.Destination
		best := 0.0
		for _, d := range s.Modules.Offers(seed, s.Stop, s.Lane) {
			if worth := o.worth(s, d, nil); worth > best {
				goal, best = d, worth
			}
		}
		if best == 0 {
			return s
		}
		s = o.imagineVisit(s, goal, goal.Random("luck"))
	}
}

func (o *outlook) imagineVisit(s replay.Standing, d deepspace.Destination, luck exact.Rand) replay.Standing {
	for s.Stop == d.Stop && expedition.Affords(s, d) {
		s = expedition.Try(s, d, expedition.UsualShare, luck.Float() < o.chance(s.Modules, d))
	}
	if s.Orbiting {
		s = landWell(s, d)
	}
	return expedition.Fit(s, s.Modules)
}

// landWell lands on target, with as much in the lander as the pilots usually leave.
func landWell(s replay.Standing, d deepspace.Destination) replay.Standing {
	const usuallyLeft = 0.45
	return expedition.Drain(expedition.Land(s, d, expedition.OnTarget), expedition.LanderWorth(usuallyLeft))
}

// PartGains returns the share that each part, carried alone from the rim, adds to a pilot's imagined runs in all weathers.
func PartGains(pilot Pilot) (gains [deepspace.PartCount]float64) {
	const runs = 50
	distance := func(parts deepspace.Parts) (total float64) {
		for weather := range deepspace.WeatherCount {
			start := expedition.Fit(expedition.Start(weather, replay.PresentEdition), parts)
			total += outlookOf(pilot, weather).imagine(weather, start, runs)
		}
		return total
	}
	bare := distance(deepspace.NoParts)
	for part := range gains {
		gains[part] = distance(1<<part)/bare - 1
	}
	return gains
}
