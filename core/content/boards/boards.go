// Package boards holds the repair boards that ship with the game.
package boards

import (
	"outbound/core/content/text"
	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
)

// Board is a shipped puzzle.
type Board struct {
	ID       string // stable, lower-case; stored in saves
	Name     text.Phrase
	Briefing text.Phrase // one line that sets the scene, and gives no trick away
	Nudge    text.Phrase // points at the trick, for a player who is stuck; the first board needs none
	Redrawn  int         // how many times its layout has changed since it was first released
	Fewest   [3]uint8    // moves that win; a module board has a figure for one, two and three modules
	Source   string      // in the format of package boardfile
}

// Sets returns the boards that follow each of the first three landings.
// In a set, boards 0 to 2 lie on the voyage's path, and board 2 holds the modules.
func Sets() [3][8]Board { return [3][8]Board{firstSet(), secondSet(), thirdSet()} }

// Puzzle returns the starting position. It panics if Source is not a board.
func (b Board) Puzzle() puzzle.Board {
	board, err := boardfile.Parse([]byte(b.Source))
	if err != nil {
		panic(err)
	}
	return board
}
