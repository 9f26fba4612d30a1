package puzzle

import "slices"

const solid kinds = 1<<Stop | 1<<Push | 1<<Pull

// phase is one round of steps. They are decided one by one and taken together.
type phase struct {
	movers []mover
	going  []slot
	// question changes whenever an answer of stuck might. It keeps a row of stacks from costing exponential time.
	question int
}

// mover is a thing and its direction. Movers sort by direction, then the foremost first, then by piece.
type mover = int

const slotBits = 24

func moverSlot(m mover) slot    { return slot(m & (1<<slotBits - 1)) }
func moverHeading(m mover) Move { return Move(m >> (slotBits + pieceBits)) }

// enlist asks a thing to face a direction and step, in the next call of step.
func (p *Position) enlist(i slot, m Move) {
	it := p.pieces[i].turned(m)
	if m == Right || m == Down {
		it ^= 1<<pieceBits - 1<<cellShift
	}
	p.phase.movers = append(p.phase.movers, (int(m)<<pieceBits|int(it))<<slotBits|int(i))
}

// step runs a phase. With bounce, blocked movers reverse and try again.
func (p *Position) step(bounce bool) {
	f := &p.phase
	if len(f.movers) == 0 {
		return
	}
	p.decide()
	if bounce && len(f.movers) > 0 {
		blocked := f.movers
		f.movers = f.movers[:0]
		for _, m := range blocked {
			p.enlist(moverSlot(m), moverHeading(m).reversed())
		}
		p.decide()
	}
	for _, m := range f.movers {
		i := moverSlot(m)
		p.recordStep(Blocked, i, moverHeading(m))
		p.put(i, p.pieces[i].turned(moverHeading(m)))
		if p.traits(i).has(Weak) {
			p.doom(i, Broken)
		}
	}
	for _, i := range f.going {
		n := &p.notes[i]
		n.going = false
		p.recordStep(Moved, i, n.heading)
		p.put(i, p.pieces[i].stepped(n.heading))
	}
	f.movers, f.going = f.movers[:0], f.going[:0]
	p.destroyDoomed()
}

// decide sends off the unobstructed movers, then pushers and followers, until only blocked movers are left.
func (p *Position) decide() {
	f := &p.phase
	if len(f.movers) > 1 {
		slices.Sort(f.movers)
		p.work += 8 * len(f.movers)
	}
	p.sendMovers(false)
	for before := -1; before != len(f.going); {
		before = len(f.going)
		p.sendMovers(true)
		if p.granted.has(Pull) {
			p.sendFollowers()
		}
	}
}

func (p *Position) sendMovers(pushing bool) {
	f := &p.phase
	blocked := f.movers[:0]
	for _, m := range f.movers {
		i, heading := moverSlot(m), moverHeading(m)
		f.question++
		switch {
		case p.busy(i):
		case p.obstructed(i, heading, pushing):
			blocked = append(blocked, m)
		default:
			p.send(i, heading)
		}
	}
	f.movers = blocked
}

func (p *Position) sendFollowers() {
	f := &p.phase
	// A pile of leaders need ask its followers only once.
	var asked piece
	for n := 0; n < len(f.going); n++ { //nolint:intrange // followers join the list as it is walked
		m := p.notes[f.going[n]].heading
		behind := newPiece(0, false, p.pieces[f.going[n]].cell().towards(m.reversed()), m)
		if behind == asked {
			continue
		}
		asked = behind
		for i := p.top[behind.cell()]; i != 0; i = p.notes[i].next {
			if f.question++; p.traits(i).has(Pull) && !p.busy(i) && !p.obstructed(i, m, true) {
				p.send(i, m)
			}
		}
	}
}

// busy reports whether the phase has already settled what becomes of a thing.
func (p *Position) busy(i slot) bool { return p.notes[i].going || p.notes[i].fate != 0 }

// leaving reports whether a thing is out of the way of a step in a direction.
func (p *Position) leaving(i slot, m Move) bool {
	n := &p.notes[i]
	return n.fate != 0 || n.going && n.heading == m
}

// obstructed reports whether a thing cannot step. Without pushing, all that it would push or open is in its way.
func (p *Position) obstructed(i slot, m Move, pushing bool) bool {
	to := p.pieces[i].cell().towards(m)
	if p.top[to] == 0 {
		return !p.inside(to)
	}
	partner := p.partner(i, to, m)
	if partner != 0 && !pushing {
		return true
	}
	for other := p.top[to]; other != 0; other = p.notes[other].next {
		traits := p.traits(other)
		switch {
		case traits&solid == 0 || other == partner || p.leaving(other, m):
		case traits.has(Push):
			if !pushing || p.notes[other].going || p.stuck(other, m) && !traits.has(Weak) {
				return true
			}
		case !traits.has(Weak) || !p.level(i, other):
			return true
		}
	}
	return false
}

// stuck reports whether a push on a thing is blocked.
func (p *Position) stuck(i slot, m Move) bool {
	n := &p.notes[i]
	if n.askedAt != p.phase.question {
		n.askedAt, n.stuck = p.phase.question, p.obstructed(i, m, true)
	}
	return n.stuck
}

// partner returns the thing in a cell that i opens or is opened by: for choice, one that would be in its way.
func (p *Position) partner(i slot, in cell, m Move) (found slot) {
	if !p.granted.has(Open) {
		return 0
	}
	var wanted kinds
	traits := p.traits(i)
	if traits.has(Open) {
		wanted = 1 << Shut
	}
	if traits.has(Shut) {
		wanted |= 1 << Open
	}
	for other := p.top[in]; other != 0 && wanted != 0; other = p.notes[other].next {
		traits := p.traits(other)
		if traits&wanted == 0 || !p.level(i, other) || p.leaving(other, m) {
			continue
		}
		if found = other; traits&solid != 0 {
			break
		}
	}
	return found
}

// send settles the step of a thing that is not obstructed, and of all that it pushes.
func (p *Position) send(i slot, m Move) {
	p.notes[i].going, p.notes[i].heading = true, m
	p.phase.going = append(p.phase.going, i)
	to := p.pieces[i].cell().towards(m)
	if partner := p.partner(i, to, m); partner != 0 {
		p.doom(i, Opened)
		p.doom(partner, Opened)
	}
	for other := p.top[to]; other != 0; other = p.notes[other].next {
		switch traits := p.traits(other); {
		case !traits.has(Push) || p.busy(other):
		case !p.stuck(other, m):
			p.send(other, m)
		case traits.has(Weak):
			p.doom(other, Broken)
		}
	}
}
