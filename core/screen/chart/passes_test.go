package chart

import (
	"testing"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

func TestAPassIsCalledBehindJustWhenTheBodyIsMovingAwayFromIt(t *testing.T) {
	sides := map[text.Phrase]int{}
	eachSample(t, func(id string, sky *orbit.Sky, aim orbit.Aim) {
		track := new(orbit.Track)
		track.Fly(sky, orbit.Plan{Aim: aim})
		for _, flyBy := range track.FlyBys(nil) {
			side := sideOf(flyBy)
			sides[side]++
			body := sky.BodyAt(flyBy.Body, float64(flyBy.Step))
			behind := track.At(float64(flyBy.Step)).Pos.Sub(body.Pos).Dot(body.Vel) < 0
			if side != text.PassesBeside && behind != (side == text.PassesBehind) {
				t.Errorf("%s %v: step %d is called %q", id, aim, flyBy.Step, side.En)
			}
		}
	})
	if sides[text.PassesBehind] < 10 || sides[text.PassesInFront] < 10 {
		t.Errorf("too few passes were tried: %v", sides)
	}
}

func TestACrashOnAMovingBodyIsMarkedThere(t *testing.T) {
	crashes := 0
	eachSample(t, func(id string, sky *orbit.Sky, aim orbit.Aim) {
		track := new(orbit.Track)
		track.Fly(sky, orbit.Plan{Aim: aim})
		f := Study(track)
		if !f.Crashed() || !runs(sky.Bodies[f.Obstacle].Rail) {
			return
		}
		crashes++
		if f.Mark.Body != f.Obstacle || f.Mark.Moment != float64(f.Step) {
			t.Errorf("%s %v: it hit body %d at step %d, and the mark is %+v", id, aim, f.Obstacle, f.Step, f.Mark)
		}
	})
	if crashes < 5 {
		t.Errorf("only %d flights crashed", crashes)
	}
}

func TestADriftBesideABodyIsNoSecondFlyBy(t *testing.T) {
	leg := legNamed("mars")
	sky := orbit.NewSky(&leg.Leg)
	drifts := 0
	track := new(orbit.Track)
	aim := leg.Par
	for power := range leg.Dials[orbit.Power].Count {
		for aim[orbit.Direction] = range leg.Dials[orbit.Direction].Count {
			aim[orbit.Power] = power
			track.Fly(sky, orbit.Plan{Aim: aim})
			if track.Outcome != orbit.Captured {
				continue
			}
			drifts += len(track.FlyBys(nil)) - 1
			if shown := Study(track).FlyBys; len(shown) != 1 || shown[0].After < shown[0].Before {
				t.Errorf("%v clears with the fly-bys %+v", aim, shown)
			}
		}
	}
	if drifts == 0 {
		t.Error("no clear drifted beside Earth")
	}
}
