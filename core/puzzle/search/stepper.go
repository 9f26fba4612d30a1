package search

import (
	"math"
	"math/bits"
)

// stepper is the explorer that tries single moves. It is the one that follows a long thread of small novelties.
type stepper struct {
	seen, walks tally
}

// A position's rank is the least, over its features, of the feature's handicap plus the logarithm
// of how often it has been seen. The lowest rank is tried first.
const (
	alone       = iota // a thing in a cell, or a sentence nearly made
	underRules         // the same under these rules, or the rules themselves
	pair               // two things in two cells
	pairInRules        // the same under these rules

	rankCount = 13
)

// maxPairs keeps the cost of a position linear in the number of things that moved.
const maxPairs = 64

// count adds a sighting, and returns the rank that the earlier ones give.
func (t tally) count(key uint64, handicap int) int {
	seen := t.counter(key)
	if *seen == math.MaxUint8 {
		return rankCount - 1
	}
	*seen++
	return handicap + bits.Len8(*seen-1)
}

// rank judges the position that the probe's last turn led to. Walking about changes nothing that
// matters, but every push needs some, so a walk to a new cell keeps the rank that it started from.
func (j *Job) rank(parentRank int) int {
	p, t := j.probe, j.stepper.seen
	j.facts = p.Facts(j.facts[:0])
	j.leads = j.leads[:0]
	rules := p.RulesKey()
	walked := !p.Rewrote()
	scenery := rules
	for _, f := range j.facts {
		if !f.Agent {
			scenery += f.Key
			walked = walked && !f.Fresh
		}
	}
	if !walked {
		j.leads = p.Leads(j.leads)
	}
	rank := t.count(rules, underRules)
	pairs := 0
	for _, lead := range j.leads {
		rank = min(rank, t.count(lead, alone), t.count(lead+rules, underRules))
	}
	for _, f := range j.facts {
		if f.Fresh {
			rank = min(rank, t.count(f.Key, alone))
		} else if walked {
			continue
		}
		rank = min(rank, t.count(f.Key+rules, underRules))
		if f.Agent {
			// The factor keeps the walker apart from a like thing in the scenery.
			newCell := j.stepper.walks.firstSight(3*f.Key + scenery)
			if newCell && walked {
				rank = min(rank, parentRank)
			}
		} else if f.Fresh {
			for n := 0; n < len(j.facts) && pairs < maxPairs; n++ {
				if other := j.facts[n]; !other.Agent {
					pairs++
					rank = min(rank, t.count(f.Key+other.Key, pair), t.count(f.Key+other.Key+rules, pairInRules))
				}
			}
		}
	}
	j.ownWork += 12*len(j.facts) + 4*(len(j.leads)+pairs)
	return rank
}
