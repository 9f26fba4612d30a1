package simulator

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/screen/flight"
	"outbound/core/screen/scene"
	"outbound/core/view/ui"
)

// How long a watched take rests, in ticks.
const (
	openingTicks = 100
	moveTicks    = 16
	lawTicks     = 70 // after a move that changes the laws
	notchTicks   = 4
	aimTicks     = 45
	endTicks     = 150
)

// Watching is the screen on which a recorded simulation plays itself.
type Watching struct {
	scene   *Scene
	take    *attempt.SimulationReplay
	differs func(tick int)
	rest    int // ticks until the next thing is done
	over    bool
}

// Watch starts a take. It calls differs if the take does not go as recorded.
func Watch(take *attempt.SimulationReplay, differs func(tick int), onward func()) *Watching {
	return &Watching{scene: New(Setup{Attempt: take.Simulation, Onward: onward}), take: take, differs: differs, rest: openingTicks}
}

// Step advances one tick.
func (w *Watching) Step(t scene.Tick) {
	s := w.scene
	phase := s.Phase()
	s.chart.Step(t, s.framedArea(t.Screen), true)
	if phase != flight.Flying {
		next := t.Controls.Button(ui.Button{Rect: scene.Action(t.Screen, 0), Label: t.Printer.Say(text.Next), Keys: input.Confirm})
		if next || phase != flight.Planning && s.chart.Age() == endTicks {
			s.Onward()
		}
	}
	w.rest--
	if phase == flight.Planning && w.rest <= 0 && !w.over {
		w.act(t)
	}
	s.ease(t)
}

// act makes the next move, turns the dials a notch, or ignites.
func (w *Watching) act(t scene.Tick) {
	s := w.scene
	switch {
	case !s.aiming:
		w.move(t)
	case s.Aim() != w.take.Aim():
		w.turnDials()
	case w.take.Start():
		s.launch(t)
	default:
		w.over = true
		s.Onward()
	}
}

func (w *Watching) move(t scene.Tick) {
	s := w.scene
	in, ok := w.take.Next()
	if ok {
		s.play(t, in)
		w.rest = moveTicks
		if s.change.ticks == 0 {
			w.rest = lawTicks
		}
		return
	}
	tick := w.take.Difference()
	if tick != 0 {
		w.over = true
		w.differs(tick)
		return
	}
	s.aiming = true
	w.rest = moveTicks
}

// turnDials goes a quarter of the way to the recorded aim, and at least a notch.
func (w *Watching) turnDials() {
	aim := w.scene.Aim()
	for dial, goal := range w.take.Aim() {
		left := goal - aim[dial]
		aim[dial] += left/4 + min(max(left, -1), 1)
	}
	w.scene.chart.SetAim(aim)
	w.rest = notchTicks
	if aim == w.take.Aim() {
		w.rest = aimTicks
	}
}

// Draw draws the stage without advice or scores.
func (w *Watching) Draw(v scene.View) { w.scene.draw(v, true) }
