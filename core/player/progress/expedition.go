package progress

import (
	"slices"

	"outbound/core/content/deepspace"
	"outbound/core/player/codec"
)

// BestRuns is how many runs the table keeps.
const BestRuns = 10

// RunScore is how far an expedition has gone.
type RunScore struct {
	Began    int // the date and time as the digits YYMMDDhhmmss, which tell runs apart
	Seed     int
	Stops    int
	Distance int // in light years
	Medal    Medal
}

// Expedition is the latest run in Deep Space. It belongs to no voyage.
type Expedition struct {
	Began, Seed int
	Ended       bool   // by the player, with fuel left
	Replay      string // the whole run as a replay file, from which it is resumed
}

// Exists reports whether a run has ever begun.
func (e *Expedition) Exists() bool { return e.Began != 0 }

// Rank returns a run's place in the table, from 0, or −1.
func (p *Progress) Rank(run RunScore) int {
	for place, best := range p.Best {
		if best.Distance > 0 && best.Began == run.Began && best.Seed == run.Seed {
			return place
		}
	}
	return -1
}

// Score enters a run in the table, in place of its earlier score. Of equal runs the older leads.
func (p *Progress) Score(run RunScore) {
	place := p.Rank(run)
	if place < 0 {
		place = BestRuns - 1
	}
	if run.Distance == 0 || !run.beats(p.Best[place]) {
		return
	}
	for ; place > 0 && run.beats(p.Best[place-1]); place-- {
		p.Best[place] = p.Best[place-1]
	}
	p.Best[place] = run
}

func (r RunScore) beats(other RunScore) bool {
	return r.Distance > other.Distance || r.Distance == other.Distance && r.Began < other.Began
}

// Table returns the runs that have gone anywhere, the best first.
func (p *Progress) Table() []RunScore {
	if n := slices.Index(p.Best[:], RunScore{}); n >= 0 {
		return p.Best[:n]
	}
	return p.Best[:]
}

func (e *Expedition) code(c *codec.Codec) {
	codec.Int(c, &e.Began, &e.Seed)
	c.Bool(&e.Ended)
	c.String(&e.Replay)
	c.Require(deepspace.IsSeed(e.Seed))
}

func (p *Progress) codeExpeditions(c *codec.Codec) {
	p.Expedition.code(c)
	for i := range p.Best {
		best := &p.Best[i]
		codec.Int(c, &best.Began, &best.Seed, &best.Stops, &best.Distance)
		codec.Int(c, &best.Medal)
		c.Require(deepspace.IsSeed(best.Seed) && best.Medal >= NoMedal && best.Medal <= Gold)
		c.Require(best.Distance > 0 || *best == RunScore{})
	}
}
