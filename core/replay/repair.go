package replay

import "outbound/core/puzzle"

// Repair is an attempt at a board, with one input a tick.
type Repair struct {
	Board  puzzle.Board
	Inputs []Input
}

// Input is a puzzle.Move, Undo or Restart.
type Input = byte

// The inputs that are not moves.
const (
	Undo = Input(puzzle.Wait) + 1 + iota
	Restart
)

// Apply gives an input to a game, and reports whether anything changed.
func Apply(game *puzzle.Game, input Input) bool {
	switch input {
	case Undo:
		return game.Undo()
	case Restart:
		return game.Restart()
	}
	return game.Step(puzzle.Move(input))
}
