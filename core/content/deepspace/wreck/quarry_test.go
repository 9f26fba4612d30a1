package wreck

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/boards"
	"outbound/core/puzzle"
)

const cabinCells = cabinWidth * cabinHeight

var (
	quarried = flag.Int("quarry", -1, "the index of a trick to find cabins for")
	digs     = flag.Int("digs", 20, "searches for a cabin")
)

func TestQuarry(t *testing.T) {
	if *quarried < 0 {
		t.Skip("a tool: choose a trick with -quarry")
	}
	recipe := recipes[*quarried]
	for seed := range *digs {
		q := quarry{trick: &tricks[*quarried], recipe: recipe, plot: newPlot(recipe.steps), random: exact.Rand(seed)}
		if cabin, score := q.dig(1_000_000); score > fitScore {
			cabin, score = q.polish(cabin)
			t.Logf("%q has an interest of %.1f", cabin, score-fitScore)
		}
	}
}

// quarry looks for cabins for a trick, by small changes to a drawing.
type quarry struct {
	*trick
	recipe
	plot   *plot
	random exact.Rand
	spent  int // in spots
}

func (t *trick) board(cabin string) puzzle.Board {
	deck := t.lay(cabin)
	return boards.Board{Source: deck.source(false)}.Puzzle()
}

// A drawing scores for each step of the plot, then for a win, then for a plot that no win avoids, and last for defeating the lazy ways.
const (
	scorePerStep = 10.0
	wonScore     = 50.0
	neededScore  = 110.0
	fitScore     = 150.0
)

// score leaves the dearer proofs out if it could not reach the bar with them.
func (q *quarry) score(cabin string, bar float64) float64 {
	const mostMoves = 32
	mostSpots := 4000
	if bar < wonScore {
		mostSpots = 2000
	}
	board := q.board(cabin)
	game := puzzle.New(board)
	q.spent += 60 // laying a board out costs about as much as this many spots
	if len(game.Rules()) != len(strings.Fields(q.fixed))/3+len(q.standing) {
		return 0
	}
	probe, furthest, leeway, shortCut := game.Probe(), 0, 1, 0
	moves, met := sweep(probe, mostSpots, func(from *spot) int {
		done := q.plot.after(from.tally, &probe.Position)
		if done > furthest {
			furthest, leeway = done, 0
		}
		if done == furthest {
			leeway++
		}
		switch {
		case probe.Won() && done == len(q.plot.steps):
			return sought
		case probe.Won() && shortCut == 0:
			shortCut = from.depth + 1
		case from.depth >= mostMoves, bar < wonScore && done < furthest && leeway > 20:
			return deadEnd
		}
		return done
	})
	q.spent += met
	if moves == nil {
		return scorePerStep*float64(furthest) + math.Log(float64(leeway))
	}
	if _, found := q.plot.idleWord(board, moves); found {
		return scorePerStep
	}
	if shortCut > 0 {
		return wonScore + 20*float64(shortCut)/float64(len(moves))
	}
	interest := q.interest(cabin, game, moves, met)
	if fitScore+interest < bar {
		return 0
	}
	other, met := q.plot.shortCut(board, 2*mostSpots)
	q.spent += met
	switch {
	case other != nil:
		return wonScore + 20*min(float64(len(other))/float64(len(moves)), 2)
	case met >= 2*mostSpots:
		return wonScore + 40 + 0.3*float64(strings.Count(cabin, "#"))
	}
	q.spent += met
	if lazyWay(board) != "" {
		return neededScore + interest
	}
	return fitScore + interest
}

func movesAWord(game *puzzle.Game) bool {
	return slices.ContainsFunc(game.Events(), func(e puzzle.Event) bool { return e.What == puzzle.Moved && e.Word })
}

// interest likes several separate shoves and room to go wrong, and dislikes walking and clutter.
func (q *quarry) interest(cabin string, game *puzzle.Game, moves []puzzle.Move, met int) float64 {
	shoves, walks, shoving := 0, 0, false
	for n, move := range moves {
		game.Step(move)
		pushed := movesAWord(game)
		if !pushed {
			walks++
		} else if !shoving || move != moves[n-1] {
			shoves++
		}
		shoving = pushed
	}
	clutter := 0.1 * float64(cabinCells-strings.Count(cabin, "#"))
	if q.spreads {
		clutter += 0.4 * float64(strings.Count(cabin, q.lastMark()))
	}
	return 2.5*float64(min(shoves, 6)) - 0.4*float64(walks) + 1.5*math.Log(float64(min(met, 1200))) - clutter
}

// dig anneals one drawing until so many spots bring no gain, and returns the best that it saw.
func (q *quarry) dig(spots int) (best string, bestScore float64) {
	now, nowScore, patience := q.fresh(), 0.0, spots
	for q.spent = 0; q.spent < patience; {
		next := q.changed(now)
		if q.spent < spots/4 && nowScore < wonScore {
			next = q.fresh()
		}
		cabin := q.draw(&next)
		if cabin == "" {
			continue
		}
		bar := nowScore + 0.4*math.Log(q.random.Range(0.001, 1))
		score := q.score(cabin, bar)
		if score > 0 && score >= bar {
			now, nowScore = next, score
		}
		if score > max(bestScore, wonScore)+0.5 {
			patience = q.spent + spots
		}
		if score > bestScore {
			best, bestScore = cabin, score
		}
	}
	return best, bestScore
}

// polish walls up or clears each cell in turn, wherever that raises the score.
func (q *quarry) polish(cabin string) (string, float64) {
	best := q.score(cabin, wonScore)
	for n := range cabinCells {
		for _, mark := range [...]string{"#", "."} {
			next := cabin[:n] + mark + cabin[n+1:]
			if next == cabin || !strings.Contains(q.groundMarks(), cabin[n:n+1]) {
				continue
			}
			if score := q.score(next, best); score > best {
				cabin, best = next, score
			}
		}
	}
	return cabin, best
}
