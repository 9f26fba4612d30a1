package campaign

import (
	"outbound/core/content/logbook"
	"outbound/core/flight/orbit"
	"outbound/core/player/progress"
)

// Date is when an arrival is logged, in seconds.
type Date struct {
	Age            float64 // since the launch
	Coasted, Flown float64 // since the arrival before: on the way to the stage, and in it
}

// DateOf adds up the voyage as far as a stage, from the flights that the player flew. A side route counts only once it is cleared.
func (r Route) DateOf(p *progress.Progress, id string) (date Date) {
	for _, stage := range r.All {
		entry, logged := logbook.Of(stage.ID)
		if !logged || stage.Optional && !p.Of(stage.ID).Cleared() {
			continue
		}
		var waited, flown float64
		if stage.Leg != nil {
			waited, flown = timeOf(&r.Prepared(p, *stage).Leg.Leg, stage.Leg.Par, p.Of(stage.ID).Best.Aim)
		}
		age := date.Age + waited + flown
		coasted := max(entry.Coast, entry.Due-age)
		date = Date{age + coasted, coasted, flown}
		if stage.ID == id {
			break
		}
	}
	return date
}

// timeOf flies an aim again, and returns the seconds before its ignition and after it.
// Par stands in for one that does not arrive, as corrections are not saved.
func timeOf(leg *orbit.Leg, par, aim orbit.Aim) (waited, flown float64) {
	if !leg.Reaches(aim) {
		aim = par
	}
	flight := orbit.NewSky(leg).Launch(aim)
	ignition := flight.Step
	flight.Finish()
	if flight.Outcome != orbit.Captured && aim != par {
		return timeOf(leg, par, par)
	}
	return leg.Seconds(float64(ignition)), leg.Seconds(float64(flight.Step - ignition))
}
