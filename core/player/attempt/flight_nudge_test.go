package attempt

import (
	"math"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

func TestNudgesTakenANotchAtATimeLeadToAClear(t *testing.T) {
	random := exact.Rand(1)
	var medals [progress.Gold + 1]int
	nudged := 0
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil || len(stage.Leg.Arrivals) < 2 {
			continue
		}
		for range 8 {
			around := aimsAround(&stage.Leg.Leg, stage.Leg.Par)
			aim := around[random.Intn(len(around))]
			f := NewFlight(stage, Scratch())
			fly := func() (dial, notches int) {
				f.Ignite(aim)
				f.Finish()
				f.StudyMiss(math.MaxInt)
				return f.Nudge()
			}
			for flights := 1; flights < nudgeAfter; flights++ {
				if _, notches := fly(); notches != 0 {
					t.Errorf("%s: flight %d brings a nudge", stage.ID, flights)
				}
			}
			dial, notches := fly()
			if notches == 0 {
				continue
			}
			for ; notches != 0; dial, notches = fly() {
				aim[dial] += notches / max(notches, -notches)
			}
			nudged++
			medals[f.Award.Medal]++
		}
	}
	t.Log("no medal, bronze, silver, gold:", medals)
	if nudged < 30 || medals[progress.NoMedal] > 0 {
		t.Fail()
	}
}
