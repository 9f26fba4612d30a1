// Package circuit shows a puzzle position as a circuit board, for play and for the editor.
package circuit

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// SideWidth is the width of the plate beside the board.
const SideWidth = 300

// Cell sizes in design units.
const (
	largestCell  = 72
	readableCell = 30
)

// openingPace is how much of the way a wall sinks or rises in a tick.
const openingPace = 1.0 / 12

// Board is a position being shown.
type Board struct {
	InSky bool   // its sentences are the laws of a sky, where some tiles read otherwise
	Wreck uint64 // if not 0, the board is a wreck's, and this is the seed of its damage

	won           bool
	outage        float64 // of a wreck's lights: eases to 0 once it is repaired
	width, height int
	sprites       []sprite // in the order of drawing
	effects       []effect
	camera        gfx.Camera
	area          gfx.Rect
}

// Area returns the part of the screen that a board may fill.
func Area(screen gfx.Rect) gfx.Rect {
	const top = 124
	return gfx.Box(ui.Margin, top, screen.W-2*ui.Margin-SideWidth-16, scene.Console(screen).Y-top-40)
}

// Side returns the plate beside the board.
func Side(screen gfx.Rect) gfx.Rect {
	top := scene.Corner(screen, 0).Bottom() + 10
	return gfx.Box(screen.W-ui.Margin-SideWidth, top, SideWidth, scene.Console(screen).Y-10-top)
}

func step(move puzzle.Move) gfx.Point { return exact.Polar(1, -float64(move)*math.Pi/2) }

var facingAngles = [...]float64{step(puzzle.Right).Angle(), step(puzzle.Up).Angle(), step(puzzle.Left).Angle(), step(puzzle.Down).Angle()}

// Show changes to a game's present position. With glide, things that were there before
// ease from their old cells.
func (b *Board) Show(game *puzzle.Game, glide bool) {
	earlier := make(map[int]*sprite, len(b.sprites))
	if glide {
		for i := range b.sprites {
			earlier[b.sprites[i].ID] = &b.sprites[i]
		}
	}
	things := game.Things()
	sprites := make([]sprite, len(things))
	for i, thing := range things {
		sprites[i] = newSprite(game, thing)
		if glide {
			sprites[i].continueFrom(earlier[thing.ID])
		}
	}
	b.width, b.height = game.Size()
	b.won = game.Won()
	linkNeighbours(sprites, b.height)
	b.sprites = b.sprites[:0]
	for layer := range layerCount {
		for i := range sprites {
			if sprites[i].layer() == layer {
				b.sprites = append(b.sprites, sprites[i])
			}
		}
	}
}

// Large reports whether the whole board would be too small to read.
func (b *Board) Large(screen gfx.Rect) bool { return b.LargeIn(Area(screen)) }

// LargeIn is Large for a board in any area.
func (b *Board) LargeIn(area gfx.Rect) bool { return b.fit(area) < readableCell }

func (b *Board) fit(area gfx.Rect) float64 {
	return math.Floor(min(area.W/float64(b.width), area.H/float64(b.height), largestCell))
}

// You returns the cell of something that the player moves.
func (b *Board) You() (cell gfx.Point, ok bool) {
	if n := len(b.sprites); n > 0 && b.sprites[n-1].you {
		return b.sprites[n-1].cell(), true
	}
	return cell, false
}

// Step eases everything by one tick. With zoomed set, a large board is shown at a readable
// size around a cell.
func (b *Board) Step(screen gfx.Rect, zoomed bool, around gfx.Point) {
	b.StepIn(Area(screen), zoomed, around)
}

