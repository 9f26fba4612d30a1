package wreck

import (
	"slices"

	"outbound/core/puzzle"
	"outbound/core/puzzle/puzzletest"
)

// spot is a position that a sweep has reached. What its tally counts is up to the sweep.
type spot struct {
	changes []puzzle.Change
	tally   int
	parent  int
	move    puzzle.Move
	depth   int
}

// What a judge may return in place of a tally.
const (
	deadEnd = -1
	sought  = -2
)

// sweep searches breadth-first from the probe's root until the judge, who sees the probe after each move,
// finds what is sought. It returns the moves to there, and how many spots it met: the limit or more if it gave up.
func sweep(probe *puzzle.Probe, limit int, judge func(from *spot) int) (moves []puzzle.Move, met int) {
	seen := map[uint64]bool{probe.Key(): true}
	spots := []spot{{}}
	for at := 0; at < len(spots) && len(spots) < limit; at++ {
		probe.Load(spots[at].changes)
		for move := range puzzle.Wait + 1 {
			probe.Try(move)
			tally := judge(&spots[at])
			if tally == sought {
				for moves = append(moves, move); at > 0; at = spots[at].parent {
					moves = append(moves, spots[at].move)
				}
				slices.Reverse(moves)
				return moves, len(spots)
			}
			key := probe.Key() + uint64(tally)
			if tally == deadEnd || seen[key] || probe.Won() || !probe.HasYou() {
				continue
			}
			seen[key] = true
			spots = append(spots, spot{probe.Save(nil), tally, at, move, spots[at].depth + 1})
		}
	}
	return nil, len(spots)
}

// sweepLimit is more spots than a proof about any cabin takes.
const sweepLimit = 30_000

// winWithin returns a win that changes the rules in at most so many turns. With none, it is a walk to the goal.
func winWithin(game *puzzle.Game, rewrites int) (moves []puzzle.Move, met int) {
	probe := game.Probe()
	return sweep(probe, sweepLimit, func(from *spot) int {
		used := from.tally
		if probe.Rewrote() {
			used++
		}
		switch {
		case used > rewrites:
			return deadEnd
		case probe.Won():
			return sought
		}
		return used
	})
}

func oneChangeWins(board puzzle.Board) bool {
	moves, met := winWithin(puzzle.New(board), 1)
	return moves != nil || met >= sweepLimit
}

// nearestSentencesWin makes the nearest sentence that has not stood yet, again and again, and walks to the goal if it can.
func nearestSentencesWin(board puzzle.Board) bool {
	game := puzzle.New(board)
	stood := map[string]bool{}
	isNew := func(rule puzzle.Rule) bool { return !stood[rule.Sentence()] }
	for {
		walk, _ := winWithin(game, 0)
		if game.Won() || walk != nil {
			return true
		}
		for _, rule := range game.Rules() {
			stood[rule.Sentence()] = true
		}
		probe := game.Probe()
		moves, _ := sweep(probe, sweepLimit, func(*spot) int {
			if probe.Rewrote() && probe.HasYou() && slices.ContainsFunc(probe.Rules(), isNew) {
				return sought
			}
			return 0
		})
		if moves == nil {
			return false
		}
		for _, move := range moves {
			game.Step(move)
		}
	}
}

func randomMovesWin(board puzzle.Board) bool { return puzzletest.LuckyWins(board, 50) > 0 }

// lazyWay names a way to win without thought, if there is one.
func lazyWay(board puzzle.Board) string {
	switch {
	case oneChangeWins(board):
		return "one change of rule, or none"
	case nearestSentencesWin(board):
		return "the nearest sentences"
	case randomMovesWin(board):
		return "random moves"
	}
	return ""
}
