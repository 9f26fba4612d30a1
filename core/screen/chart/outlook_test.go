package chart

import (
	"math"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
)

// eachNearPar calls test with the previews of some seeded settings round every leg's par.
func eachNearPar(test func(id string, aim orbit.Aim, p *Preview)) {
	const samples, spread = 40, 3
	random := exact.Rand(1)
	var preview Preview
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil {
			continue
		}
		sky := orbit.NewSky(&stage.Leg.Leg)
		for range samples {
			aim := stage.Leg.Par
			for _, dial := range [...]int{orbit.Direction, orbit.Power, orbit.Moment, orbit.Boost} {
				aim[dial] = min(max(aim[dial]+random.Intn(2*spread+1)-spread, 0), sky.Dials[dial].Count-1)
			}
			preview.Predict(sky, orbit.Plan{Aim: aim}, sky.IgnitionStep(aim))
			test(stage.ID, aim, &preview)
		}
	}
}

// Par lies on the edge of the settings that clear, which is where the estimate must be unable to tell.
func TestTheOutlookHidesNoClearAndLeavesGoldToBeFound(t *testing.T) {
	promised, kept := 0, 0
	eachNearPar(func(id string, aim orbit.Aim, p *Preview) {
		reading, clears := p.Outlook.Reading, p.Outlook.Outcome == orbit.Captured
		looksRight := reading.Met() && p.Forecast <= p.Sky.CaptureSpeed
		if clears && reading.Taken && !looksRight {
			t.Errorf("%s %v clears, and reads %+v at speed %v", id, aim, reading, p.Forecast)
		}
		reaches := reading.Taken && reading.High == 0 && p.Outlook.Mark.Ring == nil && !p.Sky.Holds()
		if reaches && p.Forecast == 0 {
			t.Errorf("%s %v gets to the target's orbit, and has no expected speed", id, aim)
		}
		if looksRight {
			promised++
			if clears {
				kept++
			}
		}
	})
	t.Logf("of %d plans that look right, %d clear", promised, kept)
	if 3*kept < promised || 4*kept > 3*promised {
		t.Fail()
	}
}

func TestEveryMissHasARemedy(t *testing.T) {
	var spare Rehearsal
	eachSample(t, func(id string, sky *orbit.Sky, aim orbit.Aim) {
		track := new(orbit.Track)
		track.Fly(sky, orbit.Plan{Aim: aim})
		if remedy := Study(track).Remedy(orbit.Plan{Aim: aim}, &spare); (remedy == Remedy{}) != (track.Outcome == orbit.Captured) {
			t.Errorf("%s %v ends in %d, and is told %q", id, aim, track.Outcome, remedy.Words.En)
		}
	})
}

// A probe may pass near its goal by chance, on the way to that goal's orbit. It is at the orbit that it is early or late.
func TestAMissThatReachesTheGoalsOrbitIsMarkedThere(t *testing.T) {
	chances := 0
	eachNearPar(func(id string, aim orbit.Aim, p *Preview) {
		f := Study(p.Outlook.Track)
		radius := goalRadius(p.Sky.Leg, f.Crux)
		onOrbit := func(at Crux) bool { return math.Abs(bearingOf(f.Track, at.Body, at.Moment).outside) <= radius }
		if !f.Reading.Taken || f.Reading.Met() || onOrbit(f.Crux) {
			return
		}
		if crossing, found := f.crossing(f.Crux, 0); found && onOrbit(crossing) {
			chances++
			if !onOrbit(f.Mark) {
				t.Errorf("%s %v is marked off the orbit, at step %v", id, aim, f.Mark.Moment)
			}
		}
	})
	if chances < 10 {
		t.Errorf("only %d misses were nearest away from the orbit", chances)
	}
}

func TestAHazeLeavesTheMeetingNearWhereItIs(t *testing.T) {
	meetings := 0
	eachNearPar(func(id string, aim orbit.Aim, p *Preview) {
		if !p.near {
			return
		}
		meetings++
		p.Haze = 3
		p.Sharpen(0)
		mark := p.Outlook.Mark
		if gap := distance(p.Outlook.Track, mark.Body, mark.Moment) / p.Sky.CaptureRadius; gap > 2*vaguest {
			t.Errorf("%s %v is marked as met %.1f ring radii from the target", id, aim, gap)
		}
		p.Haze = 0
	})
	if meetings == 0 {
		t.Error("no plan met its target")
	}
}
