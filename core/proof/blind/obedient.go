package blind

import (
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

// Obedient is a player who does whatever the hint says, and thinks of nothing else.
type Obedient struct {
	// Stride is the notches by which it first moves a dial. It halves whenever the hint for that dial turns round.
	Stride int
}

// Obedients returns the variants that the voyage is held against.
func Obedients() []Obedient { return []Obedient{{1}, {2}, {3}, {5}, {10}} }

// Play flies from an aim until it clears or has made the limit of flights, and returns what it earned.
func (o Obedient) Play(stage campaign.Stage, aim orbit.Aim, limit int) progress.Medal {
	f := attempt.NewFlight(stage, attempt.Scratch())
	var strides orbit.Aim // signed, as each dial last moved
	for flights := 0; flights < limit && !f.Cleared(); flights++ {
		dial, notches := f.Hint()
		switch {
		case notches == 0:
		case dial == orbit.Wait: // this hint is an angle, which the chart shows as the dial turns
			aim[dial] += notches
		default:
			strides[dial] = o.next(strides[dial], notches)
			aim[dial] = min(max(aim[dial]+strides[dial], 0), f.Sky.Dials[dial].Count-1)
		}
		f.Ignite(aim)
		f.Finish()
	}
	return f.Award.Medal
}

// next returns a dial's next move after its last. Only the sign of the hint's notches is shown to a player.
func (o Obedient) next(last, notches int) int {
	size := max(last, -last)
	switch {
	case last == 0:
		size = o.Stride
	case last*notches < 0:
		size = max(size/2, 1)
	}
	if notches < 0 {
		return -size
	}
	return size
}
