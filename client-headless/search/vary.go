package search

import (
	"math"
	"slices"

	"outbound/core/base/exact"
	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/flight/sketch"
)

// move is one small change to a leg.
type move func(*orbit.Leg, *exact.Rand)

// vary returns a copy of the leg with one to three small changes. Every value that it
// changes stays round, both in the source and on the dials.
func vary(leg *legs.Leg, random *exact.Rand) *legs.Leg {
	moves := []move{turnBody, turnBody, scaleClock}
	movesByDial := [orbit.DialCount][]move{
		orbit.Direction: {slideDirection, scaleDirection},
		orbit.Power:     {slidePower, slidePower, scalePower},
		orbit.Wait:      {slideWait, scaleWait},
		orbit.Moment:    {slideMoment},
		orbit.Boost:     {slideBoost},
	}
	for dial, more := range movesByDial {
		if leg.Dials[dial].Turns() {
			moves = append(moves, more...)
		}
	}
	if !leg.Holds() {
		moves = append(moves, scaleLimit)
	}
	if leg.Trim > 0 {
		moves = append(moves, scaleTrim)
	}
	leg = leg.Clone()
	for range 1 + random.Intn(3) {
		moves[random.Intn(len(moves))](&leg.Leg, random)
	}
	return leg
}

// nudge returns a number within ±most, usually a small one, and never near zero.
func nudge(random *exact.Rand, most float64) float64 {
	u := random.Range(-1, 1)
	return math.Copysign(most*(0.15+0.85*u*u), u)
}

func rails(leg *orbit.Leg) []*orbit.Rail {
	all := []*orbit.Rail{&leg.Berth}
	for i := range leg.Bodies {
		if rail := &leg.Bodies[i].Rail; rail.Radius > 0 {
			all = append(all, rail)
		}
	}
	return all
}

func turn(rail *orbit.Rail, by float64) { rail.Phase = sketch.Round(exact.Wrap(rail.Phase+by), 3) }

// turnBody turns one rail, and those that keep pace with it: a binary's other star, or
// the berth beside its home.
func turnBody(leg *orbit.Leg, random *exact.Rand) {
	all := rails(leg)
	chosen, by := all[random.Intn(len(all))], sketch.Round(nudge(random, 0.15), 3)
	for _, rail := range all {
		if rail.Rate == chosen.Rate {
			turn(rail, by)
		}
	}
}

// advance makes the leg start as it would have stood some steps later.
func advance(leg *orbit.Leg, steps float64) {
	for _, rail := range rails(leg) {
		turn(rail, rail.Rate*leg.Dt*steps)
	}
}

func slideWait(leg *orbit.Leg, random *exact.Rand) {
	advance(leg, nudge(random, 2)*leg.Dials[orbit.Wait].Step)
}

func scaleWait(leg *orbit.Leg, random *exact.Rand) {
	dial := &leg.Dials[orbit.Wait]
	before := dial.Last()
	dial.Step = max(math.Round(dial.Step*(1+nudge(random, 0.5))), 2)
	advance(leg, (before-dial.Last())/2)
}

func slideDirection(leg *orbit.Leg, random *exact.Rand) {
	dial := &leg.Dials[orbit.Direction]
	dial.First = sketch.Round(dial.First+dial.Step*math.Round(nudge(random, 10)), 1)
}

func scaleDirection(leg *orbit.Leg, random *exact.Rand) {
	steps := []float64{0.1, 0.2, 0.3, 0.4, 0.5, 0.8, 1, 1.5, 2, 2.5, 3}
	dial := &leg.Dials[orbit.Direction]
	at, _ := slices.BinarySearch(steps, dial.Step)
	rescale(dial, steps[min(max(at+2*random.Intn(2)-1, 0), len(steps)-1)], 1)
}

func slidePower(leg *orbit.Leg, random *exact.Rand) {
	dial := &leg.Dials[orbit.Power]
	dial.First = sketch.Round(max(dial.First+dial.Step*math.Round(nudge(random, 7)), dial.Step), 3)
}

func slideMoment(leg *orbit.Leg, random *exact.Rand) {
	dial := &leg.Dials[orbit.Moment]
	dial.First = max(dial.First+dial.Step*math.Round(nudge(random, 5)), dial.Step)
}

func slideBoost(leg *orbit.Leg, random *exact.Rand) {
	dial := &leg.Dials[orbit.Boost]
	dial.First = sketch.Round(dial.First+dial.Step*math.Round(nudge(random, 5)), 3)
}

// scalePower leaves a leg with two burns alone, as both of its Δv dials must keep one step.
func scalePower(leg *orbit.Leg, random *exact.Rand) {
	if leg.HasSecondBurn() {
		return
	}
	dial := &leg.Dials[orbit.Power]
	rescale(dial, otherNotch(dial.Step, random), 3)
	dial.First = max(dial.First, dial.Step)
}

func scaleTrim(leg *orbit.Leg, random *exact.Rand) { leg.Trim = otherNotch(leg.Trim, random) }

// otherNotch returns a nearby Δv in thousandths, which Leg.Mps makes whole metres a second.
func otherNotch(deltaV float64, random *exact.Rand) float64 {
	change := nudge(random, 0.4)
	return max(sketch.Round(deltaV*(1+change)+math.Copysign(0.0005, change), 3), 0.001)
}

// rescale changes a dial's step about its middle.
func rescale(dial *orbit.Dial, step float64, decimals int) {
	half := dial.Count / 2
	dial.First = sketch.Round((math.Round(dial.At(half)/step)-float64(half))*step, decimals)
	dial.Step = step
}

func scaleLimit(leg *orbit.Leg, random *exact.Rand) {
	leg.CaptureSpeed = max(sketch.Round(leg.CaptureSpeed*(1+nudge(random, 0.15)), 2), 0.01)
}

func scaleClock(leg *orbit.Leg, random *exact.Rand) {
	leg.Dt = sketch.Round(leg.Dt*(1+nudge(random, 0.15)), 5)
}
