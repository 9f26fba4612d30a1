package puzzle

import "outbound/core/base/exact"

// What a search may ask about a position, to decide which to try first and which not at all.

// Hopeless reports whether no sentence can ever again end in YOU, or none in WIN. It may miss such
// a position, but never errs: no rule makes IS or a property word, and a push cannot take a word off an edge.
// TEXT as a subject, and any property that MovesOthers, can.
func (p *Probe) Hopeless() bool {
	const needed = 1<<Is | 1<<You | 1<<Win
	p.listNouns()
	if p.words&needed != needed {
		return true
	}
	if p.words&(1<<Text|carriers) != 0 {
		return false
	}
	// The words by where they are along a line and across it: on the near edge, free, or on the far edge.
	var zones [2][3][3]kinds
	for i := p.ofNoun[Text]; i != 0; i = p.notes[i].nextOfNoun {
		p.work++
		x, y := p.pieces[i].cell().xy()
		column, row := zone(x, p.width), zone(y, p.height)
		zones[0][column][row] |= p.pieces[i].kind().set()
		zones[1][row][column] |= p.pieces[i].kind().set()
	}
	var targets kinds
	for _, line := range &zones {
		for _, edge := range [...]int{0, 2} {
			near, free, far := line[0][1]|line[0][edge], line[1][1]|line[1][edge], line[2][1]|line[2][edge]
			if (near|free)&nouns != 0 && free.has(Is) {
				targets |= free | far
			}
		}
	}
	return !targets.has(You) || !targets.has(Win)
}

func zone(at, size int) int {
	if at == size-1 {
		return 2
	}
	return min(at, 1)
}

// Fact says that a thing of some kind is in some cell, or that one has gone.
type Fact struct {
	Key   uint64
	Fresh bool // the last turn brought it about
	Agent bool // the thing moves itself
	slot  slot
}

// Facts appends a fact for each thing that is not as in the root or the base.
func (p *Probe) Facts(facts []Fact) []Fact {
	nextOld, nextFresh := -1, -1
	for i := 0; ; i++ {
		if nextOld < i {
			nextOld = nextDifference(p.pieces, p.root, i)
		}
		if nextFresh < i {
			nextFresh = nextDifference(p.pieces, p.base, i)
		}
		i = min(nextOld, nextFresh)
		if i == len(p.pieces) {
			break
		}
		fresh := p.fresh(i)
		if it := p.pieces[i]; it != 0 {
			facts = append(facts, Fact{p.digestOf(it &^ facingBits), fresh, p.isAny(slot(i), selfMovers), slot(i)})
		} else if i < len(p.root) && p.root[i] != 0 {
			facts = append(facts, Fact{^p.digestOf(p.root[i]), fresh, false, slot(i)})
		}
	}
	p.work += len(p.pieces) / 2
	return facts
}

// Roles appends a key for each noun that has things, which tells what the rules make of them.
func (p *Probe) Roles(roles []uint64) []uint64 {
	p.listNouns()
	for rest := p.isRules.subjects | p.hasRules.subjects; rest != 0; rest = rest.afterFirst() {
		p.work += 2
		noun := rest.first()
		is, has := p.isRules.nouns[noun].possible()&^noun.set(), p.hasRules.nouns[noun].possible()
		if p.ofNoun[noun] != 0 && is|has != 0 {
			roles = append(roles, uint64(exact.Hash(noun).Int(int(is)).Int(int(has))))
		}
	}
	return roles
}

func (p *Probe) fresh(i int) bool { return i >= len(p.base) || p.pieces[i] != p.base[i] }

// Waste weighs the words among the facts that can no longer be used freely: 4 if gone or cornered, 1 if against a wall.
func (p *Probe) Waste(t *Terrain, facts []Fact) (waste int) {
	shut := func(c cell) bool { return !p.inside(c) || t.cells[barrier].has(c) }
	for _, f := range facts {
		it := p.pieces[f.slot]
		switch {
		case it == 0 && p.root[f.slot].isWord():
			waste += 4
		case it.isWord():
			at := it.cell()
			across, along := shut(at-1) || shut(at+1), shut(at-stride) || shut(at+stride)
			if across && along {
				waste += 4
			} else if across || along {
				waste++
			}
		}
	}
	return waste
}

// Means weighs what YOU has to work with. The key tells the words on the board, and whether each noun among
// them has no thing, one, two or more. The want grows with each noun that has none, and each word that YOU cannot move.
func (p *Probe) Means(t *Terrain) (key uint64, want int) {
	const ofNoThings, ofShutAway, ofStuck = 4, 3, 3
	p.listNouns()
	for rest := p.words & objects; rest != 0; rest = rest.afterFirst() {
		p.work += 2
		things := 0
		for i := p.ofNoun[rest.first()]; i != 0 && things < 3; i = p.notes[i].nextOfNoun {
			things++
		}
		key = 5*key + uint64(things)
		if things == 0 {
			want += ofNoThings
		}
	}
	for i := p.ofNoun[Text]; i != 0; i = p.notes[i].nextOfNoun {
		p.work += 3
		at := p.pieces[i].cell()
		if !t.room.has(at) {
			want += ofShutAway
		}
		if !p.budges(t, at) {
			want += ofStuck
		}
	}
	return uint64(exact.Hash(key).Int(int(p.words))), want
}
