package search_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
	"outbound/core/puzzle/puzzletest"
	"outbound/core/puzzle/search"
)

const memory = 16 << 20

// hall takes more than a glance: IS and WIN have a long way to go, among things to push.
const hall = `OUTBOUND board 1
size 10x9
DRONE IS  YOU   . .   .     .     .   PORT .
.     .   .     . BOT .     drone .   .    .
.     .   .     . .   .     .     .   .    .
.     .   .     . .   crate .     WIN .    .
.     .   .     . .   crate IS    .   .    .
.     HOT .     . .   .     .     KEY .    .
.     .   crate . .   .     .     .   .    .
.     .   .     . .   .     .     .   .    .
CRATE IS  PUSH  . .   .     .     .   .    port`

const modules = `OUTBOUND board 1
size 6x4
DRONE IS    YOU PORT   IS WIN
TANK  IS    .   .      .  .
.     .     .   ACTIVE .  .
port  drone .   .      .  .`

func start(tb testing.TB, text string) *puzzle.Game {
	tb.Helper()
	board, err := boardfile.Parse([]byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return puzzle.New(board)
}

func finished(job *search.Job) *search.Job {
	for job.Status() == search.Searching {
		job.Work(search.TickWork)
	}
	return job
}

func wins(game *puzzle.Game, moves []puzzle.Move) bool {
	for _, m := range moves {
		if !game.Step(m) {
			return false
		}
	}
	return game.Won()
}

// fewestMoves is breadth-first search with no pruning, through Game alone. It returns 0 if nothing wins.
func fewestMoves(board puzzle.Board) (moves int, decided bool) {
	seen := map[exact.Hash]bool{}
	for level := [][]puzzle.Thing{board.Things}; len(level) > 0; {
		var next [][]puzzle.Thing
		moves++
		for _, board.Things = range level {
			game := puzzle.New(board)
			for m := range puzzle.Wait + 1 {
				if !game.Step(m) {
					continue
				}
				if game.Won() {
					return moves, true
				}
				if len(seen) > 600 || len(game.Things()) > 100 {
					return 0, false
				}
				if !seen[game.Hash(0)] {
					seen[game.Hash(0)], next = true, append(next, game.Things())
				}
				game.Undo()
			}
		}
		level = next
	}
	return 0, true
}

func TestVerdictsAgreeWithPlainSearch(t *testing.T) {
	verdicts := map[search.Status]int{}
	for seed := range 300 {
		random := exact.Rand(seed)
		var without []puzzle.Kind
		if seed%3 != 0 { // the solver prunes most where things only walk and push
			plain := []puzzle.Kind{puzzle.You, puzzle.Win, puzzle.Stop, puzzle.Push}
			without = slices.DeleteFunc(slices.Clone(puzzle.AllKinds), func(k puzzle.Kind) bool { return slices.Contains(plain, k) })
		}
		board := puzzletest.Random(&random, 4+seed%2, without...)
		want, decided := fewestMoves(board)
		if !decided {
			continue
		}
		job := finished(search.New(puzzle.New(board), 4<<20))
		verdicts[job.Status()]++
		solved := job.Status() == search.Solved && job.Shortest() && len(job.Moves()) == want && wins(puzzle.New(board), job.Moves())
		if want > 0 && !solved || want == 0 && job.Status() != search.Impossible {
			t.Fatalf("seed %d: status %d in %v, want %d moves\n%s", seed, job.Status(), job.Moves(), want, boardfile.Format(board))
		}
	}
	if verdicts[search.Solved] < 50 || verdicts[search.Impossible] < 50 {
		t.Errorf("too few of each verdict: %v", verdicts)
	}
}

// The hauler skips walks, so its "impossible" rests on knowing when a walk does nothing.
// On half of the boards the tinkerer hands it positions, and must not make it miss any.
func TestTheHaulerAgreesWithPlainSearch(t *testing.T) {
	verdicts := map[search.Status]int{}
	for seed := range 240 {
		random := exact.Rand(seed)
		board := puzzletest.Random(&random, 4+seed%2)
		if seed%3 != 0 {
			board = yard(&random)
		}
		want, decided := fewestMoves(board)
		if !decided {
			continue
		}
		job := search.New(puzzle.New(board), 4<<20).SkipGlance(seed%4 < 2)
		for job.Status() == search.Searching && job.Moves() == nil {
			job.Work(search.TickWork / 100)
		}
		job.Work(search.TickWork / 10) // to shorten it
		job.Settle()
		verdicts[job.Status()]++
		if want > 0 && !wins(puzzle.New(board), job.Moves()) || want == 0 && job.Status() != search.Impossible {
			t.Fatalf("seed %d: status %d in %v, want %d moves\n%s", seed, job.Status(), job.Moves(), want, boardfile.Format(board))
		}
	}
	if verdicts[search.Solved] < 30 || verdicts[search.Impossible] < 30 {
		t.Errorf("too few of each verdict: %v", verdicts)
	}
}

// yard returns a board whose sentences, in a block along the top, give random properties to the drone and to what is in its way.
func yard(random *exact.Rand) puzzle.Board {
	const width, depth = 5, 3
	b := puzzle.Board{Width: width}
	properties := slices.DeleteFunc(slices.Clone(puzzle.AllKinds), func(k puzzle.Kind) bool {
		return !k.IsProperty() || k == puzzle.You || k == puzzle.Win
	})
	property := func() puzzle.Kind { return properties[random.Intn(len(properties))] }
	objects := []puzzle.Kind{puzzle.Drone, puzzle.Port, puzzle.Bot, puzzle.Wall}
	for _, sentence := range [][]puzzle.Kind{
		{puzzle.Bot, puzzle.Is, property(), puzzle.And, property()},
		{puzzle.Wall, puzzle.Is, property(), puzzle.And, property()},
		{objects[random.Intn(len(objects))], puzzle.Has, objects[random.Intn(len(objects))]},
		{puzzle.Drone, puzzle.Is, puzzle.You, puzzle.And, property()},
		{puzzle.Port, puzzle.Is, puzzle.Win, puzzle.And, property()},
	} {
		for x, kind := range sentence {
			b.Things = append(b.Things, puzzle.Thing{Kind: kind, Word: true, X: x, Y: b.Height})
		}
		b.Height++
	}
	for n := range 8 {
		kind := objects[min(n, 2+n%2)]
		b.Things = append(b.Things, puzzle.Thing{Kind: kind, X: random.Intn(width), Y: b.Height + random.Intn(depth), Facing: puzzle.Move(random.Intn(4))})
	}
	b.Height += depth
	return b
}

func TestALongSolutionIsShortenedAndDoesNotDependOnTheBudget(t *testing.T) {
	job, first := search.New(start(t, hall), memory), 0
	for job.Status() == search.Searching {
		job.Work(1)
		if first == 0 {
			first = len(job.Moves())
			if first > 0 && !job.Rough() {
				t.Error("the first solution is not called rough")
			}
		}
	}
	if !wins(start(t, hall), job.Moves()) || job.Shortest() || len(job.Moves()) >= first {
		t.Errorf("%d moves, from %d; shortest %v", len(job.Moves()), first, job.Shortest())
	}
	if other := finished(search.New(start(t, hall), memory)); !slices.Equal(other.Moves(), job.Moves()) {
		t.Errorf("%v in ticks, %v in crumbs", other.Moves(), job.Moves())
	}
}

func TestHintsLeadToAWin(t *testing.T) {
	game := start(t, hall)
	job := finished(search.New(game, memory))
	game.Step(puzzle.Left)
	job = finished(job.Again(game))
	for left := len(job.Moves()); !game.Won(); left-- {
		if job.Status() != search.Solved || len(job.Moves()) != left {
			t.Fatalf("status %d with %d moves, want %d at once", job.Status(), len(job.Moves()), left)
		}
		game.Step(job.Moves()[0])
		job = job.Again(game)
	}
	if job.Status() != search.Solved || len(job.Moves()) != 0 {
		t.Errorf("a won game has status %d and moves %v", job.Status(), job.Moves())
	}
}

func TestOptions(t *testing.T) {
	tank := func(p *puzzle.Position) bool { return p.Active(puzzle.Tank) }
	for name, c := range map[string]struct {
		options search.Options
		status  search.Status
		moves   int
	}{
		"any win":                {search.Options{}, search.Solved, 1},
		"no sentence":            {search.Options{KeepSentences: true}, search.Solved, 1},
		"the tank":               {search.Options{Goal: tank, Shortest: true}, search.Solved, 11},
		"the tank, no sentences": {search.Options{Goal: tank, KeepSentences: true}, search.Impossible, 0},
	} {
		if job := finished(search.NewWith(start(t, modules), memory, c.options)); job.Status() != c.status || len(job.Moves()) != c.moves {
			t.Errorf("%s: status %d, moves %v", name, job.Status(), job.Moves())
		}
	}
}

func TestSettlingNeedsASolution(t *testing.T) {
	job := search.New(start(t, hall), memory)
	for job.Moves() == nil {
		job.Settle()
		if job.Status() != search.Searching {
			t.Fatal("settled with no solution")
		}
		job.Work(search.TickWork)
	}
	job.Settle()
	if job.Status() != search.Solved || job.Rough() || job.Shortest() || !wins(start(t, hall), job.Moves()) {
		t.Errorf("status %d, shortest %v, moves %v", job.Status(), job.Shortest(), job.Moves())
	}
}

func TestRunningOutOfMemoryIsUnknown(t *testing.T) {
	never := search.Options{Goal: func(*puzzle.Position) bool { return false }}
	for _, limit := range []int{0, 8 << 20} {
		game := start(t, hall)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		job := finished(search.NewWith(game, limit, never))
		runtime.ReadMemStats(&after)
		if used := int(after.TotalAlloc - before.TotalAlloc); job.Status() != search.Unknown || used > max(limit, 1<<20) {
			t.Errorf("status %d after %d bytes of %d", job.Status(), used, limit)
		}
	}
}

func TestABoardThatMultipliesIsNotCalledImpossible(t *testing.T) {
	game := start(t, "OUTBOUND board 1\nsize 20x1\nBOT IS KEY AND ARC . KEY AND ARC IS BOT . DRONE IS YOU . PORT IS WIN bot")
	if job := finished(search.New(game, memory)); job.Status() != search.Unknown {
		t.Errorf("status %d", job.Status())
	}
}

// BenchmarkTick times TickWork on boards that spend it in different ways.
func BenchmarkTick(b *testing.B) {
	large := func(rule, fill string) string {
		return "OUTBOUND board 1\nsize 64x64\nPORT IS WIN " + rule + strings.Repeat(" .", 57) + " drone\n" + strings.Repeat(strings.Repeat(fill, 16)+"\n", 63)
	}
	for name, text := range map[string]string{
		"small":  hall,
		"floor":  large("DRONE IS YOU", "floor floor floor floor "),
		"crowd":  large("BOT IS YOU", "bot bot bot . "),
		"speech": large("DRONE IS YOU", "KEY . IS . "),
	} {
		b.Run(name, func(b *testing.B) {
			never := search.Options{Goal: func(*puzzle.Position) bool { return false }}
			job := search.NewWith(start(b, text), 64<<20, never)
			for b.Loop() {
				job.Work(search.TickWork)
				if job.Status() != search.Searching {
					job = job.Again(start(b, text))
				}
			}
		})
	}
}
