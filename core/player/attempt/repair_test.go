package attempt

import (
	"testing"

	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/puzzle"
)

func TestARedrawnBoardKeepsItsMedalAndCountsItsMovesAfresh(t *testing.T) {
	const oldBest, solution = 12, "urullrrrrddrrrruulllllr"
	stage, ledger := campaign.NewOrigin("board/exception").Stage, Scratch()
	old := ledger.Progress.Edit(stage.ID)
	old.Add(progress.Score{Medal: progress.Gold})
	old.Solved(oldBest)
	printer := &text.Printer{Language: text.English}
	if got := stage.Verdict(printer, ledger.Progress); got != text.Repaired.En {
		t.Errorf("the old win is shown as %q", got)
	}
	repair := NewRepair(stage, stage.Board.Puzzle(), ledger)
	for _, letter := range solution {
		move, _ := puzzle.MoveLettered(letter)
		repair.Give(replay.Input(move))
	}
	if got := stage.Verdict(printer, ledger.Progress); got != "23 moves" {
		t.Errorf("the new win is shown as %q", got)
	}
	if kept := ledger.Progress.Of(stage.ID); kept.Turns != oldBest || kept.Best.Medal != progress.Gold {
		t.Errorf("the old record has become %+v", kept)
	}
}
