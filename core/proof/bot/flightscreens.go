package bot

import (
	"errors"
	"slices"

	"outbound/core/base/input"
	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/screen/chart"
	"outbound/core/screen/flight"
	"outbound/core/view/gfx"
)

// legPlay is what the bot does on a leg to reach a screen.
type legPlay func(*Bot, *flight.Scene)

func flightScreens() []Screen {
	var screens []Screen
	var stages []campaign.Stage
	for _, stage := range campaign.Stages() {
		if stage.Leg != nil {
			stages = append(stages, stage)
		}
	}
	add := func(name string, wanted func(campaign.Stage) bool, play legPlay) {
		screens = append(screens, Screen{name, func(b *Bot) {
			n := slices.IndexFunc(stages, wanted)
			if n < 0 {
				b.Err = errors.New("found no leg for the screen " + name)
				return
			}
			if s, ok := b.OpenLeg(stages[n].ID); ok {
				b.Wait(settle)
				play(b, s)
			}
		}})
	}
	named := func(id string) func(campaign.Stage) bool {
		return func(stage campaign.Stage) bool { return stage.ID == id }
	}
	for _, stage := range stages {
		add("leg-"+stage.ID, named(stage.ID), func(*Bot, *flight.Scene) {})
	}
	for kind := legs.TwoBurns; kind < legs.KindCount; kind++ {
		ofKind := func(stage campaign.Stage) bool { return stage.Leg.Kind == kind }
		add(kind.String()+"-plan", ofKind, func(b *Bot, s *flight.Scene) { b.Dial(s, s.Leg.Par) })
		add(kind.String()+"-flight", ofKind, flyMostOfPar)
		add(kind.String()+"-miss", ofKind, missThrice)
		add(kind.String()+"-result", ofKind, arrive)
	}
	toMars := named("mars") // it has every planning tool
	add("flight", toMars, startPar)
	add("correction", toMars, func(b *Bot, s *flight.Scene) {
		b.Dial(s, s.Leg.Par)
		b.Press(input.Space)
		b.Wait(settle / 3)
		for _, keys := range [3]input.Keys{input.Correct, input.Left | input.Coarse, input.Up} {
			b.Press(keys)
		}
		b.Wait(settle)
	})
	toRings := named("rings")
	add("tracking", toRings, func(b *Bot, s *flight.Scene) {
		b.Dial(s, b.NearMiss(s))
		b.Press(input.Space)
		b.Wait(settle / 3)
	})
	add("on-course", named("heliopause"), func(b *Bot, s *flight.Scene) {
		track := parFlight(s.Leg)
		b.FlyUntil(s, s.Leg.Par, (track.First+track.Step)/2)
	})
	add("off-course", toRings, func(b *Bot, s *flight.Scene) {
		b.Dial(s, b.NearMiss(s))
		b.Press(input.Space)
		b.WaitFor("the warning", s.Warns)
		b.Wait(settle / 3)
	})
	add("rescue", toRings, skipANearMiss)
	add("rescue-of-a-tour", named("grand-tour"), skipANearMiss)
	add("rescued", toRings, func(b *Bot, s *flight.Scene) {
		skipANearMiss(b, s)
		b.DialRescue(s)
	})
	add("chart-clicked", named("apogee"), func(b *Bot, _ *flight.Scene) {
		b.Input.Mouse = gfx.Pt(float64(b.Input.Width), float64(b.Input.Height)).Scale(0.5)
		b.Press(input.Click)
	})
	add("wide-miss", named("window"), func(b *Bot, s *flight.Scene) {
		late := s.Leg.Par
		late[orbit.Wait] = s.Leg.Dials[orbit.Wait].Count - 1
		b.Fly(s, late)
		b.Wait(2 * settle)
	})
	add("miss-of-a-ring", named("moon"), missThrice)
	add("too-fast", named("rings"), arriveTooFast)
	add("forecast", named("moon"), dialToAForecast)
	add("lead-hint", named("moons"), missThrice)
	add("dial-hint", named("black-hole"), func(b *Bot, s *flight.Scene) {
		aim := s.Leg.Safe
		aim[orbit.Boost] -= 4
		for range 3 {
			b.Fly(s, aim)
			b.awaitPlanning(s.Phase)
		}
		b.Dial(s, s.Leg.Par)
		b.Wait(settle)
	})
	add("dear-result", named("window"), arriveDearly)
	add("review", named("swing-by"), func(b *Bot, s *flight.Scene) {
		arriveDearly(b, s)
		b.Wait(settle)
	})
	add("cheaper-way", named("rendezvous"), func(b *Bot, s *flight.Scene) {
		arriveDearly(b, s)
		b.Press(input.Retry)
		b.Wait(settle)
	})
	add("miss", toMars, missThrice)
	add("miss-zoomed", toMars, func(b *Bot, s *flight.Scene) {
		missThrice(b, s)
		b.Press(input.Zoom)
		b.Wait(settle)
	})
	add("fly-by-zoomed", toMars, func(b *Bot, s *flight.Scene) {
		b.Dial(s, s.Leg.Par)
		b.Press(input.Zoom)
		b.Wait(settle)
	})
	add("fly-by-plan", named("moons"), func(b *Bot, s *flight.Scene) { b.Dial(s, s.Leg.Par) })
	add("tour-plan", named("grand-tour"), func(b *Bot, s *flight.Scene) { b.Dial(s, s.Leg.Par) })
	add("dive-plan", named("inner-tour"), func(b *Bot, s *flight.Scene) { b.Dial(s, s.Leg.Par) })
	add("fly-by-crash", named("swing-by"), hitTheAssist)
	add("fly-by-reaimed", named("swing-by"), func(b *Bot, s *flight.Scene) {
		hitTheAssist(b, s)
		b.Dial(s, s.Leg.Par)
	})
	add("reach-map", toMars, func(b *Bot, s *flight.Scene) {
		missThrice(b, s)
		b.Reveal(s)
		b.Wait(settle)
	})
	add("capture", named(stages[0].ID), arrive)
	add("fly-by", passes(orbit.Jupiter), flyPast(orbit.Jupiter))
	add("dive", passes(orbit.BlackHole), flyPast(orbit.BlackHole))
	return screens
}

