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
	Unknown           // the memory ran out, or the board multiplies things or meets a limit
)

// TickWork is the work for one tick of the game: a few milliseconds, or one turn of a board on which that takes longer.
const TickWork = 600_000

// Options change what counts as a solution. The zero value asks for any win.
type Options struct {
	Goal          func(*puzzle.Position) bool // what must hold at the win; other wins are dead ends
	Until         func(*puzzle.Position) bool // if set, what is sought in place of a win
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
	active   []puzzle.Kind // the modules that they fit
	trail    []waypoint
	shortest bool

	stage     stage
	stageEnd  int // in work
	store     store
	root      node
	queues    [rankCount]queue // a breadth-first stage uses only the first
	stepper   stepper
	hauler    *hauler
	tinkerer  *tinkerer
	pruner    *pruner
	shares    shares
	counters  int  // in each of their tallies
	skipped   bool // a position was left out, so running out of them proves nothing
	positions int
	ownWork   int

	expansion expansion
	played    []puzzle.Move // from its position to the probe's
	rehearsal *rehearsal    // while set, the expansion waits

	changes []puzzle.Change
	facts   []puzzle.Fact
	leads   []uint64
}

// New starts a search for any win. The job copies the position, and holds at most memoryBytes.
func New(from *puzzle.Game, memoryBytes int) *Job { return NewWith(from, memoryBytes, Options{}) }

// NewWith is New with options.
func NewWith(from *puzzle.Game, memoryBytes int, options Options) *Job {
	j := &Job{options: options, probe: from.Probe(), memory: memoryBytes}
	// A board that multiplies things would spend all the time on huge piles.
	j.maxThings = 2*j.probe.Count() + 256
	if j.arrived() {
		j.status = Solved
		j.shortest = true
		j.active = j.probe.ActiveModules()
	} else if j.probe.Won() || j.probe.Overflowed() {
		j.status = Impossible
	}
	return j
}

// Again returns a job for the position that the game is now in, and ends this one. If that position
// lies on this job's solution, the new job is solved at once with the rest of it. Hints must be asked
// for in this way: two fresh searches can each send the player to the other's start.
func (j *Job) Again(from *puzzle.Game) *Job {
	if j.status == Searching {
		j.finish(Unknown)
	}
	key := j.probe.KeyOf(&from.Position)
	at := slices.IndexFunc(j.trail, func(w waypoint) bool { return w.key == key })
	if at < 0 || from.Won() || from.Overflowed() {
		return NewWith(from, j.memory, j.options)
	}
	// The probe stays the same, since the trail's keys are its own.
	return &Job{
		options: j.options, probe: j.probe, memory: j.memory,
		status: Solved, moves: j.moves[at:], active: j.active, trail: j.trail[at:], shortest: j.shortest,
	}
}

// Settle ends the job with the solution that it has, if it has one, rather than shorten it further.
func (j *Job) Settle() {
	if j.status == Searching && j.moves != nil {
		j.finish(Solved)
	}
}

// Rough reports whether the solution is still being cleared of detours. That is quick, and often halves it.
func (j *Job) Rough() bool { return j.status == Searching && j.stage == pruning }

// Status returns how the job stands.
func (j *Job) Status() Status { return j.status }

// Moves returns the best solution so far. There can be one while the job is still shortening it.
func (j *Job) Moves() []puzzle.Move { return j.moves }

// ActiveModules returns the modules that are active after Moves.
func (j *Job) ActiveModules() []puzzle.Kind { return j.active }

// Shortest reports whether no solution is shorter than Moves.
func (j *Job) Shortest() bool { return j.shortest }

// Positions counts the positions reached.
func (j *Job) Positions() int { return j.positions }

// Work searches until it has touched that many things, and finishes the turn in hand.
// The result does not depend on how the work is cut up.
func (j *Job) Work(budget int) {
	if j.status == Searching && j.counters == 0 {
		usable := max(j.memory-j.memory/16-2<<20, 0)
		j.counters = floorPowerOfTwo(usable / (12 * tallies))
		j.store = newStore(max(usable-tallies*j.counters, 0))
		j.begin(glancing)
	}
	for start := j.spent(); j.status == Searching && j.spent()-start < budget; {
		switch {
		case j.rehearsal != nil:
			j.rehearseMove()
		case j.stage == pruning:
			j.prune()
		case j.expansion.by == byTinkerer:
			j.tinker()
		case j.expansion.by == byHauler:
			j.haul()
		case len(j.expansion.steps) > 0:
			j.tryStep()
		default:
			j.pickPosition()
		}
	}
}
