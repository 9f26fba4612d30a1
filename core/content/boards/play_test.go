package boards

import (
	"flag"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
)

const (
	hintMemory = 64 << 20
	hintTicks  = 60  // one second of the game
	proofTicks = 300 // bounds a complete search
)

var wanderings = flag.Int("wanderings", 4, "random walks on each board from which to ask for a hint")

// after returns the board's game once the moves are played.
func after(t *testing.T, b Board, letters string) *puzzle.Game {
	t.Helper()
	game := puzzle.New(b.Puzzle())
	for _, letter := range letters {
		move, ok := puzzle.MoveLettered(letter)
		if !ok {
			t.Fatalf("%q is no move", letter)
		}
		game.Step(move)
	}
	return game
}

// stored returns the board's stored solutions, of which there is at least one.
func stored(t *testing.T, b Board) []string {
	t.Helper()
	if len(solutions[b.ID]) == 0 {
		t.Fatal("no stored solution")
	}
	return solutions[b.ID]
}

func activeModules(p *puzzle.Position) (count int) {
	for kind := range puzzle.KindCount {
		if kind.IsModule() && p.Active(kind) {
			count++
		}
	}
	return count
}

func withModules(count int) func(*puzzle.Position) bool {
	return func(p *puzzle.Position) bool { return activeModules(p) == count }
}

// searchAll searches breadth-first from the start.
func searchAll(b Board, options search.Options) *search.Job {
	options.Shortest = true
	job := search.NewWith(puzzle.New(b.Puzzle()), hintMemory, options)
	job.Work(proofTicks * search.TickWork)
	return job
}

// hint searches for a second at most, until there is a move to give or a proof that there is none.
func hint(game *puzzle.Game) (winnable, answered bool) {
	job := search.New(game, hintMemory)
	for tick := 0; tick < hintTicks && job.Status() == search.Searching && len(job.Moves()) == 0; tick++ {
		job.Work(search.TickWork)
	}
	winnable = len(job.Moves()) > 0
	return winnable, winnable || job.Status() == search.Impossible
}

// A shorter solution would be a way round the board's idea.
func TestStoredSolutionsWinAndAreShortest(t *testing.T) {
	eachBoard(t, func(t *testing.T, b Board, place int) {
		for n, letters := range stored(t, b) {
			var options search.Options
			game := after(t, b, letters)
			if !game.Won() {
				t.Errorf("%s does not win", letters)
			}
			if int(b.Fewest[n]) != len(letters) {
				t.Errorf("the board claims %d moves, want %d", b.Fewest[n], len(letters))
			}
			if place == modulePlace {
				options.Goal = withModules(n + 1)
				if got := activeModules(&game.Position); got != n+1 {
					t.Errorf("%s fits %d modules, want %d", letters, got, n+1)
				}
			}
			if job := searchAll(b, options); !job.Shortest() || len(job.Moves()) != len(letters) {
				t.Errorf("the search found %d moves (shortest: %t), want %d", len(job.Moves()), job.Shortest(), len(letters))
			}
		}
	})
}

func TestEachModuleCostsMoreAndOneIsCertain(t *testing.T) {
	for _, set := range Sets() {
		b := set[modulePlace]
		if s := solutions[b.ID]; len(s) != 3 || len(s[0]) >= len(s[1]) || len(s[1]) >= len(s[2]) {
			t.Errorf("%s: solutions %q, want three of rising length", b.ID, s)
		}
		if got := searchAll(b, search.Options{Goal: withModules(0)}).Status(); got != search.Impossible {
			t.Errorf("%s: a win with no module has status %d, want Impossible", b.ID, got)
		}
	}
}

func TestNoBoardIsWonWithItsSentencesUntouched(t *testing.T) {
	eachBoard(t, func(t *testing.T, b Board, _ int) {
		if got := searchAll(b, search.Options{KeepSentences: true}).Status(); got != search.Impossible {
			t.Errorf("status %d, want Impossible", got)
		}
	})
}

func TestHintAnswersAlongTheSolutions(t *testing.T) {
	const stride = 5
	eachBoard(t, func(t *testing.T, b Board, _ int) {
		for _, letters := range stored(t, b) {
			for played := 0; played < len(letters); played += stride {
				if winnable, _ := hint(after(t, b, letters[:played])); !winnable {
					t.Errorf("no hint after %q", letters[:played])
				}
			}
		}
	})
}

// wander takes random steps, undoing any that ends the game, as a player would.
func wander(game *puzzle.Game, random *exact.Rand) {
	for range 1 + random.Intn(60) {
		if game.Step(puzzle.Move(random.Intn(4))) && (game.Won() || !game.HasYou()) {
			game.Undo()
		}
	}
}

func TestHintAnswersAfterWandering(t *testing.T) {
	var asked, won, unknown int
	eachBoard(t, func(t *testing.T, b Board, _ int) {
		letters, random := stored(t, b)[0], exact.Rand(1)
		for walk := range *wanderings {
			game := after(t, b, letters[:random.Intn(len(letters))])
			wander(game, &random)
			asked++
			if winnable, answered := hint(game); winnable {
				won++
			} else if !answered {
				unknown++
				t.Logf("no answer after walk %d", walk)
			}
		}
	})
	t.Logf("%d positions: %d winnable, %d lost, %d unknown", asked, won, asked-won-unknown, unknown)
	if unknown*50 > asked {
		t.Errorf("%d of %d hints are unknown, want at most 2%%", unknown, asked)
	}
}
