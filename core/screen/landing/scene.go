// Package landing is the screen on which a descent is flown by hand, or watched.
package landing

import (
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/landing/descent"
	"outbound/core/player/attempt"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Phase is what the screen is doing.
type Phase int

// The phases.
const (
	Ready Phase = iota
	Descending
	Down
)

// settleTicks pass before a result's buttons work, so that a last tap of thrust does not press them.
const settleTicks = 50

// medalTicks pass before gold chimes, so that it follows the destination's answer.
const medalTicks = 90

// breathTicks pass before a retry begins to fall, unless the player steers sooner.
const breathTicks = 60

// assistExtra widens the assist's button, whose label says what it does.
const assistExtra = 40

// Scene is the screen on which the player flies.
type Scene struct {
	display
	onward  func()
	steered bool // the player has flown some of this descent
	retried bool // with no stop at the briefing
	pointed bool // the mouse button went down on the sky, and is still held
}

// New opens a descent, held at the handover.
func New(flight *attempt.Descent, onward func()) *Scene {
	return &Scene{display: newDisplay(flight, true), onward: onward}
}

// Phase returns what the screen is doing.
func (s *Scene) Phase() Phase { return s.phase }

// Lander returns the lander as the instruments show it.
func (s *Scene) Lander() descent.Lander { return *s.lander }

// Assisted reports whether the assist has the controls.
func (s *Scene) Assisted() bool { return s.flight.Assist() != nil }

// Shot returns where the camera is, relative to the lander.
func (s *Scene) Shot() gfx.Shot { return s.camera.Shot(1) }

// Retry starts again from the same handover. A descent that is given up counts as a failure.
func (s *Scene) Retry() {
	s.flight.Restart()
	flown := s.trail
	s.display = newDisplay(s.flight, true)
	s.lastTrail = flown
	s.steered = false
	s.retried = false
}

// flyAgain retries with no stop at the briefing. That stays where a descent is paid for,
// and after an aided landing, so that the aid can be switched off.
func (s *Scene) flyAgain(t scene.Tick) {
	briefs := t.Stakes != nil || s.lander.Outcome == descent.Landed && s.flight.Aided()
	s.Retry()
	if !briefs {
		s.retried = true
		s.descend(t)
	}
}

func (s *Scene) descend(t scene.Tick) {
	t.Controls.Release()
	s.enter(Descending)
}

// Close gives up a descent that is under way.
func (s *Scene) Close() {
	if s.phase == Descending {
		s.Retry()
	}
}

// Work finds par, one rehearsal in each frame.
func (s *Scene) Work(float64) { s.flight.Work() }

// Step advances one tick.
func (s *Scene) Step(t scene.Tick) {
	s.beginTick()
	switch s.phase {
	case Ready:
		s.stepReady(t)
	case Descending:
		s.stepControls(t)
	case Down:
		s.stepDown(t)
	}
	s.endTick(t)
}

func (s *Scene) stepReady(t scene.Tick) {
	if t.Closed() { // giving up has drained the tank
		s.onward()
		return
	}
	s.offerAids(t)
	start := t.Controls.Button(ui.Button{Rect: scene.Action(t.Screen, 0), Label: t.Printer.Say(text.Descend), Keys: input.Confirm, Look: ui.Primary})
	if start || s.Assisted() {
		s.descend(t)
	}
}

func (s *Scene) offerAids(t scene.Tick) {
	s.offerGuidance(t)
	place := scene.Action(t.Screen, 1)
	place.X -= assistExtra
	place.W += assistExtra
	if !t.Controls.Button(ui.Button{Rect: place, Label: t.Printer.Say(text.Assist), Keys: input.Assist, On: s.Assisted()}) {
		return
	}
	s.flight.SetAssist(!s.Assisted())
	switch {
	case s.flight.AssistFails():
		t.Controls.Play(sound.Alarm)
	case s.Assisted():
		t.Controls.Play(sound.AssistOn)
	default:
		t.Controls.Play(sound.AssistOff)
	}
}

func (s *Scene) offerGuidance(t scene.Tick) {
	place := scene.Corner(t.Screen, 1)
	keys := t.Controls.KeyOrPad(input.Hint, input.PadSelect) // a gamepad's hint button is also the assist's
	if t.Controls.Button(ui.Button{Rect: place, Label: t.Printer.Say(text.Guidance), Keys: keys, On: s.flight.Guidance()}) {
		s.flight.SetGuidance(!s.flight.Guidance())
	}
}

// readCommand declares the three flying buttons. They light for the assist's commands too,
// which shows how it flies. The turns are neighbours, so that a held pointer can slide between them.
func (s *Scene) readCommand(t scene.Tick) (command descent.Command, steers bool) {
	held := func(n int, label text.Phrase, keys input.Keys, lit bool) bool {
		place := scene.Action(t.Screen, 0)
		place.X = scene.Console(t.Screen).X + ui.Padding + float64(n)*(place.W+10)
		return t.Controls.Button(ui.Button{Rect: place, Label: t.Printer.Say(label), Keys: keys, Trigger: ui.WhileHeld, On: lit})
	}
	last := s.flight.Last()
	left := held(0, text.TurnLeft, input.Left, last.Turn > 0)
	right := held(1, text.TurnRight, input.Right, last.Turn < 0)
	thrust := input.Thrust
	if s.Assisted() && !s.steered {
		// One who started with the assist may still press the key that was offered for starting.
		thrust &^= input.Confirm
	}
	command.Burn = held(2, text.Thrust, thrust, last.Burn)
	if left {
		command.Turn++
	}
	if right {
		command.Turn--
	}
	pointing := s.pointsAtSky(t)
	if pointing && !left && !right {
		command.Turn = s.turnTowards(t)
	}
	return command, left || right || pointing || command.Burn
}

func (s *Scene) stepControls(t scene.Tick) {
	s.offerAids(t)
	command, steers := s.readCommand(t)
	retry := scene.Action(t.Screen, 2)
	retry.X -= assistExtra
	if t.Controls.Button(ui.Button{Rect: retry, Label: t.Printer.Say(text.Retry), Keys: input.Retry}) {
		s.flyAgain(t)
		return
	}
	wasAssisted, wasDue := s.Assisted(), s.alarmed()
	if steers {
		s.steered = true
		s.flight.SetAssist(false)
	}
	s.countIdle(steers)
	steps := s.stepsThisTick(t, s.mayHurry())
	if s.retried && !s.steered && s.phaseTicks < breathTicks {
		return
	}
	for range steps {
		s.flight.Step(command)
	}
	s.follow(t)
	if wasAssisted && !s.Assisted() {
		t.Controls.Play(sound.AssistOff)
	}
	if s.alarmed() && !wasDue && !s.lander.Burning && !s.Assisted() {
		t.Controls.Play(sound.Alarm)
	}
}

func (s *Scene) stepDown(t scene.Tick) {
	if s.phaseTicks < settleTicks {
		return
	}
	if s.phaseTicks == medalTicks && s.flight.Award.Medal == progress.Gold {
		t.Controls.Play(sound.Medal)
	}
	switch t.Choose(s.lander.Outcome == descent.Landed, text.Next) {
	case scene.Again:
		s.flyAgain(t)
	case scene.Onward:
		s.onward()
	}
}

// Draw draws the screen.
func (s *Scene) Draw(v scene.View) {
	s.draw(v, s.phase == Ready)
	switch {
	case s.phase == Ready:
		s.drawRules(v)
	case s.lander.Outcome == descent.Landed:
		s.drawVerdict(v)
		s.drawAward(v)
	case s.phase == Down:
		s.drawVerdict(v)
		s.drawContact(v)
	}
	if s.phase == Down {
		s.drawDebrief(v)
	}
}
