package chart

import (
	"testing"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// The advice is found with the Power dial, so the Direction dial is a fair check of it.
func TestAdviceToPassCloserOrWiderHoldsForAnotherDial(t *testing.T) {
	var spare Rehearsal
	told, held := 0, 0
	eachNearPar(func(_ string, aim orbit.Aim, p *Preview) {
		f := Study(p.Outlook.Track)
		words := f.Remedy(orbit.Plan{Aim: aim}, &spare).Words
		if words != text.PassCloser && words != text.PassWider {
			return
		}
		pass, _ := f.lastPass()
		for _, way := range [2]int{-1, 1} {
			turned := aim
			turned[orbit.Direction] += way
			spare.Rehearse(p.Sky, orbit.Plan{Aim: turned}, NoVia, 0)
			if passesCloser(&spare.Flown, pass) == (words == text.PassCloser) && !spare.marksCrash() {
				told++
				if spare.Trouble() < f.Trouble() {
					held++
				}
			}
		}
	})
	t.Logf("following it helped %d times of %d", held, told)
	if told < 30 || 4*held < 3*told {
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
