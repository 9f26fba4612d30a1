package search

import "math"

// stage is a part of a job. The last two take turns for as long as they shorten the solution.
type stage uint8

const (
	glancing  stage = iota // breadth-first: it settles small boards, with a shortest solution
	exploring              // by the stepper, the hauler and the tinkerer in turn
	pruning                // errands are dropped from the solution
	rivalling              // the stepper and the tinkerer look for a shorter one
)

// The work that the bounded stages may take.
const (
	glanceWork = 8 * TickWork
	pruneWork  = 30 * TickWork
	// Rivals get this times the square of the solution's length, since a long one is the likeliest to have any.
	rivalWork     = TickWork / 48
	mostRivalWork = 100 * TickWork
)

func (j *Job) spent() int { return j.probe.Work() + j.store.work + j.ownWork }

// enter goes on to a stage, which may take that much work.
func (j *Job) enter(s stage, work int) {
	j.stage = s
	j.played = j.played[:0]
	j.expansion = expansion{}
	j.probe.Load(nil)
	j.stageEnd = j.spent() + work
	j.shares = shares{since: j.spent()}
}

// begin starts a search with an empty store.
func (j *Job) begin(s stage) {
	keys, work := math.MaxInt, math.MaxInt/2
	if s == glancing && !j.options.Shortest {
		keys, work = 1<<17, glanceWork
	}
	j.queues = [rankCount]queue{}
	j.skipped = false
	j.store.reset(keys)
	j.enter(s, work)
	j.store.visit(j.probe.Key())
	j.root = j.enqueue(&j.queues[0])
	if s == exploring && j.status == Searching {
		j.stepper = stepper{seen: make(tally, j.counters), walks: make(tally, j.counters)}
		j.hauler = &hauler{seen: make(tally, j.counters), tried: make(tally, j.counters)}
		j.tinkerer = &tinkerer{}
		j.startCatalogue()
		j.enqueue(&j.hauler.agenda[0].walks)
	}
}

// finish ends the job and lets go of its memory.
func (j *Job) finish(status Status) {
	j.status = status
	j.store = store{work: j.store.work}
	j.stepper, j.hauler, j.tinkerer, j.pruner = stepper{}, nil, nil, nil
}

// giveUp ends a stage that has run out of work, memory or positions.
func (j *Job) giveUp() {
	switch {
	case j.stage == glancing && !j.options.Shortest:
		j.begin(exploring)
	case j.moves != nil:
		j.finish(Solved)
	default:
		j.finish(Unknown)
	}
}

// afterWin goes on from a new best solution.
func (j *Job) afterWin() {
	if j.stage == glancing {
		j.shortest = !j.skipped
		j.finish(Solved)
		return
	}
	j.enter(pruning, pruneWork)
	j.pruner = &pruner{span: 1}
	j.startCatalogue() // the old one was not filled with an eye to length
}
