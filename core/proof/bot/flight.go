package bot

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/screen/flight"
	"outbound/core/screen/scene"
	"outbound/core/view/ui"
)

// Dial steps the dials to an aim.
func (b *Bot) Dial(s *flight.Scene, aim orbit.Aim) {
	b.awaitPlanning(s.Phase)
	b.Wait(1)
	for dial := range aim {
		if s.Aim()[dial] != aim[dial] && !s.HasKeys(dial) {
			b.Press(flight.SwitchBurn)
		}
		b.turn(dial, aim[dial], s.Aim)
	}
}

func (b *Bot) awaitPlanning(phase func() flight.Phase) {
	b.WaitFor("the dials", func() bool { return phase() == flight.Planning })
}

// turn steps a dial that has the keys to a notch.
func (b *Bot) turn(dial, notch int, present func() orbit.Aim) {
	less, more := flight.DialKeys(dial)
	b.Until("the aim", func() bool { return present()[dial] == notch }, b.tapping(func() input.Keys {
		keys, gap := more, notch-present()[dial]
		if gap < 0 {
			keys, gap = less, -gap
		}
		if gap >= ui.CoarseStep && b.Device != Mouse {
			keys |= input.Coarse
		}
		return keys
	}))
	b.Hold(0)
}

// Fly ignites an aim and watches the flight to its end.
func (b *Bot) Fly(s *flight.Scene, aim orbit.Aim) {
	b.Dial(s, aim)
	b.Press(input.Space)
	b.WaitFor("the end of the flight", func() bool { return s.Phase() != flight.Flying })
}

// fumble flies the opening aim, which misses, and tries a correction where there is one.
func (b *Bot) fumble(s *flight.Scene) {
	b.Dial(s, s.Leg.Opening)
	b.Press(input.Space)
	b.Wait(scene.TickRate / 2)
	if s.Leg.Trim > 0 {
		for _, keys := range [...]input.Keys{input.Correct, input.Down, input.Space} {
			b.Press(keys)
			b.Wait(1)
		}
	}
	b.awaitPlanning(s.Phase)
}

// GetStuck gives up flights until the reach map is offered.
func (b *Bot) GetStuck(s *flight.Scene) {
	for range flight.StuckAfter {
		b.awaitPlanning(s.Phase)
		b.Press(input.Space)
		b.Press(input.Retry)
	}
}

// Reveal asks for the reach map, and confirms.
func (b *Bot) Reveal(s *flight.Scene) {
	b.GetStuck(s)
	b.Press(input.Survey)
	b.Press(input.Survey)
}

// FlyUntil ignites an aim and watches the flight as far as a step of the leg's clock.
func (b *Bot) FlyUntil(s *flight.Scene, aim orbit.Aim, step int) {
	b.Dial(s, aim)
	b.Press(input.Space)
	b.WaitFor("the moment", func() bool { return s.Clock() >= float64(step) })
}

// OpenLeg goes from the title to a leg: on the path by Continue, and to a side route by the map.
func (b *Bot) OpenLeg(id string) (*flight.Scene, bool) {
	for n, stage := range campaign.New().All {
		switch {
		case stage.ID != id:
		case stage.Optional:
			b.Resume(n + 1)
			b.Click(text.Menu)
			b.Click(text.Route)
			b.Wait(settle)
			b.Click(text.Same(id))
		default:
			b.Resume(n)
		}
	}
	return Await[*flight.Scene](b, "the leg "+id)
}

// clearLeg flies par and goes on. In each chapter, it fumbles one leg first.
func (b *Bot) clearLeg(stage campaign.Stage) {
	s, ok := Await[*flight.Scene](b, "the leg "+stage.ID)
	if !ok {
		return
	}
	if stage.Place == 1 {
		b.fumble(s)
	}
	b.Fly(s, stage.Leg.Par)
	if s.ThenLands {
		b.Click(text.Land)
		return
	}
	b.Click(text.Next)
}

// Miss flies the opening aim, and waits until it may ignite again.
func (b *Bot) Miss(s *flight.Scene) {
	b.Fly(s, s.Leg.Opening)
	b.awaitPlanning(s.Phase)
	b.Wait(scene.TickRate)
}
