package anomaly

import (
	"slices"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
)

// sentence is X IS Y, without the IS.
type sentence [2]puzzle.Kind

// The ends of a sentence.
const (
	subject = iota
	predicate
)

// none stands for no word. The drone is never a word of an idea.
const none = puzzle.Drone

// idea is one word of one sentence that has to change.
type idea struct {
	open   sentence
	end    int         // of the open sentence, where the wrong word stands
	answer puzzle.Kind // takes its place; with none, the sentence only has to break
	decoy  puzzle.Kind
	locked [2]sentence // out of the drone's reach
}

// The first ideas need no sentence but the open one to be read, and only they come at the first stops.
const plainIdeas = 6

var ideas = [...]idea{
	// The star repels.
	{open: sentence{puzzle.Sun, puzzle.Pull}, end: predicate, answer: puzzle.Push, decoy: puzzle.Hot},
	// It attracts, for once.
	{open: sentence{puzzle.Sun, puzzle.Push}, end: predicate, answer: puzzle.Pull, decoy: puzzle.Hot},
	// There is no gravity.
	{open: sentence{puzzle.Sun, puzzle.Pull}, end: predicate, decoy: puzzle.Push},
	// Leave from elsewhere.
	{open: sentence{puzzle.Comet, puzzle.You}, end: subject, answer: puzzle.Relay, decoy: puzzle.Jupiter},
	// Arrive elsewhere.
	{open: sentence{puzzle.Relay, puzzle.Win}, end: subject, answer: puzzle.Comet, decoy: puzzle.Jupiter},
	// The giant pulls, and the star does not.
	{open: sentence{puzzle.Sun, puzzle.Pull}, end: subject, answer: puzzle.Jupiter, decoy: puzzle.Comet},
	// The star is not hot.
	{open: sentence{puzzle.Sun, puzzle.Hot}, end: predicate, decoy: puzzle.Push, locked: [2]sentence{{puzzle.Sun, puzzle.Pull}}},
	// The giant repels.
	{open: sentence{puzzle.Jupiter, puzzle.Pull}, end: predicate, answer: puzzle.Push, decoy: puzzle.Hot},
	// The target comes to meet the probe.
	{open: sentence{puzzle.Relay, puzzle.Moving}, end: subject, answer: puzzle.Comet, locked: [2]sentence{{puzzle.Comet, puzzle.Win}}},
	// A running start.
	{open: sentence{puzzle.Relay, puzzle.Moving}, end: subject, answer: puzzle.Comet, locked: [2]sentence{{puzzle.Comet, puzzle.You}, {puzzle.Relay, puzzle.Win}}},
	// A pull that cannot be erased is cancelled.
	{open: sentence{puzzle.Sun, puzzle.Hot}, end: predicate, answer: puzzle.Push, decoy: puzzle.Hole, locked: [2]sentence{{puzzle.Sun, puzzle.Pull}}},
	// The star collapses.
	{open: sentence{puzzle.Sun, puzzle.Hot}, end: predicate, answer: puzzle.Hole, decoy: puzzle.Push, locked: [2]sentence{{puzzle.Sun, puzzle.Pull}}},
	// The giant becomes a star.
	{open: sentence{puzzle.Jupiter, puzzle.Hot}, end: predicate, answer: puzzle.Sun, locked: [2]sentence{{puzzle.Jupiter, puzzle.Pull}, {puzzle.Sun, puzzle.Pull}}},
}

func pickIdea(level float64, turn uint32) idea {
	known := exact.Lerp(plainIdeas, float64(len(ideas)), min(2*level, 1))
	return ideas[turn%uint32(known)]
}

// has reports whether a word is on the board.
func (d *draft) has(word puzzle.Kind) bool {
	if d.knot != nil {
		return slices.Contains(d.knot.words[:], word)
	}
	i := &d.idea
	words := [...]puzzle.Kind{i.open[0], i.open[1], i.answer, i.decoy, i.locked[0][0], i.locked[0][1], i.locked[1][0], i.locked[1][1]}
	return slices.Contains(words[:], word)
}
