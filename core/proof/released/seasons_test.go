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

// A stored run is played again from its seed, so what a closed season deals and charges must never change.
func TestClosedSeasonsDealTheSameStages(t *testing.T) {
	for edition, want := range [][]uint32{
		{0x022b3482, 0xc629713b, 0xa0da2dda, 0x1f7ad741, 0x1b7cdb66, 0x2fece1b1},
		{
			0x81a577c6, 0x45f9659d, 0xf9ef7d20, 0xc078007c, 0x2caad3f6, 0xf5f025ea, 0x03f93334, 0x1a263ee1, 0x935c65e4,
			0xb63bef10, 0x723a6e88, 0x00ba73b0, 0xb8b7b5cd, 0xdb74581e, 0x4119f2ec, 0xd0ba5493, 0xe024b6cb, 0x4fde0162,
		},
	} {
		for n := range want {
			seed, stop := 270104+n*9973, n*5%13
			scout := replay.Edition(edition).Scout()
			var takes []replay.Take
			for _, d := range deepspace.Column(seed, stop) {
				takes = append(takes, stagesOf(scout.Await(d))...)
			}
			const header = len("OUTBOUND replay\n") + 1
			if got := crc32.ChecksumIEEE(replay.Encode(takes)[header:]); got != want[n] {
				t.Errorf("season %d, seed %d, stop %d: got %#08x", edition+1, seed, stop, got)
			}
		}
	}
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

func TestClosedSeasonsChargeAndPayTheSame(t *testing.T) {
	for edition, want := range []uint32{0x8159cb88, 0xa0d3407e} {
		sum := crc32.NewIEEE()
		for seed := range 500 {
			for _, s := range wander(seed, replay.Edition(edition)) {
				fmt.Fprintln(sum, s.Stop, s.Fuel, s.Distance, s.Modules, s.Streak, s.Misses, s.Landed, s.Choosing)
			}
		}
		for seed := range deepspace.WeatherCount {
			fmt.Fprintln(sum, expedition.GoalsOf(seed, replay.Edition(edition)))
		}
		if sum.Sum32() != want {
			t.Errorf("season %d: got %#08x", edition+1, sum.Sum32())
		}
	}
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
			s = expedition.Land(s, d, random.Intn(3))
		}
		standings = append(standings, s)
	}
	return standings
}
