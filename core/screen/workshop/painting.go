package workshop

import (
	"iter"
	"math"

	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/screen/circuit"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// cell is a place in the grid, or in its continuation past the board's edges.
type cell struct{ x, y int }

func (c cell) point() gfx.Point { return gfx.Pt(float64(c.x), float64(c.y)) }

// line yields the cells on the straight way to another, without the one that it starts from.
func (c cell) line(to cell) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		steps := max(to.x-c.x, c.x-to.x, to.y-c.y, c.y-to.y)
		between := func(from, to, n int) int { return from + int(math.Round(float64((to-from)*n)/float64(steps))) }
		for n := 1; n <= steps; n++ {
			if !yield(cell{between(c.x, to.x, n), between(c.y, to.y, n)}) {
				return
			}
		}
	}
}

const arrows = input.Left | input.Right | input.Up | input.Down

func eraseKey(prompts *ui.Prompts) input.Keys { return prompts.KeyOrPad(input.Backspace, input.PadX) }

// pointer is the cell under the mouse, or the one that the arrows have reached, as the latest tick left it.
type pointer struct {
	cell
	byKeys   bool
	onBoard  bool
	painting bool // a button that went down on the board is still held
}

// point returns where the pointer is now. The mouse and the keys each take it over by being used.
func (s *Scene) point(t scene.Tick) (now pointer) {
	mouseUsed := t.Controls.Mouse != s.mouse || t.Controls.InHand == ui.Mouse && t.Controls.Pressed(input.Click|input.RightClick)
	s.mouse = t.Controls.Mouse
	keysUsed := t.Controls.InHand == ui.Gamepad || t.Controls.Pressed(arrows|input.Space|input.Backspace)
	now.byKeys = keysUsed || s.pointer.byKeys && !mouseUsed
	if !now.byKeys {
		now.x, now.y, now.onBoard = s.board.CellAt(t.Controls.Mouse)
		return now
	}
	board := &s.Editor.Board
	now.cell = s.pointer.cell
	if !s.pointer.byKeys && !s.pointer.onBoard {
		now.cell = cell{board.Width / 2, board.Height / 2}
	}
	now.onBoard = !s.palette.hasKeys
	if now.onBoard && (s.pointer.painting || !t.Controls.Held(input.Coarse)) {
		now.x += t.Controls.Axis(input.Left, input.Right)
		now.y += t.Controls.Axis(input.Up, input.Down)
	}
	now.x = min(max(now.x, 0), board.Width-1)
	now.y = min(max(now.y, 0), board.Height-1)
	return now
}

func (s *Scene) stepPainting(t scene.Tick) {
	before, now := s.pointer, s.point(t)
	place, erase := input.Click, input.RightClick
	if now.byKeys {
		place, erase = input.Space, eraseKey(&t.Controls.Prompts)
	}
	began := t.Controls.Pressed(place | erase)
	now.painting = began && now.onBoard || !began && before.painting && t.Controls.Held(place|erase)
	s.pointer = now
	if !now.painting {
		return
	}

	erasing := s.palette.erasing || t.Controls.Held(erase)
	stacking := s.palette.stacking || t.Controls.Held(input.Shift)
	revision := s.Editor.Revision
	if began {
		s.paint(now.cell, erasing, stacking)
	} else {
		// A quick drag skips cells between ticks, and may end far past the board.
		for at := range before.line(now.cell) {
			if s.inView(at) {
				s.paint(at, erasing, stacking)
			}
		}
	}
	switch {
	case s.Editor.Revision == revision:
	case erasing:
		t.Controls.Play(sound.Erase)
	default:
		t.Controls.Play(sound.Place)
	}
}

// inView reports whether a cell is on the board, and not cut off by a zoom.
func (s *Scene) inView(at cell) bool {
	_, _, centreShows := s.board.CellAt(s.CellRect(at.x, at.y).Centre())
	return centreShows || at == s.pointer.cell && s.pointer.onBoard
}

func (s *Scene) paint(at cell, erasing, stacking bool) {
	if erasing {
		s.Editor.Erase(at.x, at.y)
		return
	}
	thing := s.palette.brush
	thing.X, thing.Y = at.x, at.y
	s.Editor.Place(thing, stacking)
}

func (s *Scene) drawCursor(v scene.View) {
	place := s.CellRect(s.pointer.x, s.pointer.y)
	v.Canvas.Rect(place, ui.Accent.Light(0.2))
	v.Canvas.Outline(place, ui.Ink.Solid())
	if s.palette.erasing {
		ui.Cross.Draw(v.Canvas, place.Centre(), place.W/4, ui.Ink.Solid())
		return
	}
	v.Canvas.Opacity = 0.5
	drawThing(v, s.palette.brush, place)
	circuit.Pointer(v, place.Centre(), place.W/2, s.palette.brush.Facing, place.W/10, ui.Ink.Solid())
	v.Canvas.Opacity = 1
}
