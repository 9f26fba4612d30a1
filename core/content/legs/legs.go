// Package legs holds the voyage's legs, one file a chapter, as texts that package legfile reads.
//
// Phases and dial ranges come from the headless client's search, and package audit holds
// the standards that they meet. In a leg's own units the heaviest mass is 1 or less, and
// the view's radius is about 1.
package legs

import (
	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
)

// Kind is what a leg asks of the player.
type Kind = legfile.Kind

// The kinds of leg.
const (
	Transfer  = legfile.Transfer
	TwoBurns  = legfile.TwoBurns
	Survey    = legfile.Survey
	TwoRoutes = legfile.TwoRoutes
	Hold      = legfile.Hold
	KindCount = legfile.KindCount
)

// The modules that a ring may need, as the bits of campaign.Modules.
const (
	thruster = 2
	tank     = 4
)

// Leg is a designed leg.
type Leg struct {
	ID       string // stored in saves and replays
	Name     text.Phrase
	Briefing text.Phrase
	Kind     Kind
	Side     bool      // a side route, which the leg before it in its chapter opens
	Par      orbit.Aim // the cheapest setting that clears it
	Arrivals []int32   // how many settings clear at par's Δv, and at each step of the Power dial above it
	Assists  []int     // bodies without whose gravity nothing clears it, in the order passed
	// Safe is the dear but forgiving setting that hints lead to. It is zero on a leg without hints.
	Safe orbit.Aim
	// Principle is the piece of orbital mechanics that a clear has just used. Only the voyage's legs have one.
	Principle Principle
	// GoldIdea says why par is cheap. Only the voyage's legs have one.
	GoldIdea text.Phrase
	// Needs holds, for each survey ring, the campaign.Modules of which it takes one to pass it and arrive; 0 if it takes none.
	Needs [orbit.MaxSurveys]int
	orbit.Leg
}

// HasHints reports whether the leg has a Safe aim.
func (l *Leg) HasHints() bool { return l.Safe != orbit.Aim{} }

// LeadBody returns the body by which a departure is timed: the first that the flight must meet.
func (l *Leg) LeadBody(par *orbit.Track) int {
	if len(l.Assists) > 0 && l.Bodies[l.Assists[0]].Rail.Radius > 0 {
		return l.Assists[0]
	}
	for _, survey := range l.Surveys {
		if !survey.Optional {
			return survey.Body
		}
	}
	if flyBys := par.FlyBys(nil); len(flyBys) > 0 {
		return flyBys[0].Body
	}
	return l.Target
}
