package search

import (
	"outbound/core/base/exact"
	"outbound/core/puzzle"
)

// catalogue files positions under four ever finer headings: the rooms that YOU can get into, the things that
// there are, the rules, and what moved last. Work is shared out heading by heading, so that the thousand
// arrangements of one set of rules cannot crowd out a set that has been reached only once.
type catalogue struct {
	top     shelf
	shelves map[exact.Hash]*shelf // by their headings together
}

const (
	headings = 4
	// There is a shelf for this many bytes of the job's memory. It takes about 150 of them, from what the store leaves.
	bytesPerShelf = 3000
)

// shelf keeps two of the positions under a heading.
type shelf struct {
	finer []*shelf
	// The recent one gains a flaw with each use, so that others get their turn. It may be a dead end, so the best is kept too.
	best, recent specimen
	waste        int32 // the least of any position here
	uses         int32
}

type specimen struct {
	node  node
	flaws int32
}

// startCatalogue begins one that holds only the root, where the probe must be.
func (j *Job) startCatalogue() {
	root := specimen{node: j.root}
	j.tinkerer.catalogue = catalogue{shelf{best: root, recent: root}, map[exact.Hash]*shelf{}}
	j.shelve(j.root, j.lookRound(0), &j.hauler.router.Terrain)
}

// shelve files the probe's position, which look has just outlined. If it has no node yet, it is stored when a shelf wants it.
// The result says whether its rooms or its things were new.
func (j *Job) shelve(n node, v view, terrain *puzzle.Terrain) (novel bool) {
	c := &j.tinkerer.catalogue
	var moved uint64
	for _, f := range j.facts {
		if f.Fresh && (!f.Agent || moved == 0) {
			moved = f.Key
		}
	}
	means, want := j.probe.Means(terrain)
	waste := int32(want + 3*j.probe.Waste(terrain, j.facts))
	flaws := waste + int32(len(j.facts)+j.depth()/16)
	if j.moves != nil {
		flaws = waste + int32(j.depth())
		waste += int32(4 * halvingWaste * j.depth() / len(j.moves))
	}
	s, path := &c.top, exact.Hash(0)
	for level, heading := range [headings]uint64{v.rooms, means, v.setting + v.rules, moved} {
		j.ownWork += 20
		path = path.Int(int(heading))
		finer := c.shelves[path]
		// The finest headings are by far the most, so they leave room for the others.
		if room := j.memory / bytesPerShelf; finer == nil && len(c.shelves) >= room-room/16*level {
			break
		}
		if n == 0 && (finer == nil || flaws <= finer.recent.flaws) {
			n = j.save()
			if n == 0 {
				break
			}
		}
		this := specimen{n, flaws}
		if finer == nil {
			finer = &shelf{best: this, recent: this, waste: waste}
			c.shelves[path] = finer
			s.finer = append(s.finer, finer)
			novel = novel || level < 2
		}
		s = finer
		s.waste = min(s.waste, waste)
		if flaws <= s.recent.flaws {
			s.recent = this
			if flaws < s.best.flaws {
				s.best = this
			}
		}
	}
	return novel
}

// halvingWaste is the waste that halves a shelf's share of the work.
const halvingWaste = 16

// fresherThan compares two shelves by their uses, weighted by their waste.
func (s *shelf) fresherThan(other *shelf) bool {
	least := min(s.waste, other.waste)
	return s.staleness(least) < other.staleness(least)
}

func (s *shelf) staleness(usualWaste int32) int {
	excess := s.waste - usualWaste
	return int(s.uses+4) * int(halvingWaste+excess%halvingWaste) << min(excess/halvingWaste, 20)
}

// browse picks a position. Under each heading it takes the freshest of the newest shelf and a few others.
func (c *catalogue) browse(random *puzzle.Muse) node {
	s := &c.top
	for level := 0; len(s.finer) > 0; level++ {
		if level == 2 && random.OneIn(4) || level == 3 && random.OneIn(2) {
			break
		}
		choices := s.finer
		s = choices[len(choices)-1]
		for range 4 {
			if other := choices[random.Intn(len(choices))]; other.fresherThan(s) {
				s = other
			}
		}
		s.uses++
	}
	if random.OneIn(2) {
		return s.best.node
	}
	s.recent.flaws++
	return s.recent.node
}
