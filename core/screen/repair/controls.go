package repair

import (
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/player/replay"
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// EveryModuleKey asks for a hint towards a win with all the modules on.
const EveryModuleKey = input.Earlier

const buttonGap = 10

// MoveKeys returns the key that makes a move.
func MoveKeys(move puzzle.Move) input.Keys {
	return [...]input.Keys{puzzle.Right: input.Right, puzzle.Up: input.Up, puzzle.Left: input.Left, puzzle.Down: input.Down, puzzle.Wait: input.Confirm}[move]
}

// stepControls offers the moves on the left of the console, and the other buttons on its right.
func (s *Scene) stepControls(t scene.Tick) {
	s.offerMoves(t)
	// A module board has one more button to fit in, so all are narrower.
	count, width := 4, scene.Action(t.Screen, 0).W
	if s.Attempt.Stage.FitsModules() {
		count, width = 5, 140
	}
	if t.Stakes != nil {
		count-- // there is no hint
	}
	place := scene.Action(t.Screen, 0)
	place.X = place.Right() - float64(count)*(width+buttonGap) + buttonGap
	place.W = width
	next := func() gfx.Rect {
		present := place
		place.X += width + buttonGap
		return present
	}
	stuck := s.lost || s.game.Overflowed() || s.hint.is(search.Impossible)
	s.offerUndo(t, next(), stuck)
	if t.Controls.Button(ui.Button{Rect: next(), Label: t.Printer.Say(text.Restart), Keys: input.Retry}) {
		s.play(t, replay.Restart)
	}
	if t.Stakes == nil {
		s.offerHint(t, ui.Button{Rect: next(), Label: t.Printer.Say(text.Hint), Keys: input.Hint}, anyWin)
	}
	if s.Attempt.Stage.FitsModules() {
		s.offerHint(t, ui.Button{Rect: next(), Label: t.Printer.Say(text.HintAll), Keys: EveryModuleKey}, everyModule)
	}
	s.offerLeave(t, next())
}

// offerLeave asks before a click skips the board, as that button stands where other screens have Next.
func (s *Scene) offerLeave(t scene.Tick, place gfx.Rect) {
	const askTicks, doubleClickTicks = 240, 20
	s.asking = max(s.asking-1, 0)
	label := s.LeaveLabel
	switch {
	case s.asking > 0 && s.Attempt.Stage.FitsModules() && !s.Attempt.EverCleared():
		label = text.SettleForScope
	case s.asking > 0:
		label = text.ReallySkip
	}
	if !t.Controls.Button(ui.Button{Rect: place, Label: t.Printer.Say(label), Keys: input.Survey, On: s.asking > 0}) {
		return
	}
	switch {
	case s.LeaveLabel != text.Skip || !t.Controls.Pressed(input.Click):
		s.Leave()
	case s.asking == 0:
		s.asking = askTicks
	case s.asking < askTicks-doubleClickTicks:
		s.Leave()
	}
}

func (s *Scene) offerMoves(t scene.Tick) {
	const waitWidth = 120
	suggested, hinted := s.Hinted()
	place := s.arrows.Offer(t, s.game, &s.board, suggested, hinted, func(move puzzle.Move) { s.play(t, replay.Input(move)) })
	place.W = waitWidth
	if t.Controls.Button(ui.Button{Rect: place, Label: t.Printer.Say(text.Wait), Keys: MoveKeys(puzzle.Wait), Trigger: ui.OnRepeat, On: hinted && suggested == puzzle.Wait}) {
		s.play(t, replay.Input(puzzle.Wait))
	}
}

func (s *Scene) offerUndo(t scene.Tick, place gfx.Rect, urged bool) {
	if t.Controls.Button(ui.Button{Rect: place, Label: t.Printer.Say(text.Undo), Keys: input.Undo, Trigger: ui.OnRepeat, On: urged}) {
		s.play(t, replay.Undo)
	}
}

func (s *Scene) offerHint(t scene.Tick, button ui.Button, aim aim) {
	if !t.Controls.Button(button) {
		return
	}
	t.Controls.Play(sound.Hint)
	switch {
	case !s.hint.asked || s.hint.aim != aim:
		s.nudge.Release()
		s.hint.ask(s.game, aim)
	case s.hint.is(search.Solved): // the screen has said what the move costs
		s.Attempt.AcceptGuidance()
	}
}
