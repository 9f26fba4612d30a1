package wreck

import (
	"strings"

	"outbound/core/base/exact"
	"outbound/core/content/boards"
)

const (
	derelictID        = "derelict"
	derelictPositions = 30_000 // enough to solve any cabin
	gentleStops       = 4
)

// dealt returns the order in which a run meets the tricks: round the list from some point, but with gentle ones at the first stops.
func dealt(run uint32) []*trick {
	var first, later []*trick
	for n := range uint32(len(tricks)) {
		trick := &tricks[(run+n)%uint32(len(tricks))]
		if trick.gentle && len(first) < gentleStops {
			first = append(first, trick)
		} else {
			later = append(later, trick)
		}
	}
	return append(first, later...)
}

// Derelict returns one cabin that hides one trick. Every lane of a stop has the same trick.
// The higher the level, the likelier a trick's longer cabins are.
func Derelict(run uint32, stop, lane int, level float64) *boards.Board {
	turn := run + uint32(stop)
	random := exact.Rand(exact.Hash(turn).Int(lane))
	trick := dealt(run)[stop%len(tricks)]
	one, other := random.Intn(len(trick.cabins)), random.Intn(len(trick.cabins))
	choice := min(one, other)
	if random.Range(0, 1) < level+0.3 {
		choice = max(one, other)
	}
	deck := trick.lay(trick.cabins[choice])
	source := deck.source(random.Intn(2) == 0)
	if !strings.Contains(trick.pieces, "+") { // in a pile, a lookalike could hide what lies under it
		source = renamed(source, &random)
	}
	return &boards.Board{
		ID:       derelictID,
		Briefing: Briefings[turn%uint32(len(Briefings))],
		Nudge:    trick.clue,
		Source:   source,
	}
}

// lookalikes can stand in for the first of their pair. No trick uses both.
var lookalikes = [...][2]struct{ object, word string }{
	{{"port", "PORT"}, {"chip", "CHIP"}},
	{{"arc", "ARC"}, {"plasma", "PLASMA"}},
	{{"crate", "CRATE"}, {"key", "KEY"}},
}

func renamed(source string, random *exact.Rand) string {
	for _, nouns := range lookalikes {
		noun := nouns[random.Intn(len(nouns))]
		source = strings.ReplaceAll(source, nouns[0].object, noun.object)
		source = strings.ReplaceAll(source, nouns[0].word, noun.word)
	}
	return source
}