// StepIn is Step for a board in any area.
func (b *Board) StepIn(area gfx.Rect, zoomed bool, around gfx.Point) {
	for i := range b.sprites {
		s := &b.sprites[i]
		s.before = s.at
		s.at = s.at.Lerp(s.cell(), 0.36)
		s.fresh *= 0.82
		if s.at.Sub(s.cell()).Len() < 0.005 {
			s.at = s.cell()
		}
		s.open += exact.Clamp(s.openness()-s.open, -openingPace, openingPace)
		s.turned += exact.Wrap(facingAngles[s.Facing]-s.turned) * 0.4
	}
	b.stepEffects()
	if b.won {
		b.outage *= 0.94
	} else {
		b.outage = 1
	}
	b.area = area
	size := b.fit(b.area)
	middle := gfx.Pt(float64(b.width-1)/2, float64(b.height-1)/2)
	if zoomed && size < readableCell {
		size = readableCell + 4
		slack := gfx.Pt(max(float64(b.width)-b.area.W/size, 0)/2, max(float64(b.height)-b.area.H/size, 0)/2)
		middle = gfx.Pt(exact.Clamp(around.X, middle.X-slack.X, middle.X+slack.X), exact.Clamp(around.Y, middle.Y-slack.Y, middle.Y+slack.Y))
	}
	goal := gfx.Framing(middle, 1, size)
	if b.camera == (gfx.Camera{}) {
		b.camera = gfx.NewCamera(goal)
	}
	b.camera.Follow(goal, 0.25)
}

// grid maps cells to the canvas.
type grid struct {
	origin gfx.Point // the centre of cell (0, 0)
	size   float64
}

func (b *Board) grid(blend float64) grid {
	shot := b.camera.Shot(blend)
	size := math.Exp(shot.Zoom)
	return grid{b.area.Centre().Sub(shot.Centre.Scale(size)), size}
}

func (g grid) at(cell gfx.Point) gfx.Point { return g.origin.Add(cell.Scale(g.size)) }

func (g grid) rect(cell gfx.Point) gfx.Rect {
	corner := g.at(cell.Sub(gfx.Pt(0.5, 0.5)))
	return gfx.Box(corner.X, corner.Y, g.size, g.size)
}

// Plate returns where as much of the board as shows is on the canvas.
func (b *Board) Plate(blend float64) gfx.Rect {
	plate := b.wholePlate(b.grid(blend))
	left, top := max(plate.X, b.area.X), max(plate.Y, b.area.Y)
	return gfx.Box(left, top, min(plate.Right(), b.area.Right())-left, min(plate.Bottom(), b.area.Bottom())-top)
}

func (b *Board) wholePlate(g grid) gfx.Rect {
	corner := g.rect(gfx.Point{})
	return gfx.Box(corner.X, corner.Y, g.size*float64(b.width), g.size*float64(b.height))
}

// CellAt returns the cell under a point of the canvas.
func (b *Board) CellAt(point gfx.Point) (x, y int, onBoard bool) {
	g := b.grid(1)
	cell := point.Sub(g.origin).Scale(1 / g.size)
	x, y = int(math.Floor(cell.X+0.5)), int(math.Floor(cell.Y+0.5))
	return x, y, b.area.Contains(point) && x >= 0 && y >= 0 && x < b.width && y < b.height
}

// Towards returns the step that takes the nearest thing that the player moves towards the cell under a point.
func (b *Board) Towards(point gfx.Point) (move puzzle.Move, ok bool) {
	x, y, onBoard := b.CellAt(point)
	nearest := math.Inf(1)
	for i := len(b.sprites) - 1; onBoard && i >= 0 && b.sprites[i].you; i-- {
		way := gfx.Pt(float64(x), float64(y)).Sub(b.sprites[i].cell())
		if way.Len() >= nearest {
			continue
		}
		nearest = way.Len()
		ok = nearest > 0
		switch across := math.Abs(way.X) >= math.Abs(way.Y); {
		case across && way.X > 0:
			move = puzzle.Right
		case across:
			move = puzzle.Left
		case way.Y > 0:
			move = puzzle.Down
		default:
			move = puzzle.Up
		}
	}
	return move, ok
}

// CellRect returns where a cell is on the canvas.
func (b *Board) CellRect(x, y int) gfx.Rect { return b.grid(1).rect(gfx.Pt(float64(x), float64(y))) }
