package attempt

import (
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
)

const (
	nudgeAfter   = 3   // misses in a row
	nudgeWithin  = 1.5 // ring radii: a wider miss is for the chart to mend
	nudgeNotches = 3   // the furthest that a nudge looks, over all the dials together
)

// neighbourhood is the settings round a near miss, and how they fly.
type neighbourhood struct {
	aims   []orbit.Aim
	survey *solve.Survey
	// The way to a clear may lead through a wider miss, and the nudges must not stop there.
	followsNudge bool
}

// StudyMiss spends some of the solver's pulls on the settings round the latest flight, if that has earned a Nudge.
func (f *Flight) StudyMiss(pulls int) {
	if f.underWay || f.Misses < nudgeAfter || f.GivenUp || f.Staked() || f.EverCleared() {
		return
	}
	if f.Track.Closest() > nudgeWithin && !f.near.followsNudge {
		return
	}
	if f.near.survey == nil {
		f.near.aims = aimsAround(f.Sky.Leg, f.Plan.Aim)
		f.near.survey = solve.NewSurvey(f.Sky, f.near.aims)
	}
	f.near.survey.Work(pulls)
}

// Nudge returns the dial that is furthest from the nearest clear, and the notches by which it should rise.
// They are 0 until StudyMiss has found one. It passes over the clears that take gold.
func (f *Flight) Nudge() (dial, notches int) {
	if f.near.survey == nil || !f.near.survey.Done() {
		return 0, 0
	}
	flown := f.Plan.Aim
	nearest, least := flown, nudgeNotches+1
	for n, aim := range f.near.aims {
		golden := f.Sky.Cost(aim)*f.Sky.Mps <= f.Bar.Gold && len(f.Stage.Leg.Arrivals) > 1
		if f.near.survey.Results[n].Outcome == orbit.Captured && !golden && aim.NotchesTo(flown) < least {
			nearest = aim
			least = aim.NotchesTo(flown)
		}
	}
	return furthestOff(flown, nearest)
}

// Nudged reports whether there is a Nudge.
func (f *Flight) Nudged() bool {
	_, notches := f.Nudge()
	return notches != 0
}

// aimsAround lists the settings within a nudge of an aim. Those with the same Wait notch stand together, which flies faster.
func aimsAround(leg *orbit.Leg, centre orbit.Aim) []orbit.Aim {
	aims := []orbit.Aim{centre}
	for _, dial := range [...]int{orbit.Direction, orbit.Power, orbit.Moment, orbit.Boost, orbit.Wait} {
		sofar := aims
		for off := -nudgeNotches; off <= nudgeNotches; off++ {
			for _, aim := range sofar {
				aim[dial] += off
				if off != 0 && leg.Reaches(aim) && aim.NotchesTo(centre) <= nudgeNotches {
					aims = append(aims, aim)
				}
			}
		}
	}
	return aims
}
