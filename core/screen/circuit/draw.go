package circuit

import (
	"math"

	"outbound/core/content/text"
	"outbound/core/puzzle"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	substrate gfx.RGB = 0x091a38
	backdrop  gfx.RGB = 0x050914

	// In cells smaller than this, things are plain blocks of their colour.
	detailedCell = 15
)

// Draw fills the screen with the board on its backdrop.
func (b *Board) Draw(v scene.View) {
	g := b.grid(v.Blend)
	v.Canvas.Rect(v.Screen, backdrop.Solid())
	if b.Wreck != 0 {
		b.drawHull(v, b.wholePlate(g))
	} else {
		v.Gallery.Flare(b.area.Centre(), gfx.Pt(b.area.W*1.1, b.area.H*1.3), 0, ui.Accent.Light(0.22))
		b.drawTraces(v, g, b.wholePlate(g))
	}
	b.DrawAlone(v, v.Screen, backdrop.Solid())
}

// DrawAlone draws the board without its backdrop. What overhangs its area is hidden by painting the rest of a surround.
func (b *Board) DrawAlone(v scene.View, surround gfx.Rect, ground gfx.Colour) {
	g := b.grid(v.Blend)
	plate := b.wholePlate(g)
	plate.W = min(plate.W, max(b.area.Right(), surround.Right()-plateGlow)-plate.X)
	b.drawPlate(v, g, plate)
	b.drawLayers(v, g, floorLayer, flatLayer)
	if b.Wreck != 0 {
		b.drawDamage(v, g, plate)
	}
	b.drawCurrent(v, g)
	labels := len(v.Canvas.Layout.Labels)
	b.drawLayers(v, g, flatLayer, layerCount)
	v.Canvas.Layout.Labels = v.Canvas.Layout.Labels[:labels] // tiles may stack and slide; they are pictures
	b.drawBuried(v, g)
	b.drawEffects(v, g)
	if window := b.area.Inset(-6); !window.Holds(plate) {
		v.Canvas.Rect(gfx.Box(0, 0, surround.W, window.Y), ground)
		v.Canvas.Rect(gfx.Box(0, window.Bottom(), surround.W, surround.H), ground)
		v.Canvas.Rect(gfx.Box(0, 0, window.X, surround.H), ground)
		v.Canvas.Rect(gfx.Box(window.Right(), 0, surround.W-window.Right(), surround.H), ground)
		drawOverhangs(v, window, b.wholePlate(g))
	}
}

// drawOverhangs points out of a window on each side where the board goes on.
func drawOverhangs(v scene.View, window, plate gfx.Rect) {
	point := func(way puzzle.Move, half, overhang float64) {
		if overhang > plateGlow {
			Pointer(v, window.Centre(), half+8, way, 7, ui.Ink.Solid())
		}
	}
	point(puzzle.Left, window.W/2, window.X-plate.X)
	point(puzzle.Right, window.W/2, plate.Right()-window.Right())
	point(puzzle.Up, window.H/2, window.Y-plate.Y)
	point(puzzle.Down, window.H/2, plate.Bottom()-window.Bottom())
}

// drawLayers draws the things from one layer up to, but not including, another.
func (b *Board) drawLayers(v scene.View, g grid, from, to int) {
	visible := b.area.Inset(-g.size)
	for i := range b.sprites {
		s := &b.sprites[i]
		at := g.at(s.before.Lerp(s.at, v.Blend))
		if s.layer() >= from && s.layer() < to && visible.Contains(at) {
			s.draw(v, at, g.size, b.InSky)
		}
	}
}

// drawBuried shows each hidden thing again, small, on the corner of what covers it.
func (b *Board) drawBuried(v scene.View, g grid) {
	for i := range b.sprites {
		s := &b.sprites[i]
		at := g.at(s.cell().Add(gfx.Pt(0.36, 0.38)))
		if s.buried && g.size >= detailedCell && b.area.Contains(at) {
			chamfered(v, at, g.size*0.19, backdrop.Solid())
			v.Gallery.Part(art.Part{Kind: s.Kind, Centre: at, Size: g.size * 0.42, Facing: s.turned, Clock: v.Clock})
		}
	}
}

func (s *sprite) draw(v scene.View, at gfx.Point, size float64, inSky bool) {
	hue := art.Hue(s.Kind)
	if size < detailedCell {
		block := gfx.Box(at.X-size/2, at.Y-size/2, size, size).Inset(size * 0.1)
		v.Canvas.Rect(block, hue.Solid().Shade(0.75).Fade(1-0.7*s.open))
		if s.Word {
			v.Canvas.Rect(block.Inset(size*0.2), substrate.Solid())
		}
		return
	}
	if s.floats {
		v.Gallery.Flare(at.Add(gfx.Pt(0, size*0.38)), gfx.Pt(size*0.8, size*0.25), 0, art.Hue(puzzle.Float).Light(0.7))
		at.Y -= size * (0.12 + 0.03*math.Sin(v.Clock*2.5))
	}
	if s.you {
		v.Gallery.Spark(at, size*1.3, ui.Accent.Light(0.5))
	}
	if s.Word {
		drawPins(v, at, size, s.live)
		reading := v.Printer.Word(s.Kind, s.follows)
		if inSky {
			reading = v.Printer.SkyWord(s.Kind, s.follows)
		}
		drawTile(v, s.Kind, reading, at, size*0.92, s.live)
	} else {
		v.Gallery.Part(art.Part{Kind: s.Kind, Centre: at, Size: size * (1 - 0.6*s.fresh), Facing: s.turned, Joins: s.joins, Clock: v.Clock, Open: s.open})
	}
	if s.steers {
		Pointer(v, at, size*0.5, s.Facing, size*0.1, ui.Ink.Solid())
	}
}

