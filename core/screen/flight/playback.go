package flight

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	stepsPerTick = 3
	warningPace  = 0.3 // steps a tick
	topSpeed     = 4
	burnTicks    = int(chart.IgnitionSeconds * scene.TickRate)
)

// playback is the clock that moves along a flight, which is already worked out.
type playback struct {
	clock, before float64 // in steps: at this tick, and at the previous one
	speed         int
	burn          burn
}

// burn is the engine firing, as shown. The change of velocity itself is instant.
type burn struct {
	ticksLeft int
	heading   float64
	at        exact.Vec
}

func (p *playback) beginTick() {
	p.before = p.clock
	p.burn.ticksLeft = max(p.burn.ticksLeft-1, 0)
}

// jump sets the clock with no motion between the ticks.
func (p *playback) jump(step float64) {
	p.clock = step
	p.before = step
}

// passed reports whether the clock went by a step in this tick.
func (p *playback) passed(step int) bool { return p.before <= float64(step) && float64(step) < p.clock }

func (p *playback) thrust() float64 {
	return gfx.Ramp(float64(p.burn.ticksLeft), 0, float64(burnTicks/2))
}

// launch starts to show the flight that the attempt has ignited.
func (s *Scene) launch(t scene.Tick) {
	s.study()
	s.reach.confirming = 0
	s.rewind = 0
	s.playback.jump(float64(s.latest.First))
	s.beginTracking()
	s.enter(Flying)
	s.fire(t, sound.Ignition, s.sky.Heading(s.aim))
}

func (s *Scene) fire(t scene.Tick, cue sound.Cue, heading float64) {
	s.playback.burn = burn{burnTicks, heading, s.probe(s.playback.clock).Pos}
	t.Controls.Play(cue)
}

func offerRetry(t scene.Tick) bool {
	return t.Controls.Button(ui.Button{Rect: scene.Action(t.Screen, 2), Label: t.Printer.Say(text.Retry), Keys: input.Retry})
}

func (s *Scene) stepFlying(t scene.Tick) {
	if offerRetry(t) {
		s.Retry()
		return
	}
	correct := ui.Button{Rect: scene.Action(t.Screen, 3), Label: t.Printer.Say(text.Correction), Keys: input.Correct, Disabled: s.attempt.CorrectionsLeft() == 0}
	if s.tracking.rescuable {
		correct.Look = ui.Primary
	}
	if s.sky.Trim > 0 && t.Controls.Button(correct) {
		s.beginTrimming(int(s.playback.clock))
		return
	}
	s.stepPlayback(t)
}

// stepPlayback moves along the flight, at the speed that the player picks.
func (s *Scene) stepPlayback(t scene.Tick) {
	p := &s.playback
	skip := t.Controls.Button(ui.Button{Rect: scene.Action(t.Screen, 0), Label: t.Printer.Say(text.Skip), Keys: input.Confirm})
	if t.Controls.Button(ui.Button{Rect: scene.Action(t.Screen, 1), Label: t.Printer.Say(text.PlaybackSpeed, t.Printer.Count(p.speed)), Keys: input.Speed, On: p.speed > 1}) {
		p.speed *= 2
		if p.speed > topSpeed {
			p.speed = 1
		}
	}
	if skip {
		s.skip(t)
		return
	}
	end := float64(s.attempt.End)
	p.clock = min(p.clock+s.pace(), end)
	s.markMoments(t)
	s.stepTracking(t)
	if p.clock == end {
		s.finish(t)
	}
}

func (s *Scene) skip(t scene.Tick) {
	if s.stopsSkip() {
		t.Controls.Play(sound.Alarm)
		return
	}
	s.playback.jump(float64(s.attempt.End))
	s.finish(t)
}

