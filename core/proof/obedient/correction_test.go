package obedient

import (
	"testing"

	"outbound/core/base/exact"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

// lateLegs plays chapters three and four from aims within a fifth of each dial from par, where a briefing leads.
func lateLegs(hazy, corrects bool) (medals tally, ignitions int) {
	const plays, limit = 20, 5
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil || stage.Haze == 0 || stage.Leg.Holds() {
			continue
		}
		if !hazy {
			stage.Haze = 0
		}
		random := exact.Rand(5)
		for play := range plays {
			aim := stage.Leg.Par
			for dial, notches := range stage.Leg.Dials {
				spread := notches.Count / 5
				aim[dial] = min(max(aim[dial]+random.Intn(2*spread+1)-spread, 0), notches.Count-1)
			}
			matcher := Matcher{Random: exact.Rand(play), Corrects: corrects}
			medal, flights := matcher.Play(stage, aim, limit)
			medals[medal]++
			ignitions += flights
		}
	}
	return medals, ignitions
}

func TestCorrectingMoreThanMakesUpForTheHazeAndEarnsNoMoreGold(t *testing.T) {
	sharp, sharpIgnitions := lateLegs(false, false)
	hazy, hazyIgnitions := lateLegs(true, false)
	corrected, correctedIgnitions := lateLegs(true, true)
	t.Log("medals and ignitions with no haze:", sharp, sharpIgnitions)
	t.Log("in the haze:", hazy, hazyIgnitions)
	t.Log("and correcting:", corrected, correctedIgnitions)
	if hazyIgnitions <= sharpIgnitions || 100*hazyIgnitions > 115*sharpIgnitions {
		t.Error("the haze should cost some ignitions, and at most 15% more")
	}
	if 100*correctedIgnitions > 85*sharpIgnitions || corrected[progress.Gold] > sharp[progress.Gold] {
		t.Error("correcting should save 15% of the ignitions, and earn no more gold")
	}
}
