package puzzle_test

import (
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
	"outbound/core/puzzle/puzzletest"
)

func TestAWalkGoesRoundWhatItWouldTouch(t *testing.T) {
	const rules = "DRONE IS YOU .|PORT IS WIN .|ARC IS DEFEAT .|"
	for _, c := range []struct {
		name, rows string
		x, y       int
		want       string
	}{
		{"round a word", "drone STOP . .|. . . .", 2, 3, "drru"},
		{"round an arc, to a win", "drone arc port .|. . . .", 2, 3, "drru"},
		{"past a win that was not asked for", "drone port . .|. . . .", 2, 3, "drru"},
		{"up to a word", "drone . . STOP|. . . .", 3, 3, "rr"},
		{"up to a deadly port", "drone . port+arc .|. . . .", 2, 3, "r"},
		{"as far as a barrier", "drone . arc port|. . arc .", 3, 3, "r"},
		{"nowhere with two of YOU", "drone . . .|drone . . .", 3, 3, ""},
		{"nowhere while a bot moves", "drone . . .|BOT IS MOVE bot", 3, 3, ""},
	} {
		var got []byte
		for _, move := range puzzle.New(board(t, rules+c.rows)).WalkTowards(c.x, c.y) {
			got = append(got, move.Letter())
		}
		if string(got) != c.want {
			t.Errorf("%s: the walk is %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAWalkChangesNothingButWhereYouAre(t *testing.T) {
	const side = 5
	random, walks := exact.Rand(1), 0
	for range 4500 {
		game := puzzle.New(puzzletest.Random(&random, side))
		// A board may open with things that destroy each other in its first turns, whatever the move.
		game.Step(puzzle.Wait)
		unsettled := game.Step(puzzle.Wait)
		if unsettled || game.Won() {
			continue
		}
		others := func() []puzzle.Thing {
			return slices.DeleteFunc(game.Things(), func(thing puzzle.Thing) bool { return game.Has(thing, puzzle.You) })
		}
		before := listing(others())
		walk := game.WalkTowards(random.Intn(side), random.Intn(side))
		for _, move := range walk {
			if !game.Step(move) || !game.HasYou() || listing(others()) != before {
				t.Fatalf("the walk %v changed %s into %s", walk, before, listing(others()))
			}
		}
		walks += min(len(walk), 1)
	}
	if walks < 200 {
		t.Errorf("only %d boards had a walk", walks)
	}
}
