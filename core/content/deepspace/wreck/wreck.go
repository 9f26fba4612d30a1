// Package wreck generates the small boards that are found aboard wrecks.
//
// Derelict deals the present season's from a bank of drawn cabins. New and Knotted serve stored runs of
// seasons 1 and 2, where a wreck is a row of compartments. Each but the last holds a lock, and the last a goal.
// Each is laid out and solved in turn, from where the one before left things, which keeps every search small.
package wreck

import (
	"slices"
	"strconv"
	"strings"

	"outbound/core/base/exact"
	"outbound/core/content/boards"
	"outbound/core/content/text"
	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
)

const (
	topGrade      = 10
	twoLocksFrom  = 7 // the grade
	wreckTries    = 5
	roomTries     = 36
	roomPositions = 2000

	// Knotted boards have two grades beyond the top: at the first the lock is knotted, and at the second the goal too.
	knottedLockGrade = topGrade + 1
	knottedGoalGrade = topGrade + 2
	knottedPositions = 16_000

	// provedSeed gives a board of grade 0 at the first try.
	provedSeed = 0
)

// New returns a board that is proved to be winnable. The level runs from 0, easy, to 1.
// Consecutive seeds take the locks, the goals and the briefings in turn.
func New(seed uint32, level float64) *boards.Board {
	return graded(seed, int(exact.Clamp(level, 0, 1)*topGrade))
}

// Knotted is New, but past the lowest levels a compartment takes more than one sentence.
func Knotted(seed uint32, level float64) *boards.Board {
	switch {
	case level < 0.15:
		return New(seed, level)
	case level < 0.4:
		return graded(seed, knottedLockGrade)
	}
	return graded(seed, knottedGoalGrade)
}

func graded(seed uint32, grade int) *boards.Board {
	w := generate(seed, grade)
	return &boards.Board{
		ID:   "wreck-" + strconv.FormatUint(uint64(seed), 10) + "-" + strconv.Itoa(grade),
		Name: w.name, Briefing: Briefings[seed%uint32(len(Briefings))],
		Source: string(boardfile.Format(w.board)),
	}
}

// Solution returns moves that win a board from this package, or nil for any other board.
func Solution(board *boards.Board) []puzzle.Move {
	if board.ID == derelictID {
		return shortest(board.Puzzle(), derelictPositions)
	}
	seedText, gradeText, _ := strings.Cut(strings.TrimPrefix(board.ID, "wreck-"), "-")
	seed, seedErr := strconv.ParseUint(seedText, 10, 32)
	grade, gradeErr := strconv.Atoi(gradeText)
	if seedErr != nil || gradeErr != nil {
		return nil
	}
	return generate(uint32(seed), grade).moves
}

// wreck is a board as far as it is built.
type wreck struct {
	hull
	random *exact.Rand
	grade  int
	name   text.Phrase
	board  puzzle.Board
	moves  []puzzle.Move // through the rooms that are furnished
}

func generate(seed uint32, grade int) *wreck {
	random := exact.Rand(seed)
	for try := range uint32(wreckTries) {
		w := &wreck{random: &random, grade: grade}
		if w.build(w.plan(seed + try/2)) {
			return w
		}
	}
	return generate(provedSeed, 0)
}

func (w *wreck) build(plan []*idea) bool {
	first, last := plan[0].name, plan[len(plan)-1].name
	w.name = text.Phrase{Ko: first.Ko + " " + last.Ko, En: first.En + " " + last.En}
	if plan[0].knotted() {
		w.hull = knottedHull()
	} else {
		w.hull = newHull(w.random, len(plan))
	}
	frame := fitting{room: &w.rooms[0], berths: w.berths, things: w.walls()}
	frame.fix("drone is you")
	frame.put("drone", false, frame.room.entry)
	frame.room = &w.rooms[len(plan)-1]
	frame.fix("wall is stop")
	w.board = puzzle.Board{Width: w.width, Height: height, Things: frame.things}
	w.berths = frame.berths

	casts := [2]cast{{puzzle.Crate, puzzle.Arc}, {puzzle.Door, puzzle.Plasma}}
	firstCast := w.random.Intn(2)
	for n, idea := range plan {
		if !w.fit(n, idea, casts[(firstCast+n)%2]) {
			return false
		}
	}
	return played(w.board, w.moves).Won()
}

// plan picks an idea for each room.
func (w *wreck) plan(turn uint32) []*idea {
	switch w.grade {
	case knottedLockGrade:
		return []*idea{w.pick(knottedLocks[:], turn), w.pick(goals[:], turn)}
	case knottedGoalGrade:
		return []*idea{w.pick(knottedLocks[:], turn), w.pick(knottedGoals[:], turn)}
	}
	plan := []*idea{w.pick(locks[:], turn)}
	for w.grade >= twoLocksFrom && len(plan) == 1 {
		second := w.pick(locks[:], uint32(w.random.Uint64()))
		shareCoolant := strings.Contains(plan[0].wanted, "coolant") && strings.Contains(second.wanted, "coolant")
		if second != plan[0] && !shareCoolant {
			plan = append(plan, second)
		}
	}
	return append(plan, w.pick(goals[:], turn))
}

func (w *wreck) pick(ideas []idea, turn uint32) *idea {
	var suited []*idea
	for n, idea := range ideas {
		if w.grade >= idea.from && (idea.until == 0 || w.grade < idea.until) {
			suited = append(suited, &ideas[n])
		}
	}
	return suited[turn%uint32(len(suited))]
}

// fit lays an idea out in the nth room until it takes enough moves to solve. Later tries ask for less.
func (w *wreck) fit(n int, idea *idea, nouns cast) bool {
	now := played(w.board, w.moves).Things()
	var taken []cell
	for _, thing := range now {
		taken = append(taken, cell{thing.X, thing.Y})
	}
	now = append(now, w.scaffold(n)...)
	share := (18 + 5*w.grade/2) / len(w.rooms) // of the moves that the whole board should take
	tries, positions := roomTries, roomPositions
	if idea.knotted() {
		share = 0
		tries = len(idea.rooms)
		positions = knottedPositions
	}
	for try := range tries {
		f := fitting{cast: nouns, random: w.random, room: &w.rooms[n], berths: w.berths, taken: slices.Clip(taken)}
		f.furnish(idea, w.clutter(try))
		if f.cramped {
			continue
		}
		trial := puzzle.Board{Width: w.width, Height: height + 1, Things: append(slices.Clip(now), f.things...)}
		moves := shortest(trial, positions)
		if len(moves) < max(share-try/3, 4) {
			continue
		}
		w.board.Things = append(w.board.Things, f.things...)
		w.moves = append(w.moves, moves...)
		w.berths = f.berths
		return true
	}
	return false
}

// clutter returns 1 for a decoy, 2 for a second loose word, 3 for both and 0 for neither.
func (w *wreck) clutter(try int) int {
	return min(w.random.Intn(2)+max(min(w.grade, 7)+2-try, 0)/4, 3)
}

// scaffold returns what stands only while the nth room is solved: a wall across the way back, and
// a goal beyond the way on, whose sentence lies in an extra row.
func (w *wreck) scaffold(n int) []puzzle.Thing {
	var f fitting
	if n > 0 {
		f.put("wall", false, w.rooms[n-1].hatch)
	}
	if n < len(w.rooms)-1 {
		f.put("tank", false, w.rooms[n+1].entry)
		for x, name := range [3]string{"tank", "is", "win"} {
			f.put(name, true, cell{x, height})
		}
	}
	return f.things
}
