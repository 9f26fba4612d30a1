package search

import (
	"math/bits"

	"outbound/core/puzzle"
)

// hauler is the explorer that tries whole routes: a walk and a push, or a thing pushed across the board
// to where it would matter. It stores only their ends, and plays them by the real rules.
type hauler struct {
	agenda agenda
	seen   tally // features
	tried  tally // landings and sceneries
	atlas  puzzle.Atlas

	// Of the position being expanded:
	router puzzle.Router
	origin view
	routes []puzzle.Route // chosen to be tried
	begun  int            // how many of them have been
	routed bool           // it has any, and not only single moves

	// The moves being tried, of which the job has played some:
	plan    []puzzle.Move
	repeats int // how often the last of them has been played again

	judgement
}

const (
	maxRepeats = 16
	// A landing is worth trying again whenever the work has doubled, from about 50 ticks on.
	firstEpochBits = 25
)

// pickLane starts the hauler's next expansion.
func (j *Job) pickLane() {
	h, p := j.hauler, j.probe
	lane := h.agenda.next()
	if lane < 0 {
		j.runOut()
		return
	}
	n := j.store.pop(h.agenda[lane].take())
	j.open(n, lane, byHauler)
	j.ownWork += len(h.agenda)
	h.plan, h.routes, h.begun = h.plan[:0], h.routes[:0], 0
	r := &h.router
	r.Forget()
	h.origin = j.lookRound(int(n))
	// Until may ask where YOU stands, so no cell of a walk can be skipped.
	r.Calm = r.Calm && j.options.Until == nil && j.settled()
	if r.Calm {
		j.expansion.steps = nil
		h.routed = j.visit(r.Key)
	} else {
		h.routed = h.tried.within(h.origin.scenery, 2)
	}
	if h.routed {
		for route := range p.Exits(r) {
			h.routes = append(h.routes, route)
		}
	}
	if j.store.crowded() {
		j.giveUp()
	}
}

// settled reports whether waiting changes nothing.
func (j *Job) settled() bool {
	p := j.probe
	p.Try(puzzle.Wait)
	return p.Key() == j.expansion.key && !p.Won() && !p.Overflowed()
}

// haul does the next piece of the hauler's expansion.
func (j *Job) haul() {
	h := j.hauler
	switch {
	case len(j.played) < len(h.plan):
		j.followPlan()
	case len(j.expansion.steps) > 0:
		h.plan = append(h.plan[:0], j.nextStep())
		j.startPlan(0)
	case h.begun < len(h.routes):
		var walk int
		h.plan, walk = j.probe.Spell(&h.router, h.routes[h.begun], h.plan[:0])
		h.begun++
		j.startPlan(walk)
	case h.router.HasLoads():
		j.chooseHauls()
	default:
		work := j.spent() - j.expansion.since
		h.agenda[j.expansion.rank].spent += work * weight(j.expansion.rank)
		j.expansion = expansion{}
	}
}

// startPlan goes back to the position being expanded. If that is calm, a walk at the start needs no turns.
func (j *Job) startPlan(walk int) {
	h := j.hauler
	if !h.router.Calm {
		walk = 0
	}
	j.played = append(j.played[:0], h.plan[:walk]...)
	j.probe.Walk(&h.router, j.played)
	h.repeats = 0
}

// playPlanned plays the plan's next move.
func (j *Job) playPlanned() puzzle.Move {
	m := j.hauler.plan[len(j.played)]
	j.played = append(j.played, m)
	j.probe.Continue(m)
	return m
}

// followPlan plays a move, and files the position if it was the last.
func (j *Job) followPlan() {
	h, p := j.hauler, j.probe
	before := p.Key()
	m := j.playPlanned()
	if !j.goesOn() {
		h.plan = h.plan[:0]
		if p.Overflowed() { // such a turn takes several ticks, and most routes would meet another
			h.routes = h.routes[:0]
			h.router.Forget()
		}
		return
	}
	if len(j.played) < len(h.plan) {
		return
	}
	h.moved = 0
	j.reach()
	// Routes foresee neither a row of things being pushed, nor what comes of holding one key down.
	heldDown := !h.router.Calm && len(h.plan) == h.repeats+1
	if h.routed && h.repeats < maxRepeats && p.Key() != before && (h.moved > 1 || heldDown) {
		h.repeats++
		h.plan = append(h.plan, m)
	}
}

// fileHaul queues a position that is new to the hauler. If it found other rooms or another setting, the tinkerer gets it too.
func (j *Job) fileHaul() {
	h := j.hauler
	n := j.enqueue(j.judge())
	v := h.judged
	differs := v.setting != h.origin.setting || v.rooms != h.origin.rooms
	if n != 0 && j.expansion.by == byHauler && v.rooms != 0 && differs {
		j.shelve(n, v, &h.terrain)
	}
}

// chooseHauls plans the pushing of one more thing, and keeps the routes that promise something new.
func (j *Job) chooseHauls() {
	h, p := j.hauler, j.probe
	rooms := h.origin.rooms + uint64(bits.Len(uint(j.spent()>>firstEpochBits)))<<40
	here := rooms + h.origin.setting
	for route, end := p.Hauls(&h.router); route < end; route++ {
		l := p.Landing(&h.router, route)
		wanted := l.Spot != 0 && h.tried.within(l.Spot+rooms, 1)
		for _, key := range [...]uint64{l.Contact, l.Phrases[0], l.Phrases[1]} {
			if key != 0 && (h.tried.within(key+here, 2) || h.tried.within(key+l.Spot+here, 1)) {
				wanted = true
			}
		}
		completes := l.Sentence != 0 && h.tried.within(l.Sentence+j.expansion.key, 1)
		if wanted || completes {
			h.routes = append(h.routes, route)
		}
	}
}
