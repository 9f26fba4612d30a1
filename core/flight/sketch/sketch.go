// Package sketch makes the changes to a leg that touch more than one figure.
package sketch

import (
	"math"
	"slices"

	"outbound/core/base/exact"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
)

// Clone returns a copy whose sky can be changed. It shares the board of laws.
func Clone(leg *legfile.Leg) *legfile.Leg {
	clone := *leg
	clone.Bodies = slices.Clone(leg.Bodies)
	clone.Surveys = slices.Clone(leg.Surveys)
	return &clone
}

// Round keeps some decimals, so that a figure is short in the leg's text.
func Round(value float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(value*scale)/scale + 0 // adding 0 turns −0 into 0
}

// Carries reports whether a body is another, or goes round it at any remove.
func Carries(leg *orbit.Leg, carrier, body int) bool {
	for body > carrier {
		body = leg.Bodies[body].Rail.Parent
	}
	return body == carrier
}

// Heaviest returns the first body of the greatest mass.
func Heaviest(leg *orbit.Leg) (body int) {
	for n := range leg.Bodies {
		if leg.Bodies[n].Mass > leg.Bodies[body].Mass {
			body = n
		}
	}
	return body
}

// FreeRate returns the rate at which gravity alone would take something round a rail, in the
// direction that it has. It is 0 if nothing pulls there.
func FreeRate(leg *orbit.Leg, rail orbit.Rail) float64 {
	if rail.Parent == orbit.Origin || rail.Radius == 0 || leg.Bodies[rail.Parent].Mass <= 0 {
		return 0
	}
	rate := math.Sqrt(leg.Bodies[rail.Parent].Mass / (rail.Radius * rail.Radius * rail.Radius))
	rate = Round(exact.Clamp(rate, 0.01, legfile.Signed.High), 2)
	if rail.Rate < 0 {
		return -rate
	}
	return rate
}

// IsFree reports whether a rail is a free orbit.
func IsFree(leg *orbit.Leg, rail orbit.Rail) bool {
	const tolerance = 0.011
	return rail.Rate != 0 && math.Abs(rail.Rate-FreeRate(leg, rail)) < tolerance
}

func rails(leg *orbit.Leg) []*orbit.Rail {
	all := []*orbit.Rail{&leg.Berth}
	for n := range leg.Bodies {
		all = append(all, &leg.Bodies[n].Rail)
	}
	return all
}

// Settle brings the rest of a leg into line with a change from how it was before: the berth stays above
// the ground, a free orbit stays free, the dials open on a notch that they have, and the kind follows the goal.
func Settle(leg, before *legfile.Leg) {
	const berthHeight = 0.01
	if body, buried := legfile.BerthBuriedIn(&leg.Leg); buried {
		leg.Berth.Radius = Round(leg.Bodies[body].Radius+berthHeight, 2)
	}
	if len(leg.Bodies) == len(before.Bodies) {
		earlier := rails(&before.Leg)
		for n, rail := range rails(&leg.Leg) {
			free := FreeRate(&leg.Leg, *rail)
			disturbed := free != 0 && free != FreeRate(&before.Leg, *earlier[n])
			if disturbed && rail.Rate == earlier[n].Rate && IsFree(&before.Leg, *earlier[n]) {
				rail.Rate = free
			}
		}
	}
	for n := range leg.Dials {
		if leg.Dials[n].Turns() && leg.Dials[n].Step == 0 {
			leg.Dials[n].Step = usualSteps[n]
		}
		leg.Opening[n] = min(leg.Opening[n], leg.Dials[n].Count-1)
	}
	// Second burns are told apart in notches of the first.
	if leg.HasSecondBurn() && leg.Dials[orbit.Power].Step == 0 {
		leg.Dials[orbit.Power].Step = leg.Dials[orbit.Boost].Step
	}
	if legfile.KindOf(&leg.Leg) != legfile.KindOf(&before.Leg) {
		leg.Kind = legfile.KindOf(&leg.Leg)
	}
}

// usualSteps are for a dial that has just begun to turn.
var usualSteps = [orbit.DialCount]float64{orbit.Direction: 2, orbit.Power: 0.01, orbit.Wait: 40, orbit.Moment: 40, orbit.Boost: 0.01}

// AddBody adds a small planet of a kind that the leg lacks, in a free orbit round its heaviest body, clear of the last one added.
func AddBody(leg *orbit.Leg) {
	const goldenAngle = 2.4
	count := len(leg.Bodies)
	body := orbit.Body{Kind: orbit.Mars, Mass: 0.01, Radius: Round(0.04*leg.ViewRadius, 3)}
	for slices.ContainsFunc(leg.Bodies, func(other orbit.Body) bool { return other.Kind == body.Kind }) {
		body.Kind = (body.Kind + 1) % orbit.KindCount
	}
	body.Rail.Parent = Heaviest(leg)
	body.Rail.Radius = Round(leg.ViewRadius*float64(4+count%5)/10, 2)
	body.Rail.Phase = Round(exact.Wrap(float64(goldenAngle*float64(count))), 2)
	body.Rail.Rate = FreeRate(leg, body.Rail)
	leg.Bodies = append(leg.Bodies, body)
}

// RemoveBody takes away a body, which must not be the only one, and its survey rings. What went
// round it now goes round what it went round. If it was the target, the last body is.
func RemoveBody(leg *orbit.Leg, body int) {
	heir := leg.Bodies[body].Rail.Parent
	renumbered := func(other int) int {
		switch {
		case other == body:
			return heir
		case other > body:
			return other - 1
		}
		return other
	}
	leg.Bodies = slices.Delete(leg.Bodies, body, body+1)
	for _, rail := range rails(leg) {
		rail.Parent = renumbered(rail.Parent)
	}
	leg.Surveys = slices.DeleteFunc(leg.Surveys, func(s orbit.Survey) bool { return s.Body == body })
	for n := range leg.Surveys {
		leg.Surveys[n].Body = renumbered(leg.Surveys[n].Body)
	}
	if leg.Target == body {
		leg.Target = len(leg.Bodies) - 1
	} else {
		leg.Target = renumbered(leg.Target)
	}
}
