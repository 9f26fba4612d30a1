// Package search solves boards, as a job that works a little at a time.
package search

import (
	"math"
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
	Unknown           // the memory ran out
)

// TickWork is the work for one tick of the game: a few milliseconds on a board of any size.
const TickWork = 600_000

// The work that the bounded stages may take.
const (
	glanceWork = 8 * TickWork
	polishWork = 12 * TickWork
)

// Options change what counts as a solution. The zero value asks for any win.
type Options struct {
	Goal          func(*puzzle.Position) bool // what must hold at the win; other wins are dead ends
	KeepSentences bool                        // no move may make or break a sentence
	Shortest      bool                        // search breadth-first to the end
}

type stage uint8

const (
	glancing  stage = iota // breadth-first, which settles small boards with a shortest solution
	exploring              // the most novel positions first
	polishing              // breadth-first, with things kept to the cells that the solution takes them through
)

// Job is a search from one position.
type Job struct {
	options   Options
	probe     *puzzle.Probe
	memory    int
	maxThings int

	status   Status
	moves    []puzzle.Move
	trail    []uint64 // the key of the position before each move
	shortest bool

	stage      stage
	stageEnd   int // in work
	store      store
	queues     [rankCount]queue
	marks      marks
	skipped    bool // a position was left out, so running out of them proves nothing
	expansions int
	positions  int
	ownWork    int

	changes []puzzle.Change
	facts   []puzzle.Fact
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
	if next.status == Searching && j.status == Solved {
		next.followTrail(j)
	}
	if j.status == Searching {
		j.finish(Unknown)
	}
	return next
}

func (j *Job) followTrail(old *Job) {
	if at := slices.Index(old.trail, j.probe.Key()); at >= 0 && j.Offer(old.moves[at:]) {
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

// Work searches until it has touched about that many things. The result does not depend on how the work is cut up.
func (j *Job) Work(budget int) {
	if j.status == Searching && j.marks == nil {
		usable := max(j.memory-j.memory/16-1<<20, 0)
		j.marks = make(marks, floorPowerOfTwo(usable/256))
		j.store = newStore(usable - 8*len(j.marks))
		j.begin(glancing)
	}
	for start := j.spent(); j.status == Searching && j.spent()-start < budget; {
		j.expand()
	}
}

func (j *Job) spent() int { return j.probe.Work() + j.ownWork }

func (j *Job) begin(s stage) {
	keys := math.MaxInt
	j.stage, j.stageEnd, j.queues, j.skipped = s, math.MaxInt, [rankCount]queue{}, false
	if s == polishing {
		keys, j.stageEnd = 1<<18, j.spent()+polishWork
	} else if s == glancing && !j.options.Shortest {
		keys, j.stageEnd = 1<<17, j.spent()+glanceWork
	}
	j.store.reset(keys)
	j.probe.Load(nil)
	j.enqueue(0, puzzle.Wait, 0)
	if j.status == Searching {
		j.store.visit(j.probe.Key())
	}
}

func (j *Job) finish(status Status) {
	j.status, j.store, j.marks = status, store{}, nil
}

// giveUp ends a stage that has run out of work or memory.
func (j *Job) giveUp() {
	switch {
	case j.stage == polishing:
		j.finish(Solved)
	case j.stage == glancing && !j.options.Shortest:
		j.begin(exploring)
	default:
		j.finish(Unknown)
	}
}

// nextRank picks a queue. Each rank gets half the turns of the one before, so none can starve the others.
func (j *Job) nextRank() (rank int, found bool) {
	j.expansions++
	turn := j.expansions
	for r := range j.queues {
		if j.queues[r].head != 0 {
			if rank, found = r, true; turn&1 == 1 {
				break
			}
			turn >>= 1
		}
	}
	return rank, found
}

// expand tries every move from the next position.
func (j *Job) expand() {
	rank, found := j.nextRank()
	if !found && !j.skipped && j.stage != polishing {
		j.finish(Impossible)
		return
	}
	if !found || j.spent() > j.stageEnd {
		j.giveUp()
		return
	}
	p := j.probe
	parent := j.store.pop(&j.queues[rank])
	p.Load(j.store.changes(parent))
	key, first := p.Key(), puzzle.Right
	if !p.HasYou() {
		first = puzzle.Wait
	}
	for m := first; m <= puzzle.Wait; m++ {
		p.Try(m)
		switch {
		case p.Overflowed() || j.options.KeepSentences && p.Rewrote():
		case p.Won():
			if j.reachedGoal() {
				j.solved(j.store.path(parent, m))
				return
			}
		case p.Key() == key || p.Hopeless():
		case p.Count() > j.maxThings:
			j.skipped = true
		default:
			if !j.reach(parent, m, rank) {
				return
			}
		}
	}
}

// reach files the probe's position if it is new, and reports whether the stage goes on.
func (j *Job) reach(parent node, m puzzle.Move, parentRank int) bool {
	p := j.probe
	j.ownWork += 24
	if j.stage == polishing && j.strays() || !j.store.visit(p.Key()) {
		return true
	}
	rank := 0
	if j.stage == exploring {
		j.facts = p.Facts(j.facts[:0])
		j.ownWork += 12 * len(j.facts)
		rank = j.marks.rank(j.facts, p.RulesKey(), !p.Rewrote(), parentRank)
	}
	return j.enqueue(parent, m, rank)
}

func (j *Job) enqueue(parent node, m puzzle.Move, rank int) bool {
	j.changes = j.probe.Save(j.changes[:0])
	n := j.store.add(parent, m, j.changes)
	if n == 0 || j.store.crowded() {
		j.giveUp()
		return false
	}
	j.positions++
	j.store.push(&j.queues[rank], n)
	return true
}

// strays reports whether the last turn put a thing where the solution never has one like it.
func (j *Job) strays() bool {
	j.facts = j.probe.Facts(j.facts[:0])
	for _, f := range j.facts {
		if f.Fresh && !f.Agent && !j.marks.has(f.Key) {
			return true
		}
	}
	return false
}

func (j *Job) reachedGoal() bool { return j.options.Goal == nil || j.options.Goal(&j.probe.Position) }

func (j *Job) solved(moves []puzzle.Move) {
	clear(j.marks)
	if j.moves == nil || len(moves) < len(j.moves) {
		j.adopt(moves)
	}
	if j.stage == exploring {
		j.begin(polishing)
		return
	}
	j.shortest = j.stage == glancing && !j.skipped
	j.finish(Solved)
}

// adopt replays moves from the root, and keeps them if they solve the job. It marks the facts on their way.
func (j *Job) adopt(moves []puzzle.Move) bool {
	p := j.probe
	p.Load(nil)
	var trail []uint64
	for _, m := range moves {
		if p.Won() || p.Overflowed() || m > puzzle.Wait {
			return false
		}
		trail = append(trail, p.Key())
		p.Keep()
		if p.Try(m); j.options.KeepSentences && p.Rewrote() {
			return false
		}
		if j.stage == exploring {
			j.facts = p.Facts(j.facts[:0])
			for _, f := range j.facts {
				j.marks.add(f.Key)
			}
		}
	}
	if !p.Won() || p.Overflowed() || !j.reachedGoal() {
		return false
	}
	j.moves, j.trail = moves, trail
	return true
}
