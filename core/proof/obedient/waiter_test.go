package obedient

import (
	"testing"

	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
)

func TestWaitingWithTheOpeningBurnClearsNoLegAfterChapterOne(t *testing.T) {
	withParsBurn := 0 // the control
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil || stage.Chapter.Number == 1 {
			continue
		}
		sky := orbit.NewSky(&stage.Leg.Leg)
		if WaiterClears(sky, stage.Leg.Opening) {
			t.Errorf("it clears %s", stage.ID)
		}
		if WaiterClears(sky, stage.Leg.Par) {
			withParsBurn++
		}
	}
	t.Log("given par's burn, it clears", withParsBurn)
	if withParsBurn < 9 {
		t.Fail()
	}
}
