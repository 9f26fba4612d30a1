package attempt

import (
	"slices"
	"testing"

	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

func TestLegMedalsFollowTheNotchesAbovePar(t *testing.T) {
	leg := &orbit.Leg{Mps: 1000}
	leg.Dials[orbit.Power] = orbit.Dial{First: 0.3, Step: 0.01, Count: 20}
	bar := LegBar(&legs.Leg{Leg: *leg, Par: orbit.Aim{orbit.Power: 5}})
	fly := func(notch int, outcome orbit.Outcome, revealed bool) progress.Score {
		return scoreFlight(bar, &orbit.Flight{Sky: &orbit.Sky{Leg: leg}, DeltaV: leg.Dials[orbit.Power].At(notch), Outcome: outcome}, progress.Record{Revealed: revealed})
	}
	got := []progress.Medal{
		fly(5, orbit.Captured, false).Medal, fly(5, orbit.Captured, true).Medal, fly(8, orbit.Captured, false).Medal,
		fly(9, orbit.Captured, false).Medal, fly(5, orbit.Adrift, false).Medal,
	}
	want := []progress.Medal{progress.Gold, progress.Silver, progress.Silver, progress.Bronze, progress.NoMedal}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for notch, want := range map[int]float64{5: 1, 6: 0.7, 8: 0.7, 9: 0.4, 19: 0.4} {
		if honest, copied := fly(notch, orbit.Captured, false).Watts, fly(notch, orbit.Captured, true).Watts; honest != want || copied != 0.4 {
			t.Errorf("notch %d gives %v W, and %v W with the map revealed", notch, honest, copied)
		}
	}
}

func TestEachIgnitionIsEnteredOnce(t *testing.T) {
	stage, ledger := campaign.New()[0], Scratch()
	f := NewFlight(stage, ledger)
	f.GiveUp(0) // nothing is under way
	f.Ignite(stage.Leg.Par)
	f.GiveUp(0)
	f.Finish()
	f.Ignite(stage.Leg.Par)
	f.Finish()
	f.GiveUp(f.End)
	if record := ledger.Progress.Of(stage.ID); record.Attempts != 2 || record.Failures != 1 || !f.Cleared() || f.Misses != 0 {
		t.Errorf("the record is %+v after %d misses in a row", record, f.Misses)
	}
}

func TestTakeEndsWhereItWasGivenUp(t *testing.T) {
	stage, ledger := campaign.New()[0], Scratch()
	f := NewFlight(stage, ledger)
	f.Ignite(stage.Leg.Par)
	f.GiveUp(f.Track.First + 40)
	takes, err := replay.Decode(replay.Encode(ledger.Run.Takes))
	if verdict := replay.Verify(takes); err != nil || verdict.Take != 0 || verdict.Ticks != 40 {
		t.Fatalf("it verifies as %+v: %v", verdict, err)
	}
	again := NewFlightReplay(stage, takes[0].Flight)
	again.Start()
	again.Finish()
	if again.Cleared() || !again.GivenUp || again.End != f.End {
		t.Errorf("it is flown again to step %d, want %d; cleared: %v", again.End, f.End, again.Cleared())
	}
	takes[0].Flight.GivenUpAfter = 0
	if takes[0].FirstDifference() == 0 {
		t.Error("the take still verifies when it claims to have been flown out")
	}
}

func TestRankCountsTheCheaperSettings(t *testing.T) {
	leg := &legs.Leg{Par: orbit.Aim{orbit.Power: 2}, Arrivals: []int32{3, 0, 10, 7}}
	leg.Dials[orbit.Power] = orbit.Dial{First: 0.3, Step: 0.01, Count: 6}
	leg.Mps = 1000
	for notch, want := range map[int]Standing{
		1: {Rank: 1, Among: 20}, // under par, by a correction
		2: {Rank: 1, Among: 20},
		4: {Rank: 4, Among: 20, Bin: 2},
		5: {Rank: 14, Among: 20, Bin: 3},
		8: {Rank: 21, Among: 21, Bin: 3}, // with a larger tank
	} {
		f := Flight{Stage: campaign.Stage{Leg: leg}}
		if got := f.Standing(leg.Dials[orbit.Power].At(notch) * leg.Mps); got != want {
			t.Errorf("notch %d stands at %+v, want %+v", notch, got, want)
		}
	}
}

func TestOptionalRingPaysOnlyIfItIsPassedOnAClear(t *testing.T) {
	stage := campaign.New()[0]
	watts := func(aim orbit.Aim, ring orbit.Survey) float64 {
		leg := *stage.Leg
		leg.Surveys = []orbit.Survey{ring}
		f := NewFlight(campaign.Stage{ID: leg.ID, Leg: &leg, Pays: true}, Scratch())
		f.Ignite(aim)
		f.Finish()
		return f.Award.Gained
	}
	const everywhere, nowhere = 10, 1e-3
	par := stage.Leg.Par
	got := []float64{
		watts(par, orbit.Survey{Radius: everywhere, Optional: true}),
		watts(par, orbit.Survey{Radius: nowhere, Optional: true}),
		watts(par, orbit.Survey{Radius: everywhere}),
		watts(stage.Leg.Opening, orbit.Survey{Radius: everywhere, Optional: true}),
	}
	if want := []float64{1.5, 1, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v W, want %v", got, want)
	}
}

func TestEverySplitOfParBetweenTwoBurnsIsGold(t *testing.T) {
	leg := &orbit.Leg{Mps: 2979}
	leg.Dials[orbit.Power] = orbit.Dial{First: 0.13, Step: 0.007, Count: 41}
	leg.Dials[orbit.Boost] = orbit.Dial{First: 0.021, Step: 0.007, Count: 41}
	for par := range 41 {
		bar := LegBar(&legs.Leg{Leg: *leg, Par: orbit.Aim{orbit.Power: par, orbit.Boost: 40 - par}})
		for power := range 41 {
			cost := leg.Cost(orbit.Aim{orbit.Power: power, orbit.Boost: 40 - power})
			score := scoreFlight(bar, &orbit.Flight{Sky: &orbit.Sky{Leg: leg}, DeltaV: cost, Outcome: orbit.Captured}, progress.Record{})
			if score.Medal != progress.Gold {
				t.Fatalf("with par at notch %d, notch %d scores %+v", par, power, score)
			}
		}
	}
}

func TestTheBestMedalAndTheRingsPayTogetherInEitherOrder(t *testing.T) {
	leg := &orbit.Leg{Mps: 1}
	bar := progress.Bar{Par: 1, Gold: 1, Silver: 2}
	bronzeWithRing := progress.Score{Medal: progress.Bronze, Watts: progress.Bronze.Watts() + campaign.SurveyWatts}
	gold := &orbit.Flight{Sky: &orbit.Sky{Leg: leg}, DeltaV: 1, Outcome: orbit.Captured}
	if got := scoreFlight(bar, gold, progress.Record{Best: bronzeWithRing}); got.Watts != 1.5 {
		t.Errorf("gold after a ring scores %+v", got)
	}

	stage := campaign.New()[0]
	ringed := *stage.Leg
	ringed.Surveys = []orbit.Survey{{Radius: 10, Optional: true}}
	track := new(orbit.Track)
	track.Fly(orbit.NewSky(&ringed.Leg), orbit.Plan{Aim: ringed.Par})
	earlier := progress.Record{Best: progress.Score{Medal: progress.Gold, Watts: 1}}
	if got := scoreFlight(bar, &track.Flight, earlier); got.Medal != progress.Bronze || got.Watts != 1.5 {
		t.Errorf("a ring after gold scores %+v", got)
	}
}

func TestTheBestAimIsForgottenOnceItsNotchesCostSomethingElse(t *testing.T) {
	stage, ledger := campaign.New()[1], Scratch()
	f := NewFlight(stage, ledger)
	f.Ignite(stage.Leg.Par)
	f.Finish()
	if aim, known := f.BestAim(); !known || aim != stage.Leg.Par {
		t.Errorf("the best aim is %v, known: %t", aim, known)
	}
	stage.Leg.Dials[orbit.Power].First += 0.01
	if _, known := NewFlight(stage, ledger).BestAim(); known {
		t.Error("it is still offered on other dials")
	}
}
