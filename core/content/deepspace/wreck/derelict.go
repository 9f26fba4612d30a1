package wreck

import (
	"strings"

	"outbound/core/base/exact"
	"outbound/core/content/boards"
)

const (
	derelictID        = "derelict"
	derelictPositions = 30_000 // enough to solve any cabin
)

// Derelict returns one cabin that hides one trick. Consecutive turns take the tricks in order.
// The higher the level, the likelier a trick's longer cabins are.
func Derelict(turn uint32, lane int, level float64) *boards.Board {
	random := exact.Rand(exact.Hash(turn).Int(lane))
	trick := &tricks[turn%uint32(len(tricks))]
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
		Briefing: briefings[turn%uint32(len(briefings))],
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
