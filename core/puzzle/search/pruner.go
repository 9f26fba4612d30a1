package search

import "outbound/core/puzzle"

// pruner shortens the solution by reading it as a list of errands, leaving some out and planning the later ones afresh.
// A detour drops out even though every move after it is then different. The first sweep, from the end, leaves out one
// errand at a time. The others take ever longer spans, and keep only the last errand of each load within them.
type pruner struct {
	chores []chore
	read   int // how many of the solution's moves they have taken in
	span   int // of the sweep in hand
	start  int // of the span in hand

	// Of its trial:
	next  int           // the chore to plan next
	done  []chore       // in place of those from start on
	plan  []puzzle.Move // still to play
	spare int           // the moves that it may still take
}

// chore is an errand, and how it was run.
type chore struct {
	errand puzzle.Errand
	walker int
	from   []puzzle.Change // the position before it
	agents uint64          // and where they stood in it
	moves  []puzzle.Move
	walked bool // its last move was only a step, so the next belongs to it too
	pushed bool // its last move shifted one thing, and did no more
}

// prune does the next piece of the pruner's work.
func (j *Job) prune() {
	r := j.pruner
	switch {
	case r.read < len(j.moves):
		j.readMove()
	case len(r.plan) > 0:
		j.playTrial()
	case r.spare > 0 && r.next < len(r.chores):
		j.planChore()
	case r.start > 0 && j.spent() < j.stageEnd:
		j.startTrial()
	default:
		j.endSweep()
	}
}

// endSweep checks the chores' moves if they are fewer, which starts the pruning again. Or else it goes on.
func (j *Job) endSweep() {
	r := j.pruner
	var moves []puzzle.Move
	for i := range r.chores {
		moves = append(moves, r.chores[i].moves...)
	}
	j.rehearse(moves)
	r.span *= 2
	r.start = len(r.chores) - r.span + 1
	if j.rehearsal == nil && (r.start <= 0 || j.spent() >= j.stageEnd) {
		j.enter(rivalling, min(len(moves)*len(moves)*rivalWork, mostRivalWork))
	}
}

// readMove adds the solution's next move to the chores. Pushes of one thing in a row make one chore.
// Each position also goes into the catalogue, for rivals to branch off from.
func (j *Job) readMove() {
	r, h, p := j.pruner, j.hauler, j.probe
	if len(r.chores) == 0 || !r.chores[len(r.chores)-1].walked {
		r.chores = append(r.chores, chore{from: p.Save(nil), agents: j.trail[r.read].agents})
	}
	last := len(r.chores) - 1
	c, m := &r.chores[last], j.moves[r.read]
	r.read++
	c.moves = append(c.moves, m)
	var free bool
	c.errand, c.walker, free = p.ErrandOf(&h.router.Terrain, m)
	count := p.Count()
	p.Keep()
	p.Try(m)
	j.played = append(j.played, m)
	j.shelve(0, j.lookRound(0), &h.router.Terrain)
	quiet := !p.Rewrote() && p.Count() == count
	c.walked = quiet && h.moved == 0 && free
	c.pushed = quiet && h.moved == 1
	if last > 0 {
		if before := &r.chores[last-1]; before.pushed && before.errand.SharesLoad(c.errand) {
			before.errand, before.pushed = c.errand, c.pushed
			before.moves = append(before.moves, c.moves...)
			r.chores = r.chores[:last]
		}
	}
	r.start = len(r.chores)
}

func (j *Job) startTrial() {
	r := j.pruner
	r.start--
	r.next = r.start
	r.done, r.spare = r.done[:0], 0
	for i := r.start; i < len(r.chores); i++ {
		r.spare += len(r.chores[i].moves)
	}
	j.probe.Load(r.chores[r.start].from)
}

func (r *pruner) leavesOut(n int) bool {
	end := min(r.start+r.span, len(r.chores))
	for later := n + 1; later < end; later++ {
		if r.chores[later].errand.SharesLoad(r.chores[n].errand) {
			return true
		}
	}
	return r.span == 1 && n == r.start
}

// planChore passes over an errand that is done already or cannot be, since the win may not need it.
func (j *Job) planChore() {
	r, p, router := j.pruner, j.probe, &j.hauler.router
	c := r.chores[r.next]
	r.next++
	if r.leavesOut(r.next - 1) {
		return
	}
	p.Survey(&router.Terrain, c.walker)
	agents := j.agents()
	if router.Calm || agents != c.agents { // or else the old moves are kept, since their timing may matter
		c.moves, _ = p.Plan(router, c.errand, nil)
	}
	if len(c.moves) > 0 {
		c.from, c.agents = p.Save(nil), agents
		r.plan, r.done = c.moves, append(r.done, c)
	}
}

// playTrial plays a move, and takes the trial's chores for the solution's if it wins.
func (j *Job) playTrial() {
	r, p := j.pruner, j.probe
	p.Continue(r.plan[0])
	r.plan = r.plan[1:]
	r.spare--
	switch {
	case j.forbidden():
	case j.arrived():
		last := &r.done[len(r.done)-1]
		last.moves = last.moves[:len(last.moves)-len(r.plan)]
		r.chores = append(r.chores[:r.start], r.done...)
	case r.spare > 0 && !p.Won():
		return
	}
	r.plan, r.spare = nil, 0
}
