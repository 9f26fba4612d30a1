package explorer

import (
	"sync"

	"outbound/core/content/deepspace"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/player/replay"
)

const (
	horizon    = 64 // stops
	fuelStep   = 40
	fuelLevels = expedition.MostFuel/fuelStep + 2
	moduleSets = 1 << campaign.ModuleCount

	// The outlook is learned on other seeds of the same weather, under the first edition's terms.
	sampleSeeds = 16
)

// outlook is the distance still to be expected from each standing, as a player would learn it over many runs.
type outlook struct {
	clears float64 // the chance that an ignition does
	ahead  [horizon + 1][moduleSets][fuelLevels]float64
}

// outlooks holds a function for each pilot and weather, which works the outlook out on its first call.
var outlooks = map[Pilot]*[deepspace.WeatherCount]func() *outlook{
	Blind: Blind.outlooks(), Navigator: Navigator.outlooks(), Perfect: Perfect.outlooks(),
}

func outlookOf(p Pilot, seed int) *outlook { return outlooks[p][seed%deepspace.WeatherCount]() }

func (p Pilot) outlooks() (all *[deepspace.WeatherCount]func() *outlook) {
	all = new([deepspace.WeatherCount]func() *outlook)
	for weather := range all {
		all[weather] = sync.OnceValue(func() *outlook { return p.outlook(weather) })
	}
	return all
}

// outlook works back from the horizon.
func (p Pilot) outlook(weather int) *outlook {
	o := &outlook{clears: 1 / p.ignitions()}
	for stop := horizon - 1; stop > 0; stop-- {
		for sample := range sampleSeeds {
			o.addSample(stop, deepspace.NoParts.Offers(sampleSeed(weather, sample), stop, deepspace.FirstLane))
		}
	}
	return o
}

// sampleSeed returns a seed that nobody can type, in the weather of another.
func sampleSeed(like, n int) int {
	return (deepspace.Seeds+n)*deepspace.WeatherCount + like%deepspace.WeatherCount
}

func (o *outlook) addSample(stop int, offers []deepspace.Destination) {
	for modules := range moduleSets {
		for level := range fuelLevels {
			s := replay.Standing{Stop: stop, Fuel: level * fuelStep, Modules: deepspace.Parts(modules)}
			best := 0.0
			for _, d := range offers {
				best = max(best, o.worth(s, d, nil))
			}
			o.ahead[stop][modules][level] += float64(best / sampleSeeds)
		}
	}
}

// worth returns the distance to be expected from trying a destination until it is reached or the tank is dry,
// and then going on as well as can be through the columns that are seen beyond it.
func (o *outlook) worth(s replay.Standing, d deepspace.Destination, seen []column) (worth float64) {
	const negligible = 0.05
	clears := o.chance(s.Modules, d)
	for chance := 1.0; chance > negligible && expedition.Affords(s, d); chance = float64(chance * (1 - clears)) {
		there := expedition.Try(s, d, expedition.UsualShare, true)
		if there.Orbiting {
			there = landWell(there, d)
		}
		if there.Modules.Count() == deepspace.Slots {
			there = expedition.Fit(there, there.Modules)
		}
		worth += float64(chance * clears * (float64(there.Distance-s.Distance) + float64(o.onward(there, seen)*promise(there))))
		s = expedition.Try(s, d, expedition.UsualShare, false)
	}
	return worth
}

// chance returns how likely one attempt is to reach a destination.
func (o *outlook) chance(parts deepspace.Parts, d deepspace.Destination) float64 {
	const scopeEase = 1.4 // as BenchmarkScope measures it
	clears := o.clears
	if parts.Has(deepspace.Scope) {
		clears *= scopeEase
	}
	switch d.Sort {
	case deepspace.Wreck:
		return 1
	case deepspace.Anomaly: // its difficulty is on the board
		clears *= 2
	}
	return min(clears, 1)
}

// promise returns what a choice of parts is likely to multiply the rest of a run by.
func promise(s replay.Standing) float64 {
	const partWorth = 1.15
	if s.Choosing && s.Modules.Count() < deepspace.Slots {
		return partWorth
	}
	return 1
}

type column = [deepspace.Lanes]deepspace.Destination

func (o *outlook) onward(s replay.Standing, seen []column) (best float64) {
	if len(seen) == 0 {
		return o.from(s)
	}
	for _, d := range &seen[0] {
		if s.Modules.Leads(s.Lane, d.Lane, 1) {
			best = max(best, o.worth(s, d, seen[1:]))
		}
	}
	return best
}

func (o *outlook) from(s replay.Standing) float64 {
	levels := &o.ahead[min(s.Stop, horizon)][s.Modules%moduleSets]
	level := min(s.Fuel/fuelStep, fuelLevels-2)
	above := float64(s.Fuel-level*fuelStep) / fuelStep
	plain := levels[level] + float64(above*(levels[level+1]-levels[level]))
	if s.Edition == replay.FirstEdition {
		return plain
	}
	boost := min(1+float64(3*o.clears), 2) // about what parts and streaks make of that, in better hands more
	return float64(plain * boost)
}
