package progress

import (
	"slices"

	"outbound/core/content/deepspace"
	"outbound/core/player/codec"
	"outbound/core/player/replay"
)

// BestRuns is how many runs a table keeps.
const BestRuns = 10

// League is a sort of run whose distances can be compared. Each has a table.
type League int

// The leagues. Saves store these numbers. Each edition after the first has two: its first tries, and then its repeats.
const (
	FirstEdition League = iota // begun before there were parts and streaks
	SecondEditionFirstTry
	SecondEditionRepeat
	FirstTry
	Repeat // of a seed that had been flown before
	LeagueCount
)

// LeagueOf returns the league of an edition's first tries.
func LeagueOf(edition replay.Edition) League { return League(max(2*edition-1, 0)) }

// Edition returns the terms that the league's runs are played under.
func (l League) Edition() replay.Edition { return replay.Edition(l+1) / 2 }

// FirstTries reports whether the league is for seeds that the player had not flown before.
func (l League) FirstTries() bool { return l%2 == 1 }

// RunScore is how far an expedition has gone.
type RunScore struct {
	Began    int // the date and time as the digits YYMMDDhhmmss, which tell runs apart
	Seed     int
	Stops    int
	Distance int // in light years
	Medal    Medal
	League   League
}

// Expedition is the latest run in Deep Space. It belongs to no voyage.
type Expedition struct {
	Began, Seed int
	League      League
	Ended       bool   // by the player, with fuel left
	Replay      string // the whole run as a replay file, from which it is resumed

	// A choice of parts that has been made since the replay's last take.
	Chosen bool
	Parts  deepspace.Parts
}

// Exists reports whether a run has ever begun.
func (e *Expedition) Exists() bool { return e.Began != 0 }

// table has the best run first, and empty places last.
type table = [BestRuns]RunScore

func (p *Progress) table(league League) *table {
	if league == FirstEdition {
		return &p.Best
	}
	return &p.Career.Tables[league-1]
}

// Rank returns a run's place in its league's table, from 0, or −1.
func (p *Progress) Rank(run RunScore) int {
	for place, best := range p.Table(run.League) {
		if best.Began == run.Began && best.Seed == run.Seed {
			return place
		}
	}
	return -1
}

// Score enters a run in its league's table, in place of its earlier score. Of equal runs the older leads.
func (p *Progress) Score(run RunScore) {
	best, place := p.table(run.League), p.Rank(run)
	if place < 0 {
		place = BestRuns - 1
	}
	if run.Distance == 0 || !run.beats(best[place]) {
		return
	}
	for ; place > 0 && run.beats(best[place-1]); place-- {
		best[place] = best[place-1]
	}
	best[place] = run
}

func (r RunScore) beats(other RunScore) bool {
	return r.Distance > other.Distance || r.Distance == other.Distance && r.Began < other.Began
}

// Table returns a league's runs that have gone anywhere, the best first.
func (p *Progress) Table(league League) []RunScore {
	best := p.table(league)[:]
	if n := slices.Index(best, RunScore{}); n >= 0 {
		return best[:n]
	}
	return best
}

// BestOn returns the furthest that the tables have on a seed in a league, or 0.
func (p *Progress) BestOn(seed int, league League) int {
	for _, best := range p.Table(league) {
		if best.Seed == seed {
			return best.Distance
		}
	}
	return 0
}

// HasFlown reports whether an attempt has been made on a seed.
func (p *Progress) HasFlown(seed int) bool {
	latest := p.Expedition.Seed == seed && p.Expedition.Replay != ""
	return latest || slices.Contains(p.Flown, seed) || p.BestOn(seed, FirstEdition) > 0
}

// NoteFlown remembers that an attempt has been made on a seed.
func (p *Progress) NoteFlown(seed int) {
	if !slices.Contains(p.Flown, seed) {
		p.Flown = append(slices.Clip(p.Flown), seed)
		p.edits++
	}
}

func (p *Progress) mergeExpeditions(other *Progress) {
	for league := range LeagueCount {
		for _, run := range other.Table(league) {
			p.Score(run)
		}
	}
	for part, medal := range other.Career.PartMedals {
		p.Career.Decorate(1<<part, medal)
	}
	for _, seed := range other.Flown {
		p.NoteFlown(seed)
	}
}

func (e *Expedition) code(c *codec.Codec) {
	codec.Int(c, &e.Began, &e.Seed)
	c.Bool(&e.Ended)
	c.String(&e.Replay)
	c.Require(deepspace.IsSeed(e.Seed))
	if c.Version < 3 {
		return
	}
	codec.Int(c, &e.League)
	c.Require(e.League >= 0)
	c.RequireKnown(e.League < LeagueCount)
	c.Bool(&e.Chosen)
	codec.Int(c, &e.Parts)
}

func (p *Progress) codeExpeditions(c *codec.Codec) {
	p.Expedition.code(c)
	p.codeTable(c, FirstEdition)
	if c.Version < 3 {
		return
	}
	for table := range codeLength(c, len(p.Career.Tables)) {
		p.codeTable(c, League(table+1))
	}
	for part := range codeLength(c, len(p.Career.PartMedals)) {
		codeMedal(c, &p.Career.PartMedals[part])
	}
	codec.List(c, &p.Flown, deepspace.Seeds, func(seed *int) { codec.Int(c, seed) })
}

// codeLength codes the length of an array that a later release may lengthen, and returns how much of it the file holds.
func codeLength(c *codec.Codec, known int) int {
	stored := known
	codec.Int(c, &stored)
	c.Require(stored >= 0)
	c.RequireKnown(stored <= known)
	return min(stored, known)
}

func (p *Progress) codeTable(c *codec.Codec, league League) {
	for place := range BestRuns {
		best := &p.table(league)[place]
		codec.Int(c, &best.Began, &best.Seed, &best.Stops, &best.Distance)
		codeMedal(c, &best.Medal)
		c.Require(deepspace.IsSeed(best.Seed) && (best.Distance > 0 || *best == RunScore{}))
		if c.Reading() && best.Distance > 0 {
			best.League = league
		}
	}
}

func codeMedal(c *codec.Codec, medal *Medal) {
	codec.Int(c, medal)
	c.Require(*medal >= NoMedal && *medal <= Gold)
}
