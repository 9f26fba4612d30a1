package legs

import (
	"slices"
	"sync"

	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
)

type ringNeeds = [orbit.MaxSurveys]int

// source is a leg's text, with what only the voyage knows of it.
type source struct {
	id    string
	side  bool
	safe  orbit.Aim
	needs ringNeeds
	text  string
}

// chapter reads its texts the first time that they are wanted.
type chapter struct {
	sources []source
	once    sync.Once
	read    []*Leg
}

// legs returns copies, which the caller may change.
func (c *chapter) legs() []*Leg {
	c.once.Do(func() {
		for _, s := range c.sources {
			leg := FromText(s.id, legfile.MustParse(s.text))
			leg.Side = s.side
			leg.Safe = s.safe
			leg.Principle = principleOf(s.id)
			leg.GoldIdea = goldIdeaOf(s.id)
			leg.Needs = s.needs
			c.read = append(c.read, leg)
		}
	})
	copies := make([]*Leg, len(c.read))
	for n, leg := range c.read {
		copies[n] = leg.Clone()
	}
	return copies
}

// Clone returns a copy that shares nothing with the leg.
func (l *Leg) Clone() *Leg {
	clone := *l
	clone.Bodies = slices.Clone(l.Bodies)
	clone.Surveys = slices.Clone(l.Surveys)
	clone.Arrivals = slices.Clone(l.Arrivals)
	clone.Assists = slices.Clone(l.Assists)
	return &clone
}

// FromText returns the leg that a text describes, with the par that the text claims.
func FromText(id string, file *legfile.Leg) *Leg {
	return &Leg{
		ID: id, Name: text.Phrase(file.Name), Briefing: text.Phrase(file.Briefing), Kind: file.Kind,
		Par: file.Claims.Par, Arrivals: file.Claims.Arrivals, Assists: file.Claims.Assists, Leg: file.Leg,
	}
}

// AsText returns all of the leg that its text holds.
func (l *Leg) AsText() *legfile.Leg {
	return &legfile.Leg{
		Leg: l.Leg, Name: legfile.Words(l.Name), Briefing: legfile.Words(l.Briefing), Kind: l.Kind,
		Claims: legfile.Claims{HasPar: true, Par: l.Par, Arrivals: l.Arrivals, Assists: l.Assists},
	}
}
