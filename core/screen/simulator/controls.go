package simulator

import (
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/player/replay"
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// The keys that differ from a repair board's. Confirm goes on to the dials there, so waiting needs another.
const (
	SwitchKey = input.Speed
	WaitKey   = input.Earlier
)

// MoveKeys returns the key that makes a move.
func MoveKeys(move puzzle.Move) input.Keys {
	if move == puzzle.Wait {
		return WaitKey
	}
	return repair.MoveKeys(move)
}

// stepPushing offers the buttons while the board has the keys.
func (s *Scene) stepPushing(t scene.Tick) {
	suggested, hinted := s.Hinted()
	place := s.arrows.Offer(t, s.Attempt.Game, &s.board, suggested, hinted, func(move puzzle.Move) { s.play(t, replay.Input(move)) })
	wait := ui.Button{Rect: place, Label: t.Printer.Say(text.Wait), Keys: WaitKey, Trigger: ui.OnRepeat, On: hinted && suggested == puzzle.Wait}
	if (s.words.restless || wait.On) && t.Controls.Button(wait) {
		s.play(t, replay.Input(puzzle.Wait))
	}
	undo := ui.Button{Rect: scene.Action(t.Screen, 4), Label: t.Printer.Say(text.Undo), Keys: input.Undo, Trigger: ui.OnRepeat, On: s.stuck()}
	if t.Controls.Button(undo) {
		s.play(t, replay.Undo)
	}
	if t.Controls.Button(ui.Button{Rect: scene.Action(t.Screen, 3), Label: t.Printer.Say(text.Restart), Keys: input.Retry}) {
		s.play(t, replay.Restart)
	}
	s.offerHint(t, scene.Action(t.Screen, 2))
	s.offerLeave(t, scene.Action(t.Screen, 1))
	aim := ui.Button{Rect: scene.Action(t.Screen, 0), Label: t.Printer.Say(text.ToDials), Keys: input.Confirm | SwitchKey, Look: ui.Primary}
	pressed := t.Controls.Button(aim)
	clicked := t.Controls.Button(ui.Button{Rect: chartArea(t.Screen), Look: ui.Unseen})
	s.aiming = (pressed || clicked) && !s.justOpened()
}

// justOpened reports whether a press may still have been meant for the screen before, which Confirm also skips.
func (s *Scene) justOpened() bool {
	return s.ticks < scene.TickRate && s.Attempt.Game.Turns() == 0
}

// stepAiming offers the buttons while the chart has the keys.
func (s *Scene) stepAiming(t scene.Tick) {
	s.chart.StepDials(t)
	s.verdict.follow(s.Attempt, s.Aim())
	senseless := s.Attempt.World.Fault != laws.NoFault
	pressed := t.Controls.Button(ui.Button{Rect: scene.Action(t.Screen, 3), Label: t.Printer.Say(text.ToWords), Keys: SwitchKey, On: senseless || s.verdict.hopeless})
	clicked := t.Controls.Button(ui.Button{Rect: boardArea(t.Screen), Look: ui.Unseen})
	s.offerHint(t, scene.Action(t.Screen, 2))
	s.offerLeave(t, scene.Action(t.Screen, 1))
	ignites := s.chart.OfferIgnition(t, senseless)
	switch {
	case ignites && s.Attempt.Ignite(s.Aim()):
		s.launch(t)
	case pressed || clicked:
		s.aiming = false
	case s.hint.fresh && s.hint.status() != search.Searching:
		// A hint that is about the board takes the keys there.
		s.hint.fresh = false
		s.aiming = s.Approved()
	}
}

func (s *Scene) offerHint(t scene.Tick, place gfx.Rect) {
	if t.Stakes != nil || !t.Controls.Button(ui.Button{Rect: place, Label: t.Printer.Say(text.Hint), Keys: input.Hint}) {
		return
	}
	t.Controls.Play(sound.Hint)
	if _, found := s.hint.move(); found { // the screen has said what the move costs
		s.Attempt.AcceptGuidance()
	}
	if !s.hint.asked {
		s.nudge.Release()
		s.hint.ask(s.Attempt)
	}
	s.hint.fresh = s.aiming
}

func (s *Scene) offerLeave(t scene.Tick, place gfx.Rect) {
	if t.Controls.Button(ui.Button{Rect: place, Label: t.Printer.Say(s.LeaveLabel), Keys: input.Survey}) {
		s.Leave()
	}
}

// stuck reports whether the player must undo.
func (s *Scene) stuck() bool {
	return s.Attempt.Game.Overflowed() || s.hint.asked && s.hint.status() == search.Impossible
}
