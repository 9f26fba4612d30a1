package search

import (
	"slices"

	"outbound/core/puzzle"
)

// expansion is a position whose moves are being tried, one at a time so that a tick can end between them.
type expansion struct {
	parent node
	key    uint64
	steps  []puzzle.Move // still to try
	rank   int           // of its queue, or its lane
	by     explorer
	depth  int // the moves from the root to it; counted only where the catalogue or a rival needs them
	since  int // the work spent before it
}

var everyMove = [...]puzzle.Move{puzzle.Right, puzzle.Up, puzzle.Left, puzzle.Down, puzzle.Wait}

// open starts the expansion of a node.
func (j *Job) open(n node, rank int, by explorer) {
	since := j.spent()
	j.probe.Load(j.store.changes(n))
	j.expansion = expansion{parent: n, key: j.probe.Key(), steps: everyMove[:], rank: rank, by: by, since: since}
	if j.stage == rivalling || by != byStepper {
		j.expansion.depth = j.store.depth(n)
	}
	if !j.probe.HasYou() {
		j.expansion.steps = everyMove[puzzle.Wait:]
	}
}

// nextStep takes one of the expansion's single moves.
func (j *Job) nextStep() puzzle.Move {
	m := j.expansion.steps[0]
	j.expansion.steps = j.expansion.steps[1:]
	return m
}

// tryStep tries the expansion's next move.
func (j *Job) tryStep() {
	j.played = append(j.played[:0], j.nextStep())
	j.probe.Try(j.played[0])
	if j.goesOn() && j.probe.Key() != j.expansion.key {
		j.reach()
	}
}

// pickPosition starts the next explorer's expansion.
func (j *Job) pickPosition() {
	by := j.nextExplorer()
	rank := slices.IndexFunc(j.queues[:], func(q queue) bool { return q.head != 0 })
	switch {
	case rank < 0:
		j.runOut()
	case j.spent() > j.stageEnd:
		j.giveUp()
	case by == byHauler:
		j.pickLane()
	case by == byTinkerer:
		j.startOuting()
	default:
		j.played = j.played[:0]
		j.open(j.store.pop(&j.queues[rank]), rank, byStepper)
		if j.tooLong() {
			j.expansion.steps = nil
		}
	}
}

// depth counts the moves from the root to the probe's position.
func (j *Job) depth() int { return j.expansion.depth + len(j.played) }

// tooLong reports whether no way on from the probe's position could beat the solution.
func (j *Job) tooLong() bool { return j.moves != nil && j.depth()+1 >= len(j.moves) }

// runOut ends a stage that has no position left. The stepper or the hauler would reach them all by itself.
func (j *Job) runOut() {
	if j.skipped || j.moves != nil {
		j.giveUp()
	} else {
		j.finish(Impossible)
	}
}

// goesOn deals with a turn that ends the game or the search, and reports whether the last one did neither.
func (j *Job) goesOn() bool {
	p := j.probe
	switch {
	case p.Overflowed():
		j.skipped = true
	case j.forbidden():
	case j.arrived():
		j.rehearse(append(j.store.path(j.expansion.parent), j.played...))
	case p.Won():
	case p.Count() > j.maxThings:
		j.skipped = true
	default:
		return true
	}
	return false
}

func (j *Job) forbidden() bool {
	return j.probe.Overflowed() || j.options.KeepSentences && j.probe.Rewrote()
}

// arrived reports whether the probe's position is what the job seeks.
func (j *Job) arrived() bool {
	position := &j.probe.Position
	if j.options.Until != nil {
		return j.options.Until(position)
	}
	return position.Won() && (j.options.Goal == nil || j.options.Goal(position))
}

// reach files the probe's position if it is new.
func (j *Job) reach() {
	j.ownWork += 24
	switch {
	case !j.visit(j.probe.Key()):
	case j.store.crowded():
		j.giveUp()
	case j.options.Until == nil && j.probe.Hopeless():
	case j.expansion.by != byStepper:
		j.fileHaul()
	case j.stage != glancing:
		j.enqueue(&j.queues[j.rank(j.expansion.rank)])
	default:
		j.enqueue(&j.queues[0])
	}
}

// visit reports whether a key is new to the search in hand. The stepper and the hauler share a table, but not what they have seen.
func (j *Job) visit(key uint64) bool {
	if j.expansion.by != byStepper {
		key = ^key
	}
	return j.store.visit(key)
}

// save stores the probe's position. It returns no node if there is no room.
func (j *Job) save() node {
	j.changes = j.probe.Save(j.changes[:0])
	n := j.store.add(j.expansion.parent, j.played, j.changes)
	if n != 0 {
		j.positions++
	}
	return n
}

// enqueue stores the probe's position, or ends the stage if there is no room.
func (j *Job) enqueue(q *queue) node {
	n := j.save()
	if n == 0 {
		j.giveUp()
	} else {
		j.store.push(q, n)
	}
	return n
}
