package campaign

import (
	"math"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/logbook"
	"outbound/core/flight/orbit"
	"outbound/core/player/progress"
)

// someClear returns an aim that arrives, and its flight.
func someClear(leg *orbit.Leg, random *exact.Rand) (orbit.Aim, orbit.Flight) {
	sky := orbit.NewSky(leg)
	for {
		aim := leg.Setting(random.Intn(leg.Settings()))
		flight := sky.Launch(aim)
		flight.Finish()
		if flight.Outcome == orbit.Captured {
			return aim, flight
		}
	}
}

func TestEachDateIsTheLastOnePlusWhatThePlayerFlew(t *testing.T) {
	for _, sideRoutes := range []bool{false, true} {
		route, p, random := New(), new(progress.Progress), exact.Rand(1)
		var before Date
		for _, stage := range route.All {
			if stage.Leg == nil || stage.Optional && !sideRoutes {
				continue
			}
			aim, flight := someClear(&stage.Leg.Leg, &random)
			p.Edit(stage.ID).Add(progress.Score{Medal: progress.Bronze, Aim: aim})
			entry, _ := logbook.Of(stage.ID)
			date, took := route.DateOf(p, stage.ID), stage.Leg.Seconds(float64(flight.Step))
			switch {
			case date.Flown != stage.Leg.Seconds(float64(flight.Step-stage.Leg.IgnitionStep(aim))):
				t.Errorf("%s logs a flight of %.0f s, which is not the player's", stage.ID, date.Flown)
			case entry.Due == 0 && math.Abs(date.Age-before.Age-entry.Coast-took) > 1:
				t.Errorf("%s took %.0f s, and is logged %.0f s after the leg before", stage.ID, took, date.Age-before.Age)
			case entry.Due > 0 && math.Abs(date.Age-entry.Due) > 1:
				t.Errorf("%s is due at %.0f s, and is logged at %.0f s", stage.ID, entry.Due, date.Age)
			case date.Age < entry.Distance:
				t.Errorf("%s is reached faster than light", stage.ID)
			}
			before = date
		}
	}
}

func TestParDatesALegWhoseAimIsNotKnown(t *testing.T) {
	route := New()
	flown := func(aim orbit.Aim) float64 {
		p := new(progress.Progress)
		p.Edit(route[0].ID).Add(progress.Score{Medal: progress.Bronze, Aim: aim})
		return route.DateOf(p, route[0].ID).Flown
	}
	if par := flown(route[0].Leg.Par); par <= 0 || flown(orbit.Aim{}) != par || flown(orbit.Aim{9999}) != par {
		t.Errorf("par takes %v s, no aim %v s, and one off the dials %v s", par, flown(orbit.Aim{}), flown(orbit.Aim{9999}))
	}
}
