package search

import "outbound/core/puzzle"

// The ranks of a position, by the simplest thing about it that no earlier one showed.
const (
	newFact        = iota // a thing in a cell, or a set of rules
	newUnderRules         // a thing in a cell under these rules
	newPair               // two things in two cells
	newPairInRules        // the same under these rules
	nothingNew
	rankCount
)

// maxPairs keeps the cost of a position linear in the number of things that moved.
const maxPairs = 64

// marks is a set of keys that may mistake a new key for an old one. That only ever reorders a search.
type marks []uint64

func (m marks) bit(key uint64) (*uint64, uint64) {
	key = (key ^ key>>32) * 0x9e3779b97f4a7c15
	return &m[key>>38&uint64(len(m)-1)], 1 << (key >> 32 & 63)
}

func (m marks) has(key uint64) bool {
	word, bit := m.bit(key)
	return *word&bit != 0
}

// add reports whether the key is new.
func (m marks) add(key uint64) bool {
	word, bit := m.bit(key)
	old := *word
	*word |= bit
	return old&bit == 0
}

// rank judges a position by its facts. Walking about changes nothing that matters, but every push
// needs some, so a walk to a new cell keeps the rank of the position that it started from.
func (m marks) rank(facts []puzzle.Fact, rules uint64, walked bool, parent int) int {
	rank, pairs := nothingNew, 0
	note := func(key uint64, worth int) {
		if m.add(key) {
			rank = min(rank, worth)
		}
	}
	var scenery uint64
	for _, f := range facts {
		if !f.Agent {
			scenery += f.Key
			walked = walked && !f.Fresh
		}
	}
	note(rules, newFact)
	for _, f := range facts {
		if !f.Fresh && walked {
			continue
		}
		note(f.Key, newFact)
		note(f.Key+rules, newUnderRules)
		if f.Agent {
			if m.add(3*f.Key+scenery+rules) && walked {
				rank = min(rank, parent)
			}
			continue
		}
		for _, other := range facts {
			if f.Fresh && !other.Agent && pairs < maxPairs {
				pairs++
				note(f.Key+other.Key, newPair)
				note(f.Key+other.Key+rules, newPairInRules)
			}
		}
	}
	return rank
}
