package replay

import (
	"strings"

	"outbound/core/content/deepspace"
	"outbound/core/landing/descent"
	"outbound/core/player/codec"
)

// ExpeditionPrefix begins the name of each stage of an expedition.
const ExpeditionPrefix = "far/"

// Edition is a version of an expedition's terms. A run keeps the one that it began under.
type Edition int

// The editions.
const (
	FirstEdition   Edition = iota
	SecondEdition          // adds a choice of parts, streaks, soft landings and knotted anomalies
	PresentEdition         // deals new stages, pays for the lander's fuel, and takes only a step of the streak for a crash
)

// Season returns the number that the game and the generators know the edition by.
func (e Edition) Season() int { return int(e) + 1 }

// Scout returns a new scout, which finds the stages of the edition.
func (e Edition) Scout() *deepspace.Scout { return &deepspace.Scout{Season: e.Season()} }

// Standing is how an expedition stands after a take. It is a claim: only playing the run
// again from its seed checks it.
type Standing struct {
	Stop     int // how many destinations have been reached
	Lane     int // of the latest
	Fuel     int
	Distance int // in light years
	Modules  deepspace.Parts
	Paid     int // a bit for each lane whose toll is paid

	// A world that has just been reached may be landed on.
	Orbiting bool
	Entry    descent.Entry

	// All these are zero in the first edition.
	Edition  Edition
	Streak   int
	Misses   int  // at this stop
	Landed   int  // an expedition.Landing, at this stop
	Choosing bool // a part may be taken before the next attempt

	Drained int // fuel taken back from the lander at this stop, from the third edition on
}

// OnExpedition reports whether the take has a Standing.
func (t *Take) OnExpedition() bool {
	return t.Rules > FirstRules && strings.HasPrefix(t.Stage, ExpeditionPrefix)
}

func (s *Standing) code(c *codec.Codec) {
	codec.Int(c, &s.Stop, &s.Lane, &s.Fuel, &s.Distance)
	codec.Int(c, &s.Modules)
	codec.Int(c, &s.Paid)
	c.Require(min(s.Stop, s.Lane, s.Fuel, s.Distance, int(s.Modules), s.Paid) >= 0 && s.Lane < deepspace.Lanes)
	c.Bool(&s.Orbiting)
	c.Float(&s.Entry.Tangential, &s.Entry.Inward)
	c.Require(s.Entry.Valid())
	if c.Version < 3 {
		return
	}
	codec.Int(c, &s.Edition)
	c.RequireKnown(s.Edition <= PresentEdition)
	codec.Int(c, &s.Streak, &s.Misses, &s.Landed)
	c.Require(min(int(s.Edition), s.Streak, s.Misses, s.Landed) >= 0)
	c.Bool(&s.Choosing)
	if c.Version >= 4 {
		codec.Int(c, &s.Drained)
	}
}
