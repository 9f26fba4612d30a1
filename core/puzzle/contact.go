package puzzle

// level reports whether two things are at the same height this turn.
func (p *Position) level(a, b slot) bool {
	return (p.notes[a].floatsOn == p.turn) == (p.notes[b].floatsOn == p.turn)
}

// touching returns the first other thing that i touches and that is any of wanted. No wanted means anything.
func (p *Position) touching(i slot, wanted kinds) slot {
	for other := p.top[p.pieces[i].cell()]; other != 0; other = p.notes[other].next {
		if other != i && p.level(i, other) && (wanted == 0 || p.traits(other)&wanted != 0) {
			return other
		}
	}
	return 0
}

// meets reports whether a thing has a property, or touches one that has.
func (p *Position) meets(i slot, property Kind) bool {
	return p.traits(i).has(property) || p.touching(i, property.set()) != 0
}

func (p *Position) destroy() {
	if p.granted&(1<<Sink|1<<Weak|1<<Hot|1<<Defeat|1<<Open) == 0 {
		return
	}
	p.sink()
	for _, i := range p.all(1 << Weak) {
		if p.notes[i].changedOn != p.turn && p.touching(i, 0) != 0 {
			p.doom(i, Broken)
		}
	}
	p.destroyDoomed()
	p.expose(Melt, Hot, Melted)
	p.expose(You, Defeat, Defeated)
	p.unlock()
}

func (p *Position) sink() {
	for _, i := range p.all(1 << Sink) {
		if p.notes[i].fate != 0 || p.touching(i, 0) == 0 {
			continue
		}
		for other := p.top[p.pieces[i].cell()]; other != 0; other = p.notes[other].next {
			if p.level(i, other) {
				p.doom(other, Sunk)
			}
		}
	}
	p.destroyDoomed()
}

// expose destroys the victims that meet a hazard.
func (p *Position) expose(victim, hazard Kind, fate Happening) {
	if !p.granted.has(hazard) {
		return
	}
	for _, i := range p.all(victim.set()) {
		if p.meets(i, hazard) {
			p.doom(i, fate)
		}
	}
	p.destroyDoomed()
}

// unlock destroys what is both OPEN and SHUT, then pairs off the rest in each cell.
func (p *Position) unlock() {
	keys := p.all(1 << Open)
	for _, i := range keys {
		if p.traits(i).has(Shut) {
			p.doom(i, Opened)
		}
	}
	p.phase.question++
	for _, key := range keys {
		c := p.pieces[key].cell()
		for i := p.top[c]; i != 0 && p.notes[i].askedAt != p.phase.question; i = p.notes[i].next {
			if p.notes[i].askedAt = p.phase.question; p.notes[i].fate != 0 {
				continue
			}
			if partner := p.partner(i, c, Wait); partner != 0 {
				p.doom(i, Opened)
				p.doom(partner, Opened)
			}
		}
	}
	p.destroyDoomed()
}

func (p *Position) testWin() {
	if !p.granted.has(Win) {
		return
	}
	for _, i := range p.all(1 << You) {
		if p.meets(i, Win) {
			p.won = true
			p.record(Won, i)
		}
	}
}

func (p *Position) doom(i slot, fate Happening) {
	if p.notes[i].fate == 0 {
		p.notes[i].fate = fate
		p.doomed = append(p.doomed, i)
	}
}

// destroyDoomed removes the doomed things together, and leaves what they HAVE.
func (p *Position) destroyDoomed() {
	if len(p.doomed) == 0 {
		return
	}
	for _, i := range p.doomed {
		var times [KindCount]int
		has, hasNot := p.targets(i, Has, &times)
		for rest := has &^ hasNot; rest != 0; rest = rest.afterFirst() {
			for n := 0; n < times[rest.first()] && len(p.made) <= MaxThings; n++ {
				p.made = append(p.made, p.pieces[i].changedTo(rest.first()))
			}
		}
	}
	for _, i := range p.doomed {
		p.remove(i, p.notes[i].fate)
	}
	p.doomed, p.selected = p.doomed[:0], p.selected[:0]
	p.placeMade()
}
