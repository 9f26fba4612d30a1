package attempt

import (
	"math"

	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

const (
	// Silver goes to the cheapest quarter of the settings that clear, and to any this near to par on the Δv dial.
	silverPercent = 25
	silverNotches = 3

	// rounding lets a sum of two burns meet a bar that it misses only in the last bit.
	rounding = 1 + 1e-12
)

// LegBar grades a leg's flights against the solver's par and arrivals.
func LegBar(leg *legs.Leg) progress.Bar { return barFrom(leg, silverNotches) }

// thriftBar gives silver only to the cheapest quarter. A generated leg has so few notches that arrive, that LegBar's would cover most of them.
func thriftBar(leg *legs.Leg) progress.Bar { return barFrom(leg, 0) }

// barFrom lets silver reach some notches above par, or further if the cheapest quarter does.
func barFrom(leg *legs.Leg, silver int) progress.Bar {
	above := func(notches int) float64 {
		dearer := leg.Par
		dearer[orbit.Power] += notches
		return leg.Cost(dearer) * leg.Mps
	}
	for standingAt(leg, silver+1).Percent() <= silverPercent {
		silver++
	}
	return progress.Bar{Par: above(0), Gold: above(0) * rounding, Silver: above(silver) * rounding}
}

// scoreFlight scores a finished flight. Its power is that of the best medal and the most rings that the
// leg has had, in this flight or in its record. Once the reach map has been revealed, a flight takes silver
// at most, and bronze's power, so that copying the map never pays more than an honest clear.
func scoreFlight(bar progress.Bar, f *orbit.Flight, record progress.Record) progress.Score {
	if f.Outcome != orbit.Captured {
		return progress.Score{}
	}
	rings := 0.0
	for n, survey := range f.Sky.Surveys {
		if _, passed := f.Passed(n); passed && survey.Optional {
			rings += campaign.SurveyWatts
		}
	}
	deltaV := float64(f.DeltaV * f.Sky.Mps)
	medal := bar.Medal(deltaV)
	if record.Revealed {
		return progress.Score{Medal: min(medal, progress.Silver), DeltaV: deltaV, Watts: progress.Bronze.Watts() + rings}
	}
	watts := max(medal, record.Best.Medal).Watts() + max(rings, campaign.RingWatts(record.Best))
	return progress.Score{Medal: medal, DeltaV: deltaV, Watts: watts}
}

// ToGold returns two percentages, between which lies the share of the latest clear's Δv that gold saves.
// They are too far apart for par to be worked out. Both are 0 if there is nothing to save.
func (f *Flight) ToGold() (least, most int) {
	const narrowest, stride = 2, 5
	if !f.HasPar() || f.Award.DeltaV <= f.Bar.Gold {
		return 0, 0
	}
	percent := 100 * (1 - f.Bar.Gold/f.Award.DeltaV)
	if percent <= narrowest {
		return 0, narrowest
	}
	most = stride * int(math.Ceil(percent/stride))
	return max(most-stride, narrowest), most
}

// Standing is where a clear lies among all the settings that clear its leg.
type Standing struct {
	Rank, Among int // settings of the same Δv share a rank
	Bin         int // of the leg's Arrivals
}

// Percent returns the rank as a share of all, rounded up.
func (s Standing) Percent() int { return (100*s.Rank + s.Among - 1) / s.Among }

// Standing ranks a flight by its Δv, in metres a second.
func (f *Flight) Standing(mps float64) Standing {
	leg := f.Stage.Leg
	// Part of a notch, which a correction can add, counts as a whole one, as it does for the medal.
	const nearlyHalf = 0.5 - 1e-6
	notches := leg.Notches(mps/leg.Mps - leg.Cost(leg.Par) + float64(nearlyHalf*leg.Dials[orbit.Power].Step))
	return standingAt(leg, notches)
}

// SilverRank returns the last rank that earns silver.
func (f *Flight) SilverRank() int {
	leg := f.Stage.Leg
	return standingAt(leg, leg.Notches((f.Bar.Silver-f.Bar.Par)/leg.Mps)+1).Rank - 1
}

// standingAt ranks a flight that is some notches of Δv above par.
func standingAt(leg *legs.Leg, notches int) Standing {
	standing := Standing{Rank: 1, Bin: max(min(notches, len(leg.Arrivals)-1), 0)}
	for bin, settings := range leg.Arrivals {
		standing.Among += int(settings)
		if bin < notches {
			standing.Rank += int(settings)
		}
	}
	// A correction or a larger tank can arrive for more than any setting does.
	standing.Among = max(standing.Among, standing.Rank)
	return standing
}
