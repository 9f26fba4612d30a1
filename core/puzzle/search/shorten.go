package search

import (
	"slices"

	"outbound/core/puzzle"
)

// waypoint is the position before one of the solution's moves.
type waypoint struct {
	key    uint64
	agents uint64 // where the things that are YOU or MOVE stand
	tried  bool   // as the end of a shortcut from the present anchor
}

// agents returns a key for the agents among the probe's facts, which it leaves in j.facts.
func (j *Job) agents() (key uint64) {
	j.facts = j.probe.Facts(j.facts[:0])
	for _, f := range j.facts {
		if f.Agent {
			key += f.Key
		}
	}
	return key
}

// replay plays moves from the probe's position, calling each before every one, and reports whether they solve the job.
func (j *Job) replay(moves []puzzle.Move, each func()) bool {
	p := j.probe
	for _, m := range moves {
		if p.Won() || p.Overflowed() || m > puzzle.Wait {
			return false
		}
		each()
		p.Keep()
		if p.Try(m); j.forbidden() {
			return false
		}
	}
	return p.Won() && j.reachedGoal()
}

// adopt keeps moves as the solution if they solve the job.
func (j *Job) adopt(moves []puzzle.Move) bool {
	var trail []waypoint
	j.probe.Load(nil)
	j.onTrail = new([trailFlags]uint8)[:]
	solves := j.replay(moves, func() {
		trail = append(trail, waypoint{key: j.probe.Key(), agents: j.agents()})
		for _, f := range j.facts {
			*j.onTrail.counter(f.Key) = 1
		}
	})
	if solves {
		j.moves, j.trail = moves, trail
	}
	return solves
}

const trailFlags = 1 << 14

// strays reports whether the last turn put a thing, other than an agent, where the solution never has one like it.
func (j *Job) strays() bool {
	for _, f := range j.facts {
		if f.Fresh && !f.Agent && *j.onTrail.counter(f.Key) == 0 {
			return true
		}
	}
	return false
}

// shortcut reports whether the solution's later moves also win from the probe's position, and sooner.
// It is enough that the agents stand alike, so that pushes which served nothing drop out.
func (j *Job) shortcut(parent node, m puzzle.Move, agents uint64) bool {
	j.ownWork += len(j.trail) / 2
	for at := len(j.trail) - 1; at > j.anchor; at-- {
		w := &j.trail[at]
		if w.key != j.probe.Key() && (w.agents != agents || w.tried) {
			continue
		}
		w.tried = true
		way := j.way(parent, m)
		if len(way) >= at {
			return false
		}
		if j.replay(j.moves[at:], func() {}) {
			return j.adopt(append(way, j.moves[at:]...))
		}
		j.probe.Load(j.store.changes(parent))
		j.probe.Try(m)
	}
	return false
}

// way returns the moves from the root to a node of the present search, and then one more.
func (j *Job) way(parent node, m puzzle.Move) []puzzle.Move {
	return append(slices.Clone(j.moves[:j.anchor]), j.store.path(parent, m)...)
}
