package game_test

import (
	"flag"
	"slices"
	"strconv"
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/flight/legfile"
	"outbound/core/flight/sketch"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/puzzle"
	"outbound/core/screen/flight"
	"outbound/core/screen/simulator"
)

var oddLegs = flag.Int("oddlegs", 6, "legs with extreme figures to fly and edit")

const everyFigure = `OUTBOUND leg 1
body sun mass 1 size 0.1 hazard 0.2
body io round sun radius 0.9 rate 1.17 phase 1 mass 0.01 size 0.04
berth round sun radius 0.3 rate 6 phase 2
survey sun ring 0.4 optional
target io ring 0.2 speed 1
hold radius 0.1 steps 200
direction from -30 by 4 notches 9
power from 0.3 by 0.02 notches 5
wait from 1 by 9 notches 2
moment from 1 by 9 notches 2
boost from -0.1 by 0.1 notches 2
flight dt 0.002 steps 400 preview 300 bounds 1.5 trim 0.01
chart radius 1 x 0 y 0 km 1000 mps 1000
end`

// oddLeg drops lines and pushes figures to the ends of their ranges, as far as the format allows.
func oddLeg(leg string, random *exact.Rand) string {
	extremes := []string{"0", "1", "0.0001", "0.000001", "0.05", "100", "-100", "10000", "-10000", "1e16"}
	for range 40 {
		lines := strings.Split(leg, "\n")
		n := random.Intn(len(lines))
		words := strings.Fields(lines[n])
		if len(words) == 0 || random.Intn(6) == 0 {
			words = nil
		} else {
			words[random.Intn(len(words))] = extremes[random.Intn(len(extremes))]
		}
		lines[n] = strings.Join(words, " ")
		if _, err := legfile.Parse([]byte(strings.Join(lines, "\n"))); err == nil {
			leg = strings.Join(lines, "\n")
		}
	}
	return leg
}

// oddLaws returns a simulator's stage with odd figures, and some words added at random.
func oddLaws(random *exact.Rand) string {
	stages := bot.Simulations()
	file := stages[random.Intn(len(stages))].Simulation.AsText()
	board := *file.Laws
	board.Things = slices.Clone(board.Things)
	for range random.Intn(12) {
		word := puzzle.Thing{Kind: puzzle.Kind(random.Intn(int(puzzle.KindCount))), Word: true, X: random.Intn(board.Width), Y: random.Intn(board.Height)}
		if other := board.Things[random.Intn(len(board.Things))]; other.Word {
			word.X, word.Y = other.X, other.Y
		}
		board.Things = append(board.Things, word)
	}
	file.Laws = &board
	return oddLeg(string(legfile.Format(file)), random)
}

func TestAnyBoardOfLawsThatOpensCanBePlayedAndEdited(t *testing.T) {
	for seed := range *oddLegs {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			random := exact.Rand(seed)
			leg := oddLaws(&random)
			b := player(t, progress.Progress{})
			b.Game.Open([]byte(leg))
			on[*simulator.Scene](t, b)
			monkey(t, b, &random, 400)
			mustReadBack(t, b)
			b, _ = inLegEditor(t, leg)
			monkey(t, b, &random, 100)
			mustReadBack(t, b)
		})
	}
}

func TestTheLargestBoardOfLawsCanBePlayedAndEdited(t *testing.T) {
	leg := legfile.MustParse(friendsLeg)
	leg.Laws = sketch.FirstLaws(&leg.Leg)
	leg.Laws.Width = puzzle.MaxSide
	leg.Laws.Height = puzzle.MaxSide
	random := exact.Rand(1)
	b := player(t, progress.Progress{})
	b.Game.Open(legfile.Format(leg))
	on[*simulator.Scene](t, b)
	monkey(t, b, &random, 200)
	b, _ = inLegEditor(t, string(legfile.Format(leg)))
	monkey(t, b, &random, 200)
}

func TestAnyLegThatOpensCanBeFlownAndEdited(t *testing.T) {
	legs := []string{
		strings.NewReplacer("radius 0.3 rate 6 phase 2", "radius 0.9 phase 1", "rate 1.17", "", "from 0.3", "").Replace(everyFigure), // at rest in the middle of Io
		strings.NewReplacer("hold radius 0.1", "hold radius 100", "chart radius 1", "chart radius 0.05").Replace(everyFigure),
	}
	for random := range exact.Rand(*oddLegs) {
		legs = append(legs, oddLeg(everyFigure, &random))
	}
	for seed, leg := range legs {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Log(leg)
			random := exact.Rand(seed)
			watch := func(b *bot.Bot, keys input.Keys, ticks int) {
				b.Press(keys)
				for range ticks / 20 {
					b.Wait(20)
					mustDrawSanely(t, b)
				}
			}
			b := player(t, progress.Progress{})
			b.Game.Open([]byte(leg))
			on[*flight.Scene](t, b)
			watch(b, input.Zoom, 40)
			watch(b, input.Confirm, 200)
			monkey(t, b, &random, 200)
			mustReadBack(t, b)

			b, _ = inLegEditor(t, leg)
			watch(b, input.Letter('F'), 60)
			for range 14 {
				watch(b, input.Later, 20)
			}
		})
	}
}
