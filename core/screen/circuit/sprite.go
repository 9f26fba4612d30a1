package circuit

import (
	"slices"

	"outbound/core/puzzle"
	"outbound/core/view/gfx"
)

// sprite is a thing on its way to where it now is.
type sprite struct {
	puzzle.Thing
	at, before     gfx.Point // in cells, at this tick and the last
	turned         float64
	joins          [4]bool
	follows        puzzle.Kind // the word read before it
	live, you      bool
	floats, steers bool    // steers: its facing matters
	fresh          float64 // 1 when just made, fading to 0
	buried         bool    // something else in its cell is drawn over it
	passable       bool    // a wall or a door that blocks nothing
	open           float64 // eases to 1 while it is passable
}

// newSprite returns a thing at rest.
func newSprite(game *puzzle.Game, thing puzzle.Thing) sprite {
	s := sprite{
		Thing: thing, turned: facingAngles[thing.Facing],
		live: game.Live(thing), you: game.Has(thing, puzzle.You), floats: game.Has(thing, puzzle.Float),
		steers: game.Steers(thing), passable: isPassable(game, thing),
	}
	s.at = s.cell()
	s.before = s.cell()
	s.open = s.openness()
	return s
}

// continueFrom takes over the motion of the sprite that had the same ID, if there was one.
func (s *sprite) continueFrom(old *sprite) {
	const farthestGlide = 4 // cells
	if old != nil && old.at.Sub(s.at).Len() < farthestGlide {
		s.at, s.before = old.at, old.before
		s.turned = old.turned
		s.fresh = old.fresh
	}
	if old != nil && old.Kind == s.Kind && old.Word == s.Word {
		s.open = old.open
	} else {
		s.fresh = 1
	}
}

// isPassable reports whether a thing is shaped like a barrier, but can be walked through.
func isPassable(game *puzzle.Game, thing puzzle.Thing) bool {
	if thing.Word || thing.Kind != puzzle.Wall && thing.Kind != puzzle.Door {
		return false
	}
	// One that the player moves must stay easy to see.
	solid := [...]puzzle.Kind{puzzle.Stop, puzzle.Push, puzzle.Pull, puzzle.You}
	return !slices.ContainsFunc(solid[:], func(property puzzle.Kind) bool { return game.Has(thing, property) })
}

func (s *sprite) openness() float64 {
	if s.passable {
		return 1
	}
	return 0
}

func (s *sprite) cell() gfx.Point { return gfx.Pt(float64(s.X), float64(s.Y)) }

// The layers, in the order of drawing.
const (
	floorLayer = iota
	fieldLayer
	flatLayer
	objectLayer
	wordLayer
	youLayer
	layerCount
)

func (s *sprite) layer() int {
	switch {
	case s.you:
		return youLayer
	case s.Word:
		return wordLayer
	case s.Kind == puzzle.Floor:
		return floorLayer
	case s.Kind == puzzle.Coolant || s.Kind == puzzle.Wall:
		return fieldLayer
	case s.Kind == puzzle.Wire || s.Kind == puzzle.Port:
		return flatLayer
	}
	return objectLayer
}

// linkNeighbours joins walls to walls, and finds the word that each word follows and the things that are buried.
func linkNeighbours(sprites []sprite, height int) {
	const stride = puzzle.MaxSide + 2
	type contents struct {
		objects [puzzle.KindCount]bool
		word    *sprite
		top     int // the highest layer, but for the player's
	}
	cells := make([]contents, stride*(height+2))
	index := func(s *sprite) int { return (s.Y+1)*stride + s.X + 1 }
	for i := range sprites {
		s := &sprites[i]
		if !s.you {
			cells[index(s)].top = max(cells[index(s)].top, s.layer())
		}
		switch {
		case !s.Word:
			cells[index(s)].objects[s.Kind] = true
		case !s.Kind.IsOperator():
			cells[index(s)].word = s
		}
	}
	for i := range sprites {
		s := &sprites[i]
		for side, offset := range [4]int{puzzle.Right: 1, puzzle.Up: -stride, puzzle.Left: -1, puzzle.Down: stride} {
			s.joins[side] = cells[index(s)+offset].objects[s.Kind]
		}
		isSmall := s.Kind == puzzle.Port || s.layer() == objectLayer
		s.buried = isSmall && s.layer() < cells[index(s)].top
		before, above := cells[index(s)-1].word, cells[index(s)-stride].word
		if before == nil || s.live && above != nil && above.live && !before.live {
			before = above
		}
		s.follows = puzzle.Is // stands for no word
		if before != nil {
			s.follows = before.Kind
		}
	}
}
