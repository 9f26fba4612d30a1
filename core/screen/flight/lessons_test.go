package flight

import (
	"testing"

	"outbound/core/content/legs"
	"outbound/core/player/campaign"
)

func TestFirstLegOfEachKindOnThePathTeachesIt(t *testing.T) {
	untaught := map[legs.Kind]lesson{legs.TwoBurns: needingTwoBurns, legs.Survey: surveying, legs.TwoRoutes: choosing, legs.Hold: holding}
	for _, stage := range campaign.New() {
		if stage.Leg == nil {
			continue
		}
		want, first := untaught[stage.Leg.Kind]
		if got, _ := goalLesson(lessonsOf(stage.ID)); first && got != want {
			t.Errorf("%s teaches lesson %b, want %b", stage.ID, got, want)
		}
		delete(untaught, stage.Leg.Kind)
	}
	if len(untaught) > 0 {
		t.Errorf("the path has no leg of the kinds %v", untaught)
	}
}
