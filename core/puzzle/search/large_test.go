package search_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"outbound/core/puzzle/search"
)

// largeBoard is a board of the size that people make. Its file starts with a line "solution MOVES".
type largeBoard struct{ name, text, solution string }

// largeBoards reads a set: "tuning", "hard", whose boards each hide a trick, or "unseen", which is only for measuring.
func largeBoards(tb testing.TB, set string) (boards []largeBoard) {
	files, err := filepath.Glob("testdata/" + set + "/*.txt")
	if err != nil || len(files) == 0 {
		tb.Fatal("no boards in", set, err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			tb.Fatal(err)
		}
		boards = append(boards, largeBoard{file, string(data), strings.Fields(string(data))[1]})
	}
	return boards
}

// solvedWithin reports whether the search finds a win in that many ticks. A false verdict fails the test.
func solvedWithin(tb testing.TB, b largeBoard, ticks int) bool {
	job := search.New(start(tb, b.text), 256e6)
	for ; ticks > 0 && job.Status() == search.Searching && job.Moves() == nil; ticks-- {
		job.Work(search.TickWork)
	}
	if job.Status() == search.Impossible || job.Moves() != nil && !wins(start(tb, b.text), job.Moves()) {
		tb.Errorf("%s: status %d, moves %v", b.name, job.Status(), job.Moves())
	}
	return job.Moves() != nil
}

func TestLargeBoardsAreLargeAndCanBeWon(t *testing.T) {
	for _, b := range largeBoards(t, "*") {
		game := played(t, b.text, b.solution)
		width, height := game.Size()
		if cells, moves := width*height, len(b.solution); !game.Won() || cells < 300 || cells > 600 || moves < 40 || moves > 150 {
			t.Errorf("%s: %d cells, %d moves, won %v", b.name, cells, moves, game.Won())
		}
	}
}

func TestMostLargeBoardsAreSolvedSoon(t *testing.T) {
	const stride, ticks = 8, 250
	boards := largeBoards(t, "tuning")
	tried, solved := 0, 0
	for n := 0; n < len(boards); n += stride {
		tried++
		if solvedWithin(t, boards[n], ticks) {
			solved++
		}
	}
	if solved <= tried/2 {
		t.Errorf("%d of %d solved", solved, tried)
	}
}

func TestMostHardBoardsAreSolved(t *testing.T) {
	const ticks = 250
	boards := largeBoards(t, "hard")
	solved := 0
	for _, b := range boards {
		if solvedWithin(t, b, ticks) {
			solved++
		}
	}
	if solved <= len(boards)/2 {
		t.Errorf("%d of %d solved", solved, len(boards))
	}
}

func TestLargeSolutionsEndUpAboutAsShortAsTheAuthors(t *testing.T) {
	const stride = 12
	boards := largeBoards(t, "tuning")
	found, written := 0, 0
	for n := 0; n < len(boards); n += stride {
		job := finished(search.New(start(t, boards[n].text), 64<<20))
		if !wins(start(t, boards[n].text), job.Moves()) {
			t.Errorf("%s: status %d, moves %v", boards[n].name, job.Status(), job.Moves())
		}
		found += len(job.Moves())
		written += len(boards[n].solution)
	}
	if found > written {
		t.Errorf("%d moves in all, against %d", found, written)
	}
}

// BenchmarkLarge reports the share of each set that is solved in about five seconds' worth of ticks.
func BenchmarkLarge(b *testing.B) {
	const ticks = 2000
	for _, set := range []string{"tuning", "hard", "unseen"} {
		b.Run(set, func(b *testing.B) {
			boards := largeBoards(b, set)
			solved := 0
			for b.Loop() {
				for _, board := range boards {
					if solvedWithin(b, board, ticks) {
						solved++
					}
				}
			}
			b.ReportMetric(100*float64(solved)/float64(b.N*len(boards)), "%solved")
		})
	}
}
