// Package simulator holds the stages on which a board's sentences are the laws of the sky.
// They are texts in the format of package legfile, and package lawproof holds the standards that they meet.
package simulator

import (
	"sync"

	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/flight/legfile"
	"outbound/core/puzzle"
)

// Stage is a leg with a board of laws. The leg has every body's mass, rate and no-go zone, and
// the laws switch them on. Its Par is the cheapest setting under any laws that the board can reach.
type Stage struct {
	legs.Leg
	Board puzzle.Board
	Nudge text.Phrase // points at the trick, for a player who is stuck; most stages have none
}

// Model returns the stage as package laws takes it.
func (s *Stage) Model() *laws.Model { return laws.NewModel(&s.Leg.Leg, s.Board) }

// FromText returns the stage that a text with a board of laws describes.
func FromText(id string, file *legfile.Leg) *Stage {
	return &Stage{Leg: *legs.FromText(id, file), Board: *file.Laws}
}

// AsText returns all of the stage that its text holds.
func (s *Stage) AsText() *legfile.Leg {
	file := s.Leg.AsText()
	file.Laws = &s.Board
	return file
}

func parse(id, source string) *Stage { return FromText(id, legfile.MustParse(source)) }

func (s *Stage) nudged(korean, english string) *Stage {
	s.Nudge = text.Phrase{Ko: korean, En: english}
	return s
}

var sets = sync.OnceValue(func() [4][]*Stage { return [4][]*Stage{firstSet(), secondSet(), thirdSet(), fourthSet()} })

// Sets returns each chapter's stages. Callers must not change them.
func Sets() [4][]*Stage { return sets() }

// All returns every stage, in the order of the voyage.
func All() (all []*Stage) {
	for _, set := range Sets() {
		all = append(all, set...)
	}
	return all
}
