package circuit

import (
	"testing"

	"outbound/core/puzzle"
)

func TestOnlySmallThingsUnderOthersAreBuried(t *testing.T) {
	word := puzzle.Thing{Kind: puzzle.Port, Word: true}
	port, crate, wall := puzzle.Thing{Kind: puzzle.Port}, puzzle.Thing{Kind: puzzle.Crate}, puzzle.Thing{Kind: puzzle.Wall}
	for name, c := range map[string]struct {
		below, above sprite
		buried       bool
	}{
		"a port under a word":     {sprite{Thing: port}, sprite{Thing: word}, true},
		"a port under a crate":    {sprite{Thing: port}, sprite{Thing: crate}, true},
		"a crate under a word":    {sprite{Thing: crate}, sprite{Thing: word}, true},
		"a wall under a word":     {sprite{Thing: wall}, sprite{Thing: word}, false},
		"a port under the player": {sprite{Thing: port}, sprite{Thing: crate, you: true}, false},
	} {
		sprites := []sprite{c.below, c.above}
		linkNeighbours(sprites, 1)
		if sprites[0].buried != c.buried || sprites[1].buried {
			t.Errorf("%s: the lower is buried: %v, and the upper: %v", name, sprites[0].buried, sprites[1].buried)
		}
	}
}
