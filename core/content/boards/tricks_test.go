package boards

import (
	"testing"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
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

// winsWithout tries every position that can be reached without passing through a forbidden one.
func winsWithout(b Board, forbidden func(*puzzle.Position) bool) bool {
	probe := puzzle.New(b.Puzzle()).Probe()
	seen := map[uint64]bool{probe.Key(): true}
	for queue := [][]puzzle.Change{nil}; len(queue) > 0; queue = queue[1:] {
		probe.Load(queue[0])
		for move := range puzzle.Wait + 1 {
			probe.Try(move)
			if seen[probe.Key()] || forbidden(&probe.Position) {
				continue
			}
			if probe.Won() {
				return true
			}
			seen[probe.Key()] = true
			queue = append(queue, probe.Save(nil))
		}
	}
	return false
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
		if !winsWithout(b, func(*puzzle.Position) bool { return false }) {
			t.Error("it cannot be won at all")
		}
		if winsWithout(b, trick) {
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
