// Package simulator is the screen on which a board's sentences are the laws of the chart beside it.
package simulator

import (
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/replay"
	"outbound/core/puzzle"
	"outbound/core/screen/circuit"
	"outbound/core/screen/flight"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

// Setup is a stage and what to do about it.
type Setup struct {
	Attempt    *attempt.Simulation
	Onward     func()
	LeaveLabel text.Phrase
	Leave      func() // without clearing it
}

// Scene is the screen.
type Scene struct {
	Setup
	board   circuit.Board
	arrows  repair.Arrows
	chart   flight.Panel
	change  change
	hint    hint
	verdict verdict
	nudge   repair.Nudge
	words   words
	opening laws.Set
	aliases [orbit.KindCount]orbit.Kind
	ticks   int     // since it opened
	aiming  bool    // the chart has the keys
	shade   float64 // over the board: eases to 1 while the chart has the keys
}

// New opens a stage with the keys on the board.
func New(setup Setup) *Scene {
	a := setup.Attempt
	s := &Scene{Setup: setup, chart: flight.NewPanel(a.Flight, setup.Onward), opening: a.World.Laws}
	s.aliases = aliasesOf(a.Model)
	s.nudge = repair.NewNudge(a.Stage.Leg.Briefing, a.Stage.Simulation.Nudge)
	s.change = settled(a.World)
	s.verdict.aim = s.Aim()
	s.board.InSky = true
	s.board.Show(a.Game, false)
	s.words = readWords(a.Game)
	return s
}

// Aiming reports whether the chart has the keys.
func (s *Scene) Aiming() bool { return s.aiming }

// Phase returns what the chart is doing.
func (s *Scene) Phase() flight.Phase { return s.chart.Phase() }

// Aim returns where the dials stand.
func (s *Scene) Aim() orbit.Aim { return s.chart.Aim() }

// Preview returns the path that the chart predicts.
func (s *Scene) Preview() []orbit.Motion { return s.chart.Preview() }

// ChartScale returns how large the chart draws a unit of length.
func (s *Scene) ChartScale() float64 { return s.chart.Chart(scene.View{}, gfx.Rect{}).World.Scale }

// Hinted returns the move that the hint is showing.
func (s *Scene) Hinted() (puzzle.Move, bool) {
	move, found := s.hint.move()
	return move, found && s.Attempt.ShowsMoves()
}

// Approved reports whether the hint is saying that the present laws will do.
func (s *Scene) Approved() bool { return s.hint.approves() }

// Work searches for the hint, or else judges the laws.
func (s *Scene) Work(ticks float64) {
	if s.hint.asked {
		s.hint.work(ticks)
	} else {
		s.verdict.work(ticks)
	}
}

// Retry restarts the board, which can itself be undone. A flight under way is given up.
func (s *Scene) Retry() {
	s.chart.Retry()
	s.aiming = false
	s.give(replay.Restart)
}

// Close gives up a flight under way, so that leaving it counts as an attempt.
func (s *Scene) Close() { s.chart.Close() }

// Step advances one tick.
func (s *Scene) Step(t scene.Tick) {
	s.ticks++
	// The phase is read first, so that the key which ends a flight does nothing more.
	planning := s.Phase() == flight.Planning
	s.chart.Step(t, s.framedArea(t.Screen), false)
	if s.aiming { // on the board, the same key undoes
		s.chart.OfferZoom(t)
	} else {
		s.chart.ZoomOut()
	}
	switch {
	case planning && s.aiming:
		s.stepAiming(t)
	case planning:
		s.stepPushing(t)
	}
	s.ease(t)
}

// give applies an input at once, and starts the sky on its way to the new laws.
func (s *Scene) give(in replay.Input) (changed bool) {
	a := s.Attempt
	changed = a.Give(in)
	s.board.React(a.Game.Events())
	if !changed {
		return false
	}
	s.hint.asked = false
	s.nudge.Count()
	s.board.Show(a.Game, true)
	s.words = readWords(a.Game)
	if a.World != s.change.to {
		s.change.begin(a.World)
		s.verdict = verdict{aim: s.Aim()}
	}
	return true
}

func (s *Scene) play(t scene.Tick, in replay.Input) {
	before := s.Attempt.World
	changed := s.give(in)
	if changed && in >= replay.Undo {
		t.Controls.Play(sound.Undo)
	}
	repair.Sounds(t, s.Attempt.Game.Events())
	if in < replay.Undo && s.Attempt.World != before && s.Attempt.World.Fault == laws.NoFault {
		t.Controls.Play(sound.FlyBy)
	}
}

// launch shows the flight that the attempt has ignited, in the sky that it is flown in.
func (s *Scene) launch(t scene.Tick) {
	if s.change.easing() {
		s.change = settled(s.Attempt.World)
		s.chart.Show(s.Attempt.Sky)
	}
	s.nudge.Fresh = false // the flight will have its own advice
	s.chart.Launch(t)
}

// ease moves the board, its shade and the sky on by one tick.
func (s *Scene) ease(t scene.Tick) {
	const shadePace = 0.25
	you, _ := s.board.You()
	area := boardArea(t.Screen)
	if s.board.LargeIn(area) {
		area.W -= overhang
	}
	s.board.StepIn(area, true, you)
	if s.aiming {
		s.shade += shadePace * (1 - s.shade)
	} else {
		s.shade -= shadePace * s.shade
	}
	wasEasing := s.change.easing()
	s.change.step()
	switch {
	case s.change.easing():
		s.chart.Show(s.change.sky())
	case wasEasing:
		s.chart.Show(s.Attempt.Sky)
	}
}
