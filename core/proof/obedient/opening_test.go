package obedient

import (
	"testing"

	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/screen/flight"
)

func TestNoOpeningAimReadsAsAMeeting(t *testing.T) {
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil {
			continue
		}
		outlook := flight.Outlook(attempt.NewFlight(stage, attempt.Scratch()))
		if outlook(stage.Leg.Opening).Outlook.Reading.Met() {
			t.Errorf("the chart promises that %s clears as it opens", stage.ID)
		}
	}
}
