package sketch

import (
	"outbound/core/base/exact"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
)

// system is bodies that belong together, from the middle outwards, with units that suit them.
type system struct {
	kinds   [4]orbit.Kind
	km, mps float64
}

// Each middle has a noun, so that a first board of laws can speak of it.
var systems = [...]system{
	{[4]orbit.Kind{orbit.Sun, orbit.Venus, orbit.Earth, orbit.Mars}, 240e6, 24000},
	{[4]orbit.Kind{orbit.Jupiter, orbit.Io, orbit.Europa, orbit.Ganymede}, 1200e3, 10000},
	{[4]orbit.Kind{orbit.StormGiant, orbit.Comet, orbit.IceWorld, orbit.Relay}, 1800e3, 4700},
	{[4]orbit.Kind{orbit.AmberStar, orbit.LavaWorld, orbit.RingedGiant, orbit.OceanWorld}, 180e6, 24000},
	{[4]orbit.Kind{orbit.BlackHole, orbit.WhiteDwarf, orbit.Pulsar, orbit.Rogue}, 390e6, 56000},
}

// Deal replaces the bodies of a new leg with a system laid out at random. The outermost
// is the target, and one on the way is heavy enough to swing by.
func Deal(leg *legfile.Leg, random *exact.Rand) {
	const innermost, spacing, slack = 0.42, 0.2, 0.1
	chosen := systems[random.Intn(len(systems))]
	leg.Km, leg.Mps = chosen.km, chosen.mps
	leg.Bodies = leg.Bodies[:1]
	leg.Bodies[0].Kind = chosen.kinds[0]
	for n, kind := range chosen.kinds[1:] {
		body := orbit.Body{Kind: kind, Mass: 0.005, Radius: 0.035}
		body.Rail.Radius = Round(innermost+float64(spacing*float64(n))+random.Range(0, slack), 2)
		body.Rail.Phase = Round(random.Range(-3, 3), 2)
		body.Rail.Rate = FreeRate(&leg.Leg, body.Rail)
		leg.Bodies = append(leg.Bodies, body)
	}
	heavy := &leg.Bodies[1+random.Intn(2)]
	heavy.Mass = Round(random.Range(0.04, 0.1), 2)
	heavy.Radius = 0.05
	leg.Target = len(leg.Bodies) - 1
	leg.Berth.Phase = Round(random.Range(-3, 3), 2)
}
