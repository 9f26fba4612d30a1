package obedient

import (
	"testing"

	"outbound/core/base/exact"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

// obey plays each leg that has hints with every stride, from its opening aim and then from random ones, and counts the medals.
func obey(starts int, lead func(campaign.Stage)) (medals tally) {
	const limit = 150
	random := exact.Rand(1)
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil || !stage.Leg.HasHints() {
			continue
		}
		stage.Leg = stage.Leg.Clone()
		lead(stage)
		for _, player := range Players() {
			aim := stage.Leg.Opening
			for range starts {
				medals[player.Play(stage, aim, limit)]++
				aim = stage.Leg.Setting(random.Intn(stage.Leg.Settings()))
			}
		}
	}
	return medals
}

func TestObeyingTheHintsClearsALegAndNeverTakesGold(t *testing.T) {
	medals := obey(4, func(campaign.Stage) {})
	t.Log("no medal, bronze, silver, gold:", medals)
	if medals[progress.NoMedal] > 0 || medals[progress.Gold] > 0 || medals[progress.Bronze] <= medals[progress.Silver] {
		t.Fail()
	}
}

func TestHintsThatLedToParWouldGiveGoldAway(t *testing.T) {
	medals := obey(1, func(stage campaign.Stage) { stage.Leg.Safe = stage.Leg.Par })
	t.Log("no medal, bronze, silver, gold:", medals)
	if medals[progress.Gold] == 0 {
		t.Fail()
	}
}
