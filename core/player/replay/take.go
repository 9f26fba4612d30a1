// Package replay records attempts so that they can be watched and checked. A take holds
// its stage's whole definition and the commands given, so retuning a stage, the screens
// or the assist never breaks one.
package replay

import (
	"outbound/core/base/exact"
	"outbound/core/content/sites"
	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
)

// Rules is a version of the simulations' rules. A take is played, stored and hashed by those that it was recorded under.
type Rules int

// The versions.
const (
	FirstRules   Rules = 1
	PresentRules Rules = 2
)

// Take is one attempt at a stage: exactly one of Flight, Descent, Repair and Simulation is set.
type Take struct {
	Stage      string
	Rules      Rules
	Flight     *Flight
	Descent    *Descent
	Repair     *Repair
	Simulation *Simulation
	Standing   Standing // if it is OnExpedition

	checks []byte     // the low byte of the running hash after each tick
	hash   exact.Hash // the running hash at the end
}

// Flight is an attempt at a leg. Its ticks are the integrator's steps.
type Flight struct {
	Leg          orbit.Leg
	Plan         orbit.Plan
	GivenUpAfter int // steps; 0 if it was flown to its end
}

// over reports whether the take has ended after a number of steps.
func (f *Flight) over(flown *orbit.Flight, steps int) bool {
	return flown.Outcome != orbit.Flying || f.GivenUpAfter > 0 && steps == f.GivenUpAfter
}

// Descent is an attempt at a landing, with one command a tick.
type Descent struct {
	Body     sites.Body
	Site     descent.Site
	Entry    descent.Entry
	Commands []descent.Command
}

// Assisted reports whether the assist flew any of it.
func (d *Descent) Assisted() bool {
	for _, command := range d.Commands {
		if command.Assisted {
			return true
		}
	}
	return false
}

// check notes the running hash after a tick.
func (t *Take) check(h exact.Hash) {
	t.checks = append(t.checks, byte(h))
	t.hash = h
}

// play runs the take afresh, for as long as proceed accepts the checks so far. The hash
// starts from the stage's definition, so no part of a take goes unchecked.
func (t Take) play(proceed func(checks []byte) bool) Take {
	t.checks, t.hash = nil, t.definitionDigest()
	switch {
	case t.Flight != nil:
		t.fly(t.Flight, orbit.NewSky(&t.Flight.Leg), proceed)
	case t.Simulation != nil:
		rerun := t.Rerun()
		rerun.finish(proceed)
		return rerun.take
	case t.Descent != nil:
		lander := descent.Handover(&t.Descent.Site, t.Descent.Entry)
		for i := 0; i < len(t.Descent.Commands) && proceed(t.checks); i++ {
			lander.Step(t.Descent.Commands[i])
			t.check(lander.Hash(t.hash).Int(pack(t.Descent.Commands[i])))
		}
	default:
		recorder := t.Again()
		for i := 0; i < len(t.Repair.Inputs) && proceed(recorder.take.checks); i++ {
			recorder.Give(t.Repair.Inputs[i])
		}
		return recorder.Take()
	}
	return t
}

// fly adds a flight's checks to those that the take has.
func (t *Take) fly(flight *Flight, sky *orbit.Sky, proceed func(checks []byte) bool) {
	f := sky.Launch(flight.Plan.Aim)
	for steps := 0; !flight.over(&f, steps) && proceed(t.checks); steps++ {
		f.Follow(flight.Plan)
		t.check(f.Hash(t.hash))
	}
}

// Sealed plays the take under the present rules, and returns it with its checks.
func (t Take) Sealed() Take {
	t.Rules = PresentRules
	return t.play(func([]byte) bool { return true })
}

// Ticks returns the recorded length.
func (t *Take) Ticks() int { return len(t.checks) }

// agrees reports whether the latest of some checks is as recorded.
func (t *Take) agrees(checks []byte) bool {
	n := len(checks)
	return n == 0 || n <= len(t.checks) && checks[n-1] == t.checks[n-1]
}

// FirstDifference plays the take again, and returns the first tick, counted from 1,
// that is not as recorded; 0 if there is none.
func (t *Take) FirstDifference() int {
	again := t.play(t.agrees)
	return t.differenceFrom(&again)
}

// differenceFrom compares the take with a playing of it that stopped at the first check to differ.
func (t *Take) differenceFrom(again *Take) int {
	switch {
	case !t.agrees(again.checks):
		return len(again.checks)
	case len(again.checks) < len(t.checks):
		return len(again.checks) + 1
	case again.hash != t.hash:
		return len(again.checks)
	}
	return 0
}

// Verdict is the result of playing a whole replay again.
type Verdict struct {
	Hash  exact.Hash // of the takes that agreed
	Ticks int        // in those takes
	Take  int        // the first take that differs, from 1; 0 if none does
	Tick  int        // the first tick that differs in it
}

// Verify plays every take again, up to the first that differs.
func Verify(takes []Take) Verdict {
	var v Verdict
	for i := range takes {
		v.Tick = takes[i].FirstDifference()
		if v.Tick != 0 {
			v.Take = i + 1
			break
		}
		v.Hash, v.Ticks = v.Hash.Int(int(takes[i].hash)), v.Ticks+takes[i].Ticks()
	}
	return v
}
