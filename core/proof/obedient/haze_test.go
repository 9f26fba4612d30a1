package obedient

import (
	"testing"

	"outbound/core/content/deepspace/farleg"
	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/screen/flight"
)

// arrivals turns each dial away from a leg's par for as long as the chart shows nothing to mend.
// It returns the share of first flights that arrive from the ends of those ranges, and from their middles.
func arrivals(far []*legs.Leg, haze float64) (ends, middles float64) {
	var track orbit.Track
	ranges := 0.0
	for _, leg := range far {
		f := attempt.NewFlight(campaign.Stage{Leg: leg, Haze: haze}, attempt.Scratch())
		outlook := flight.Outlook(f)
		end := func(dial, way int) orbit.Aim {
			aim := leg.Par
			for leg.Reaches(aim) && mismatch(outlook(aim)) == 0 {
				aim[dial] += way
			}
			aim[dial] -= way
			return aim
		}
		arrives := func(aim orbit.Aim) float64 {
			track.Fly(f.Sky, orbit.Plan{Aim: aim})
			if track.Outcome == orbit.Captured {
				return 1
			}
			return 0
		}
		for dial := range orbit.DialCount {
			low, high := end(dial, -1), end(dial, 1)
			if low[dial] >= high[dial] {
				continue
			}
			ranges++
			ends += (arrives(low) + arrives(high)) / 2
			low[dial] = (low[dial] + high[dial]) / 2
			middles += arrives(low)
		}
	}
	return ends / ranges, middles / ranges
}

func TestFarOutItPaysToAimForTheMiddleOfWhatLooksRight(t *testing.T) {
	const stop = 8
	var far []*legs.Leg
	for seed := range 16 {
		far = append(far, farleg.Place{Seed: seed, Stop: stop, Lane: 1}.Leg(0.6, orbit.Relay))
	}
	sharp, _ := arrivals(far, 0)
	ends, middles := arrivals(far, expedition.Haze(stop))
	t.Logf("from the ends %.2f arrive, against %.2f with no haze, and from the middles %.2f", ends, sharp, middles)
	if !(ends < sharp-0.05 && middles > ends+0.15) {
		t.Fail()
	}
}
