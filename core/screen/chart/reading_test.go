package chart

import (
	"math"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
)

func TestWideMissIsMarkedNoFurtherFromTheGoalsOrbitThanItsNeighbours(t *testing.T) {
	moved := 0
	eachSample(t, func(id string, sky *orbit.Sky, aim orbit.Aim) {
		track := new(orbit.Track)
		track.Fly(sky, orbit.Plan{Aim: aim})
		f := Study(track)
		if f.Mark == f.Crux || f.marksCrash() {
			return
		}
		moved++
		gap := func(step float64) float64 { return math.Abs(bearingOf(track, f.Mark.Body, step).outside) }
		before := max(f.Mark.Moment-1, float64(f.firstCrossing(f.Mark.Body)))
		if f.Failure == orbit.NoFailure || gap(f.Mark.Moment) > min(gap(before), gap(f.Mark.Moment+1)) {
			t.Errorf("%s %v: the mark moved to step %v of a flight with failure %d", id, aim, f.Mark.Moment, f.Failure)
		}
		// A probe that is ahead lies in the half of the sky towards which the goal is moving.
		rail := sky.Bodies[f.Mark.Body].Rail
		goal := sky.BodyAt(f.Mark.Body, f.Mark.Moment).Pos.Sub(hubAt(sky.Leg, rail, f.Mark.Moment))
		probe := track.At(f.Mark.Moment).Pos.Sub(hubAt(sky.Leg, rail, f.Mark.Moment))
		if goal.Left().Scale(rail.Rate).Dot(probe)*bearingOf(track, f.Mark.Body, f.Mark.Moment).ahead < 0 {
			t.Errorf("%s %v: ahead and behind are swapped", id, aim)
		}
	})
	if moved < 50 {
		t.Errorf("only %d misses were marked at a crossing", moved)
	}
}

func TestAWideMissThatCrashesWithinThePreviewIsBlocked(t *testing.T) {
	crashes := 0
	eachSample(t, func(id string, sky *orbit.Sky, aim orbit.Aim) {
		var p Preview
		p.Predict(sky, orbit.Plan{Aim: aim}, sky.IgnitionStep(aim))
		f := &p.Outlook
		if p.Outcome != orbit.Struck || f.Crux.Distance <= nearMiss*goalRadius(sky.Leg, f.Crux) {
			return
		}
		crashes++
		if f.Reading.Taken {
			t.Errorf("%s %v: the line ends in a crash, and reads %+v", id, aim, f.Reading)
		}
	})
	if crashes < 20 {
		t.Errorf("only %d plans crashed", crashes)
	}
}

func TestTheTargetIsReadAfterTheFlyByThatLeadsToIt(t *testing.T) {
	const ganymede = 3
	leg := legNamed("europa")
	var flown Rehearsal
	flown.Rehearse(orbit.NewSky(&leg.Leg), orbit.Plan{Aim: orbit.Aim{30, 8, 6}}, ganymede, 0)
	if len(flown.FlyBys) == 0 || flown.Mark.Moment < float64(flown.FlyBys[0].Step) {
		t.Errorf("it is marked at step %v, and the fly-bys are %+v", flown.Mark.Moment, flown.FlyBys)
	}
}

func TestAFlyByThatIsMadeOnTheWayDownIsReadThere(t *testing.T) {
	const ganymede = 3
	leg := legNamed("europa")
	aim := leg.Par
	aim[orbit.Wait] += 6
	var flown Rehearsal
	flown.Rehearse(orbit.NewSky(&leg.Leg), orbit.Plan{Aim: aim}, ganymede, 0)
	if at := flown.At(flown.Mark.Moment); flown.Mark.Body != ganymede || at.Pos.Dot(at.Vel) > 0 {
		t.Errorf("it is marked at %+v", flown.Mark)
	}
}

func TestCrossingTheTargetsOrbitOnLeavingIsNotRead(t *testing.T) {
	leg := legNamed("rogue")
	sky := orbit.NewSky(&leg.Leg)
	random := exact.Rand(1)
	var flown Rehearsal
	for range 100 {
		aim := sky.Setting(random.Intn(sky.Settings()))
		flown.Rehearse(sky, orbit.Plan{Aim: aim}, NoVia, 0)
		if flown.Reading.Taken && flown.Mark.Moment < float64(flown.First+sky.PreviewSteps/3) {
			t.Errorf("%v is read %v steps after ignition", aim, flown.Mark.Moment-float64(flown.First))
		}
	}
}
