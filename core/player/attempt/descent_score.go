package attempt

import (
	"outbound/core/landing/descent"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

// goldPars is the most Δv for gold, in pars, before a world's slack.
const goldPars = 1.1

// landingBar grades by the Δv that the ace needs from the same entry. Silver asks for the
// destination, and for no thrift.
func landingBar(ace *descent.Lander, slack float64) progress.Bar {
	par, tank := ace.Used(), ace.Site.Tank
	return progress.Bar{Par: par, Gold: min(float64(par*goldPars)+slack, tank), Silver: tank}
}

// scoreLanding gives bronze anywhere and silver at the destination, where a thrifty pilot
// who took no aid earns gold.
func scoreLanding(bar progress.Bar, l *descent.Lander, aided bool) progress.Score {
	score := progress.Score{Medal: bar.Medal(l.Used()), DeltaV: l.Used()}
	switch {
	case !l.Arrived():
		score.Medal = progress.Bronze
	case aided:
		score.Medal = progress.Silver
	}
	pad, _ := l.Pad()
	score.Watts = campaign.LandingWatts(score.Medal, pad.Score)
	score.Touchdown = l.Speed()
	return score
}
