package rating_test

import (
	"reflect"
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/flight/rating"
	"outbound/core/flight/sketch"
	"outbound/core/flight/solve"
)

const transfer = `OUTBOUND leg 1
body earth mass 1 size 0.1
body moon round earth radius 0.9 rate 1.17 phase -1.17 mass 0.012 size 0.045
berth round earth radius 0.24 rate 8.51 phase 2.72
target moon ring 0.13 speed 0.9
direction from -60 by 4 notches 31 start 5
power from 0.3 by 0.015 notches 21 start 3
flight dt 0.002 steps 800 preview 300 bounds 1.5
par direction 1 power 1
end`

const parking = `OUTBOUND leg 1
body earth mass 1 size 0.1
berth round earth radius 0.24 rate 8.51
target earth ring 0.03 speed 1
hold radius 0.95 steps 350
power from 0.3 by 0.02 notches 1
moment from 20 by 8 notches 21
boost from -0.1 by 0.03 notches 21
flight dt 0.006 steps 700 preview 300 bounds 1.5
end`

const governed = `OUTBOUND leg 1
body sun mass 0.3 size 0.1
body earth round sun radius 0.7 phase 3 size 0.04
body relay round sun radius 0.5 phase 3.1 size 0.03
berth round earth radius 0.09
target relay ring 0.08 speed 0.01
direction from -90 by 4 notches 31
power from 0.3 by 0.02 notches 15
flight dt 0.003 steps 600 preview 300 bounds 1.5
OUTBOUND board 1
size 4x4
DRONE IS YOU .
. . . .
SUN IS PULL .
. . drone .
end`

func changed(text string, pairs ...string) *legfile.Leg {
	return legfile.MustParse(strings.NewReplacer(pairs...).Replace(text))
}

func fit(leg *legfile.Leg) *legfile.Leg {
	f := rating.NewFit(rating.New(leg).Finish())
	for !f.Done() {
		f.Work(1)
	}
	return f.Result
}

func TestRatingAgreesWithTheFullTableWhateverTheTextClaims(t *testing.T) {
	twoBurns := changed(transfer, "end", "wait by 20 notches 2\nmoment from 50 by 200 notches 2\nboost from -0.05 by 0.05 notches 3\nend")
	for _, leg := range []*legfile.Leg{changed(transfer), twoBurns, changed(parking, "0.95", "0.45")} {
		got, want := rating.New(leg).Finish(), solve.All(&leg.Leg, 1)
		if !reflect.DeepEqual(got.Fairness, want.Judge()) || got.Pulls == 0 || got.Pulls > want.Pulls || got.Clear == 0 || got.Par == leg.Claims.Par {
			t.Errorf("got %+v, want %+v", got.Fairness, want.Judge())
		}
	}
}

func TestVerdicts(t *testing.T) {
	for want, leg := range map[rating.Verdict]*legfile.Leg{
		rating.Fair:        changed(transfer, "ring 0.13 speed 0.9", "ring 0.25 speed 1.2"),
		rating.Impossible:  changed(transfer, "speed 0.9", "speed 0.01"),
		rating.NeedsNoAim:  changed(transfer, "ring 0.13 speed 0.9", "ring 5 speed 9"),
		rating.TooEasy:     changed(transfer, "ring 0.13 speed 0.9", "ring 0.35 speed 2"),
		rating.TooNarrow:   changed(transfer),
		rating.NoFlight:    changed(governed, "berth round earth radius 0.09", "berth radius 0.6"),
		rating.NeedsNoLaws: changed(governed, "ring 0.08 speed 0.01", "ring 5 speed 9"),
	} {
		if got := rating.New(leg).Finish(); got.Verdict != want {
			t.Errorf("want verdict %d, got %d: %+v", want, got.Verdict, got.Fairness)
		}
	}
}

func checkFit(t *testing.T, leg *legfile.Leg) {
	t.Helper()
	fitted := fit(leg)
	if fitted == nil {
		t.Errorf("no place was found for\n%s", legfile.Format(leg))
		return
	}
	if verdict := rating.New(legfile.MustParse(string(legfile.Format(fitted)))).Finish().Verdict; verdict != rating.Fair {
		t.Errorf("verdict %d after fitting\n%s", verdict, legfile.Format(fitted))
	}
	fitted.Bodies[leg.Target].Rail = leg.Bodies[leg.Target].Rail
	fitted.Berth.Phase = leg.Berth.Phase
	fitted.CaptureRadius = leg.CaptureRadius
	fitted.CaptureSpeed = leg.CaptureSpeed
	fitted.Hold.Radius = leg.Hold.Radius
	if !reflect.DeepEqual(fitted, leg) {
		t.Errorf("more than the goal was changed:\n%s", legfile.Format(fitted))
	}
}

func TestFitMakesRandomSketchesFair(t *testing.T) {
	for random := range exact.Rand(5) {
		leg := changed(transfer)
		for range random.Intn(3) {
			sketch.AddBody(&leg.Leg)
		}
		leg.Berth.Phase = random.Range(-3, 3)
		leg.Bodies[1].Rail.Radius = random.Range(0.3, 2)
		leg.CaptureSpeed = random.Range(0.05, 1)
		checkFit(t, leg)
	}
}

func TestFitTurnsTheStartRatherThanTheTarget(t *testing.T) {
	for _, phase := range []float64{-2.5, -1, 0.8, 2.4} {
		leg := changed(transfer)
		leg.Bodies[leg.Target].Rail.Phase = phase
		if got := fit(leg).Bodies[leg.Target].Rail.Phase; got != phase {
			t.Errorf("the target was put at %v, and is now at %v", phase, got)
		}
	}
}

func TestFitServesEveryKindOfGoal(t *testing.T) {
	checkFit(t, changed(parking))
	checkFit(t, changed(governed))
	checkFit(t, changed(transfer, "target moon ring 0.13 speed 0.9", "body relay radius 2 size 0.03\nsurvey moon ring 0.25\ntarget relay ring 0.1 speed 0.1"))
	checkFit(t, changed(transfer, "target moon ring 0.13 speed 0.9", "survey moon ring 0.3\ntarget earth ring 0.11 speed 0.1", "dt 0.002", "dt 0.004"))
}

func TestFitGivesUpWhereNoPlaceWillDo(t *testing.T) {
	if fit(changed(transfer, "notches 31 start 5", "notches 3", "notches 21 start 3", "notches 3")) != nil {
		t.Error("nine settings cannot be fair")
	}
}

func TestEveryDealtSystemCanBeFairUnderItsFirstLaws(t *testing.T) {
	tried := map[orbit.Kind]bool{}
	for random := range exact.Rand(40) {
		leg := changed(transfer)
		sketch.Deal(leg, &random)
		middle := leg.Bodies[0].Kind
		if tried[middle] {
			continue
		}
		tried[middle] = true
		leg.Laws = sketch.FirstLaws(&leg.Leg)
		checkFit(t, leg)
	}
}
