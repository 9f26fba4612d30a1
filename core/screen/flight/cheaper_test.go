package flight

import (
	"slices"
	"testing"

	"outbound/core/content/chapters"
	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/proof/audit"
	"outbound/core/screen/chart"
)

func legNamed(id string) *legs.Leg {
	all := chapters.Legs()
	return all[slices.IndexFunc(all, func(leg *legs.Leg) bool { return leg.ID == id })]
}

func savingAt(leg *legs.Leg, sky *orbit.Sky, aim orbit.Aim) text.Phrase {
	study := func(aim orbit.Aim) *chart.Flown {
		track := new(orbit.Track)
		track.Fly(sky, orbit.Plan{Aim: aim})
		return chart.Study(track)
	}
	return savingOver(study(aim), aim, study(leg.Par), leg.Par).words
}

func TestAClearOnTheDearerRouteIsToldOfTheOther(t *testing.T) {
	const samples, strays = 40, 2 // a family's edge may hold a flight that arrives a lap later
	for id, want := range map[string]text.Phrase{"window": text.GoldLongerWay, "heliopause": text.GoldOtherWay} {
		leg := legNamed(id)
		sky := orbit.NewSky(&leg.Leg)
		for _, family := range audit.Measure(leg, 1).Families()[:2] {
			wrong := 0
			for n := 0; n < len(family); n += 1 + len(family)/samples {
				if (savingAt(leg, sky, family[n]) == want) == slices.Contains(family, leg.Par) {
					wrong++
				}
			}
			if wrong > strays {
				t.Errorf("%s: %d flights of one family are told the wrong route", id, wrong)
			}
		}
	}
}

func TestASavingNamesWhatWasChangedFromPar(t *testing.T) {
	for _, c := range []struct {
		id     string
		change orbit.Aim
		want   text.Phrase
	}{
		{"rendezvous", orbit.Aim{orbit.Direction: -15, orbit.Power: 3}, text.GoldAlongMotion},
		{"rendezvous", orbit.Aim{orbit.Wait: 1, orbit.Power: 1}, text.GoldEarlier},
		{"parking", orbit.Aim{orbit.Moment: -8, orbit.Boost: 4}, text.GoldAtApsis},
		{"parking", orbit.Aim{orbit.Boost: 2}, text.GoldBandEdge},
		{"u-turn", orbit.Aim{orbit.Power: -1, orbit.Boost: -6}, text.GoldFirstBurn},
	} {
		leg := legNamed(c.id)
		aim := leg.Par
		for dial := range aim {
			aim[dial] += c.change[dial]
		}
		if got := savingAt(leg, orbit.NewSky(&leg.Leg), aim); got != c.want {
			t.Errorf("%s, %v from par: it says %q, want %q", c.id, c.change, got.En, c.want.En)
		}
	}
}
