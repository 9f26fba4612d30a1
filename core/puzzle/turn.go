package puzzle

// play takes one turn. The rules must be freshly read.
func (p *Position) play(m Move) {
	p.turn++
	p.nextFree, p.rewritten = 1, false
	p.work += 16
	for _, i := range p.all(1 << Float) {
		p.notes[i].floatsOn = p.turn
	}
	if m != Wait {
		for _, i := range p.all(1 << You) {
			p.enlist(i, m)
		}
		p.step(false)
	}
	p.stepMoving()
	if p.granted.has(Shift) {
		p.enlistShifted()
		p.step(false)
	}
	p.reread()
	p.transform()
	p.reread()
	if p.granted.has(Shift) {
		p.faceShifts()
	}
	p.destroy()
	p.testWin()
	p.reread()
}

// stepMoving runs one phase for each MOVE rule that a thing is under.
func (p *Position) stepMoving() {
	for round, more := 0, true; more; round++ {
		more = false
		counted, steps := KindCount, 0
		for _, i := range p.all(1 << Moving) {
			if noun := p.pieces[i].noun(); noun != counted || p.conditional.has(noun) {
				var times [KindCount]int
				p.targets(i, Is, &times)
				counted, steps = noun, times[Moving]
			}
			if steps > round {
				p.enlist(i, p.pieces[i].facing())
			}
			more = more || steps > round+1
		}
		p.step(true)
	}
}

// enlistShifted enlists each thing on a SHIFT once. Of several under it, the first in the cell decides.
func (p *Position) enlistShifted() {
	p.phase.question++
	for _, belt := range p.all(1 << Shift) {
		for i := p.top[p.pieces[belt].cell()]; i != 0; i = p.notes[i].next {
			if p.notes[i].askedAt == p.phase.question {
				break
			}
			p.notes[i].askedAt = p.phase.question
			if under := p.touching(i, 1<<Shift); under != 0 {
				p.enlist(i, p.pieces[under].facing())
			}
		}
	}
}

func (p *Position) faceShifts() {
	p.enlistShifted()
	for _, m := range p.phase.movers {
		p.put(moverSlot(m), p.pieces[moverSlot(m)].turned(moverHeading(m)))
	}
	p.phase.movers = p.phase.movers[:0]
}

// transform applies every "X IS Y" to one snapshot.
func (p *Position) transform() {
	if p.granted&nouns|p.erasable == 0 {
		return
	}
	type change struct {
		slot    slot
		targets kinds
	}
	var changes []change
	p.listNouns()
	for rest := p.subjects; rest != 0; rest = rest.afterFirst() {
		noun := rest.first()
		if p.is[noun]&nouns&^noun.set() == 0 && !p.erasable.has(noun) {
			continue
		}
		for i := p.ofNoun[noun]; i != 0; i = p.notes[i].nextOfNoun {
			is, isNot := p.targets(i, Is, nil)
			if targets := is &^ isNot & nouns; isNot.has(noun) {
				changes = append(changes, change{i, 0})
			} else if targets != 0 && !targets.has(noun) {
				changes = append(changes, change{i, targets})
			}
		}
	}
	p.selected = p.selected[:0]
	for _, c := range changes {
		if c.targets == 0 {
			p.remove(c.slot, Erased)
			continue
		}
		was := p.pieces[c.slot]
		p.record(Transformed, c.slot)
		p.create(c.slot, was.changedTo(c.targets.first()))
		for rest := c.targets.afterFirst(); rest != 0; rest = rest.afterFirst() {
			p.made = append(p.made, was.changedTo(rest.first()))
		}
	}
	p.placeMade()
}

func (p *Position) remove(i slot, why Happening) {
	p.record(why, i)
	p.put(i, 0)
	p.notes[i].changedOn, p.notes[i].fate = p.turn, 0
}

func (p *Position) create(i slot, it piece) {
	p.put(i, it)
	p.notes[i].changedOn = p.turn
	p.selected = append(p.selected, i)
}

// placeMade adds the pieces in made. Then all that create has listed take the height that the rules give them.
func (p *Position) placeMade() {
	if p.count+len(p.made) > MaxThings {
		p.overflowed, p.made = true, p.made[:0]
	}
	for _, it := range p.made {
		for int(p.nextFree) < len(p.pieces) && (p.pieces[p.nextFree] != 0 || p.notes[p.nextFree].changedOn == p.turn) {
			p.nextFree++
		}
		if int(p.nextFree) == len(p.pieces) {
			p.addSlot()
		}
		p.create(p.nextFree, it)
		p.record(Made, p.nextFree)
	}
	p.made = p.made[:0]
	for _, i := range p.selected {
		if p.notes[i].floatsOn = 0; p.traits(i).has(Float) {
			p.notes[i].floatsOn = p.turn
		}
	}
}
