package obedient

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/screen/flight"
)

// Follower does what the screen advises after each flight, and guesses where that names no dial.
type Follower struct {
	Random exact.Rand
	Deaf   bool // it hears no advice, and so always guesses: the control
}

// Play flies from an aim until it takes gold or has made the limit of flights, and returns its best medal.
func (p *Follower) Play(stage campaign.Stage, aim orbit.Aim, limit int) progress.Medal {
	f := attempt.NewFlight(stage, attempt.Scratch())
	const patience = 100 // guesses that find nothing new nearby, after which it starts anywhere
	tried := map[orbit.Aim]bool{}
	for len(tried) < limit && f.Best().Medal != progress.Gold {
		tried[aim] = true
		f.Ignite(aim)
		f.Finish()
		if !p.Deaf {
			aim = p.heed(f)
		}
		for guesses := 1; tried[aim] || !f.Sky.Reaches(aim); guesses++ {
			aim = p.guess(f, 1+guesses/4)
			if guesses > patience {
				aim = f.Sky.Setting(p.Random.Intn(f.Sky.Settings()))
			}
		}
	}
	return f.Best().Medal
}

// heed takes a nudge a notch at a time, and without one obeys the advice.
func (p *Follower) heed(f *attempt.Flight) orbit.Aim {
	aim := f.Plan.Aim
	f.StudyMiss(math.MaxInt)
	dial, notches := f.Nudge()
	if notches == 0 {
		return p.obey(f.Sky.Leg, aim, flight.Advice(f))
	}
	aim[dial] += sign(float64(notches))
	return aim
}

// guess moves the dials at random: from the latest flight or, once there is a clear, from the best with a notch less Δv.
func (p *Follower) guess(f *attempt.Flight, spread int) orbit.Aim {
	aim, cleared := f.BestAim()
	if !cleared {
		aim = f.Plan.Aim
		spread *= 3
	}
	for dial, notches := range f.Sky.Dials {
		held := cleared && spread == 1 && (dial == orbit.Power || dial == orbit.Boost)
		if notches.Turns() && !held {
			aim[dial] += p.Random.Intn(2*spread+1) - spread
		}
	}
	if cleared {
		return p.cheapen(f.Sky.Leg, aim)
	}
	return aim
}

// cheapen takes a notch off one of the burns.
func (p *Follower) cheapen(leg *orbit.Leg, aim orbit.Aim) orbit.Aim {
	power, boost := leg.Dials[orbit.Power], leg.Dials[orbit.Boost]
	switch {
	case boost.Turns() && (!power.Turns() || p.Random.Intn(2) == 0):
		aim[orbit.Boost] -= sign(boost.At(aim[orbit.Boost]))
	case power.Turns():
		aim[orbit.Power]--
	}
	return aim
}

// obey moves the dial that the advice is about by a few notches. It returns the same aim if there is no such dial.
func (p *Follower) obey(leg *orbit.Leg, aim orbit.Aim, advice text.Phrase) orbit.Aim {
	stride := 1 + p.Random.Intn(3)
	_, along := exact.SinCos(leg.Dials[orbit.Direction].At(aim[orbit.Direction]) * exact.Degree)
	// Each of these is the stride, signed so as to do what it says.
	faster := stride * sign(along)

	moves := map[text.Phrase]orbit.Aim{
		text.TopTooLow:      {orbit.Power: faster},
		text.BottomTooHigh:  {orbit.Power: -faster},
		text.DivedTooDeep:   {orbit.Power: faster},
		text.TakeLonger:     {orbit.Power: faster},
		text.TakeLess:       {orbit.Power: -faster},
		text.ClimbedSteeply: {orbit.Power: -faster},
		text.FellSteeply:    {orbit.Power: faster},
		text.Overtook:       {orbit.Power: -faster},
		text.Overtaken:      {orbit.Power: faster},
		text.RushedPast:     {orbit.Power: -stride},
		text.IgniteLater:    {orbit.Wait: stride},
		text.IgniteSooner:   {orbit.Wait: -stride},
		text.GoFurtherOut:   {orbit.Power: stride},
		text.AimLeft:        {orbit.Direction: stride},
		text.AimRight:       {orbit.Direction: -stride},
		text.BurnMore:       {orbit.Power: stride},
		text.BurnLess:       {orbit.Power: -stride},
		text.ClearOnLeft:    {orbit.Direction: stride},
		text.ClearOnRight:   {orbit.Direction: -stride},
		text.AboveBand:      {orbit.Power: -faster},
		text.BelowBand:      {orbit.Power: faster},
		text.DriftedBack:    {orbit.Boost: -stride},
		text.DriftedAhead:   {orbit.Boost: stride},
		text.RoseOutOfBand:  {orbit.Boost: -stride},
		text.SankOutOfBand:  {orbit.Boost: stride},
	}
	move := moves[advice]
	for dial := range aim {
		aim[dial] += move[dial]
	}
	return aim
}

func sign(x float64) int { return int(math.Copysign(1, x)) }
