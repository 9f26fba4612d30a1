package puzzle

// Errand is one purpose of YOU: to push a thing into a cell, to step into one, or just to make a move.
// Unlike a list of moves, it still makes sense when things have shifted.
type Errand struct {
	last Move // the step that ends it; Wait lets a load arrive from any side
	load slot // 0 if YOU goes alone
	to   cell // 0 if there is only the move
}

// mostErrandLegs bounds the time lost on an errand that cannot be done.
const mostErrandLegs = 600

// ErrandOf returns the errand that a move would end, and which of the things that are YOU runs it.
// It also reports whether the move is only a step into a free cell.
func (p *Probe) ErrandOf(t *Terrain, m Move) (e Errand, walker int, free bool) {
	e.last = m
	if m == Wait {
		return e, 0, false
	}
	for n, you := range p.all(You) {
		ahead := p.pieces[you].cell().towards(m)
		if load := p.loadIn(ahead); load != 0 {
			return Errand{m, load, ahead.towards(m)}, n, false
		}
		if n == 0 {
			e.to = ahead
		}
	}
	p.Survey(t, 0)
	return e, 0, p.within(&t.free, e.to)
}

// SharesLoad reports whether two errands push the same thing.
func (e Errand) SharesLoad(other Errand) bool { return e.load != 0 && e.load == other.load }

// Plan appends moves that should do an errand from the surveyed position. It appends none if the load is
// already there, or if it finds no way. It also returns where in the moves the first walk ends.
func (p *Probe) Plan(r *Router, e Errand, moves []Move) (_ []Move, walk int) {
	if e.to == 0 {
		return append(moves, e.last), len(moves)
	}
	r.Forget()
	route := Route(0)
	if e.load == 0 {
		p.addApproach(r, e.to, e.last)
	} else if int(e.load) < len(p.pieces) && p.pieces[e.load] != 0 && p.pieces[e.load].cell() != e.to {
		route = p.findHaul(r, e)
	}
	if int(route) == len(r.legs) {
		return moves, len(moves)
	}
	return p.Spell(r, route, moves)
}

// addApproach adds the leg that enters a cell by a move, if YOU can walk to its start.
func (p *Probe) addApproach(r *Router, to cell, m Move) {
	if from := to.towards(m.reversed()); p.within(&r.reach, from) {
		r.legs = append(r.legs, leg{from, m, noRoute})
	}
}

// findHaul tries the pushes that bring the load nearer before the others. It returns the end of the legs if it fails.
func (p *Probe) findHaul(r *Router, e Errand) Route {
	origin := p.pieces[e.load].cell()
	r.floor = r.free
	r.floor.add(origin)
	for m := range Wait {
		if p.inside(origin.towards(m)) {
			p.addApproach(r, origin, m)
		}
	}
	var pushed [Wait]region
	nearer, further := r.waiting[0][:0], r.waiting[1][:0]
	for sorted := 0; len(r.legs) < mostErrandLegs; {
		for n := len(r.legs) - 1; n >= sorted; n-- { // backwards, so that going straight on is tried first
			p.work += 3
			l := r.legs[n]
			at := l.into().towards(l.move)
			if at == e.to && (e.last == Wait || e.last == l.move) {
				return Route(n)
			}
			if at.stepsTo(e.to) < l.into().stepsTo(e.to) {
				nearer = append(nearer, Route(n))
			} else {
				further = append(further, Route(n))
			}
		}
		sorted = len(r.legs)
		if len(nearer) == 0 {
			nearer, further = further, nearer
		}
		if len(nearer) == 0 {
			break
		}
		last := len(nearer) - 1
		p.extend(r, nearer[last], &pushed)
		nearer = nearer[:last]
	}
	return Route(len(r.legs))
}
