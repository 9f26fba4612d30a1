package obedient

import (
	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/screen/chart"
	"outbound/core/screen/flight"
)

// Matcher turns one dial at a time for as long as that brings the chart's two markers together, and ignites.
// It reads no briefing, and stops at its first clear.
type Matcher struct {
	Random   exact.Rand
	Corrects bool // it takes up the correction that Skip offers
}

// Play flies from an aim until it clears or has made the limit of flights, and returns its medal and how many it made.
func (m *Matcher) Play(stage campaign.Stage, aim orbit.Aim, limit int) (medal progress.Medal, flights int) {
	f := attempt.NewFlight(stage, attempt.Scratch())
	outlook := flight.Outlook(f)
	missed := map[orbit.Aim]bool{}
	for ; flights < limit && !f.Cleared(); flights++ {
		aim = m.match(f.Sky.Leg, aim, func(aim orbit.Aim) float64 {
			if missed[aim] {
				return unreadable
			}
			return mismatch(outlook(aim))
		})
		f.Ignite(aim)
		if m.Corrects {
			correct(f)
		}
		f.Finish()
		missed[aim] = true
	}
	return f.Award.Medal, flights
}

const unreadable = 1000 // a mismatch worse than any reading

// mismatch is 0 once the chart shows nothing more to mend.
func mismatch(p *chart.Preview) float64 {
	switch {
	case !p.Outlook.Reading.Taken:
		return unreadable - 1
	case p.Outlook.Reading.Met() && p.Forecast <= p.Sky.CaptureSpeed:
		return 0
	}
	return p.Outlook.Trouble()
}

// match tries the dials by one notch and by five, from any of them, until no such move lessens the mismatch.
func (m *Matcher) match(leg *orbit.Leg, aim orbit.Aim, mismatch func(orbit.Aim) float64) orbit.Aim {
	strides := [...]int{1, -1, 5, -5}
	const moves = len(strides) * orbit.DialCount
	least := mismatch(aim)
	for move, failed := m.Random.Intn(moves), 0; failed < moves && least > 0; {
		next := aim
		next[move/len(strides)] += strides[move%len(strides)]
		here := float64(unreadable)
		if leg.Reaches(next) {
			here = mismatch(next)
		}
		if here < least {
			aim, least, failed = next, here, 0
		} else {
			move = (move + 1) % moves
			failed++
		}
	}
	return aim
}
