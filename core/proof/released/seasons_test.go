package released_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/deepspace"
	"outbound/core/content/sites"
	"outbound/core/player/expedition"
	"outbound/core/player/replay"
)

// A stored run is played again from its seed, so what a released season deals and charges must never change.
func TestClosedSeasonsDealAndChargeTheSame(t *testing.T) {
	for edition, columns := range []int{6, 18, 13} {
		read := listing{}
		read.add("stages", stageDigests(replay.Edition(edition), columns))
		read.add("terms", termsDigest(replay.Edition(edition)))
		read.holds(t, fmt.Sprintf("season%d.txt", edition+1))
	}
}

// stageDigests covers some columns, each of another seed and from all along the map.
func stageDigests(edition replay.Edition, columns int) (digests []uint32) {
	const header = len("OUTBOUND replay\n") + 1
	for n := range columns {
		scout := edition.Scout()
		var takes []replay.Take
		for _, d := range deepspace.Column(270104+n*9973, n*5%13) {
			takes = append(takes, stagesOf(scout.Await(d))...)
		}
		digests = append(digests, crc32.ChecksumIEEE(replay.Encode(takes)[header:]))
	}
	return digests
}

// stagesOf returns a take with no inputs for each stage at a destination.
func stagesOf(find *deepspace.Find) (takes []replay.Take) {
	take := replay.Take{Rules: 2}
	switch {
	case find.Board != nil:
		take.Repair = &replay.Repair{Board: find.Board.Puzzle()}
	case find.Simulation != nil:
		take.Simulation = &replay.Simulation{Flight: replay.Flight{Leg: find.Simulation.Leg.Leg}, Board: find.Simulation.Board}
	default:
		take.Flight = &replay.Flight{Leg: find.Leg.Leg}
	}
	if find.Body != 0 {
		takes = append(takes, replay.Take{Rules: 2, Descent: &replay.Descent{Body: find.Body, Site: *sites.New(find.Body)}})
	}
	return append(takes, take)
}

func termsDigest(edition replay.Edition) uint32 {
	sum := crc32.NewIEEE()
	for seed := range 500 {
		for _, s := range wander(seed, edition) {
			fmt.Fprintln(sum, s.Stop, s.Fuel, s.Distance, s.Modules, s.Streak, s.Misses, s.Landed, s.Choosing)
		}
	}
	for seed := range deepspace.WeatherCount {
		fmt.Fprintln(sum, expedition.GoalsOf(seed, edition))
	}
	return sum.Sum32()
}

// wander plays a run at random, and returns how it stands after each try.
func wander(seed int, edition replay.Edition) (standings []replay.Standing) {
	random, s := exact.Rand(seed), expedition.Start(seed, edition)
	for range 40 {
		fits := expedition.Fits(seed, s)
		s = expedition.Fit(s, fits[random.Intn(len(fits))])
		offers := s.Modules.Offers(seed, s.Stop, s.Lane)
		d := offers[random.Intn(len(offers))]
		if !expedition.Affords(s, d) {
			continue
		}
		s = expedition.Try(s, d, random.Float(), random.Intn(3) > 0)
		if s.Orbiting && random.Intn(3) == 0 {
			s = expedition.Crash(s)
		}
		if s.Orbiting {
			s = expedition.Drain(expedition.Land(s, d, random.Intn(3)), seed%expedition.LanderFuel)
		}
		standings = append(standings, s)
	}
	return standings
}
