package chart

import (
	"math"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// What a dial does after a fly-by follows no rule of thumb, so the advice here flies the next notch and looks.

// lastPass returns the fly-by that sent the flight on to its mark.
func (f *Flown) lastPass() (pass orbit.FlyBy, found bool) {
	for _, flyBy := range f.FlyBys {
		if !IsDive(flyBy) && flyBy.Body != f.Mark.Body && float64(flyBy.Step) < f.Mark.Moment {
			pass, found = flyBy, true
		}
	}
	return pass, found
}

// Trouble ranks flights by the first thing that is wrong with them: an earlier goal, shape, timing, then speed. Less is better.
func (f *Flown) Trouble() float64 {
	const rank = 10 // more than any of the measures
	trouble := f.Meeting.Speed() / f.Sky.CaptureSpeed
	switch {
	case f.Reading.High != 0:
		trouble = 2*rank + math.Abs(f.Reading.High)
	case f.Reading.Early != 0:
		trouble = rank + math.Abs(f.Reading.Early)
	case f.tooFast() || f.Reading.Met():
	case f.marksCrash():
		return 8 * rank
	default:
		trouble = rank + f.Crux.Distance
	}
	if f.Mark.Body != f.Sky.Target {
		trouble += 3 * rank
	}
	return trouble
}

// purpose says what mending that would do.
func (f *Flown) purpose() text.Phrase {
	switch {
	case f.tooFast():
		return text.ToSlow
	case f.Reading.High < 0:
		return text.ToLift
	case f.Reading.High > 0:
		return text.ToLower
	case f.Reading.Early > 0:
		return text.ToDelay
	case f.Reading.Early < 0:
		return text.ToHasten
	}
	return text.ToClose
}

// passesCloser reports whether another flight goes nearer to the body of one of this one's fly-bys.
func passesCloser(other *Flown, pass orbit.FlyBy) bool {
	for _, flyBy := range other.FlyBys {
		if flyBy.Body == pass.Body {
			return flyBy.Distance < pass.Distance
		}
	}
	return other.Crashed() && other.Obstacle == pass.Body
}

func (f *Flown) passRemedy(pass orbit.FlyBy, plan orbit.Plan, spare *Rehearsal) text.Phrase {
	if f.Reading.High != 0 && pass == f.FlyBys[0] {
		switch speeds := pass.After > pass.Before; {
		case f.Reading.High < 0 && !speeds:
			return text.PassBehind
		case f.Reading.High > 0 && speeds:
			return text.PassInFront
		case f.radiiFrom(pass.Body) > widePass:
			return text.PassCloser
		}
	}
	plan.Aim[orbit.Power]++
	spare.Rehearse(f.Sky, plan, f.via, 0)
	if passesCloser(&spare.Flown, pass) == (spare.Trouble() < f.Trouble()) {
		return text.PassCloser
	}
	return text.PassWider
}

// PurposeOf says what is gained by changing this flight's plan to another.
func (f *Flown) PurposeOf(other orbit.Plan, spare *Rehearsal) text.Phrase {
	spare.Rehearse(f.Sky, other, f.via, 0)
	pass, slung := f.lastPass()
	switch {
	case f.Sky.Holds() && spare.Held() > f.Held():
		return text.ToStay
	case !f.Sky.Holds() && spare.Trouble() < f.Trouble():
		return f.purpose()
	case slung && passesCloser(&spare.Flown, pass):
		return text.ToPassCloser
	case slung:
		return text.ToPassWider
	}
	return text.ToPrepare
}