// markMoments shows and sounds whatever the clock has just gone by.
func (s *Scene) markMoments(t scene.Tick) {
	p := &s.playback
	for _, c := range s.attempt.Plan.Corrections {
		if p.passed(c.Step) {
			s.fire(t, sound.SecondBurn, s.sky.Burn(c, s.latest.At(float64(c.Step)).Vel).Angle())
			s.track(c.Step + 1)
		}
	}
	if s.burnsAgain() && p.passed(s.sky.BurnStep(s.aim)) {
		s.fire(t, sound.SecondBurn, chart.BurnHeading(s.latest.Track, s.aim))
	}
	for n := range s.sky.Surveys {
		if step, passed := s.latest.Passed(n); passed && p.passed(step) {
			t.Controls.Play(sound.Surveyed)
		}
	}
	const quarters = 4
	quarter := int(quarters * s.latest.HeldAt(p.clock))
	if quarter < quarters && quarter > int(quarters*s.latest.HeldAt(p.before)) {
		t.Controls.Play(sound.Ping)
	}
}

// burnsAgain reports whether the dials ask for a second burn of any size.
func (s *Scene) burnsAgain() bool {
	return math.Abs(s.sky.Dials[orbit.Boost].At(s.aim[orbit.Boost]))*s.sky.Mps >= 0.5
}

// pace returns the steps that this tick shows. It is slow at a burn, at a fly-by, at a warning and on a
// close approach, and hurries once a miss is past its mark.
func (s *Scene) pace() float64 {
	pace := stepsPerTick * float64(s.playback.speed) * min(1-0.8*s.playback.thrust(), s.passing.slowing(s.playback.clock))
	if s.urges() {
		pace = min(pace, exact.Lerp(pace, warningPace, gfx.Ramp(float64(s.tracking.warning), 0, warningTicks/4)))
	}
	if s.latest.Outcome != orbit.Captured && s.passing.level == 0 {
		pace *= 1 + 2*gfx.Ramp(s.playback.clock-s.latest.Mark.Moment, 90, 300)
	}
	if s.latest.Outcome == orbit.Captured && s.sky.Holds() { // no capture burn follows, so the turn itself comes to rest
		pace *= 0.1 + 0.9*gfx.Ramp(float64(s.attempt.End)-s.playback.clock, 0, 40)
	}
	if !s.sky.Holds() && s.passing.level == 0 {
		pace *= 1 - 0.6*s.closing()
	}
	return pace
}

// closing rises from 0 to 1 as the probe comes up to the target, on a flight that clears or nearly does.
func (s *Scene) closing() float64 {
	const near, steps = 1.5, 90 // ring radii, and before the closest approach
	crux := s.latest.Crux
	if crux.Ring != nil || crux.Distance > near*s.sky.CaptureRadius {
		return 0
	}
	return gfx.Ramp(math.Abs(crux.Moment-s.playback.clock), steps, 0)
}

func (s *Scene) finish(t scene.Tick) {
	s.attempt.Finish()
	s.debrief()
	if !s.attempt.GivenUp {
		s.remember(s.attempt.Plan, s.latest)
	}
	switch {
	case s.attempt.Cleared() && s.sky.Holds():
		t.Controls.Play(sound.TurnHeld)
		s.enter(Arrived)
	case s.attempt.Cleared():
		s.playback.burn.ticksLeft = 2 * burnTicks
		t.Controls.Play(sound.Capture)
		s.enter(Arrived)
	case s.struck():
		t.Controls.Play(sound.Crash)
		s.enter(Lost)
	default:
		t.Controls.Play(sound.Miss)
		s.enter(Lost)
	}
}

// remember leaves a flight on the chart as a ghost, and on the plot of the player's flights.
func (s *Scene) remember(plan orbit.Plan, flown *chart.Flown) {
	s.reach.note(plan, flown.Track)
	s.ghosts = append(s.ghosts[max(len(s.ghosts)-ghostsShown+1, 0):], flown)
}

func (s *Scene) struck() bool { return !s.attempt.GivenUp && s.latest.Outcome == orbit.Struck }
