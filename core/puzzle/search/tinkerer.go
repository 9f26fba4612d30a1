package search

import "outbound/core/puzzle"

// tinkerer is the explorer that goes on outings: from a position in its catalogue, it tries a few random ideas in a row,
// such as a whole sentence built word by word. It gets deep quickly, but proves nothing.
// It borrows the hauler's router and plan, since their turns never overlap.
type tinkerer struct {
	catalogue catalogue
	muse      puzzle.Muse

	// Of the outing in hand:
	idea   puzzle.Idea
	ideas  int // still to come
	walker int // which YOU runs the errands
}

const mostIdeas = 4

// startOuting starts the tinkerer's next expansion.
func (j *Job) startOuting() {
	t, h := j.tinkerer, j.hauler
	j.open(t.catalogue.browse(&t.muse), len(h.agenda)/2, byTinkerer)
	j.played, h.plan = j.played[:0], h.plan[:0]
	t.idea = puzzle.Idea{}
	t.ideas = 1 + t.muse.Intn(mostIdeas)
	t.walker = t.muse.Intn(puzzle.MaxThings)
}

// tinker does the next piece of an outing.
func (j *Job) tinker() {
	t, p := j.tinkerer, j.probe
	if len(j.played) < len(j.hauler.plan) {
		j.runErrand()
		return
	}
	if j.tooLong() || p.Hopeless() || !j.takeStock() || t.ideas+t.idea.Count == 0 {
		j.expansion = expansion{}
		return
	}
	j.planErrand()
}

// takeStock files the position, and hands it to the hauler too if it is of a new sort. It reports whether to go on.
func (j *Job) takeStock() bool {
	h, p := j.hauler, j.probe
	v := j.lookRound(j.tinkerer.walker)
	if h.router.Reach == 0 {
		h.plan, j.tinkerer.idea.Count = h.plan[:len(j.played)], 0
		return p.Restless()
	}
	if len(j.played) > 0 && j.shelve(0, v, &h.router.Terrain) && j.stage == exploring {
		j.reach()
	}
	h.origin = v
	return j.status == Searching
}

// planErrand plans the idea's next errand, or the first of a new idea. If there is no way, it drops the idea.
func (j *Job) planErrand() {
	t, h, p := j.tinkerer, j.hauler, j.probe
	r := &h.router
	p.Keep()
	if t.idea.Count == 0 {
		t.ideas--
		t.idea = p.Imagine(&t.muse, &r.Terrain)
	}
	if t.idea.Count == 0 {
		return
	}
	t.idea.Count--
	var walk int
	h.plan, walk = p.Plan(r, t.idea.Errands[t.idea.Count], h.plan)
	if len(h.plan) == len(j.played) {
		t.idea.Count = 0
		return
	}
	if r.Calm {
		j.expansion.key = p.Key()
		if !j.settled() {
			walk = len(j.played)
		}
		p.Walk(r, h.plan[len(j.played):walk])
		j.played = append(j.played[:0], h.plan[:walk]...)
	}
}

// runErrand plays a move of the plan. The plan ends early if that changes nothing.
func (j *Job) runErrand() {
	t, h, p := j.tinkerer, j.hauler, j.probe
	before, count := p.Key(), p.Count()
	m := j.playPlanned()
	if !j.goesOn() {
		j.expansion = expansion{}
		return
	}
	if p.Key() == before {
		h.plan = h.plan[:len(j.played)]
	} else if len(j.played) == len(h.plan) && t.idea.Count == 0 && t.idea.Repeats > 0 {
		t.idea.Repeats--
		h.plan = append(h.plan, m)
	}
	if len(j.played) < len(h.plan) && (p.Rewrote() || p.Count() != count) {
		j.takeStock()
	}
}
