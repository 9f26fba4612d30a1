package wreck

import (
	"slices"
	"strings"

	"outbound/core/puzzle"
)

// plot is what every win of a trick goes through, in order. Commas part its steps. A step is
// sentences that stand together, joined by &, or one that does not stand, after !.
type plot struct {
	steps []string
	met   map[uint64][]bool // which steps a set of rules meets
}

func newPlot(steps string) *plot { return &plot{strings.Split(steps, ","), map[uint64][]bool{}} }

// after returns how many steps are done, given how many were before this position.
func (p *plot) after(done int, position *puzzle.Position) int {
	met, known := p.met[position.RulesKey()]
	if !known {
		for _, step := range p.steps {
			met = append(met, meets(position.Rules(), step))
		}
		p.met[position.RulesKey()] = met
	}
	for done < len(met) && met[done] {
		done++
	}
	return done
}

func meets(rules []puzzle.Rule, step string) bool {
	for term := range strings.SplitSeq(step, "&") {
		sentence, denied := strings.CutPrefix(term, "!")
		stands := slices.ContainsFunc(rules, func(rule puzzle.Rule) bool { return rule.Sentence() == sentence })
		if stands == denied {
			return false
		}
	}
	return true
}

// shortCut sweeps for a win that leaves a step out.
func (p *plot) shortCut(board puzzle.Board, limit int) (moves []puzzle.Move, met int) {
	probe := puzzle.New(board).Probe()
	return sweep(probe, limit, func(from *spot) int {
		done := p.after(from.tally, &probe.Position)
		switch {
		case done == len(p.steps):
			return deadEnd
		case probe.Won():
			return sought
		}
		return done
	})
}

// idleWord returns a word of the plot, if there is one, without whose meaning the moves still win.
// Such a word only passes through its sentence on the way to somewhere else. PORT is let off, as any noun can name the goal.
func (p *plot) idleWord(board puzzle.Board, moves []puzzle.Move) (word puzzle.Kind, found bool) {
	for n, thing := range board.Things {
		inCabin := thing.X > 0 && thing.X <= cabinWidth && thing.Y > 0 && thing.Y <= cabinHeight
		inPlot := strings.Contains(strings.Join(p.steps, " "), strings.ToUpper(thing.Kind.String()))
		if !thing.Word || !inCabin || !inPlot || thing.Kind.IsOperator() || thing.Kind == puzzle.Port {
			continue
		}
		dulled := board
		dulled.Things = slices.Clone(board.Things)
		dulled.Things[n].Kind = puzzle.Active
		if thing.Kind.IsNoun() {
			dulled.Things[n].Kind = puzzle.Wire
		}
		if played(dulled, moves).Won() {
			return thing.Kind, true
		}
	}
	return 0, false
}
