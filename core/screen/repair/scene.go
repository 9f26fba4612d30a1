// Package repair is the screen on which a board is played.
package repair

import (
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/replay"
	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
	"outbound/core/puzzle/search"
	"outbound/core/screen/circuit"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Setup is a board and what to do about it.
type Setup struct {
	Attempt    *attempt.Repair
	Onward     func()
	LeaveLabel text.Phrase
	Leave      func() // without winning
}

// settleTicks pass before a win's buttons work.
const settleTicks = 30

// Scene is the screen.
type Scene struct {
	Setup
	game   *puzzle.Game
	board  circuit.Board
	arrows Arrows
	panel  panel
	hint   hint
	best   *search.Job // from the start of a board that states no fewest moves; nil until it is won
	nudge  Nudge
	ticks  int // since the last input
	asking int // ticks for which a second click will skip the board
	around gfx.Point
	lost   bool // nothing is YOU, and waiting cannot change that
	whole  bool // show all of a large board
}

// New starts a board.
func New(setup Setup) *Scene {
	s := &Scene{Setup: setup, game: setup.Attempt.Game}
	if board := setup.Attempt.Stage.Board; board != nil {
		s.nudge = NewNudge(board.Briefing, board.Nudge)
	}
	if campaign.IsFar(setup.Attempt.Stage.ID) {
		s.board.Wreck = uint64(s.game.Hash(1))
	}
	s.show(false)
	return s
}

// show takes up the present position.
func (s *Scene) show(glide bool) {
	s.board.Show(s.game, glide)
	s.panel = readPanel(s.game)
	destroyed := s.panel.inSentence[puzzle.You] // the sentence stands, so it is the thing that has gone
	s.lost = !s.game.HasYou() && (destroyed || !s.game.Probe().Restless())
}

// Game returns the position as the screen shows it.
func (s *Scene) Game() *puzzle.Game { return s.game }

// Hinted returns the move that the hint is showing.
func (s *Scene) Hinted() (puzzle.Move, bool) {
	move, found := s.hint.move()
	return move, found && s.Attempt.ShowsMoves()
}

// Shared returns the board as it starts.
func (s *Scene) Shared() (name text.Phrase, data []byte) {
	return s.Attempt.Stage.Name, boardfile.Format(s.Attempt.Board())
}

// Retry restarts the board, which can itself be undone.
func (s *Scene) Retry() { s.give(replay.Restart) }

// Work searches for the hint, or after a win for the fewest moves.
func (s *Scene) Work(ticks float64) {
	if s.game.Won() {
		s.seekFewest(ticks)
	} else {
		s.hint.work(ticks)
	}
}

// give applies an input at once. The picture eases after it, so no press ever waits or is lost.
func (s *Scene) give(in replay.Input) (changed bool) {
	changed = s.Attempt.Give(in)
	if changed {
		s.hint.asked = false
		s.nudge.Count()
		s.ticks = 0
		s.show(true)
	}
	s.board.React(s.game.Events())
	return changed
}

func (s *Scene) play(t scene.Tick, in replay.Input) {
	changed := s.give(in)
	if changed && in >= replay.Undo {
		t.Controls.Play(sound.Undo)
	}
	Sounds(t, s.game.Events())
}

// Step advances one tick.
func (s *Scene) Step(t scene.Tick) {
	s.ticks++
	switch {
	case !s.game.Won():
		s.stepControls(t)
	case s.ticks >= settleTicks:
		if !t.Closed() {
			s.offerUndo(t, scene.Action(t.Screen, 2), false)
		}
		switch t.Choose(true, text.Next) {
		case scene.Again:
			s.play(t, replay.Restart)
		case scene.Onward:
			s.Onward()
		}
	}
	s.stepBoard(t)
}

func (s *Scene) stepBoard(t scene.Tick) {
	overview := ui.Button{Rect: scene.Corner(t.Screen, 1), Label: t.Printer.Say(text.Overview), Keys: input.Speed, On: s.whole}
	if s.board.Large(t.Screen) && t.Controls.Button(overview) {
		s.whole = !s.whole
	}
	if you, ok := s.board.You(); ok {
		s.around = you
	}
	s.board.Step(t.Screen, !s.whole, s.around)
}