func skipANearMiss(b *Bot, s *flight.Scene) {
	b.Dial(s, b.NearMiss(s))
	b.Press(input.Space)
	b.Press(input.Space)
	b.Wait(settle)
}

// hitTheAssist flies into the body that the leg should pass.
func hitTheAssist(b *Bot, s *flight.Scene) {
	flyLastThat(b, s, func(why orbit.Failure, body int) bool {
		return why == orbit.Collided && slices.Contains(s.Leg.Assists, body)
	})
	b.Wait(settle)
}

func arriveDearly(b *Bot, s *flight.Scene) {
	flyLastThat(b, s, func(why orbit.Failure, _ int) bool { return why == orbit.NoFailure })
}

func arriveTooFast(b *Bot, s *flight.Scene) {
	flyLastThat(b, s, func(why orbit.Failure, _ int) bool { return why == orbit.TooFast })
	b.Wait(settle)
}

// flyLastThat flies the last setting that ends in the wanted way.
func flyLastThat(b *Bot, s *flight.Scene, wanted func(why orbit.Failure, body int) bool) {
	for n := s.Sky().Settings() - 1; n >= 0; n-- {
		flown := s.Sky().Launch(s.Sky().Setting(n))
		flown.Finish()
		if wanted(flown.Failure()) {
			b.Fly(s, s.Sky().Setting(n))
			b.Wait(settle)
			return
		}
	}
	b.Err = errors.New("found no setting that ends in the wanted way")
}

// dialToAForecast sets the last aim whose preview reaches the target.
func dialToAForecast(b *Bot, s *flight.Scene) {
	var preview chart.Preview
	for n := s.Sky().Settings() - 1; n >= 0; n-- {
		aim := s.Sky().Setting(n)
		preview.Predict(s.Sky(), orbit.Plan{Aim: aim}, s.Sky().IgnitionStep(aim))
		if preview.Outlook.Reading.Met() {
			b.Dial(s, aim)
			return
		}
	}
	b.Err = errors.New("found no preview that reaches the target")
}

func parFlight(leg *legs.Leg) *orbit.Track {
	track := new(orbit.Track)
	track.Fly(orbit.NewSky(&leg.Leg), orbit.Plan{Aim: leg.Par})
	return track
}

// parFlyBy returns the step at which a leg's par flight has its close-up of a body.
func parFlyBy(leg *legs.Leg, kind orbit.Kind) (step int, found bool) {
	for _, flyBy := range chart.Study(parFlight(leg)).FlyBys {
		if leg.Bodies[flyBy.Body].Kind == kind {
			return flyBy.Step, true
		}
	}
	return 0, false
}

func passes(kind orbit.Kind) func(campaign.Stage) bool {
	return func(stage campaign.Stage) bool {
		_, found := parFlyBy(stage.Leg, kind)
		return found
	}
}

func flyPast(kind orbit.Kind) legPlay {
	return func(b *Bot, s *flight.Scene) {
		step, _ := parFlyBy(s.Leg, kind)
		b.FlyUntil(s, s.Leg.Par, step)
		b.Wait(settle / 3)
	}
}

func startPar(b *Bot, s *flight.Scene) {
	b.Dial(s, s.Leg.Par)
	b.Press(input.Space)
	b.Wait(settle / 2)
}

func flyMostOfPar(b *Bot, s *flight.Scene) {
	track := parFlight(s.Leg)
	b.FlyUntil(s, s.Leg.Par, track.First+(track.Step-track.First)*3/4)
}

func arrive(b *Bot, s *flight.Scene) {
	b.Fly(s, s.Leg.Par)
	b.Wait(settle)
}

// missThrice flies aims that go from the opening towards par.
func missThrice(b *Bot, s *flight.Scene) {
	for _, tenths := range [3]int{0, 4, 7} {
		aim := s.Leg.Par
		for dial := range aim {
			if dial != orbit.Wait {
				aim[dial] = (s.Leg.Opening[dial]*(10-tenths) + s.Leg.Par[dial]*tenths) / 10
			}
		}
		b.Fly(s, aim)
		b.Wait(settle)
		b.Press(input.Retry)
	}
	b.Wait(settle)
}
