package chart

import (
	"math"
	"slices"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// Remedy says, in terms of orbits, why a flight failed and what would mend it, and which body the words name.
// It is the zero phrase where the chart's own label is all that can be said for sure.
// Via is the body whose fly-by the leg is built round, or -1.
func (f *Flown) Remedy(via int) (words text.Phrase, body int) {
	leg := f.Sky.Leg
	hub, elliptic := hubOf(leg)
	detour := via >= 0 && via != f.Mark.Body
	inward := leg.Bodies[f.Crux.Body].Rail.Radius < leg.Berth.Radius // or a crash may be only the fall back after a miss
	slung := f.slungBefore(f.Mark.Moment)
	switch {
	case f.Failure == orbit.NoFailure:
		return words, 0
	case f.Crashed() && elliptic && f.Obstacle == hub && (f.marksCrash() || inward):
		return text.DivedTooDeep, hub
	case f.marksCrash() && f.Obstacle != leg.Target && runs(leg.Bodies[f.Obstacle].Rail):
		return text.PassNotHit, f.Obstacle
	case f.marksCrash():
		return words, 0
	case f.Failure == orbit.TooFast && slung && elliptic:
		return text.SlungAcross, leg.Target
	case f.Failure == orbit.TooFast && slung:
		return text.SlungTooFast, leg.Target
	case f.Failure == orbit.TooFast:
		return f.Meeting.Remedy(), leg.Target
	case f.Failure == orbit.LeftBand && leg.Hold.Radius == 0:
		return text.DriftedOut, leg.Target
	case f.Failure == orbit.LeftBand && f.Crux.Distance > leg.Hold.Radius:
		return text.RoseOutOfBand, leg.Target
	case f.Failure == orbit.LeftBand:
		return text.SankOutOfBand, leg.Target
	case !elliptic || !f.missesAMovingGoal():
		return words, 0
	case detour && f.Crux.Ring == nil && !slices.ContainsFunc(f.FlyBys, func(b orbit.FlyBy) bool { return b.Body == via }):
		return text.NeedsAssist, via
	}
	return f.missRemedy(slung || detour), f.Mark.Body
}

// slungBefore reports whether a fly-by came before a step. After one, the dials no longer shape the orbit in a way that can be told.
func (f *Flown) slungBefore(step float64) bool {
	return slices.ContainsFunc(f.FlyBys, func(b orbit.FlyBy) bool {
		return !IsDive(b) && b.Body != f.Mark.Body && float64(b.Step) < step
	})
}

// canRetime reports whether the ignition time has a notch left that puts the goal further ahead at departure, or else further back.
func (f *Flown) canRetime(furtherAhead bool) bool {
	leg := f.Sky.Leg
	goalGains := math.Abs(leg.Bodies[f.Mark.Body].Rail.Rate) > math.Abs(leg.Berth.Rate)
	if goalGains == furtherAhead {
		return f.First < int(leg.Dials[orbit.Wait].Last())
	}
	return f.First > int(leg.Dials[orbit.Wait].First)
}

// missRemedy tells the two halves of meeting a moving goal apart: getting to its orbit, and being there when it is.
func (f *Flown) missRemedy(slung bool) text.Phrase {
	leg := f.Sky.Leg
	// The least gap to the goal's orbit, negative inside it.
	gap := math.Inf(1)
	for step := float64(f.opened()); step <= float64(f.Step); step++ {
		if here := bearingOf(f.Track, f.Mark.Body, step).outside; math.Abs(here) < math.Abs(gap) {
			gap = here
		}
	}
	b := bearingOf(f.Track, f.Mark.Body, f.Mark.Moment)
	onTime := math.Abs(b.ahead)*leg.Bodies[f.Mark.Body].Rail.Radius < math.Abs(b.outside)
	reach := goalRadius(leg, f.Mark)
	waits := f.canRetime(b.ahead > 0)
	if waits && !onTime && leg.Bodies[f.Mark.Body].Mass > 0 { // had it been there, its pull might have done the rest
		reach *= nearMiss
	}
	reached := math.Abs(gap) <= reach
	// On a short way there, a larger orbit may well be the quicker.
	lapping := (f.Mark.Moment-float64(f.First))*leg.Dt*math.Abs(leg.Bodies[f.Mark.Body].Rail.Rate) > math.Pi
	switch {
	case !reached && slung:
		return text.SlungShort
	case !reached && gap < 0:
		return text.TopTooLow
	case !reached:
		return text.BottomTooHigh
	case slung:
		return text.SlungMistimed
	case onTime && b.outside > 0:
		return text.OnTimeButHigh
	case onTime:
		return text.OnTimeButLow
	case f.Failure == orbit.OutOfTime || leg.Bodies[f.Mark.Body].Rail.Rate*leg.Berth.Rate <= 0:
		return text.Phrase{}
	case waits && b.ahead > 0:
		return text.LeaveWithMoreLead
	case waits:
		return text.LeaveWithLessLead
	case !lapping:
		return text.Phrase{}
	case b.ahead > 0:
		return text.TakeLonger
	}
	return text.TakeLess
}
