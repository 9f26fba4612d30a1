package bot

import (
	"outbound/core/base/input"
	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
	"outbound/core/screen/repair"
	"outbound/core/screen/workshop"
	"outbound/core/view/gfx"
)

// OpenBoard goes from the title to a board, as a player who has come that far.
func (b *Bot) OpenBoard(set, place int) (*repair.Scene, bool) {
	b.Game.Progress().Edit(campaign.BoardStage(chapters.All()[set], 0).ID).Skipped = true
	b.Wait(1)
	b.Click(text.RepairMenu)
	b.Click(text.Same(campaign.BoardStage(chapters.All()[set], place).ID))
	return Await[*repair.Scene](b, "a board")
}

// OpenEditor goes from the title to the editor.
func (b *Bot) OpenEditor() (*workshop.Scene, bool) {
	b.Click(text.RepairMenu)
	b.Click(text.Editor)
	s, ok := Await[*workshop.Scene](b, "the editor")
	b.Wait(1)
	return s, ok
}

// Drag holds a mouse button from the middle of one rectangle to that of another.
func (b *Bot) Drag(button input.Keys, from, to gfx.Rect) {
	for _, place := range [2]gfx.Rect{from, to} {
		b.pointAt(place)
		b.Hold(button)
	}
	b.Hold(0)
}

// Paint picks a thing from the palette and drags it from one cell to another.
func (b *Bot) Paint(s *workshop.Scene, thing puzzle.Thing, toX, toY int) {
	screen, _ := gfx.Fit(b.Input.Width, b.Input.Height)
	shows := func() bool {
		_, onPage := s.SwatchRect(screen, thing)
		return onPage
	}
	b.Until("the palette's page", shows, b.tapping(func() input.Keys { return workshop.PageKey }))
	swatch, _ := s.SwatchRect(screen, thing)
	b.Drag(input.Click, swatch, swatch)
	b.Drag(input.Click, s.CellRect(thing.X, thing.Y), s.CellRect(toX, toY))
}

// FollowHints wins a board by asking for a hint before every move.
func (b *Bot) FollowHints(s *repair.Scene) { b.FollowHintsBy(input.Hint, s) }

// FollowHintsBy is FollowHints with the key of either kind of hint.
func (b *Bot) FollowHintsBy(key input.Keys, s *repair.Scene) {
	b.followHints(key, s, repair.MoveKeys, "the win", s.Game().Won)
}

// hinter is a screen with a board that can show the next move.
type hinter interface{ Hinted() (puzzle.Move, bool) }

// followHints asks for a hint with a key before every move, until a condition holds.
func (b *Bot) followHints(key input.Keys, s hinter, moveKeys func(puzzle.Move) input.Keys, what string, condition func() bool) {
	b.Until(what, condition, b.tapping(func() input.Keys {
		if move, ok := s.Hinted(); ok {
			return moveKeys(move)
		}
		return key
	}))
	b.Hold(0)
}

// askForMove presses a hint's key until a move is shown.
func (b *Bot) askForMove(key input.Keys, s hinter) {
	hinted := func() bool {
		_, shown := s.Hinted()
		return shown
	}
	b.Until("a hint", hinted, b.tapping(func() input.Keys { return key }))
	b.Hold(0)
}

func (b *Bot) clearBoard(stage campaign.Stage) {
	if s, ok := Await[*repair.Scene](b, "the board "+stage.ID); ok {
		b.Solve(s)
		b.Click(text.Next)
	}
}

// Solve wins a board without a hint.
func (b *Bot) Solve(s *repair.Scene) {
	job := search.New(s.Game(), repair.HintMemory)
	for job.Status() == search.Searching {
		job.Work(search.TickWork)
	}
	b.makeMoves(job.Moves(), repair.MoveKeys)
}

func (b *Bot) makeMoves(moves []puzzle.Move, moveKeys func(puzzle.Move) input.Keys) {
	b.Wait(1) // for the screen to offer its buttons
	for _, move := range moves {
		b.Press(moveKeys(move))
	}
}
