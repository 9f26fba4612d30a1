// Package puzzletest makes random boards, and searches small ones in full, for the tests of the engine, the solver and the file format.
package puzzletest

import (
	"slices"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
)

// Random returns a square board of sentences and objects, thrown down so that some cross or stack.
// It uses few nouns, so that rules interact, and every property but those left out.
func Random(random *exact.Rand, side int, without ...puzzle.Kind) puzzle.Board {
	b := puzzle.Board{Width: side, Height: side}
	objects := []puzzle.Kind{puzzle.Drone, puzzle.Bot, puzzle.Port, puzzle.Wall}
	properties := slices.DeleteFunc(slices.Clone(puzzle.AllKinds), func(k puzzle.Kind) bool {
		return !k.IsProperty() || slices.Contains(without, k)
	})
	object := func() puzzle.Kind { return objects[random.Intn(len(objects))] }
	property := func() puzzle.Kind { return properties[random.Intn(len(properties))] }
	write := func(words ...puzzle.Kind) {
		if len(words) > side {
			return
		}
		along, across, down := random.Intn(side-len(words)+1), random.Intn(side), random.Intn(2) == 0
		for i, kind := range words {
			t := puzzle.Thing{Kind: kind, Word: true, X: along + i, Y: across}
			if down {
				t.X, t.Y = t.Y, t.X
			}
			b.Things = append(b.Things, t)
		}
	}
	write(puzzle.Drone, puzzle.Is, puzzle.You)
	write(puzzle.Win)
	b.Things = append(b.Things, puzzle.Thing{Kind: puzzle.Drone, X: random.Intn(side), Y: random.Intn(side)})
	for range side * side / 8 {
		sentences := [...][]puzzle.Kind{
			{object(), puzzle.Is, object()},
			{object(), puzzle.Has, object()},
			{object(), puzzle.Is, puzzle.Text},
			{puzzle.Text, puzzle.Is, property()},
			{object(), puzzle.Is, puzzle.Not, object()},
			{puzzle.Not, object(), puzzle.Is, property()},
			{object(), puzzle.Is, property(), puzzle.And, property()},
			{object(), puzzle.On, object(), puzzle.Is, property()},
		}
		if n := random.Intn(2 * len(sentences)); n < len(sentences) {
			write(sentences[n]...)
		} else {
			write(object(), puzzle.Is, property())
		}
		for range side / 3 {
			b.Things = append(b.Things, puzzle.Thing{Kind: object(), X: random.Intn(side), Y: random.Intn(side), Facing: puzzle.Move(random.Intn(4))})
		}
	}
	return b
}
