// Package anomaly makes simulator stages from a seed. Of all the laws that a stage's board
// can reach, one set clears it, and under any other no flight comes near the target.
package anomaly

import (
	"outbound/core/base/exact"
	"outbound/core/content/simulator"
	"outbound/core/flight/laws"
	"outbound/core/puzzle"
)

// ID is the ID of every generated stage.
const ID = "anomaly"

// memory is what a search of a board may take: little more than the least that one needs.
const memory = 3 << 20

// Each idea gets many tries, or the easily made would crowd out the rest.
const (
	ideasTried    = 6
	boardsPerIdea = 400
	skiesPerBoard = 600
	roomsPerKnot  = 4
	skiesPerRoom  = 1500
)

// New returns a proved stage. The level runs from 0, easy, to 1. Consecutive seeds take the ideas in turn.
func New(seed uint32, level float64) *simulator.Stage {
	stage := invent(seed, exact.Clamp(level, 0, 1))
	if stage == nil {
		stage = invent(0, 0) // a test shows that this one ends well
	}
	return stage
}

// Knotted is New for a stage on which two laws have to change at once.
func Knotted(seed uint32, level float64) *simulator.Stage {
	stage := inventKnotted(seed, level, func(*draft) {})
	if stage == nil {
		return New(seed, level)
	}
	return stage
}

// Solution returns the fewest moves that lead to laws under which the stage's par clears.
func Solution(stage *simulator.Stage) []puzzle.Move {
	study := laws.NewStudy(stage.Model(), memory)
	study.Seek(puzzle.New(stage.Board))
	study.Finish()
	return study.Moves()
}

// draft is a stage in the making.
type draft struct {
	simulator.Stage
	level     float64
	random    *exact.Rand
	idea      idea
	knot      *knot // in place of the idea, if set
	middleGap int   // the fewest notches between the middle of the dials and any aim that clears
	model     *laws.Model
	right     laws.Set
	wrong     []laws.Set // all else that the board can reach, the opening's first
}

// invent returns nil if it runs out of patience.
func invent(seed uint32, level float64) *simulator.Stage {
	random := exact.Rand(exact.Hash(seed).Int(len(ID)))
	for try := range uint32(ideasTried) {
		d := &draft{level: level, random: &random, idea: pickIdea(level, seed+try)}
		d.cast()
		if succeeds(d.tryBoard, boardsPerIdea) && succeeds(d.trySky, skiesPerBoard) {
			return d.named()
		}
	}
	return nil
}

// inventKnotted returns nil if it runs out of patience. It lets recast change each draft's bodies before they are proved.
func inventKnotted(seed uint32, level float64, recast func(*draft)) *simulator.Stage {
	random := exact.Rand(exact.Hash(seed))
	for try := range uint32(2 * roomsPerKnot) {
		turn := seed + try/roomsPerKnot*uint32(len(knots)/2) // a stand-in is far from this knot in the order
		d := &draft{level: exact.Clamp(level, 0, 1), random: &random, knot: &knots[turn%uint32(len(knots))]}
		d.cast()
		recast(d)
		if d.layKnot(d.pickRoom()) && succeeds(d.trySky, skiesPerRoom) {
			d.Nudge = d.knot.clue
			return d.named()
		}
	}
	return nil
}

func succeeds(try func() bool, times int) bool {
	for range times {
		if try() {
			return true
		}
	}
	return false
}

// between returns a value that goes from easy to hard with the level.
func (d *draft) between(easy, hard float64) float64 { return exact.Lerp(easy, hard, d.level) }
