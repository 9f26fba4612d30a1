package search

import "outbound/core/puzzle"

// rehearsal is a solution being checked from the root, a move at a time so that a tick can end between them.
type rehearsal struct {
	moves []puzzle.Move
	trail []waypoint // so far
}

// waypoint is the position before one of a solution's moves.
type waypoint struct {
	key    uint64
	agents uint64
}

// agents returns a key for where the things that move themselves stand.
func (j *Job) agents() (key uint64) {
	j.facts = j.probe.Facts(j.facts[:0])
	for _, f := range j.facts {
		if f.Agent {
			key += f.Key
		}
	}
	return key
}

// rehearse starts to check winning moves, unless a solution as short is known.
func (j *Job) rehearse(moves []puzzle.Move) {
	if j.moves == nil || len(moves) < len(j.moves) {
		j.probe.Load(nil)
		j.rehearsal = &rehearsal{moves: moves}
	}
}

// rehearseMove plays the rehearsal's next move, or ends it.
func (j *Job) rehearseMove() {
	r, p := j.rehearsal, j.probe
	next := len(r.trail)
	failed := next > 0 && j.forbidden()
	if next < len(r.moves) && !p.Won() && !failed {
		r.trail = append(r.trail, waypoint{p.Key(), j.agents()})
		p.Keep()
		p.Try(r.moves[next])
		return
	}
	j.rehearsal = nil
	if failed || next < len(r.moves) || !j.arrived() { // a turn at the very limit of work can go either way
		j.giveUp()
		return
	}
	j.ownWork += next * next / 8
	if straight := r.withoutLoops(); len(straight) < next {
		j.rehearse(straight)
		return
	}
	j.moves, j.trail, j.active = r.moves, r.trail, p.ActiveModules()
	j.afterWin()
}

// withoutLoops drops the moves between two visits to a position. A route can hold some, and hints would go round them for ever.
func (r *rehearsal) withoutLoops() (straight []puzzle.Move) {
	for at := 0; at < len(r.trail); at++ {
		last := len(r.trail) - 1
		for r.trail[last].key != r.trail[at].key {
			last--
		}
		at = last
		straight = append(straight, r.moves[at])
	}
	return straight
}
