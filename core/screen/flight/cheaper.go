package flight

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/screen/chart"
)

// saving is the manner in which par is cheaper than a clear. It has no figures, which would give par away.
type saving struct {
	remark
	moment int // the step of the clear that it concerns; -1 if it is the whole flight
}

// savingOn returns how gold differs from a clear, where there is a gold still to be won by it.
func savingOn(a *attempt.Flight, own *chart.Flown, aim orbit.Aim) saving {
	if !a.HasPar() || a.Staked() || a.Revealed() || own.DeltaV*a.Sky.Mps <= a.Bar.Gold {
		return saving{}
	}
	return savingOver(own, aim, chart.Study(a.ParTrack()), a.Stage.Leg.Par)
}

// savingOver sets a clear against par, and returns the first difference that is large enough to learn from.
func savingOver(own *chart.Flown, aim orbit.Aim, par *chart.Flown, parAim orbit.Aim) saving {
	const plain = 0.12 // the least difference worth a word, as a share or as a sine
	leg := own.Sky.Leg
	whole := func(words text.Phrase) saving { return saving{remark{words: words}, -1} }
	ignition := func(words text.Phrase) saving { return saving{remark{words: words}, own.First} }
	second := func(words text.Phrase) saving { return saving{remark{words: words}, leg.BurnStep(aim)} }

	wound, parWound := attempt.Winding(own.Track), attempt.Winding(par.Track)
	switch {
	case math.Abs(wound-parWound) < exact.Turn/2:
	case wound*parWound < 0:
		return whole(text.GoldOtherWay)
	case math.Abs(parWound) > math.Abs(wound):
		return whole(text.GoldLongerWay)
	default:
		return whole(text.GoldShorterWay)
	}

	for _, theirs := range par.FlyBys {
		for _, ours := range own.FlyBys {
			if ours.Body == theirs.Body && !chart.IsDive(ours) && ours.Distance > (1+plain)*theirs.Distance {
				return saving{remark{text.GoldCloserPass, ours.Body}, ours.Step}
			}
		}
	}

	sideways := func(aim orbit.Aim) float64 {
		return math.Abs(math.Sin(leg.Dials[orbit.Direction].At(aim[orbit.Direction]) * exact.Degree))
	}
	if leg.Berth.Rate != 0 && sideways(aim) > sideways(parAim)+plain {
		return ignition(text.GoldAlongMotion)
	}

	if leg.HasSecondBurn() {
		switch {
		case slopeAt(own, leg.BurnStep(aim)) > slopeAt(par, leg.BurnStep(parAim))+plain:
			return second(text.GoldAtApsis)
		case parAim[orbit.Power] > aim[orbit.Power]:
			return ignition(text.GoldFirstBurn)
		}
	}

	const longer = 1 + plain
	later := parAim[orbit.Wait] - aim[orbit.Wait]
	switch {
	case later < 0:
		return ignition(text.GoldEarlier)
	case later > 0:
		return ignition(text.GoldLater)
	case sideways(parAim) > sideways(aim)+plain:
		return ignition(text.GoldAslant)
	case float64(par.Step-par.First) > longer*float64(own.Step-own.First) && !leg.Holds():
		return whole(text.GoldSlower)
	case leg.Holds():
		return second(text.GoldBandEdge)
	}
	return whole(text.GoldRingEdge)
}

// slopeAt returns the sine of the angle at which a flight climbs or falls at a step. It is 0 at the highest and lowest points.
func slopeAt(f *chart.Flown, step int) float64 {
	centre := 0
	if f.Sky.Holds() && f.Sky.Hold.Radius > 0 {
		centre = f.Sky.Target
	}
	probe, body := f.At(float64(step)), f.Sky.BodyAt(centre, float64(step))
	return math.Abs(math.Cos(probe.Pos.Sub(body.Pos).Angle() - probe.Vel.Sub(body.Vel).Angle()))
}
