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
	boardsPerKnot = 4000 // two sentences seldom fit
	skiesPerBoard = 600
)

// New returns a proved stage. The level runs from 0, easy, to 1. Consecutive seeds take the ideas in turn.
func New(seed uint32, level float64) *simulator.Stage {
	stage := invent(seed, exact.Clamp(level, 0, 1))
	if stage == nil {
		stage = invent(0, 0) // a test shows that this one ends well
	}
	return stage
}

// Knotted is New with two open sentences, of which one or both are wrong.
func Knotted(seed uint32, level float64) *simulator.Stage {
	stage := inventKnotted(seed, exact.Clamp(level, 0, 1))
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
	level  float64
	random *exact.Rand
	idea   idea
	knot   idea // if there is one
	model  *laws.Model
	right  laws.Set
	wrong  []laws.Set // all else that the board can reach, the opening's first
}

// invent returns nil if it runs out of patience.
func invent(seed uint32, level float64) *simulator.Stage {
	random := exact.Rand(exact.Hash(seed).Int(len(ID)))
	for try := range uint32(ideasTried) {
		d := &draft{level: level, random: &random, idea: pickIdea(level, seed+try)}
		if d.complete(boardsPerIdea) {
			return &d.Stage
		}
	}
	return nil
}

func inventKnotted(seed uint32, level float64) *simulator.Stage {
	random := exact.Rand(exact.Hash(seed))
	for try := range uint32(ideasTried) {
		d := &draft{level: level, random: &random}
		d.idea = ideas[knotIdeas[(seed+try)%uint32(len(knotIdeas))]]
		d.idea.decoy = none // the room has no space for it
		d.knot = knots[(seed+try)%uint32(len(knots))]
		if d.complete(boardsPerKnot) {
			return &d.Stage
		}
	}
	return nil
}

// complete tries some boards, and then skies for the first that will do.
func (d *draft) complete(boards int) bool {
	d.cast()
	if !succeeds(d.tryBoard, boards) || !succeeds(d.trySky, skiesPerBoard) {
		return false
	}
	d.ID = ID
	d.Name = names[d.random.Intn(len(names))]
	d.Briefing = d.briefing()
	return true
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
