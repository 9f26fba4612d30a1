package boards

import (
	"testing"

	"outbound/core/base/exact"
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

// luck counts the players who win within two hundred moves at random.
func luck(b Board, players int) (wins int) {
	random := exact.Rand(1)
	probe := puzzle.New(b.Puzzle()).Probe()
	for range players {
		probe.Load(nil)
		for turn := 0; turn < 200 && !probe.Won(); turn++ {
			probe.Continue(puzzle.Move(random.Intn(int(puzzle.Wait))))
		}
		if probe.Won() {
			wins++
		}
	}
	return wins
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
		wins := luck(b, players)
		t.Logf("%d of %d win at random", wins, players)
		if wins > players/100 {
			t.Error("that is more than 1%")
		}
	})
	if tried != len(tricks) {
		t.Errorf("only %d of %d tricks have a board", tried, len(tricks))
	}
}
