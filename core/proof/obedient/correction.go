package obedient

import (
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/screen/chart"
	"outbound/core/screen/flight"
)

// correct takes up Skip's offer, if there is one. It moves one dial a notch at a time for as long
// as the panel's figure improves, and burns only if that ends in "arrives".
func correct(f *attempt.Flight) {
	burn, outlook := flight.Offer(f)
	if outlook == nil {
		return
	}
	moves := [...]struct{ along, across int }{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	least := shortfall(outlook(burn))
	for move, failed := 0, 0; failed < len(moves) && least > 0; {
		next := burn
		next.Along = min(max(burn.Along+moves[move].along, -orbit.MaxTrim), orbit.MaxTrim)
		next.Across = min(max(burn.Across+moves[move].across, -orbit.MaxTrim), orbit.MaxTrim)
		if here := shortfall(outlook(next)); here < least {
			burn, least, failed = next, here, 0
		} else {
			move = (move + 1) % len(moves)
			failed++
		}
	}
	if least == 0 {
		f.Correct(burn)
	}
}

// shortfall is 0 for a course that arrives. Of the others, a miss is worse than coming in too fast.
func shortfall(p *chart.Preview) float64 {
	const speedWeight = 0.01
	switch {
	case p.Arrives():
		return 0
	case p.Outlook.Failure == orbit.TooFast:
		return speedWeight * p.Forecast
	}
	return p.Outlook.Closest()
}
