package puzzle

import (
	"math/bits"

	"outbound/core/base/exact"
)

// Muse thinks up errands at random, of the sorts that a player would try. Its odds were tuned by search times.
type Muse struct {
	exact.Rand
	terrain *Terrain
	around  region // the cells that YOU can walk to, and those beside them

	words  []slot // all of them
	sights []slot // the things around that a sentence could be about
	loads  []slot // those that YOU can push
	prize  slot   // one that wins

	scopes [mostLooseWords]region // of the first loads, which are words; empty until asked for
}

const mostLooseWords = 24

// Idea is a few errands to run, the last of the list first.
type Idea struct {
	Errands [longestDraft]Errand
	Count   int
	Repeats int // how often to make the last move again
}

// OneIn reports true once in n times.
func (m *Muse) OneIn(n int) bool { return m.Intn(n) == 0 }

// Imagine returns an idea for the surveyed position. It may have no errands.
func (p *Probe) Imagine(m *Muse, t *Terrain) (idea Idea) {
	if t.Reach == 0 || !t.Calm && m.OneIn(4) {
		idea.Errands[0].last = min(Move(m.Intn(8)), Wait)
		idea.Count, idea.Repeats = 1, m.Intn(2<<m.Intn(5))
		return idea
	}
	p.lookRound(m, t)
	if m.prize == 0 && m.OneIn(2) || m.OneIn(16) {
		idea = p.bestDraft(m)
	}
	for tries := 0; idea.Count == 0 && tries < 20; tries++ {
		if p.whim(m, &idea.Errands[0]) {
			idea.Count, idea.Repeats = 1, m.Intn(1<<m.Intn(5))
			p.lineUp(m, &idea)
		}
	}
	return idea
}

// lookRound lists what YOU can get at.
func (p *Probe) lookRound(m *Muse, t *Terrain) {
	m.terrain = t
	for y, row := range t.reach[:p.height] {
		m.around[y] = row | row<<1 | row>>1 | t.reach[max(y-1, 0)] | t.reach[min(y+1, p.height-1)]
	}
	m.words, m.sights, m.loads, m.prize = m.words[:0], m.sights[:0], m.loads[:0], 0
	p.listNouns()
	p.lookAt(m, Text)
	clear(m.scopes[:min(len(m.loads), mostLooseWords)])
	for rest := p.words & objects; rest != 0; rest = rest.afterFirst() {
		p.lookAt(m, rest.first())
	}
}

func (p *Probe) lookAt(m *Muse, noun Kind) {
	for i := p.ofNoun[noun]; i != 0; i = p.notes[i].nextOfNoun {
		p.work += 2
		at := p.pieces[i].cell()
		if noun == Text {
			m.words = append(m.words, i)
		}
		if !m.around.has(at) || i == m.terrain.you {
			continue
		}
		m.sights = append(m.sights, i)
		if m.terrain.cells[goal].has(at) {
			m.prize = i
		}
		if p.is(i, Push) && p.budges(m.terrain, at) && (!p.inYouSentence(at) || m.OneIn(8)) {
			m.loads = append(m.loads, i)
		}
	}
}

// budges reports whether YOU can get behind a cell, to push its things towards one that is on the board.
func (p *Probe) budges(t *Terrain, at cell) bool {
	for m := range Wait {
		if p.within(&t.reach, at.towards(m.reversed())) && p.inside(at.towards(m)) {
			return true
		}
	}
	return false
}

func (p *Probe) inYouSentence(at cell) bool {
	p.work += len(p.rules) / 2
	for i := range p.rules {
		if r := &p.rules[i]; r.target == You && at.between(r.first, r.last) {
			return true
		}
	}
	return false
}

// between reports whether a cell lies on the line from first to last.
func (c cell) between(first, last cell) bool {
	return first.stepsTo(c)+c.stepsTo(last) == first.stepsTo(last)
}

