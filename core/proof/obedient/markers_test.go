package obedient

import (
	"testing"

	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

func TestMatchingTheMarkersClearsSomeLegsAndSeldomTakesGold(t *testing.T) {
	const plays, limit = 3, 5
	matcher := Matcher{Random: 1}
	var medals tally
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil || stage.Chapter.Number == 1 || stage.Leg.Hold.Radius > 0 {
			continue
		}
		var here tally
		flown := 0
		for range plays {
			medal, flights := matcher.Play(stage, stage.Leg.Opening, limit)
			here[medal]++
			medals[medal]++
			flown += flights
		}
		t.Log(stage.ID, here, "in", flown, "flights")
	}
	t.Log("no medal, bronze, silver, gold:", medals)
	cleared := medals.plays() - medals[progress.NoMedal]
	if 10*medals[progress.Gold] > medals.plays() || 4*cleared < medals.plays() || 4*cleared > 3*medals.plays() {
		t.Fail()
	}
}
