package expedition_test

import (
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// playAtRandom takes any parts and any way, with cheap ignitions and good landings, and shows each attempt.
func playAtRandom(seed int, edition replay.Edition, see func(before, after replay.Standing, d deepspace.Destination)) {
	random := exact.Rand(seed)
	for s := expedition.Start(seed, edition); ; {
		fits := expedition.Fits(seed, s)
		s = expedition.Fit(s, fits[random.Intn(len(fits))])
		offers := s.Modules.Offers(seed, s.Stop, s.Lane)
		d := offers[random.Intn(len(offers))]
		if !expedition.Affords(s, d) {
			return
		}
		after := expedition.Try(s, d, random.Float()/4, random.Intn(3) > 0)
		if after.Orbiting {
			after = expedition.Drain(expedition.Land(after, d, expedition.Soft), expedition.LanderFuel)
		}
		see(s, after, d)
		s = after
	}
}

func TestFuelStaysInTheTankAndEveryRunEnds(t *testing.T) {
	const longestRun = 200
	for seed := range 600 {
		playAtRandom(seed, replay.Edition(seed%3), func(before, s replay.Standing, _ deepspace.Destination) {
			spilt := s.Fuel < 0 || s.Fuel > expedition.Capacity(s.Modules)
			if spilt || s.Distance < before.Distance || s.Stop > longestRun || s.Modules.Count() > deepspace.Slots {
				t.Fatalf("seed %d: %+v leads to %+v", seed, before, s)
			}
		})
	}
}

func TestTheFirstEditionNeedsNothingThatItsReplaysLack(t *testing.T) {
	for seed := range 200 {
		playAtRandom(seed, replay.FirstEdition, func(before, s replay.Standing, d deepspace.Destination) {
			stored := replay.Standing{Stop: s.Stop, Lane: s.Lane, Fuel: s.Fuel, Distance: s.Distance, Modules: s.Modules % 8, Paid: s.Paid}
			if s != stored || s.Distance != before.Distance+(s.Stop-before.Stop)*d.Distance {
				t.Fatalf("seed %d: %+v leads to %+v", seed, before, s)
			}
		})
	}
}

func TestAnOfferIsScrappedForFuelOnceAndOnlyIfNoPartIsTaken(t *testing.T) {
	offered := replay.Standing{Edition: replay.PresentEdition, Choosing: true, Fuel: 100}
	scrapped := expedition.Fit(expedition.Fit(offered, deepspace.NoParts), deepspace.NoParts)
	if taken := expedition.Fit(offered, 1<<deepspace.Sail); taken.Fuel != 100 || scrapped.Fuel != 100+expedition.ScrapFuel {
		t.Errorf("a part leaves %d fuel, and scrapping %d", taken.Fuel, scrapped.Fuel)
	}
}

func TestEachPartPaysWhatItsLineSays(t *testing.T) {
	jump := deepspace.Destination{Sort: deepspace.Jump, Lane: 0, Toll: 100, Burn: 40, Distance: 1000}
	wreck := deepspace.Destination{Sort: deepspace.Wreck, Lane: 1, Distance: 100}
	// Three misses have broken the streak, unless there is a gyro.
	for _, c := range []struct {
		part           deepspace.Part
		s              replay.Standing
		d              deepspace.Destination
		distance, fuel int
	}{
		{deepspace.Thruster, replay.Standing{}, jump, 0, 25},
		{deepspace.Gyro, replay.Standing{Misses: 5}, jump, 100, 0},
		{deepspace.Capacitor, replay.Standing{Streak: 2}, jump, 300, 0},
		{deepspace.Recycler, replay.Standing{Streak: 2}, jump, 0, 36},
		{deepspace.Catapult, replay.Standing{Misses: 3, Landed: expedition.OnTarget}, jump, 500, 0},
		{deepspace.Rudder, replay.Standing{Misses: 3, Lane: 2}, jump, 400, 0},
		{deepspace.Decoder, replay.Standing{}, wreck, 400, 0},
		{deepspace.Sail, replay.Standing{Misses: 3}, jump, 500, 0},
		{deepspace.Ramjet, replay.Standing{Misses: 3}, jump, 350, 0},
		{deepspace.Warp, replay.Standing{Misses: 3}, jump, 600, -27},
		{deepspace.Glass, replay.Standing{}, jump, 0, 35},
		{deepspace.Dice, replay.Standing{}, jump, 770, 0},
		{deepspace.Dice, replay.Standing{Misses: 3}, jump, -350, 0},
	} {
		c.s.Edition = replay.PresentEdition
		c.s.Fuel = 399
		c.s.Modules = 1 << c.part
		want := expedition.Payout{Part: c.part, Distance: c.distance, Fuel: c.fuel}
		if paid := expedition.Payouts(c.s, c.d); len(paid) != 1 || paid[0] != want {
			t.Errorf("%s pays %+v, want %+v", c.part.Spec().Name.En, paid, want)
		}
	}
}

func TestAStreakSurvivesTwoMissesAndTheDronePaysForOne(t *testing.T) {
	d := deepspace.Destination{Burn: 40}
	s := replay.Standing{Edition: replay.PresentEdition, Fuel: 500, Streak: 3, Modules: 1 << deepspace.Drone}
	if crashed := expedition.Crash(s); crashed.Streak != 2 {
		t.Errorf("a crash leaves %+v", crashed)
	}
	for n, want := range []struct{ fuel, streak int }{{500, 3}, {460, 3}, {420, 0}} {
		s = expedition.Try(s, d, 1, false)
		if s.Fuel != want.fuel || s.Streak != want.streak {
			t.Errorf("miss %d leaves %+v", n+1, s)
		}
	}
}

func TestOnlyAnOfferedPartIsTakenAndTheChoiceOutlastsAKill(t *testing.T) {
	saved := new(progress.Progress)
	run := expedition.Begin(saved, 7, 0)
	offered := expedition.Salvage(run.Seed, run.Standing)
	run.Choose(offered)
	run.Choose(1 << deepspace.Warp)
	if !run.Choosing || offered.Count() != 3 {
		t.Fatalf("of %b, it has taken %b", offered, run.Modules)
	}
	run.Choose(1 << offered.List()[2])
	if resumed := afterKill(t, saved); resumed.Choosing || resumed.Standing != run.Standing {
		t.Errorf("%+v resumes as %+v", run.Standing, resumed.Standing)
	}
}

func TestASeedFlownBeforeIsARepeatWhichDecoratesNothing(t *testing.T) {
	seed, world := seedWithWorld()
	saved := new(progress.Progress)
	expedition.Begin(saved, seed, 0) // only looked at
	for n, league := range []progress.League{progress.FirstTry, progress.Repeat} {
		run := expedition.Begin(saved, seed, 0)
		run.Scout = &scout
		run.Goals = expedition.Goals{0, 1, 2, 1e6}
		part := expedition.Salvage(seed, run.Standing).List()[n]
		run.Choose(1 << part)
		flight := attempt.NewFlight(run.Stage(world), run.Ledger())
		flight.Ignite(flight.Stage.Leg.Par)
		flight.Finish()

		repeats := league == progress.Repeat
		line := run.Shared(&text.Printer{Language: text.English})
		if len(saved.Table(league)) != 1 || strings.Contains(line, "repeat") != repeats || (saved.Career.PartMedals[part] == progress.Silver) == repeats {
			t.Errorf("league %d gives %q and %+v", league, line, saved.Career)
		}
		expedition.Begin(saved, seed+1, 0)
	}
}
