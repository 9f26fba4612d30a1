package obedient

import (
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/deepspace/farleg"
	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/screen/flight"
)

// trustworthy returns the share that arrives, of the first plans round par in which the chart shows nothing to mend.
func trustworthy(far []*legs.Leg, haze float64) float64 {
	const plans, reach = 120, 8
	random := exact.Rand(1)
	var track orbit.Track
	trusted, arrived := 0.0, 0.0
	for _, leg := range far {
		f := attempt.NewFlight(campaign.Stage{Leg: leg, Haze: haze}, attempt.Scratch())
		outlook := flight.Outlook(f)
		for range plans {
			aim := leg.Par
			aim[random.Intn(orbit.DialCount)] += random.Intn(2*reach+1) - reach
			if aim == leg.Par || !leg.Reaches(aim) || mismatch(outlook(aim)) > 0 {
				continue
			}
			trusted++
			track.Fly(f.Sky, orbit.Plan{Aim: aim})
			if track.Outcome == orbit.Captured {
				arrived++
			}
		}
	}
	return arrived / trusted
}

func TestFarOutAFirstPlanThatLooksRightMayStillMiss(t *testing.T) {
	const stop = 8
	var far []*legs.Leg
	for seed := range 8 {
		far = append(far, farleg.Place{Seed: seed, Stop: stop, Lane: 1}.Leg(0.6, orbit.Relay))
	}
	sharp, hazy := trustworthy(far, 0), trustworthy(far, expedition.Haze(stop))
	t.Logf("%.0f%% arrive without the haze, and %.0f%% with it", 100*sharp, 100*hazy)
	if !(hazy > 0.4 && hazy < sharp-0.15) {
		t.Fail()
	}
}
