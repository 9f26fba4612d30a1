package expedition_test

import (
	"reflect"
	"slices"
	"testing"

	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
	"outbound/core/player/attempt"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/explorer"
)

// scout is shared, so that each destination is found once.
var scout = *replay.PresentEdition.Scout()

// seedWithWorld is the first, in still weather, whose first stop offers a world, which it also returns.
func seedWithWorld() (int, deepspace.Destination) {
	for seed := 0; ; seed += deepspace.WeatherCount {
		for _, d := range deepspace.NoParts.Offers(seed, 0, deepspace.FirstLane) {
			if d.Sort == deepspace.World {
				return seed, d
			}
		}
	}
}

// begin returns a new run with the leg to a world open.
func begin() (*progress.Progress, *expedition.Run, deepspace.Destination, *attempt.Flight) {
	seed, world := seedWithWorld()
	saved := new(progress.Progress)
	run := expedition.Begin(saved, seed, 270104120000)
	run.Scout = &scout
	run.Choose(deepspace.NoParts)
	return saved, run, world, attempt.NewFlight(run.Stage(world), run.Ledger())
}

// afterKill returns the run as the next start would find it.
func afterKill(t *testing.T, saved *progress.Progress) *expedition.Run {
	t.Helper()
	loaded, err := progress.Decode(saved.Encode())
	if err != nil {
		t.Fatal(err)
	}
	return expedition.Resume(&loaded)
}

func TestTheTollIsPaidOnceAndEveryIgnitionEachTime(t *testing.T) {
	_, run, world, flight := begin()
	burn := expedition.Burn(run.Standing, world, flight.Share(flight.Sky.Cost(flight.Sky.Opening)))
	for n := 1; n <= 2; n++ {
		flight.Ignite(flight.Sky.Opening)
		flight.Finish()
		if want := expedition.StartingFuel - world.Toll - n*burn; run.Fuel != want || run.Stop != 0 {
			t.Errorf("after miss %d there is %d of fuel at stop %d, want %d at 0", n, run.Fuel, run.Stop, want)
		}
	}
}

func TestAFlightUnderWayIsNeitherRefundedNorLost(t *testing.T) {
	saved, run, world, flight := begin()
	flight.Ignite(flight.Sky.Opening)
	if resumed := afterKill(t, saved); resumed.Fuel != run.Left() || run.Left() >= expedition.StartingFuel-world.Toll {
		t.Errorf("a miss under way leaves %d of fuel, and %d after a kill", run.Left(), resumed.Fuel)
	}
	flight.GiveUp(0)
	flight.Ignite(flight.Stage.Leg.Par)
	resumed := afterKill(t, saved)
	flight.Leave(0)
	if run.Stop != 1 || resumed.Standing != run.Standing || !reflect.DeepEqual(resumed.Route(), run.Route()) {
		t.Errorf("a good flight that is left ends as %+v, and one that is killed as %+v", run.Standing, resumed.Standing)
	}
	if flight.Open() || run.Route()[0].Misses != 1 {
		t.Errorf("the cleared leg is open: %t; its visit is %+v", flight.Open(), run.Route()[0])
	}
}

func TestALandingRefuelsOnceAndAnAbandonedOneCosts(t *testing.T) {
	saved, run, world, flight := begin()
	for run.Fuel > expedition.StartingFuel/2 {
		flight.Ignite(flight.Sky.Opening)
		flight.Finish()
	}
	flight.Ignite(flight.Stage.Leg.Par)
	flight.Finish()
	inOrbit := run.Fuel

	down := attempt.NewDescent(run.Landing(), run.Ledger())
	down.Step(descent.Command{})
	if resumed := afterKill(t, saved); resumed.Fuel != inOrbit-expedition.CrashCost || !resumed.Orbiting {
		t.Errorf("a kill in mid-descent leaves %+v, from %d of fuel", resumed.Standing, inOrbit)
	}
	for range 2 {
		down.Restart()
		if down.Open() {
			down.Fly(new(pilot.Assist))
		}
	}
	visit := run.Route()[0]
	if want := inOrbit - expedition.CrashCost + world.Fuel/2; run.Fuel != want || visit.Crashes != 1 || visit.Refuelled != world.Fuel/2 {
		t.Errorf("the assist's landing leaves %d of fuel, want %d; the visit is %+v", run.Fuel, want, visit)
	}
}

// feather comes down on the destination gently enough for a soft landing.
type feather struct{ pilot.Guided }

func (f *feather) Command(l *descent.Lander) descent.Command {
	command := f.Guided.Command(l)
	command.Burn = command.Burn || l.Altitude() < 10 && -l.Climb > l.Site.Limit()/4
	return command
}

func TestBrakingLateLeavesMoreInTheLanderAndThatIsPaid(t *testing.T) {
	var drained []int
	for _, hand := range []pilot.Pilot{new(pilot.Assist), &feather{pilot.Guided{Style: pilot.Careful}}, new(pilot.Ace)} {
		saved, run, world, flight := begin()
		for run.Fuel > expedition.StartingFuel/2 {
			flight.Ignite(flight.Sky.Opening)
			flight.Finish()
		}
		flight.Ignite(flight.Stage.Leg.Par)
		flight.Finish()
		down := attempt.NewDescent(run.Landing(), run.Ledger())
		down.Fly(hand)
		left := int(100 * down.Lander.Fuel / down.Lander.Site.Tank)
		if got := run.Route()[0].Refuelled; run.Landed == expedition.OnTarget && got != world.Fuel+left {
			t.Errorf("with %d%% left, a world of %d gives %d", left, world.Fuel, got)
		}
		if _, wrong := explorer.Audit(run.Takes); wrong != 0 || afterKill(t, saved).Standing != run.Standing {
			t.Errorf("take %d fails the audit, or %+v does not resume", wrong, run.Standing)
		}
		drained = append(drained, run.Drained)
	}
	if drained[0] != 0 || drained[1] <= 0 || drained[2] <= drained[1] {
		t.Errorf("the assist, a timid pilot and the ace get %v", drained)
	}
}

