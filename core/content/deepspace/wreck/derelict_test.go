package wreck

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/boards"
	"outbound/core/content/text"
	"outbound/core/puzzle"
)

const fewestMoves = 11

// flaw says how a board that the moves win falls short of its plot, if it does.
func (p *plot) flaw(board puzzle.Board, moves []puzzle.Move) string {
	if shortCut, met := p.shortCut(board, sweepLimit); shortCut != nil || met >= sweepLimit {
		return fmt.Sprintf("may be won without %s: %v", p.steps, shortCut)
	}
	if word, found := p.idleWord(board, moves); found {
		return fmt.Sprintf("makes no use of %v", word)
	}
	if way := lazyWay(board); way != "" {
		return "is won by " + way
	}
	return ""
}

func TestEveryCabinNeedsItsTrickAndYieldsToNoLazyWay(t *testing.T) {
	var lengths []int
	for n, trick := range tricks {
		plot, previous := newPlot(recipes[n].steps), 0
		for _, cabin := range trick.cabins {
			board := trick.board(cabin)
			moves := shortest(board, derelictPositions)
			if len(moves) < max(previous, fewestMoves) || len(moves) > 30 {
				t.Errorf("%q takes %d moves, after a cabin of %d", cabin, len(moves), previous)
			}
			if flaw := plot.flaw(board, moves); flaw != "" {
				t.Errorf("%q %s", cabin, flaw)
			}
			previous = len(moves)
			lengths = append(lengths, len(moves))
		}
	}
	slices.Sort(lengths)
	t.Logf("%d tricks in %d cabins: %d to %d moves, median %d", len(tricks), len(lengths), lengths[0], slices.Max(lengths), lengths[len(lengths)/2])
}

func TestNoHazardCouldAsWellBeFloorOrHull(t *testing.T) {
	for n, trick := range tricks {
		if !recipes[n].spreads {
			continue
		}
		plot := newPlot(recipes[n].steps)
		for _, cabin := range trick.cabins {
			for at := range cabin {
				if cabin[at:at+1] != trick.lastMark() {
					continue
				}
				for _, mark := range [...]string{".", "#"} {
					plainer := cabin[:at] + mark + cabin[at+1:]
					board := trick.board(plainer)
					moves := shortest(board, derelictPositions)
					if len(moves) >= fewestMoves && plot.flaw(board, moves) == "" {
						t.Errorf("%q would do as well as %q", plainer, cabin)
					}
				}
			}
		}
	}
}

func TestARunsFirstWrecksUseOnlyWordsOfTheFirstBoards(t *testing.T) {
	taught := map[puzzle.Kind]bool{}
	for _, board := range boards.Sets()[0] {
		for _, thing := range board.Puzzle().Things {
			taught[thing.Kind] = true
		}
	}
	for run := range uint32(len(tricks)) {
		for stop := range gentleStops {
			for _, thing := range Derelict(run, stop, 0, 0).Puzzle().Things {
				if !thing.Kind.IsObject() && !taught[thing.Kind] {
					t.Errorf("run %d has %v at stop %d", run, thing.Kind, stop)
				}
			}
		}
	}
}

func TestTheLazyWaysWinAPlainBoard(t *testing.T) {
	plain := trick{fixed: "DRONE IS YOU WALL IS STOP", pieces: "PORT IS WIN port"}
	board := plain.board("####### #ab.c@# #d....# ####### #######")
	if !oneChangeWins(board) || !nearestSentencesWin(board) || !randomMovesWin(board) {
		t.Error("one push makes PORT IS WIN")
	}
	if shortCut, _ := newPlot("WALL IS PORT").shortCut(board, sweepLimit); shortCut == nil {
		t.Error("no wall has to become a port")
	}
}

func TestDealtBoardsAreWonAndThePanelExplainsTheirWords(t *testing.T) {
	for seed := range uint32(6 * len(tricks)) {
		board := Derelict(seed/uint32(len(tricks)), int(seed), 0, float64(seed%5)/4)
		if !played(board.Puzzle(), Solution(board)).Won() {
			t.Errorf("turn %d is not won\n%s", seed, board.Source)
		}
		for _, thing := range board.Puzzle().Things {
			if !thing.Kind.IsObject() && text.Meanings[thing.Kind] == (text.Phrase{}) {
				t.Errorf("turn %d: nothing explains %v", seed, thing.Kind)
			}
		}
	}
}

func TestNoTrickUsesANounAndItsLookalike(t *testing.T) {
	for _, trick := range tricks {
		all := strings.ToLower(trick.fixed + " " + trick.pieces)
		for _, nouns := range lookalikes {
			if strings.Contains(all, nouns[0].object) && strings.Contains(all, nouns[1].object) {
				t.Errorf("%q has both of %v", all, nouns)
			}
		}
	}
}

// outline is equal for boards of one cabin, however they are mirrored and named.
func outline(board *boards.Board) (sum exact.Hash) {
	for _, thing := range board.Puzzle().Things {
		if thing.Kind == puzzle.Wall {
			sum += exact.Hash(min(thing.X, thing.Y)).Int(max(thing.X, thing.Y))
		}
	}
	return sum
}

func TestARunRepeatsNoTrickAndTwoRunsSeldomShareACabin(t *testing.T) {
	clues := map[text.Phrase]bool{}
	for stop := range tricks {
		clues[Derelict(1000, stop, 0, 0).Nudge] = true
	}
	if len(clues) != len(tricks) {
		t.Errorf("%d wrecks in a row have %d tricks", len(tricks), len(clues))
	}

	// Each run meets three wrecks in its first nine stops.
	const runs = 100
	random := exact.Rand(1)
	var met [runs][]exact.Hash
	for run := range met {
		first := uint32(random.Intn(math.MaxInt32))
		for n := range 3 {
			met[run] = append(met[run], outline(Derelict(first, 3*n+random.Intn(3), 0, float64(n)/4)))
		}
	}
	sharing, pairs := 0, 0
	for run := range met {
		for _, earlier := range met[:run] {
			pairs++
			if slices.ContainsFunc(met[run], func(cabin exact.Hash) bool { return slices.Contains(earlier, cabin) }) {
				sharing++
			}
		}
	}
	t.Logf("%d of %d pairs of runs share a cabin", sharing, pairs)
	if 4*sharing > pairs {
		t.Error("that is over a quarter")
	}
}

func BenchmarkDerelict(b *testing.B) {
	for seed := uint32(0); b.Loop(); seed++ {
		Derelict(seed, 5, 0, 0.5)
	}
}

// A stored run holds only its seed, so a change here changes what it means.
func TestTurnsGiveTheSameDerelictsEverywhere(t *testing.T) {
	var hash exact.Hash
	for turn := range 20 * len(tricks) {
		for _, letter := range Derelict(uint32(turn), turn%23, turn%3, float64(turn%7)/6).Source {
			hash = hash.Int(int(letter))
		}
	}
	if want := exact.Hash(0x8a66de446fe9cf1b); hash != want {
		t.Errorf("got %#x, want %#x", hash, want)
	}
}