// Pointer draws a small arrowhead at a distance from a point, in a direction.
func Pointer(v scene.View, from gfx.Point, distance float64, way puzzle.Move, size float64, colour gfx.Colour) {
	out := step(way)
	base := from.Add(out.Scale(distance - size*0.6))
	v.Canvas.Polygon(colour, from.Add(out.Scale(distance+size*0.6)), base.Add(out.Left().Scale(size)), base.Sub(out.Left().Scale(size)))
}

// Word draws a word tile. Properties are filled, nouns outlined and operators bare, and
// a tile is lit while it is part of a sentence.
func Word(v scene.View, kind, follows puzzle.Kind, centre gfx.Point, size float64, live bool) {
	drawTile(v, kind, v.Printer.Word(kind, follows), centre, size, live)
}

func drawTile(v scene.View, kind puzzle.Kind, reading string, centre gfx.Point, size float64, live bool) {
	hue, ground := art.Hue(kind).Solid(), gfx.RGB(0x0a1226).Solid()
	edge, fill, ink := hue.Mix(ground, 0.55), ground, hue.Mix(ui.Dim.Solid(), 0.45)
	if live {
		edge, fill, ink = hue, ground.Mix(hue, 0.08), hue.Mix(ui.Ink.Solid(), 0.55)
	}
	switch {
	case kind.IsProperty():
		fill, ink = hue, backdrop.Solid()
		if !live {
			fill, ink = hue.Mix(ui.Faint.Solid(), 0.84), hue.Mix(ui.Ink.Solid(), 0.35)
			edge = fill
		}
	case kind.IsOperator():
		edge = ui.Faint.Solid()
	}
	chamfered(v, centre, size*0.47, edge)
	chamfered(v, centre, size*0.47-max(size*0.028, 1), fill)

	writeTile(v, kind, reading, centre, size, ink)
}

// writeTile fits a word to its tile, on two lines if on one it would be too small to read.
func writeTile(v scene.View, kind puzzle.Kind, word string, centre gfx.Point, size float64, ink gfx.Colour) {
	// These are parts of the tile's size.
	const room, oneLine, twoLines, sign = 0.85, 0.44, 0.35, 0.66
	const smallestLine = 11.5 // in design units
	style := gfx.Style{Size: 1, Colour: ink, Align: gfx.Centre}
	lines, largest := []string{word}, oneLine
	first, second := v.Printer.BreakWord(kind)
	switch {
	case second != "" && size*room/v.Canvas.Measure(word, style) < smallestLine:
		lines, largest = []string{first, second}, twoLines
	case text.IsSign(word):
		largest = sign
	}
	fit := largest
	for _, line := range lines {
		fit = min(fit, room/v.Canvas.Measure(line, style))
	}
	style.Size = math.Floor(size*fit*2) / 2
	for n, line := range lines {
		belowMiddle := float64(n) - float64(len(lines)-1)/2
		v.Canvas.Text(line, centre.Add(gfx.Pt(0, belowMiddle*style.Size*1.1)), style)
	}
}

// chamfered fills a square with its corners cut off, lit from above.
func chamfered(v scene.View, centre gfx.Point, half float64, colour gfx.Colour) {
	corner := gfx.Pt(half, half*0.82)
	for range 4 {
		colour := colour.Shade(0.9 - math.Copysign(0.1, corner.Y))
		mirrored := gfx.Pt(corner.Y, corner.X).Scale(math.Copysign(1, corner.X*corner.Y)) // in the corner's diagonal
		v.Canvas.To(centre.Add(corner), 0, colour)
		v.Canvas.To(centre.Add(mirrored), 0, colour)
		corner = corner.Left()
	}
	v.Canvas.Fill()
}

// Suggest shows a move beside everything that the player controls.
func (b *Board) Suggest(v scene.View, move puzzle.Move) {
	g := b.grid(v.Blend)
	for i := len(b.sprites) - 1; i >= 0 && b.sprites[i].you; i-- {
		at := g.at(b.sprites[i].cell())
		switch {
		case !b.area.Contains(at):
		case move == puzzle.Wait:
			v.Canvas.DashedRing(at, g.size*0.66, 2, 12, v.Clock, ui.Ink.Solid())
		default:
			distance := g.size * (0.72 + 0.06*math.Sin(v.Clock*6))
			Pointer(v, at, distance, move, g.size*0.26, backdrop.Solid())
			Pointer(v, at, distance, move, g.size*0.18, ui.Ink.Solid())
		}
	}
}
