// Package obedient holds three bots that do as they are told, and think of nothing else: one obeys a
// leg's hints, one the advice after each flight, and one the chart's markers. None may be an easy road to gold.
package obedient

import (
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

// Player is one variant of the bot that obeys hints. It must clear the leg.
type Player struct {
	// Stride is the notches by which it first moves a dial. It halves whenever the hint for that dial turns round.
	Stride int
}

// Players returns the variants that the voyage is held against.
func Players() []Player { return []Player{{1}, {2}, {3}, {5}, {10}} }

// Play flies from an aim until it clears or has made the limit of flights, and returns what it earned.
func (p Player) Play(stage campaign.Stage, aim orbit.Aim, limit int) progress.Medal {
	f := attempt.NewFlight(stage, attempt.Scratch())
	var strides orbit.Aim // signed, as each dial last moved
	for flights := 0; flights < limit && !f.Cleared(); flights++ {
		dial, notches := f.Hint()
		switch {
		case notches == 0:
		case dial == orbit.Wait: // this hint is an angle, which the chart shows as the dial turns
			aim[dial] += notches
		default:
			strides[dial] = p.next(strides[dial], notches)
			aim[dial] = min(max(aim[dial]+strides[dial], 0), f.Sky.Dials[dial].Count-1)
		}
		f.Ignite(aim)
		f.Finish()
	}
	return f.Award.Medal
}

// next returns a dial's next move after its last. Only the sign of the hint's notches is shown to a player.
func (p Player) next(last, notches int) int {
	size := max(last, -last)
	switch {
	case last == 0:
		size = p.Stride
	case last*notches < 0:
		size = max(size/2, 1)
	}
	if notches < 0 {
		return -size
	}
	return size
}
