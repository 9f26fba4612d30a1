package chart

import (
	"math"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// Remedy says, in terms of orbits, why a flight fails and what would mend it.
type Remedy struct {
	Words   text.Phrase // takes the body's name, the purpose and the turn
	Body    int
	Purpose text.Phrase
	Turn    Turn
}

// Say writes a remedy out.
func (c *Chart) Say(r Remedy) string {
	return c.Printer.Say(r.Words, c.BodyName(r.Body), c.Printer.Say(r.Purpose), c.Printer.Say(r.Turn.Words))
}

// Remedy returns the one for the flight of a plan, or the zero value for a clear. It may fly another plan in spare.
func (f *Flown) Remedy(plan orbit.Plan, spare *Rehearsal) Remedy {
	leg := f.Sky.Leg
	pass, slung := f.lastPass()
	_, elliptic := hubOf(leg)
	switch {
	case f.Failure == orbit.NoFailure && !f.estimated:
		return Remedy{}
	case f.estimated && f.Reading.Met() && (leg.Holds() || f.Meeting.Speed() <= leg.CaptureSpeed):
		return Remedy{Words: text.LooksClose}
	case f.marksCrash() && slung && pass.After < pass.Before && f.Sky.Bodies[f.Crux.Body].Rail.Radius > f.Sky.Bodies[pass.Body].Rail.Radius:
		return Remedy{Words: text.PassBehind, Body: pass.Body, Purpose: text.ToLift}
	case f.Crashed() && !f.tooFast() && (f.marksCrash() || f.divesPastGoal()):
		return Remedy{Words: f.crashRemedy(), Body: f.Obstacle}
	case f.Failure == orbit.LeftBand || leg.Holds() && f.Crux.Ring == nil && !f.Reading.Taken:
		return Remedy{Words: f.bandRemedy(), Body: leg.Target}
	case f.Failure == orbit.OutOfTime && !leg.Holds():
		return Remedy{Words: text.GoQuicker, Body: leg.Target}
	case slung && (elliptic || f.tooFast()):
		return f.passRemedy(pass, plan, spare)
	case f.tooFast():
		return Remedy{Words: f.approach().Remedy(), Body: leg.Target}
	case !f.Reading.Taken:
		return f.aimRemedy(plan, spare)
	}
	r := Remedy{Words: f.missRemedy(elliptic), Body: f.Mark.Body}
	if r.Words == text.LeaveWithMoreLead || r.Words == text.LeaveWithLessLead {
		r.Turn = f.retiming()
	}
	return r
}

// tooFast reports whether speed is what is left to mend.
func (f *Flown) tooFast() bool {
	return f.Failure == orbit.TooFast || f.Reading.Met() && f.Mark.Ring == nil && !f.Sky.Holds() && f.Meeting.Speed() > f.Sky.CaptureSpeed
}

// divesPastGoal tells a dive that is too deep from the fall back after missing a goal further out.
func (f *Flown) divesPastGoal() bool {
	hub, elliptic := hubOf(f.Sky.Leg)
	return elliptic && f.Obstacle == hub && f.Sky.Bodies[f.Mark.Body].Rail.Radius < f.Sky.Berth.Radius
}

func (f *Flown) crashRemedy() text.Phrase {
	hub, elliptic := hubOf(f.Sky.Leg)
	switch {
	case elliptic && f.Obstacle == hub:
		return text.DivedTooDeep
	case elliptic && runs(f.Sky.Bodies[f.Obstacle].Rail) && f.Sky.Bodies[f.Obstacle].Mass > 0:
		return text.PassNotHit
	case f.hasOnLeft(f.Obstacle, float64(f.Step)):
		return text.ClearOnRight
	}
	return text.ClearOnLeft
}

// hasOnLeft reports whether a body is to the left of the probe's way past it.
func (f *Flown) hasOnLeft(body int, step float64) bool {
	probe, other := f.At(step), f.Sky.BodyAt(body, step)
	return probe.Vel.Sub(other.Vel).Cross(other.Pos.Sub(probe.Pos)) > 0
}

func (f *Flown) bandRemedy() text.Phrase {
	high := f.Crux.Distance > f.Sky.Hold.Radius
	switch {
	case f.Failure == orbit.OutOfTime && f.Held() > 0:
		return text.EnterSooner
	case f.Sky.Hold.Radius == 0 && f.staysOutside():
		return text.DriftedBack
	case f.Sky.Hold.Radius == 0:
		return text.DriftedAhead
	case f.Held() == 0 && high:
		return text.AboveBand
	case f.Held() == 0:
		return text.BelowBand
	case high:
		return text.RoseOutOfBand
	}
	return text.SankOutOfBand
}

// staysOutside reports whether the flight is mostly outside the target's orbit, from its mark on.
func (f *Flown) staysOutside() bool {
	outside := 0.0
	for step := f.Mark.Moment; step <= float64(f.Step); step++ {
		outside += bearingOf(f.Track, f.Sky.Target, step).outside
	}
	return outside > 0
}

// missRemedy mends the shape first, and then the timing.
func (f *Flown) missRemedy(elliptic bool) text.Phrase {
	leg := f.Sky.Leg
	rate := leg.Bodies[f.Mark.Body].Rail.Rate
	early := f.Reading.Early > 0
	either := func(first bool, a, b text.Phrase) text.Phrase {
		if first {
			return a
		}
		return b
	}
	// On a short way there, a larger orbit may well be the quicker.
	lapping := (f.Mark.Moment-float64(f.First))*leg.Dt*math.Abs(rate) > math.Pi
	switch {
	case f.Reading.High != 0 && !elliptic:
		return either(f.Reading.High < 0, text.GoFurtherOut, text.GoFurtherIn)
	case f.Reading.High != 0:
		return either(f.Reading.High < 0, text.TopTooLow, text.BottomTooHigh)
	case f.waitingMends():
		return either(early, text.LeaveWithMoreLead, text.LeaveWithLessLead)
	case elliptic && rate*leg.Berth.Rate > 0 && lapping:
		return either(early, text.TakeLonger, text.TakeLess)
	}
	return either(early, text.CrossFurtherBack, text.CrossFurtherOn)
}

// retiming returns the turn of the ignition time that puts the goal further ahead of a probe that is early, or else further back.
func (f *Flown) retiming() Turn {
	goalGains := math.Abs(f.Sky.Bodies[f.Mark.Body].Rail.Rate) > math.Abs(f.Sky.Berth.Rate)
	if goalGains == (f.Reading.Early > 0) {
		return Turn{orbit.Wait, 1, text.IgniteLater}
	}
	return Turn{orbit.Wait, -1, text.IgniteSooner}
}

// waitingMends reports whether the ignition time is a sure way to mend the timing. After a fly-by it is not.
func (f *Flown) waitingMends() bool {
	_, elliptic := hubOf(f.Sky.Leg)
	_, slung := f.lastPass()
	return elliptic && !slung && !f.underWay && f.Sky.Bodies[f.Mark.Body].Rail.Rate*f.Sky.Berth.Rate > 0 && f.canRetime()
}

// canRetime reports whether the dial has a notch left that way.
func (f *Flown) canRetime() bool {
	wait := f.Sky.Dials[orbit.Wait]
	if f.retiming().Notch > 0 {
		return f.First < int(wait.Last())
	}
	return f.First > int(wait.First)
}
