package game_test

import (
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/screen/repair"
)

func wantEarned(t *testing.T, b *bot.Bot, stage campaign.Stage, medal progress.Medal, watts float64) {
	t.Helper()
	record := b.Game.Progress().Of(stage.ID)
	if b.Err != nil || record.Best.Medal != medal || stage.Watts(record) != watts {
		t.Fatalf("it has medal %d and %v W, want %d and %v W; %v", record.Best.Medal, stage.Watts(record), medal, watts, b.Err)
	}
}

func TestABoardWonOnHintsPaysHalfUntilItIsSolvedAlone(t *testing.T) {
	t.Parallel()
	stage := campaign.BoardStage(chapters.All()[0], chapters.PathBoards)
	b := at(t, "board-"+stage.Board.ID)
	s := on[*repair.Scene](t, b)
	b.FollowHints(s)
	wantEarned(t, b, stage, progress.Silver, campaign.BoardWatts/2)
	for _, solver := range []func(*repair.Scene){b.Solve, b.FollowHints} { // hints then take nothing back
		b.Wait(60)
		b.Press(input.Retry)
		solver(s)
		wantEarned(t, b, stage, progress.Gold, campaign.BoardWatts)
	}
}

func TestUndoingARestartDoesNotWashHintsOut(t *testing.T) {
	t.Parallel()
	stage := campaign.BoardStage(chapters.All()[0], chapters.PathBoards)
	b := at(t, "board-"+stage.Board.ID)
	s := on[*repair.Scene](t, b)
	b.FollowHints(s)
	b.Wait(60)
	b.Press(input.Retry)
	b.Press(input.Undo)
	b.Wait(60)
	b.Press(input.Undo)
	b.Solve(s)
	if wins := b.Game.Progress().Of(stage.ID).Attempts; wins != 2 {
		t.Errorf("it was won %d times", wins)
	}
	wantEarned(t, b, stage, progress.Silver, campaign.BoardWatts/2)
}

func TestAClueIsFreeAndSaysWhatAMoveCosts(t *testing.T) {
	t.Parallel()
	stage := campaign.BoardStage(chapters.All()[0], chapters.PathBoards)
	b := at(t, "board-"+stage.Board.ID)
	s := on[*repair.Scene](t, b)
	b.Press(input.Hint)
	b.Wait(60)
	if _, hinted := s.Hinted(); hinted || !says(b, text.HintHalves.With(text.ClueGiven).Ko) {
		t.Errorf("the screen lacks the cost, or shows a move: %v", hinted)
	}
	b.Solve(s)
	wantEarned(t, b, stage, progress.Gold, campaign.BoardWatts)
}

func TestASimulationMendedOnHintsPaysHalfUntilItIsSolvedAlone(t *testing.T) {
	t.Parallel()
	stage := bot.Simulations()[1]
	b, s := inSimulator(t, "sim-"+stage.Simulation.ID)
	b.LegislateByHints(s)
	b.Simulate(s, stage.Simulation.Par)
	wantEarned(t, b, stage, progress.Silver, campaign.BoardWatts/2)
	saved, err := progress.Decode(b.Game.Progress().Encode())
	if err != nil || !saved.Of(stage.ID).Best.Guided {
		t.Errorf("the save has forgotten the hints; %v", err)
	}
	s.Retry()
	b.Wait(60)
	b.Legislate(s)
	b.Simulate(s, stage.Simulation.Par)
	wantEarned(t, b, stage, progress.Gold, campaign.BoardWatts)
}
