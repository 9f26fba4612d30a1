// Package boards holds the repair boards. These are placeholders, to be replaced by the designed ones.
package boards

import (
	"outbound/core/puzzle"
	"outbound/core/text"
)

type Board struct {
	ID             string
	Name, Briefing text.Phrase
	Source         string
}

func Sets() (s [3][8]Board) {
	for i := range 24 {
		s[i/8][i%8] = Board{ID: string(rune('a' + i)), Name: text.Same("x")}
	}
	return s
}

func (b Board) Puzzle() puzzle.Board {
	board := puzzle.Board{Width: 13, Height: 8, Things: []puzzle.Thing{{Kind: puzzle.Drone, X: 3, Y: 4}, {Kind: puzzle.Port, X: 9, Y: 4}}}
	for n, kind := range [...]puzzle.Kind{puzzle.Drone, puzzle.Is, puzzle.You, puzzle.Port, puzzle.Is, puzzle.Win} {
		board.Things = append(board.Things, puzzle.Thing{Kind: kind, Word: true, X: 1 + n + n/3*5, Y: 1})
	}
	return board
}
