package search

import (
	"math"
	"slices"

	"outbound/core/puzzle"
)

// stage is one of the searches that a job runs in turn. All but exploring are breadth-first.
// In the last two, things other than agents keep to the cells that the solution takes them through.
type stage uint8

const (
	glancing  stage = iota // settles small boards, with a shortest solution
	exploring              // the most novel positions first
	trimming               // from each position on the solution, for a quicker way to a later one
	polishing              // from the root again
)

// The work that the bounded stages may take. After a long exploration, trimming takes more.
const (
	glanceWork = 8 * TickWork
	trimWork   = 8 * TickWork
	polishWork = 8 * TickWork
)

func (j *Job) spent() int { return j.probe.Work() + j.ownWork }

func (j *Job) begin(s stage) {
	if s == trimming && (j.anchor >= len(j.moves)-1 || j.spent() > j.trimEnd) {
		s, j.anchor = polishing, 0
	}
	keys, work := math.MaxInt, math.MaxInt/2
	switch {
	case s == glancing && !j.options.Shortest:
		keys, work = 1<<17, glanceWork
	case s == trimming:
		keys, work = 1<<12, (j.trimEnd-j.spent())/(len(j.moves)-j.anchor)*2
	case s == polishing:
		keys, work = 1<<17, polishWork
	}
	j.stage, j.queues, j.skipped = s, [rankCount]queue{}, false
	j.store.reset(keys)
	j.probe.Load(nil)
	j.replay(j.moves[:j.anchor], func() {})
	for i := range j.trail {
		j.trail[i].tried = false
	}
	j.stageEnd = j.spent() + work
	if j.enqueue(0, puzzle.Wait, 0) {
		j.store.visit(j.probe.Key())
	}
}

func (j *Job) finish(status Status) {
	j.status, j.store, j.tally, j.walks = status, store{}, nil, nil
}

// giveUp ends a stage that has run out of work, memory or positions.
func (j *Job) giveUp() {
	switch {
	case j.stage == polishing:
		j.finish(Solved)
	case j.stage == trimming:
		j.anchor++
		j.begin(trimming)
	case j.stage == glancing && !j.options.Shortest:
		j.begin(exploring)
	default:
		j.finish(Unknown)
	}
}

// expand tries every move from the next position.
func (j *Job) expand() {
	rank := slices.IndexFunc(j.queues[:], func(q queue) bool { return q.head != 0 })
	if rank < 0 && !j.skipped && j.moves == nil {
		j.finish(Impossible)
		return
	}
	if rank < 0 || j.spent() > j.stageEnd {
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
		switch p.Try(m); {
		case j.forbidden():
		case p.Won():
			if j.reachedGoal() {
				j.solved(j.way(parent, m))
				return
			}
		case p.Key() == key:
		case p.Count() > j.maxThings:
			j.skipped = true
		case !j.reach(parent, m, rank):
			return
		}
	}
}

func (j *Job) forbidden() bool {
	return j.probe.Overflowed() || j.options.KeepSentences && j.probe.Rewrote()
}

func (j *Job) reachedGoal() bool { return j.options.Goal == nil || j.options.Goal(&j.probe.Position) }

// reach files the probe's position if it is new, and reports whether the stage goes on.
func (j *Job) reach(parent node, m puzzle.Move, parentRank int) bool {
	j.ownWork += 24
	var agents uint64
	if j.stage >= trimming {
		if agents = j.agents(); j.strays() {
			return true
		}
	}
	if !j.store.visit(j.probe.Key()) {
		return true
	}
	rank := 0
	switch {
	case j.store.crowded():
		j.giveUp()
		return false
	case j.probe.Hopeless():
		return true
	case j.stage == exploring:
		rank = j.rank(parentRank)
	case j.stage == trimming && j.shortcut(parent, m, agents):
		j.begin(trimming)
		return false
	}
	return j.enqueue(parent, m, rank)
}

func (j *Job) enqueue(parent node, m puzzle.Move, rank int) bool {
	j.changes = j.probe.Save(j.changes[:0])
	n := j.store.add(parent, m, j.changes)
	if n == 0 {
		j.giveUp()
		return false
	}
	j.positions++
	j.store.push(&j.queues[rank], n)
	return true
}

func (j *Job) solved(moves []puzzle.Move) {
	if j.moves == nil || len(moves) < len(j.moves) {
		j.adopt(moves)
	}
	switch {
	case j.stage == exploring:
		j.trimEnd = j.spent() + max(trimWork, j.spent()/3)
		j.begin(trimming)
	case j.stage == trimming && j.anchor > 0:
		j.anchor = 0
		j.begin(polishing)
	default:
		j.shortest = j.stage == glancing && !j.skipped
		j.finish(Solved)
	}
}
