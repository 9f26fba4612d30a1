package deepspace

import (
	"outbound/core/base/exact"
	"outbound/core/content/boards"
	"outbound/core/content/deepspace/anomaly"
	"outbound/core/content/deepspace/farleg"
	"outbound/core/content/deepspace/wreck"
	"outbound/core/content/legs"
	"outbound/core/content/simulator"
	"outbound/core/content/sites"
	"outbound/core/flight/orbit"
)

// Find is what lies at a destination, proved. One of Leg, Board and Simulation is set.
type Find struct {
	Season     int // that it was found for
	Leg        *legs.Leg
	Body       sites.Body // the world that the leg leads to, if it does
	Board      *boards.Board
	Simulation *simulator.Stage
}

// generators make a season's boards and worlds.
type generators struct {
	wreck   func(*Destination) *boards.Board
	anomaly func(uint32, float64) *simulator.Stage
	world   func(*Destination) sites.Body
}

// seasons has those of each season. Stored runs are played again with them, so a released season's never change.
var seasons = [...]generators{
	1: {plainWreck, anomaly.New, farWorld},
	2: {knottedWreck, anomaly.Knotted, demandingWorld},
	3: {derelictInTurn, anomaly.Miscopied, worldInTurn},
}

func plainWreck(d *Destination) *boards.Board { return wreck.New(d.generatorSeed(), d.level) }

func knottedWreck(d *Destination) *boards.Board { return wreck.Knotted(d.generatorSeed(), d.level) }

// derelictInTurn counts stops, and not the map's wrecks, since a run enters only one place at each.
func derelictInTurn(d *Destination) *boards.Board {
	return wreck.Derelict(d.firstSeed(), d.Stop, d.Lane, d.level)
}

func farWorld(d *Destination) sites.Body { return sites.Far(d.generatorSeed(), d.level) }

func demandingWorld(d *Destination) sites.Body { return sites.FarDemanding(d.generatorSeed(), d.level) }

func worldInTurn(d *Destination) sites.Body {
	nth := d.countBefore(func(other Destination) bool { return other.Sort == World })
	return sites.FarInTurn(uint32(d.Seed), nth, d.level)
}

func (d *Destination) find(season int) (find Find) {
	find.Season = season
	generate, seed := &seasons[season], d.generatorSeed()
	switch d.Sort {
	case Wreck:
		find.Board = generate.wreck(d)
	case Anomaly:
		find.Simulation = generate.anomaly(seed, d.level)
	case World:
		find.Body = generate.world(d)
		find.Leg = d.leg(season, find.Body.World().Kind)
	default:
		find.Leg = d.leg(season, orbit.Relay)
	}
	return find
}

// leg returns a jump's leg, or a world's to the given kind of body.
func (d *Destination) leg(season int, target orbit.Kind) *legs.Leg {
	switch {
	case season >= 3:
		return d.place().Leg(d.level, target)
	case season == 2 && d.Sort == Jump:
		target = d.jumpTarget()
	}
	return farleg.New(d.generatorSeed(), d.level, d.Kind, target)
}

// LegKind returns the kind of a jump's or a world's leg, without finding it.
func (d *Destination) LegKind(season int) legs.Kind {
	if season >= 3 {
		return d.place().Kind()
	}
	return d.Kind
}

func (d *Destination) place() farleg.Place {
	return farleg.Place{Seed: d.Seed, Stop: d.Stop, Lane: d.Lane, Lands: d.Sort == World}
}

// jumpTarget returns a relay, a giant or a star. They bring other systems, and other orbits to hold.
func (d *Destination) jumpTarget() orbit.Kind {
	random := d.Random("target")
	kinds := [...][]orbit.Kind{{orbit.Relay}, orbit.FarGiants[:], orbit.FarStars[:]}[(d.Seed+d.Stop)%3]
	return kinds[random.Intn(len(kinds))]
}

// Landmark returns what a jump or a world looks like from afar, given its leg: the system's centre, or the world.
func (d *Destination) Landmark(leg *orbit.Leg) orbit.Kind {
	if d.Sort == World {
		return leg.Bodies[leg.Target].Kind
	}
	return leg.Bodies[0].Kind
}

// firstSeed is where a run starts in a generator's order.
func (d *Destination) firstSeed() uint32 { return uint32(exact.Hash(d.Seed).Int(d.game())) / 2 }

// generatorSeed counts up along the map through the destinations that are played alike. A generator
// deals its ideas to consecutive seeds in turn, so none comes again until the others have.
func (d *Destination) generatorSeed() uint32 {
	return d.firstSeed() + uint32(d.countBefore(func(other Destination) bool { return other.game() == d.game() }))
}

// countBefore returns how many destinations of some kind come earlier on the map.
func (d *Destination) countBefore(alike func(Destination) bool) (count int) {
	for stop := range d.Stop + 1 {
		for lane, other := range Column(d.Seed, stop) {
			if alike(other) && (stop < d.Stop || lane < d.Lane) {
				count++
			}
		}
	}
	return count
}

// game numbers what is played: a kind of leg, a wreck or an anomaly.
func (d *Destination) game() int {
	if d.Sort == Wreck || d.Sort == Anomaly {
		return -int(d.Sort)
	}
	return int(d.Kind)
}
