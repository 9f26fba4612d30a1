package puzzle

import "math/bits"

// Router plans routes over a terrain without taking turns. It takes the rest of the board to stand still,
// so a route is only a proposal, except that the walk to an exit of a Calm terrain is certain.
type Router struct {
	Terrain

	legs    []leg
	exits   int    // how many legs come first, and are routes by themselves
	loads   region // the cells that exits push into, still to be hauled
	floor   region // the free cells, once the thing being hauled has left its own
	load    slot
	onward  [cellCount]Move // towards the end of the walk being spelt
	queue   []cell
	waiting [2][mostErrandLegs]Route // room for findHaul
}

// leg is a walk and then one more step.
type leg struct {
	from   cell // the end of the walk
	move   Move
	before Route
}

func (l leg) into() cell { return l.from.towards(l.move) }

// Route names the legs that lead up to one. It lasts until its router next plans.
type Route int32

const noRoute Route = -1

// maxLegs bounds the planning for one thing, so that it stays within a tick.
const maxLegs = 2048

// Forget drops the routes of the last position.
func (r *Router) Forget() {
	r.legs = r.legs[:0]
	r.loads = region{}
}

// Exits plans every step out of the cells that YOU can walk to, but those that do nothing. They are the routes below end.
func (p *Probe) Exits(r *Router) (end Route) {
	r.Forget()
	for y := range p.height {
		for row := r.reach[y]; row != 0; row &= row - 1 {
			for m := range Wait {
				p.addExit(r, leg{cellAt(bits.TrailingZeros64(row), y), m, noRoute})
			}
		}
	}
	p.work += 6 * r.Reach
	r.exits = len(r.legs)
	return Route(r.exits)
}

func (p *Probe) addExit(r *Router, l leg) {
	to := l.into()
	if !p.inside(to) {
		if r.fragile {
			r.legs = append(r.legs, l)
		}
		return
	}
	if r.reach.has(to) || r.cells[barrier].has(to) {
		return
	}
	r.legs = append(r.legs, l)
	if r.cells[movable].has(to) {
		r.loads.add(to)
	}
}

// HasLoads reports whether Hauls has a thing left to plan for.
func (r *Router) HasLoads() bool { return r.loads != region{} }

// Hauls goes back to the base, and plans the ways to push the next of the things that YOU can get at.
// They are the routes from first up to end.
func (p *Probe) Hauls(r *Router) (first, end Route) {
	p.restore(p.base)
	origin := r.loads.first()
	r.loads.remove(origin)
	r.load = p.loadIn(origin)
	if r.load == 0 {
		return 0, 0
	}
	r.floor = r.free
	r.floor.add(origin)
	r.legs = r.legs[:r.exits]
	for _, l := range r.legs {
		if l.into() == origin && p.inside(origin.towards(l.move)) {
			r.legs = append(r.legs, l)
		}
	}
	seeds := len(r.legs)
	var pushed [Wait]region
	for n := r.exits; n < min(len(r.legs), r.exits+maxLegs); n++ {
		p.extend(r, Route(n), &pushed)
	}
	return Route(seeds), Route(len(r.legs))
}

// loadIn returns a thing in a cell that can be pushed, or 0.
func (p *Probe) loadIn(c cell) (load slot) {
	for i := p.top[c]; i != 0; i = p.nextRun(i) {
		if p.is(i, Push) {
			load = i
		}
	}
	return load
}

// extend adds the pushes that can follow a route, unless one was already planned in that cell and direction.
func (p *Probe) extend(r *Router, route Route, pushed *[Wait]region) {
	last := r.legs[route]
	you := last.into()
	load := you.towards(last.move)
	p.work += 8
	if !r.floor.has(load) {
		return
	}
	for _, turn := range [...]Move{0, 1, 3} {
		m := (last.move + turn) & 3
		side := load.towards(m.reversed())
		if pushed[m].has(load) || !p.inside(load.towards(m)) || !p.within(&r.floor, side) {
			continue
		}
		if turn == 0 || p.within(&r.floor, you.towards(m.reversed())) || p.getsRound(r, you, load, side) {
			pushed[m].add(load)
			r.legs = append(r.legs, leg{side, m, route})
		}
	}
}

func (p *Probe) within(r *region, c cell) bool { return p.inside(c) && r.has(c) }

func (p *Probe) getsRound(r *Router, from, load, to cell) bool {
	p.work += 4 * p.height
	var reach region
	reach.add(from)
	r.floor.remove(load)
	reach.flood(r.floor[:p.height])
	r.floor.add(load)
	return reach.has(to)
}

// Spell appends a route's moves. It also returns how many of them are its first walk.
func (p *Probe) Spell(r *Router, route Route, moves []Move) (_ []Move, walk int) {
	l := r.legs[route]
	if l.before == noRoute {
		moves = p.spellWalk(r, r.reach, r.start, l.from, moves)
		return append(moves, l.move), len(moves)
	}
	moves, walk = p.Spell(r, l.before, moves)
	if you := r.legs[l.before].into(); you != l.from {
		r.floor.remove(l.into())
		moves = p.spellWalk(r, r.floor, you, l.from, moves)
		r.floor.add(l.into())
	}
	return append(moves, l.move), walk
}

// spellWalk appends a shortest walk through the open cells, which must hold one.
func (p *Probe) spellWalk(r *Router, open region, from, to cell, moves []Move) []Move {
	open.add(from)
	open.remove(to)
	r.queue = append(r.queue[:0], to)
	for n := 0; open.has(from); n++ {
		p.work += 5
		for m := range Wait {
			if before := r.queue[n].towards(m); p.within(&open, before) {
				open.remove(before)
				r.onward[before] = m.reversed()
				r.queue = append(r.queue, before)
			}
		}
	}
	for at := from; at != to; at = at.towards(r.onward[at]) {
		moves = append(moves, r.onward[at])
	}
	return moves
}

// Walk goes back to the base, and puts YOU where some moves would take it over a Calm terrain.
func (p *Probe) Walk(r *Router, moves []Move) {
	p.restore(p.base)
	you := p.pieces[r.you]
	for _, m := range moves {
		you = you.stepped(m)
	}
	p.put(r.you, you)
}
