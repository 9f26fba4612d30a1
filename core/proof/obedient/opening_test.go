package obedient

import (
	"testing"

	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/screen/flight"
)

func TestNoOpeningAimReadsAsAMeetingOrACrash(t *testing.T) {
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil {
			continue
		}
		preview := flight.Outlook(attempt.NewFlight(stage, attempt.Scratch()))(stage.Leg.Opening)
		if preview.Outlook.Reading.Met() {
			t.Errorf("the chart promises that %s clears as it opens", stage.ID)
		}
		if preview.Crashes() {
			t.Errorf("%s opens on a crash", stage.ID)
		}
	}
}