func TestSpareMissesAreThoseThatTheStreakAndTheTankBothAllow(t *testing.T) {
	d := deepspace.Destination{Toll: 100, Burn: 40}
	for fuel, want := range map[int]int{101: 0, 140: 0, 141: 1, 181: 2, 900: 2} {
		if got := expedition.SpareMisses(replay.Standing{Edition: replay.PresentEdition, Fuel: fuel}, d, 1); got != want {
			t.Errorf("%d fuel allows %d, want %d", fuel, got, want)
		}
	}
}

func TestInSeason2GuidanceIsOffAndForfeitsTheSoftLanding(t *testing.T) {
	seed, world := seedWithWorld()
	for guided, want := range map[bool]expedition.Landing{false: expedition.Soft, true: expedition.OnTarget} {
		run := expedition.Resume(&progress.Progress{Expedition: progress.Expedition{Began: 1, Seed: seed, League: progress.SecondEditionFirstTry}})
		run.Choose(deepspace.NoParts)
		flight := attempt.NewFlight(run.Stage(world), run.Ledger())
		flight.Ignite(flight.Stage.Leg.Par)
		flight.Finish()
		down := attempt.NewDescent(run.Landing(), run.Ledger())
		if down.Guidance() {
			t.Error("guidance starts switched on")
		}
		down.SetGuidance(guided)
		down.Fly(&feather{pilot.Guided{Style: pilot.Careful}})
		if run.Landed != want {
			t.Errorf("guided %t: a touchdown at %.1f m/s counts as %d, want %d", guided, down.Lander.Speed(), run.Landed, want)
		}
		if _, wrong := explorer.Audit(run.Takes); wrong != 0 {
			t.Errorf("guided %t: take %d fails the audit", guided, wrong)
		}
	}
}

func TestMissesEndARunAndTheLastDropsFly(t *testing.T) {
	saved, run, _, flight := begin()
	for run.Fuel > 0 {
		if run.Over() || !flight.Open() {
			t.Fatalf("with %d of fuel and the toll paid, nothing can be flown", run.Fuel)
		}
		flight.Ignite(flight.Sky.Opening)
		flight.Finish()
	}
	flight.Ignite(flight.Stage.Leg.Par)
	flight.Finish()
	if !run.Over() || run.Stop != 0 || !afterKill(t, saved).Over() || len(saved.Table(progress.FirstTry)) != 0 {
		t.Errorf("a dry tank leaves %+v, and the table %v", run.Standing, saved.Table(progress.FirstTry))
	}
}

func TestAnEndedRunStaysEndedAndKeepsItsPlace(t *testing.T) {
	saved, run, world, flight := begin()
	flight.Ignite(flight.Stage.Leg.Par)
	flight.Finish()
	run.End()
	if !afterKill(t, saved).Over() || run.Allows(run.Landing().ID) {
		t.Error("it goes on")
	}
	next := expedition.Begin(saved, run.Seed, 0)
	if run.Current() || next.Over() || saved.Rank(run.Score()) != 0 || saved.Rank(next.Score()) != -1 || saved.BestOn(world.Seed, progress.FirstTry) != run.Distance {
		t.Errorf("after a new start the table is %v", saved.Table(progress.FirstTry))
	}
}

func TestALaneOutOfReachCannotBeFlownTo(t *testing.T) {
	_, run, _, _ := begin()
	for _, d := range deepspace.Column(run.Seed, 0) {
		if offered := slices.Contains(run.Offers(), d); run.Allows(run.Stage(d).ID) != offered || offered != (d.Lane < 3) {
			t.Errorf("lane %d is offered: %t, and allowed: %t", d.Lane, offered, run.Allows(run.Stage(d).ID))
		}
	}
}

func TestEverySeedHasThreeRisingGoals(t *testing.T) {
	for seed := range 30 {
		goals := expedition.GoalsOf(seed, replay.PresentEdition)
		for medal := progress.Bronze; medal <= progress.Gold; medal++ {
			if goals.Medal(goals[medal]) != medal || goals.Medal(goals[medal]-1) != medal-1 {
				t.Errorf("seed %d has the goals %v", seed, goals)
			}
		}
	}
}

func TestAResultLineCarriesItsSeedThroughAChat(t *testing.T) {
	score := progress.RunScore{Seed: 4207, Stops: 11, Distance: 1234}
	for _, language := range []text.Language{text.Korean, text.English} {
		line := expedition.Line(&text.Printer{Language: language}, score)
		for _, chat := range []string{line, "\ufeff> **" + line + "** (edited)\r\n", "OUTBOUND #1 today!\n" + line} {
			if seed, found := expedition.SeedIn(chat); !found || seed != score.Seed {
				t.Errorf("%q gives %d, %t", chat, seed, found)
			}
		}
	}
	for _, chat := range []string{"", "OUTBOUND #", "OUTBOUND #1234567", "#123456"} {
		if seed, found := expedition.SeedIn(chat); found {
			t.Errorf("%q gives %d", chat, seed)
		}
	}
}
