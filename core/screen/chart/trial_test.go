package chart

import (
	"testing"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// The advice looks one notch ahead, and a player seldom stops at one.
func TestAdviceOnAFlyByMostlyHoldsForASecondNotch(t *testing.T) {
	var spare Rehearsal
	told, held := 0, 0
	eachNearPar(func(_ string, aim orbit.Aim, p *Preview) {
		f := Study(p.Outlook.Track)
		turn := f.Remedy(orbit.Plan{Aim: aim}, &spare).Turn
		if turn.Notch == 0 || turn.Dial == orbit.Wait {
			return
		}
		aim[turn.Dial] += 2 * turn.Notch
		spare.Rehearse(p.Sky, orbit.Plan{Aim: aim}, NoVia, 0)
		told++
		if spare.Trouble() < f.Trouble() {
			held++
		}
	})
	t.Logf("two notches helped %d times of %d", held, told)
	if told < 30 || 3*held < 2*told {
		t.Fail()
	}
}

func TestAHintsPurposeIsWhatItsMoveDoes(t *testing.T) {
	leg := legNamed("rendezvous")
	low := leg.Par
	low[orbit.Power] = 0
	var flown, spare Rehearsal
	flown.Rehearse(orbit.NewSky(&leg.Leg), orbit.Plan{Aim: low}, NoVia, 0)
	for notches, want := range map[int]text.Phrase{1: text.ToLift, -1: text.ToPrepare} {
		moved := low
		moved[orbit.Power] += notches
		if got := flown.PurposeOf(orbit.Plan{Aim: moved}, &spare); got != want {
			t.Errorf("%+d of power is said to be %q", notches, got.En)
		}
	}
}
