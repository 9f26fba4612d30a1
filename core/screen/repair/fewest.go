package repair

import (
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
)

// seekFewest solves a player's board from its start, as it comes with no figure.
func (s *Scene) seekFewest(ticks float64) {
	if s.Attempt.Stage.Board != nil {
		return
	}
	if s.best == nil {
		s.best = search.NewWith(puzzle.New(s.Attempt.Board()), HintMemory, search.Options{Shortest: true})
	}
	s.best.Work(int(ticks * search.TickWork))
}

// fewest returns how few moves win with as many modules as are on, or 0 while that is not proved.
func (s *Scene) fewest() int {
	if board := s.Attempt.Stage.Board; board != nil {
		return int(board.Fewest[max(s.modulesOn()-1, 0)])
	}
	if s.best == nil || !s.best.Shortest() {
		return 0
	}
	return len(s.best.Moves())
}
