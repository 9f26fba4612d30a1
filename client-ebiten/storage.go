package main

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outbound/client-ebiten/store"
	"outbound/core/base/input"
	"outbound/core/game"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// storage connects the game to the data folder.
type storage struct {
	game       *game.Game
	files      *store.Store
	expedition progress.Expedition // as it was last stored
	quitting   bool                // the game is waiting for the writes
	quit       bool                // it has done waiting
}

// openStorage starts a game from what the data folder holds.
func openStorage() *storage {
	ebiten.SetWindowClosingHandled(true)
	files := store.Open(store.Home(), time.Now())
	saved, notice := files.Load()
	s := &storage{game: game.New(saved, files.Shelf(), files.LegShelf()), files: files}
	if notice != nil {
		s.game.Notify(*notice)
	}
	return s
}

// report tells the game how its writes are going, and that its window is being closed.
// It comes before each Advance.
func (s *storage) report() {
	if !s.game.InStage() { // the keys and the voyage must not change under the player's hands
		s.files.CatchUp(s.game.Progress())
	}
	pending, trouble := s.files.Pending()
	s.game.SetSaving(pending, trouble)
	if notice := s.files.Notice(); notice != nil {
		s.game.Notify(*notice)
	}
	if !ebiten.IsWindowBeingClosed() {
		return
	}
	s.game.Quit()
	if pending && ebiten.IsWindowMinimized() {
		ebiten.RestoreWindow() // it was closed from the task bar, and may have a question
	}
}

// keep stores what an Advance has changed.
func (s *storage) keep(out game.Output) {
	if out.Progress {
		s.files.Save(s.game.Progress())
	}
	if run := s.game.Progress().Expedition; out.Progress && run.Replay != "" && run != s.expedition {
		s.files.RecordExpedition(run)
		s.expedition = run
	}
	if out.Recorded {
		s.files.Record(s.game.Part(), replay.Encode(s.game.Takes()))
	}
	if s.game.Quitting() && !s.quitting {
		s.files.Retry()
	}
	s.quitting = s.game.Quitting()
	s.quit = out.Quit
}

// close comes once the window has gone. If that was the engine's doing, the game has had no
// chance to quit, and gets one now.
func (s *storage) close() {
	if s.quit {
		return
	}
	s.game.Quit()
	s.keep(s.game.Advance(0, input.State{}))
	s.files.Close()
}
