package boards

import (
	"testing"

	"outbound/core/puzzle"
	"outbound/core/puzzle/puzzletest"
)

func says(noun, target puzzle.Kind) func(*puzzle.Position) bool {
	return func(p *puzzle.Position) bool {
		is, _ := p.Says(noun, target)
		return is
	}
}

// tricks holds what a player has to think of, on each board that is built round one idea.
var tricks = map[string]func(*puzzle.Position) bool{
	"spare-parts": says(puzzle.Arc, puzzle.Crate),
	"exception":   says(puzzle.Wall, puzzle.You),
	"breakpoint":  func(p *puzzle.Position) bool { return !p.HasYou() },
}

func TestATrickCanBeNeitherAvoidedNorStumbledOn(t *testing.T) {
	const players = 500
	tried := 0
	eachBoard(t, func(t *testing.T, b Board, _ int) {
		trick := tricks[b.ID]
		if trick == nil {
			return
		}
		tried++
		if !puzzletest.WinsWithout(b.Puzzle(), func(*puzzle.Probe) bool { return false }) {
			t.Error("it cannot be won at all")
		}
		if puzzletest.WinsWithout(b.Puzzle(), func(p *puzzle.Probe) bool { return trick(&p.Position) }) {
			t.Error("it can be won without its trick")
		}
		wins := puzzletest.LuckyWins(b.Puzzle(), players)
		t.Logf("%d of %d win at random", wins, players)
		if wins > players/100 {
			t.Error("that is more than 1%")
		}
	})
	if tried != len(tricks) {
		t.Errorf("only %d of %d tricks have a board", tried, len(tricks))
	}
}
