package bot

import (
	"slices"

	"outbound/core/base/input"
	"outbound/core/content/sites"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
	"outbound/core/player/campaign"
	"outbound/core/player/replay"
	"outbound/core/screen/landing"
)

// atTrial returns a screen that is reached by starting a body's gentle trial with a key, and playing on.
func atTrial(name string, body sites.Body, key input.Keys, play func(*Bot, *landing.Scene)) Screen {
	return Screen{name, func(b *Bot) {
		b.OpenTrial(body, 1)
		if s, ok := b.StartDescent(key); ok {
			play(b, s)
		}
	}}
}

// atFarWorld returns a screen that watches the ace's last seconds at a seed's demanding world.
func atFarWorld(name string, seed uint32) Screen {
	return Screen{name, func(b *Bot) {
		body, entry := sites.FarDemanding(seed, 0.5), sites.Trials()[3].Entry
		flown := replay.Descent{Body: body, Site: *sites.ForEntry(body, entry), Entry: entry}
		var ace pilot.Ace
		for l := descent.Handover(&flown.Site, entry); l.Outcome == descent.Flying; {
			command := ace.Command(&l)
			flown.Commands = append(flown.Commands, command)
			l.Step(command)
		}
		b.Game.Open(replay.Encode([]replay.Take{replay.Take{Stage: name, Descent: &flown}.Sealed()}))
		Await[*landing.Watching](b, "the descent")
		b.Wait(len(flown.Commands) - 4*descent.TicksPerSecond)
	}}
}

// downTo lets a new pilot of a kind fly to a height above the ground.
func downTo(flier func() pilot.Pilot, height float64) func(*Bot, *landing.Scene) {
	return func(b *Bot, s *landing.Scene) {
		b.Steer(s, flier(), height)
		if height == 0 {
			b.Wait(settle)
		}
	}
}

func landingScreens() []Screen {
	ace := func() pilot.Pilot { return new(pilot.Ace) }
	none := func() pilot.Pilot { return new(pilot.None) }
	var screens []Screen
	for body := range sites.Count {
		id := body.World().ID
		screens = append(screens,
			atTrial("handover-"+id, body, 0, func(b *Bot, _ *landing.Scene) { b.Wait(settle) }),
			atTrial("descent-"+id, body, input.Assist, downTo(none, 12)),
			atTrial("approach-"+id, body, input.Space, downTo(ace, 32)),
			atTrial("destination-"+id, body, input.Space, downTo(ace, 0)),
		)
	}
	return append(screens,
		atTrial("burn-cue", sites.Moon, input.Space, downTo(ace, 90)),
		atTrial("gale", sites.Mars, input.Space, downTo(ace, 150)),
		atTrial("plume", sites.Europa, input.Space, downTo(ace, 70)),
		atTrial("in-the-plume", sites.Europa, input.Space, downTo(ace, 6)),
		atTrial("coast", sites.Rogue, input.Space, downTo(ace, 250)),
		atTrial("beside-the-pad", sites.Mars, input.Space, downTo(func() pilot.Pilot { return &Stray{Metres: -25} }, 0)),
		atFarWorld("far-gale", 1),
		atFarWorld("far-fountain", 2),
		atFarWorld("far-cave", 3),
		Screen{"paid-landing", (*Bot).LandOnTheMoon},
		atTrial("silver", sites.Mars, input.Space, downTo(func() pilot.Pilot { return pilot.NewLagged(pilot.Careful) }, 0)),
		atTrial("landed", sites.Moon, input.Assist, downTo(none, 0)),
		atTrial("struck", sites.Moon, input.Space, downTo(func() pilot.Pilot { return &Stray{Metres: 45} }, 0)),
		atTrial("crash", sites.Moon, input.Space, func(b *Bot, s *landing.Scene) {
			b.Steer(s, new(diver), 0)
			b.Wait(settle / 2)
		}),
	)
}

// diver flies like the ace until the ground is near, and then lets go.
type diver struct{ pilot.Ace }

func (d *diver) Command(l *descent.Lander) descent.Command {
	if l.Altitude() < l.Site.Radius/8 {
		return descent.Command{}
	}
	return d.Ace.Command(l)
}

// LandOnTheMoon flies the voyage's first landing to its destination, and waits for the debrief.
func (b *Bot) LandOnTheMoon() {
	b.Resume(slices.IndexFunc(campaign.New(), func(stage campaign.Stage) bool { return stage.Landing != nil }))
	if s, ok := b.StartDescent(input.Space); ok {
		b.Steer(s, pilot.NewLagged(pilot.Careful), 0)
		b.Wait(2 * settle)
	}
}
