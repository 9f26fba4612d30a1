package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
)

const (
	// nearMiss is the widest miss, in ring radii, that counts as near.
	nearMiss = 2
	// samePass is the most steps between two moments of one pass by a goal.
	samePass = 180
)

// Reading splits the meeting of a moving goal in two: getting to its orbit, and being there when it is.
// It is taken at a flight's Mark. Both halves are zero if the goal is met.
type Reading struct {
	Taken   bool    // false for a goal that stands still, a band, or a crash on the way
	Blocked bool    // it is that crash which keeps it from being taken
	High    float64 // how far outside the goal's orbit the probe stays; negative inside, and 0 if it gets there
	Early   float64 // radians by which the probe leads the goal; negative if it is late
	Lap     int     // from 1
}

// Met reports whether both shape and timing are right.
func (r Reading) Met() bool { return r.Taken && r.High == 0 && r.Early == 0 }

// bearing is where the probe is, measured along and across a body's rail.
type bearing struct {
	ahead   float64 // radians, the way that the body goes
	outside float64 // negative inside the rail
}

// fromHub returns the probe as seen from the centre of a body's rail.
func fromHub(track *orbit.Track, body int, step float64) exact.Vec {
	return track.At(step).Pos.Sub(hubAt(track.Sky.Leg, track.Sky.Bodies[body].Rail, step))
}

func bearingOf(track *orbit.Track, body int, step float64) bearing {
	rail := track.Sky.Bodies[body].Rail
	probe := fromHub(track, body, step)
	angle := exact.Wrap(probe.Angle() - rail.Phase - rail.Rate*track.Sky.Dt*step)
	return bearing{angle * math.Copysign(1, rail.Rate), probe.Len() - rail.Radius}
}

// goalRadius returns the size of the ring that a crux concerns.
func goalRadius(leg *orbit.Leg, crux Crux) float64 {
	if crux.Ring != nil {
		return crux.Ring.Radius
	}
	return leg.CaptureRadius
}

// opened returns the step of the last required ring that the flight passed, or else of its ignition.
func (f *Flown) opened() int {
	opened := f.First
	for n, survey := range f.Sky.Surveys {
		step, passed := f.Passed(n)
		if passed && !survey.Optional {
			opened = max(opened, step)
		}
	}
	return opened
}

// firstCrossing returns the earliest step at which meeting the goal's orbit counts.
func (f *Flown) firstCrossing(body int) int {
	const leaving = 120 // steps in which the probe may still be beside a berth on that orbit
	first := max(f.opened(), f.First+leaving)
	if f.Sky.Holds() {
		return first
	}
	if f.startsBeside(body) {
		first = max(first, f.First+f.Sky.PreviewSteps/2)
	}
	return max(first, f.First+int(f.Sky.Dials[orbit.Moment].Last())) // the second burn can do nothing about one on its heels
}

// startsBeside reports whether the flight begins so near the target's orbit that it crosses it just by leaving.
func (f *Flown) startsBeside(body int) bool {
	return body == f.Sky.Target && math.Abs(bearingOf(f.Track, body, float64(f.First)).outside) < nearMiss*f.Sky.CaptureRadius
}

// crossing returns where, after a step, the flight met a goal's orbit or turned back nearest to it.
// Of several such places it picks the one with the goal closest.
func (f *Flown) crossing(goal Crux, since int) (best Crux, found bool) {
	gap := func(step int) float64 {
		return math.Abs(fromHub(f.Track, goal.Body, float64(step)).Len() - f.Sky.Bodies[goal.Body].Rail.Radius)
	}
	from := max(since, f.firstCrossing(goal.Body))
	until := f.Step
	if goal.Ring == nil && goal.Body == f.via { // a fly-by on a later lap comes too late to lead anywhere
		until = min(until, f.First+f.Sky.PreviewSteps*4/3)
	}
	least := math.Inf(1)
	for step := from; step <= until; step++ {
		least = min(least, gap(step))
	}
	radius := goalRadius(f.Sky.Leg, goal)
	for step := from + 1; step <= until; step++ {
		here := gap(step)
		turns := here <= gap(step+1)
		if step == until { // a flight that is still on its way there may have no better place to show
			turns = !found && !f.Crashed()
		}
		if here > max(radius, least+radius/4) || here >= gap(step-1) || !turns {
			continue
		}
		apart := distance(f.Track, goal.Body, float64(step))
		if !found || apart < best.Distance {
			best = Crux{float64(step), goal.Body, apart, goal.Ring}
			found = true
		}
	}
	if !found && from < until && !f.Crashed() { // it only ever moves away
		return Crux{float64(from), goal.Body, distance(f.Track, goal.Body, float64(from)), goal.Ring}, true
	}
	return best, found
}

// read takes the reading for a goal, and moves the mark of a miss to its crossing.
func (f *Flown) read(goal Crux, since int) {
	leg := f.Sky.Leg
	rail := leg.Bodies[goal.Body].Rail
	band := goal.Ring == nil && leg.Holds()
	if !runs(rail) || band && leg.Hold.Radius > 0 {
		return
	}
	radius := goalRadius(leg, goal)
	f.Mark = goal
	f.Reading = Reading{Taken: true}
	if goal.Distance > radius && !(band && f.Held() > 0) {
		f.readMiss(since, radius)
	}
	const stride = 8 // steps, in which no flight makes half a turn
	swept := 0.0
	for step := float64(f.First); step < f.Mark.Moment; step += stride {
		swept += exact.Wrap(fromHub(f.Track, goal.Body, step+stride).Angle() - fromHub(f.Track, goal.Body, step).Angle())
	}
	const grace = 0.15 // of a turn: a path that only just closes still looks like one lap
	f.Reading.Lap = 1 + int(math.Abs(swept)/exact.Turn-grace)
}

func (f *Flown) readMiss(since int, radius float64) {
	nearest := f.Mark
	crossing, found := f.crossing(nearest, since)
	// A near miss away from the goal's orbit is chance, and says nothing of what to change.
	telling := nearest.Distance <= nearMiss*radius && math.Abs(bearingOf(f.Track, nearest.Body, nearest.Moment).outside) <= radius
	if found && (!telling || math.Abs(crossing.Moment-nearest.Moment) < samePass) {
		f.Mark = crossing
	}
	// The clock is not to blame for a probe that found the goal elsewhere, or turned back short of its orbit.
	if f.Failure == orbit.OutOfTime && found && crossing.Moment < float64(f.Step) {
		f.Failure = orbit.Missed
	}
	b := bearingOf(f.Track, nearest.Body, f.Mark.Moment)
	f.Reading.Early = b.ahead
	// A shape that only grazes the ring is not called right, as it would stop being so while the timing is mended.
	if math.Abs(b.outside) > min(radius/2, math.Abs(b.ahead)*f.Sky.Bodies[nearest.Body].Rail.Radius) {
		f.Reading.High = b.outside
	}
}
