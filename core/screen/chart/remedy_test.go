package chart

import (
	"math"
	"slices"
	"testing"

	"outbound/core/content/chapters"
	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

func legNamed(id string) *legs.Leg {
	all := chapters.Legs()
	return all[slices.IndexFunc(all, func(leg *legs.Leg) bool { return leg.ID == id })]
}

func TestAMissIsToldWhatWasChangedFromPar(t *testing.T) {
	const none, venus = -1, 2
	for _, c := range []struct {
		id     string
		via    int
		change orbit.Aim
		want   text.Phrase
	}{
		{"first-burn", none, orbit.Aim{orbit.Direction: -8}, text.ComeNearer},
		{"rendezvous", none, orbit.Aim{}, text.Phrase{}},
		{"rendezvous", none, orbit.Aim{orbit.Power: -8}, text.TopTooLow},
		{"rendezvous", none, orbit.Aim{orbit.Power: 4, orbit.Wait: 4}, text.LeaveWithMoreLead},
		{"rendezvous", none, orbit.Aim{orbit.Power: 4, orbit.Wait: -4}, text.LeaveWithLessLead},
		{"window", none, orbit.Aim{orbit.Power: -4}, text.BottomTooHigh},
		{"rings", none, orbit.Aim{orbit.Power: -4}, text.TakeLess},
		{"perihelion", none, orbit.Aim{orbit.Moment: 2, orbit.Boost: -9}, text.TakeLonger},
		{"moon", none, orbit.Aim{orbit.Power: -1}, text.TopTooLow},
		{"parking", none, orbit.Aim{orbit.Boost: -6}, text.SankOutOfBand},
		{"parking", none, orbit.Aim{orbit.Boost: 18}, text.RoseOutOfBand},
		{"lagrange", none, orbit.Aim{orbit.Boost: -4}, text.DriftedAhead},
		{"lagrange", none, orbit.Aim{orbit.Boost: 12}, text.DriftedBack},
		{"heliopause", none, orbit.Aim{orbit.Power: -1}, text.GoQuicker},
		{"rings", none, orbit.Aim{orbit.Power: 30}, text.DivedTooDeep},
		{"swing-by", venus, orbit.Aim{orbit.Direction: -5, orbit.Power: 2, orbit.Wait: 1}, text.PassNotHit},
		{"swing-by", venus, orbit.Aim{orbit.Power: -15, orbit.Wait: -5}, text.LeaveWithLessLead},
	} {
		leg := legNamed(c.id)
		aim := leg.Par
		for dial := range aim {
			aim[dial] += c.change[dial]
		}
		track := new(orbit.Track)
		track.Fly(orbit.NewSky(&leg.Leg), orbit.Plan{Aim: aim})
		if got := StudyVia(track, c.via).Remedy(orbit.Plan{Aim: aim}, new(Rehearsal)).Words; got != c.want {
			t.Errorf("%s, %v from par: it says %q, want %q", c.id, c.change, got.En, c.want.En)
		}
	}
}

func TestNoAdviceAsksForATimeBeyondTheDial(t *testing.T) {
	leg := legNamed("window")
	sky := orbit.NewSky(&leg.Leg)
	told := map[text.Phrase]int{}
	track := new(orbit.Track)
	aim := leg.Par
	aim[orbit.Wait] = 0
	for power := range leg.Dials[orbit.Power].Count {
		aim[orbit.Power] = power
		track.Fly(sky, orbit.Plan{Aim: aim})
		words := Study(track).Remedy(orbit.Plan{Aim: aim}, new(Rehearsal)).Words
		told[words]++
	}
	// Venus only gains on the berth, so it is furthest back at the first notch.
	if told[text.LeaveWithLessLead] > 0 || told[text.TakeLess] == 0 {
		t.Errorf("at the earliest time it says %v", told)
	}
}

func TestTheIgnitionTimeThatThePanelAsksForMostlyHelps(t *testing.T) {
	var flown, spare Rehearsal
	asked, helped := 0, 0
	eachSample(t, func(_ string, sky *orbit.Sky, aim orbit.Aim) {
		flown.Rehearse(sky, orbit.Plan{Aim: aim}, NoVia, 0)
		if flown.Reading.Early == 0 || !flown.waitingMends() {
			return
		}
		asked++
		aim[orbit.Wait] += flown.retiming().Notch
		spare.Rehearse(sky, orbit.Plan{Aim: aim}, NoVia, 0)
		if math.Abs(spare.Reading.Early) < math.Abs(flown.Reading.Early) {
			helped++
		}
	})
	t.Logf("it helped %d times of %d", helped, asked)
	if asked < 50 || 5*helped < 4*asked {
		t.Fail()
	}
}

func TestTheDialNamedAfterAnImpactLeadsToParsSide(t *testing.T) {
	for id, body := range map[string]int{"swing-by": 2, "mars": 1, "free-return": 1} {
		leg := legNamed(id)
		sky := orbit.NewSky(&leg.Leg)
		var flown, spare Rehearsal
		flown.Rehearse(sky, orbit.Plan{Aim: leg.Par}, NoVia, 0)
		model, _ := flown.passOf(body)
		hits, given, right := 0, 0, 0
		for n := 0; n < sky.Settings(); n += 97 {
			plan := orbit.Plan{Aim: sky.Setting(n)}
			flown.Rehearse(sky, plan, NoVia, 0)
			if !flown.marksCrash() || flown.Obstacle != body {
				continue
			}
			hits++
			remedy := flown.Dodge(plan, leg.Par, &spare)
			if remedy.Words != dodgeWords(model) {
				continue
			}
			given++
			pass := keepTurning(sky, plan, remedy.Turn, body)
			if pass.Distance > 0 && dodgeWords(pass) == remedy.Words {
				right++
			}
		}
		t.Logf("%s: of %d impacts, %d were given a dial, and %d rightly", id, hits, given, right)
		if hits < 10 || 2*given < hits || 10*right < 7*given {
			t.Fail()
		}
	}
}

// keepTurning obeys a turn a notch at a time, and returns the first pass of a body, if one comes soon.
func keepTurning(sky *orbit.Sky, plan orbit.Plan, turn Turn, body int) orbit.FlyBy {
	var flown Rehearsal
	for range 8 {
		plan.Aim[turn.Dial] += turn.Notch
		if !sky.Reaches(plan.Aim) {
			break
		}
		flown.Rehearse(sky, plan, NoVia, 0)
		if pass, past := flown.passOf(body); past {
			return pass
		}
	}
	return orbit.FlyBy{}
}