// whim sends a load, or YOU alone, into another thing or to any cell. It reports whether that looks possible.
func (p *Probe) whim(m *Muse, e *Errand) bool {
	t := m.terrain
	*e = Errand{last: Move(m.Intn(4))}
	sight := m.prize
	if sight == 0 || m.OneIn(4) {
		sight = p.anyOf(m, m.sights)
		if !m.OneIn(3) {
			e.load = p.anyOf(m, m.loads)
		}
	}
	origin := p.pieces[e.load].cell()
	scope := t.reach
	if e.load != 0 {
		scope = region{}
		p.findScope(&scope, t, origin)
	}
	e.to = p.pieces[sight].cell()
	if sight == 0 || sight == e.load || m.OneIn(3) && (e.load != 0 || !t.Calm) {
		e.to = p.anyCell(m, &scope)
	}
	back := e.last.reversed()
	from := e.to.towards(back)
	switch {
	case !p.within(&scope, from):
		return false
	case e.load == 0:
		return !t.cells[barrier].has(e.to)
	}
	onFloor := func(c cell) bool { return c == origin || p.within(&t.reach, c) }
	return onFloor(from) && onFloor(from.towards(back)) && p.mayEnter(t, e.load, e.to)
}

// lineUp may turn the push of one load into that of two in a row: the first stops a cell short, and the second comes up behind.
func (p *Probe) lineUp(m *Muse, idea *Idea) {
	e := &idea.Errands[0]
	if e.load == 0 || !m.OneIn(3) {
		return
	}
	if behind := p.anyOf(m, m.loads); behind != e.load {
		e.to = e.to.towards(e.last.reversed())
		idea.Errands[1] = Errand{Wait, e.load, e.to}
		e.load = behind
		idea.Count = 2
	}
}

// anyOf picks one of some things that are in order of noun, or 0. Each noun is as likely, however many things it has.
func (p *Probe) anyOf(m *Muse, things []slot) slot {
	p.work += len(things)
	var chosen []slot
	for start, nouns := 0, 1; start < len(things); nouns++ {
		end := start + 1
		for end < len(things) && p.pieces[things[end]].noun() == p.pieces[things[start]].noun() {
			end++
		}
		if m.OneIn(nouns) {
			chosen = things[start:end]
		}
		start = end
	}
	if chosen == nil {
		return 0
	}
	return chosen[m.Intn(len(chosen))]
}

// anyCell picks a cell of a region that is not empty.
func (p *Probe) anyCell(m *Muse, r *region) cell {
	p.work += p.height
	size, y := 0, 0
	for n, row := range r[:p.height] {
		size += bits.OnesCount64(row)
		if row != 0 && m.Intn(size) < bits.OnesCount64(row) {
			y = n
		}
	}
	row := r[y]
	for range m.Intn(bits.OnesCount64(row)) {
		row &= row - 1
	}
	return cellAt(bits.TrailingZeros64(row), y)
}

// findScope fills an empty region with the cells that a thing could be pushed into, if YOU could always get round it.
func (p *Probe) findScope(r *region, t *Terrain, from cell) {
	floor := t.reach
	floor.add(from)
	r.add(from)
	_, y := from.xy()
	for waiting := uint64(1) << y; waiting != 0; { // a bit for each row that has grown
		p.work += 6
		y := bits.TrailingZeros64(waiting)
		waiting &= waiting - 1
		row := floor[y]
		inner := row & (row << 1) & (row >> 1)
		r[y] |= spread(r[y]&inner, inner)
		r[y] |= (r[y]&row&(row<<1)<<1 | r[y]&row&(row>>1)>>1) & p.rowMask()
		if y == 0 || y == p.height-1 {
			continue
		}
		for step := -1; step <= 1; step += 2 {
			if grown := r[y] & row & floor[y-step] &^ r[y+step]; grown != 0 {
				r[y+step] |= grown
				waiting |= 1 << (y + step)
			}
		}
	}
}
