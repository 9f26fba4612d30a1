package wreck

import (
	"flag"
	"slices"
	"strconv"
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/boards"
	"outbound/core/puzzle"
	"outbound/core/puzzle/puzzletest"
)

var wrecks = flag.Int("wrecks", 8, "boards to generate at each level")

// walkable reports whether any walk wins that never makes or breaks a sentence.
func walkable(board puzzle.Board) bool {
	return puzzletest.WinsWithout(board, (*puzzle.Probe).Rewrote)
}

func TestWalkableSeesAPlainWin(t *testing.T) {
	board := boards.Board{Source: "OUTBOUND board 1\nsize 3x3\nDRONE IS YOU\ndrone . port\nPORT IS WIN\n"}
	if !walkable(board.Puzzle()) {
		t.Error("two steps to the right win")
	}
}

func TestWrecksAreWonOnlyByChangingRulesAndGrowWithTheLevel(t *testing.T) {
	var medians []int
	for _, level := range []float64{0, 0.5, 1} {
		var lengths []int
		sources := map[string]bool{}
		for seed := range uint32(*wrecks) {
			board := New(seed, level)
			moves := Solution(board)
			if !played(board.Puzzle(), moves).Won() {
				t.Fatalf("%s: its solution does not win\n%s", board.ID, board.Source)
			}
			if walkable(board.Puzzle()) {
				t.Errorf("%s is won by walking\n%s", board.ID, board.Source)
			}
			sources[board.Source] = true
			lengths = append(lengths, len(moves))
		}
		slices.Sort(lengths)
		medians = append(medians, lengths[len(lengths)/2])
		t.Logf("level %v: %d to %d moves, median %d", level, lengths[0], slices.Max(lengths), lengths[len(lengths)/2])
		if len(sources) < *wrecks {
			t.Errorf("level %v: only %d different boards", level, len(sources))
		}
	}
	if !slices.IsSorted(medians) || medians[0] < 15 || medians[2] > 50 {
		t.Errorf("median moves by level: %v", medians)
	}
}

func TestEveryIdeaCanBeBuiltFromTheFirstSetsProperties(t *testing.T) {
	var taught []puzzle.Kind
	for _, board := range boards.Sets()[0] {
		for _, thing := range board.Puzzle().Things {
			taught = append(taught, thing.Kind)
		}
	}
	builds := func(lock, goal *idea) bool {
		random := exact.Rand(1)
		for range wreckTries {
			w := wreck{random: &random, grade: max(lock.from, goal.from)}
			if w.build([]*idea{lock, goal}) {
				return true
			}
		}
		return false
	}
	for n := range max(len(locks), len(goals)) {
		lock, goal := &locks[n%len(locks)], &goals[n%len(goals)]
		if !builds(lock, goal) {
			t.Errorf("%s %s cannot be built", lock.name.En, goal.name.En)
		}
	}
	plain := strings.NewReplacer("?", "", "-", "", "solid", "", "danger", "")
	for _, idea := range slices.Concat(locks[:], goals[:], knottedLocks[:], knottedGoals[:]) {
		all := strings.Join([]string{idea.fixed, idea.standing, idea.wanted, idea.spare, idea.decoy, idea.hatch, idea.porch, idea.inside, idea.adrift, idea.words}, " ")
		for name := range strings.FieldsSeq(plain.Replace(all)) {
			kind, known := puzzle.KindNamed(name)
			if !known || !kind.IsObject() && !slices.Contains(taught, kind) {
				t.Errorf("%s uses %q", idea.name.En, name)
			}
		}
	}
}

func TestTheLastResortBuildsAtOnce(t *testing.T) {
	random := exact.Rand(provedSeed)
	w := wreck{random: &random}
	if !w.build(w.plan(provedSeed)) {
		t.Error("provedSeed fails")
	}
}

func TestOtherBoardsHaveNoSolutionHere(t *testing.T) {
	if moves := Solution(&boards.Board{ID: "boot"}); moves != nil {
		t.Errorf("got %v", moves)
	}
}

func TestSeedsGiveTheSameBoardsEverywhere(t *testing.T) {
	for want, generate := range map[exact.Hash]func(uint32, float64) *boards.Board{0xb125c5f25f8e0929: New, 0x8447914b6faabb2f: Knotted} {
		var hash exact.Hash
		for seed := range uint32(6) {
			board := generate(seed*0x9e3779b1, float64(seed)/5)
			for _, letter := range board.Source {
				hash = hash.Int(int(letter))
			}
		}
		if hash != want {
			t.Errorf("got %#x, want %#x", hash, want)
		}
	}
}

func BenchmarkNew(b *testing.B) {
	for _, level := range []float64{0, 0.5, 1} {
		b.Run(strconv.FormatFloat(level, 'g', -1, 64), func(b *testing.B) {
			for seed := uint32(0); b.Loop(); seed++ {
				New(seed, level)
			}
		})
	}
}
