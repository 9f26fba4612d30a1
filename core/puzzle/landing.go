package puzzle

// Landing is what a haul would bring about. A key is 0 if there is nothing of the sort.
type Landing struct {
	Spot     uint64    // the kind of thing, and the cell
	Contact  uint64    // it and what it is pushed into
	Phrases  [2]uint64 // it and the words that it joins, in a row and in a column
	Sentence uint64    // those phrases that have three words or more
}

// Landing foresees the end of one of the Hauls. The probe must still be at the base.
func (p *Probe) Landing(r *Router, route Route) (landing Landing) {
	l := r.legs[route]
	at := l.into().towards(l.move)
	it := p.pieces[r.load] & kindBits
	p.work += 8
	if !r.floor.has(at) {
		if p.mayEnter(&r.Terrain, r.load, at) {
			landing.Spot = p.digestOf(it|piece(at)<<cellShift) + uint64(l.move)
			landing.Contact = p.digestOf(it | p.pieces[p.top[at]]&kindBits<<cellShift)
		}
		return landing
	}
	landing.Spot = p.digestOf(it | piece(at)<<cellShift)
	if it.isWord() && p.besideWord(at) {
		p.work += 16
		for i, along := range [...]Move{Right, Down} {
			key, others := p.phrase(r.load, at, along)
			landing.Phrases[i] = key
			if others > 1 {
				landing.Sentence += key
			}
		}
	}
	return landing
}

// mayEnter reports whether anything could come of pushing a load into a cell.
func (p *Probe) mayEnter(t *Terrain, load slot, at cell) bool {
	return !t.cells[barrier].has(at) || p.isAny(load, 1<<Open|1<<Shut|1<<Weak)
}
