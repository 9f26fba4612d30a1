package attempt

import (
	"testing"

	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

// eachCost calls a test with a clear of each leg at every third of a notch, as corrections allow, from par to the dearest arrival.
func eachCost(test func(f *Flight)) {
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil {
			continue
		}
		f := NewFlight(stage, Scratch())
		third := stage.Leg.Dials[orbit.Power].Step * stage.Leg.Mps / 3
		for thirds := range 3*len(stage.Leg.Arrivals) - 2 {
			f.Award.DeltaV = f.Bar.Par + float64(thirds)*third
			f.Award.Medal = f.Bar.Medal(f.Award.DeltaV)
			test(f)
		}
	}
}

func TestTheRankAndTheMedalAgree(t *testing.T) {
	eachCost(func(f *Flight) {
		standing, medal := f.Standing(f.Award.DeltaV), f.Award.Medal
		if (standing.Rank == 1) != (medal == progress.Gold) || (standing.Rank > f.SilverRank()) != (medal == progress.Bronze) {
			t.Errorf("%s: rank %d has medal %d, and silver is said to end at %d", f.Stage.ID, standing.Rank, medal, f.SilverRank())
		}
		if medal == progress.Bronze && 4*standing.Rank <= standing.Among {
			t.Errorf("%s: rank %d of %d is bronze", f.Stage.ID, standing.Rank, standing.Among)
		}
	})
}

func TestGoldLiesWithinTheSavingThatIsShown(t *testing.T) {
	eachCost(func(f *Flight) {
		least, most := f.ToGold()
		saving := func(percent int) progress.Medal {
			return f.Bar.Medal(f.Award.DeltaV * (1 - float64(percent)/100))
		}
		gold := f.Award.Medal == progress.Gold
		if gold != (most == 0) || saving(most) != progress.Gold || least > 0 && f.Award.DeltaV*(1-float64(least)/100) < f.Bar.Par/rounding {
			t.Errorf("%s: from %g m/s, gold at %g is said to be %d to %d%% cheaper", f.Stage.ID, f.Award.DeltaV, f.Bar.Par, least, most)
		}
	})
}
