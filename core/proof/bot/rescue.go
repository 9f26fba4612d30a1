package bot

import (
	"errors"

	"outbound/core/base/input"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/core/player/attempt"
	"outbound/core/screen/flight"
)

// NearMiss returns an aim, one dial away from par, whose flight Skip stops to correct.
func (b *Bot) NearMiss(s *flight.Scene) orbit.Aim {
	for off := 3; off > -3; off-- {
		for dial := range orbit.DialCount {
			aim := s.Leg.Par
			aim[dial] += off
			if !s.Leg.Reaches(aim) {
				continue
			}
			trial := attempt.NewFlight(s.Stage, attempt.Scratch())
			trial.Ignite(aim)
			if _, outlook := flight.Offer(trial); outlook != nil {
				return aim
			}
		}
	}
	b.Err = errors.New("found no miss that a correction rescues")
	return s.Leg.Par
}

// DialRescue sets a flight's first correction, whose dials are open, to one that arrives.
func (b *Bot) DialRescue(s *flight.Scene) {
	burn, found := solve.Rescue(s.Sky(), orbit.Plan{Aim: s.Aim()}, int(s.Clock()))
	if !found {
		b.Err = errors.New("found no correction that arrives")
	}
	b.pressTimes(input.Up, burn.Along)
	b.pressTimes(input.Down, -burn.Along)
	b.pressTimes(input.Left, burn.Across)
	b.pressTimes(input.Right, -burn.Across)
}

func (b *Bot) pressTimes(keys input.Keys, times int) {
	for range times {
		b.Press(keys)
	}
}
