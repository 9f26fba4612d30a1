package bot

import (
	"outbound/core/base/input"
	"outbound/core/content/sites"
	"outbound/core/content/text"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
	"outbound/core/player/campaign"
	"outbound/core/screen/landing"
	"outbound/core/screen/menu"
)

// Steer presses the keys that a pilot would, until the descent ends or is as low as the given height.
func (b *Bot) Steer(s *landing.Scene, p pilot.Pilot, lowest float64) {
	b.Until("the ground", func() bool {
		lander := s.Lander()
		return lander.Outcome != descent.Flying || lander.Altitude() < lowest
	}, func() (keys input.Keys) {
		lander := s.Lander()
		command := p.Command(&lander)
		if command.Burn {
			keys = input.Up
		}
		return keys | [3]input.Keys{input.Right, 0, input.Left}[command.Turn+1]
	})
}

// OpenTrial goes from the title to a landing trial.
func (b *Bot) OpenTrial(body sites.Body, trial int) {
	b.Click(text.Trials)
	id := campaign.TrialStage(body, trial).ID
	Await[*menu.Trials](b, "the trials")
	b.Wait(1)
	b.Until("the page of "+id, func() bool { return b.Sees(id) }, b.tapping(func() input.Keys { return input.Later }))
	b.Click(text.Same(id))
}

// StartDescent waits for a descent and starts it, so that the next tick is its first.
func (b *Bot) StartDescent(key input.Keys) (*landing.Scene, bool) {
	s, ok := Await[*landing.Scene](b, "a descent")
	b.Wait(1)
	b.Hold(key)
	return s, ok
}

// clearLanding lands by hand and by the assist in turn, and goes on.
func (b *Bot) clearLanding(stage campaign.Stage) {
	key, flier := input.Space, pilot.Pilot(new(pilot.Ace))
	if stage.Chapter.Number%2 == 0 || b.Device == Mouse {
		key, flier = input.Assist, new(pilot.None)
	}
	if s, ok := b.StartDescent(key); ok {
		b.Steer(s, flier, 0)
		b.Click(text.Next)
	}
}

// Stray is a pilot who flies carefully to a spot beside the destination.
type Stray struct {
	Metres float64
	guided pilot.Guided
}

// Command steers as if the lander were that much further on.
func (s *Stray) Command(l *descent.Lander) descent.Command {
	seen := *l
	seen.Angle += s.Metres / l.Site.Radius
	s.guided.Style = pilot.Careful
	return s.guided.Command(&seen)
}
