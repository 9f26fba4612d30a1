package puzzle

import "math"

const longestDraft = 5 // words

// What counts against a draft, in steps that its words would have to be pushed.
const (
	doubtOfHaul      = 8
	doubtOfCrowding  = 8  // another word is in the cell
	doubtOfBreaking  = 24 // the word is in a sentence already
	doubtOfRepeating = 16 // the rule stands already
	doubtOfNoThings  = 32 // the subject names nothing
	hopeOfEnding     = 8  // it says YOU or WIN
	hopeOfWinning    = 40 // and its subject is the other of the two

	noDraft = math.MaxInt
)

// bestDraft returns the errands for the least doubtful of a few random sentences, or none if none fits.
func (p *Probe) bestDraft(m *Muse) (best Idea) {
	const mostTries, enough = 100, 4
	least := noDraft
	for tries, found := 0, 0; tries < mostTries && found < enough && len(m.loads) > 0; tries++ {
		var idea Idea
		doubt := p.draft(m, &idea)
		if doubt != noDraft {
			found++
		}
		if doubt < least {
			best, least = idea, doubt
		}
	}
	return best
}

func (p *Probe) anyWord(m *Muse) piece { return p.pieces[m.words[m.Intn(len(m.words))]] }

// anyPattern returns the words that may stand at each place of a sentence. A joiner is as likely as it is common.
func (p *Probe) anyPattern(m *Muse) (pattern [longestDraft]kinds, length int) {
	joiner := p.anyWord(m).kind()
	targets := nouns | properties
	pattern = [...]kinds{nouns, verbs, targets, joiner.set(), targets}
	switch {
	case joiner == Not && m.OneIn(2):
		pattern[2] = joiner.set()
		pattern[3] = targets
		return pattern, 4
	case joiner == Not:
		copy(pattern[1:], pattern[:])
		pattern[0] = joiner.set()
		return pattern, 4
	case joiner == On || joiner == And && m.OneIn(3):
		copy(pattern[2:], pattern[:])
		pattern[1] = joiner.set()
	case joiner != And:
		return pattern, 3
	}
	return pattern, longestDraft
}

// anyStart returns the first cell of a sentence that runs through a word, most often YOU or WIN, or through any cell.
func (p *Probe) anyStart(m *Muse, pattern []kinds, along Move) cell {
	anchor := p.anyWord(m)
	for tries := 0; tries < 2 && anchor.kind() != Win && anchor.kind() != You; tries++ {
		anchor = p.anyWord(m)
	}
	place := m.Intn(len(pattern))
	for tries := 0; tries < 6 && !pattern[place].has(anchor.kind()); tries++ {
		place = m.Intn(len(pattern))
	}
	at := anchor.cell()
	if m.OneIn(4) {
		at = p.anyCell(m, &m.terrain.reach)
	}
	return at - cell(place)*strides[along&3]
}

// draft lays a random sentence over the words that are there, and adds an errand for each that is missing.
// It returns its doubt, or noDraft if the words or the room are lacking.
func (p *Probe) draft(m *Muse, idea *Idea) (doubt int) {
	p.work += 24
	pattern, length := p.anyPattern(m)
	along := Down * Move(m.Intn(2))
	first := p.anyStart(m, pattern[:length], along)
	last := first + cell(length-1)*strides[along&3]
	if !p.inside(first) || !p.inside(last) {
		return noDraft
	}
	var subject, said Kind
	for n, class := range pattern[:length] {
		at := first + cell(n)*strides[along&3]
		if said == Has {
			class &^= properties
		}
		word := p.firstWord[at]
		if word == 0 || !class.has(p.pieces[word].kind()) || m.OneIn(16) {
			if word != 0 {
				doubt += doubtOfCrowding
			}
			word = p.spareWord(m, idea, class, at, first, last)
			if word == 0 {
				return noDraft
			}
			if p.notes[word].liveIn == p.readings {
				doubt += doubtOfBreaking
			}
			doubt += doubtOfHaul + at.stepsTo(p.pieces[word].cell())
			turn := m.Intn(idea.Count + 1)
			idea.Errands[idea.Count] = idea.Errands[turn]
			idea.Errands[turn] = Errand{Wait, word, at}
			idea.Count++
		}
		said = p.pieces[word].kind()
		if n == 0 {
			subject = said
		}
	}
	if idea.Count == 0 {
		return noDraft
	}
	return doubt + p.doubtOfRule(subject, said)
}

func (p *Probe) doubtOfRule(subject, target Kind) (doubt int) {
	if subject != Not && p.ofNoun[subject] == 0 {
		doubt += doubtOfNoThings
	}
	switch {
	case p.holders[target].has(subject):
		doubt += doubtOfRepeating
	case target == Win && p.holders[You].has(subject) || target == You && p.holders[Win].has(subject):
		doubt -= hopeOfWinning
	case target == Win || target == You:
		doubt -= hopeOfEnding
	}
	return doubt
}

// spareWord picks a word of a class that can be pushed into a cell, or 0.
// It leaves those that the idea has taken, and those between the ends of its sentence.
func (p *Probe) spareWord(m *Muse, idea *Idea, class kinds, to, first, last cell) (chosen slot) {
	if !m.around.has(to) || m.terrain.cells[barrier].has(to) {
		return 0
	}
	fitting := 0
	for n, i := range m.loads[:min(len(m.loads), mostLooseWords)] {
		p.work++
		it := p.pieces[i]
		if !it.isWord() || !class.has(it.kind()) || it.cell().between(first, last) || idea.moves(i) {
			continue
		}
		scope := &m.scopes[n]
		if !scope.has(it.cell()) {
			p.findScope(scope, m.terrain, it.cell())
		}
		if scope.has(to) {
			fitting++
			if m.OneIn(fitting) {
				chosen = i
			}
		}
	}
	return chosen
}

func (idea *Idea) moves(load slot) bool {
	for _, e := range idea.Errands[:idea.Count] {
		if e.load == load {
			return true
		}
	}
	return false
}
