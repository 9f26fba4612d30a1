// Package search solves boards, as a job that works a little at a time.
package search

import (
	"slices"

	"outbound/core/puzzle"
)

// Status is how a job stands.
type Status uint8

// A job is Searching until it ends in one of the other three.
const (
	Searching  Status = iota
	Solved            // Moves wins
	Impossible        // every position that can be reached was tried
	Unknown           // the memory ran out, or the board multiplies things
)

// TickWork is the work for one tick of the game: a few milliseconds, whatever the size of the board.
const TickWork = 600_000

// Options change what counts as a solution. The zero value asks for any win.
type Options struct {
	Goal          func(*puzzle.Position) bool // what must hold at the win; other wins are dead ends
	KeepSentences bool                        // no move may make or break a sentence
	Shortest      bool                        // search breadth-first to the end
}

// Job is a search from one position.
type Job struct {
	options   Options
	probe     *puzzle.Probe
	memory    int
	maxThings int

	status   Status
	moves    []puzzle.Move
	trail    []waypoint
	onTrail  tally // the facts that hold somewhere on it
	shortest bool

	stage        stage
	anchor       int // the moves of the solution that lead to where the stage starts
	trimEnd      int // in work, for all the anchors
	stageEnd     int // in work
	store        store
	queues       [rankCount]queue
	tally, walks tally
	skipped      bool // a position was left out, so running out of them proves nothing
	positions    int
	ownWork      int

	changes []puzzle.Change
	facts   []puzzle.Fact
	leads   []uint64
}

// New starts a search for any win. The job copies the position, and allocates at most memoryBytes.
func New(from *puzzle.Game, memoryBytes int) *Job { return NewWith(from, memoryBytes, Options{}) }

// NewWith is New with options.
func NewWith(from *puzzle.Game, memoryBytes int, options Options) *Job {
	j := &Job{options: options, probe: from.Probe(), memory: memoryBytes}
	// A board that multiplies things would spend all the time on huge piles.
	j.maxThings = 2*j.probe.Count() + 256
	if j.probe.Won() && j.reachedGoal() {
		j.status, j.shortest = Solved, true
	} else if j.probe.Won() || j.probe.Overflowed() {
		j.status = Impossible
	}
	return j
}

// Again returns a job for the position that the game is now in, and ends this one. If that position
// lies on this job's solution, the new job is solved at once with the rest of it. Hints must be asked
// for in this way: two fresh searches can each send the player to the other's start.
func (j *Job) Again(from *puzzle.Game) *Job {
	next := NewWith(from, j.memory, j.options)
	if next.status == Searching {
		next.followTrail(j)
	}
	if j.status == Searching {
		j.finish(Unknown)
	}
	return next
}

func (j *Job) followTrail(old *Job) {
	at := slices.IndexFunc(old.trail, func(w waypoint) bool { return w.key == j.probe.Key() })
	if at >= 0 && j.Offer(old.moves[at:]) {
		j.shortest = old.shortest
	}
}

// Offer solves the job with moves known beforehand, and reports whether they do win.
func (j *Job) Offer(moves []puzzle.Move) bool {
	if j.status != Searching || !j.adopt(moves) {
		return false
	}
	j.finish(Solved)
	return true
}

// Status returns how the job stands.
func (j *Job) Status() Status { return j.status }

// Moves returns the best solution so far. There can be one while the job is still shortening it.
func (j *Job) Moves() []puzzle.Move { return j.moves }

// Shortest reports whether no solution is shorter than Moves.
func (j *Job) Shortest() bool { return j.shortest }

// Positions counts the positions reached.
func (j *Job) Positions() int { return j.positions }

// Work searches until it has touched that many things, and finishes the position in hand.
// The result does not depend on how the work is cut up.
func (j *Job) Work(budget int) {
	if j.status == Searching && j.tally == nil {
		usable := max(j.memory-j.memory/16-2<<20, 0)
		counters := floorPowerOfTwo(usable / 24)
		j.tally, j.walks = make(tally, counters), make(tally, counters)
		j.store = newStore(max(usable-2*counters, 0))
		j.begin(glancing)
	}
	for start := j.spent(); j.status == Searching && j.spent()-start < budget; {
		j.expand()
	}
}
