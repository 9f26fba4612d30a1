package chart

import (
	"math"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// Where no rule of thumb says what a dial will do, as after a fly-by, the advice flies the next notch and looks.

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

// passOf returns the first fly-by of a body.
func (f *Flown) passOf(body int) (pass orbit.FlyBy, found bool) {
	for _, flyBy := range f.FlyBys {
		if flyBy.Body == body {
			return flyBy, true
		}
	}
	return pass, false
}

// passesCloser reports whether another flight goes nearer to the body of one of this one's fly-bys.
func passesCloser(other *Flown, pass orbit.FlyBy) bool {
	if flyBy, found := other.passOf(pass.Body); found {
		return flyBy.Distance < pass.Distance
	}
	return other.Crashed() && other.Obstacle == pass.Body
}

// Turn is one notch of a dial, with the words for it.
type Turn struct {
	Dial, Notch int
	Words       text.Phrase
}

var turns = [...]Turn{
	{orbit.Direction, 1, text.AimLeft}, {orbit.Direction, -1, text.AimRight},
	{orbit.Power, 1, text.BurnMore}, {orbit.Power, -1, text.BurnLess},
	{orbit.Wait, 1, text.IgniteLater}, {orbit.Wait, -1, text.IgniteSooner},
}

// fineTurns leave out the ignition time, one notch of which makes another fly-by altogether.
var fineTurns = turns[:4]

// Dodge is for a flight that hits a body which could sling it. It names the dial that leads past
// on the side that par takes or, where par does not go by that body, on the better side.
func (f *Flown) Dodge(plan orbit.Plan, par orbit.Aim, spare *Rehearsal) Remedy {
	r := Remedy{Words: text.PassNotHit, Body: f.Obstacle}
	spare.Rehearse(f.Sky, orbit.Plan{Aim: par}, f.via, 0)
	model, modelled := spare.passOf(f.Obstacle)
	least := math.Inf(1)
	for _, turn := range turns {
		pass, trouble := f.turnUntilPast(plan, turn, spare)
		if trouble < least && (!modelled || dodgeWords(pass) == dodgeWords(model)) {
			least, r.Turn, r.Words = trouble, turn, dodgeWords(pass)
		}
	}
	return r
}

func dodgeWords(pass orbit.FlyBy) text.Phrase {
	if pass.After > pass.Before {
		return text.DodgeBehind
	}
	return text.DodgeInFront
}

// turnUntilPast turns a dial ever further, until the flight gets past the obstacle. The trouble is infinite if it never does.
func (f *Flown) turnUntilPast(plan orbit.Plan, turn Turn, spare *Rehearsal) (pass orbit.FlyBy, trouble float64) {
	const doublings = 4
	for range doublings {
		trouble = f.tryTurn(plan, turn, spare)
		if pass, found := spare.passOf(f.Obstacle); found && !math.IsInf(trouble, 1) {
			return pass, trouble
		}
		turn.Notch *= 2
	}
	return pass, math.Inf(1)
}

// passRemedy gets the side of a fly-by right, and then its distance. It names the dial,
// as passing closer by another dial may well do the opposite.
func (f *Flown) passRemedy(pass orbit.FlyBy, plan orbit.Plan, spare *Rehearsal) Remedy {
	r := Remedy{Words: text.PassElsewhere, Body: pass.Body, Purpose: f.purpose()}
	first, speeds := pass == f.FlyBys[0], pass.After > pass.Before
	switch {
	case first && f.Reading.High < 0 && !speeds:
		r.Words = text.PassBehind
		return r
	case first && f.Reading.High > 0 && speeds:
		r.Words = text.PassInFront
		return r
	}
	if turn, helps := f.bestTurn(plan, spare); helps {
		r.Words, r.Turn = text.PassWider, turn
		f.tryTurn(plan, turn, spare)
		if passesCloser(&spare.Flown, pass) {
			r.Words = text.PassCloser
		}
	}
	return r
}

// aimRemedy names the dial that brings a flight nearer to a goal that stands still.
func (f *Flown) aimRemedy(plan orbit.Plan, spare *Rehearsal) Remedy {
	if turn, helps := f.bestTurn(plan, spare); helps {
		return Remedy{Words: text.ComeNearer, Body: f.Mark.Body, Turn: turn}
	}
	return Remedy{Words: text.GoAnotherWay, Body: f.Mark.Body}
}

// bestTurn returns the turn that leaves least trouble, if any leaves less than there is.
func (f *Flown) bestTurn(plan orbit.Plan, spare *Rehearsal) (best Turn, helps bool) {
	least := f.Trouble()
	for _, turn := range fineTurns {
		if trouble := f.tryTurn(plan, turn, spare); trouble < least {
			best, least = turn, trouble
		}
	}
	return best, least < f.Trouble()
}

// tryTurn flies a plan in spare with one dial turned, and returns its trouble. That is infinite past the dial's end.
func (f *Flown) tryTurn(plan orbit.Plan, turn Turn, spare *Rehearsal) float64 {
	plan.Aim[turn.Dial] += turn.Notch
	if !f.Sky.Reaches(plan.Aim) {
		return math.Inf(1)
	}
	spare.Rehearse(f.Sky, plan, f.via, 0)
	return spare.Trouble()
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
