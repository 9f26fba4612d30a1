package circuit

import (
	"math"

	"outbound/core/art"
	"outbound/core/exact"
	"outbound/core/gfx"
	"outbound/core/puzzle"
	"outbound/core/scene"
	"outbound/core/ui"
)

const (
	substrate gfx.RGB = 0x081226
	backdrop  gfx.RGB = 0x050914

	// In cells smaller than this, things are plain blocks of their colour.
	detailedCell = 15
)

// Draw fills the screen with the board on its backdrop.
func (b *Board) Draw(v scene.View) {
	g := b.grid(v.Blend)
	corner := g.rect(gfx.Point{})
	plate := gfx.Box(corner.X, corner.Y, g.size*float64(b.width), g.size*float64(b.height))
	v.Rect(v.Screen, backdrop.Solid())
	v.Flare(b.area.Centre(), gfx.Pt(b.area.W*1.1, b.area.H*1.3), 0, ui.Accent.Light(0.22))
	b.drawTraces(v, g, plate)
	v.Rect(plate.Inset(-5), ui.Faint.Solid())
	v.Rect(plate.Inset(-4), backdrop.Solid())
	v.Rect(plate, substrate.Solid())
	for x := 1; x < b.width; x++ {
		v.Rect(gfx.Box(plate.X+float64(x)*g.size, plate.Y, v.Pixel(), plate.H), ui.Faint.Alpha(0.3))
	}
	for y := 1; y < b.height; y++ {
		v.Rect(gfx.Box(plate.X, plate.Y+float64(y)*g.size, plate.W, v.Pixel()), ui.Faint.Alpha(0.3))
	}
	labels, visible := len(v.Layout.Labels), b.area.Inset(-g.size)
	for i := range b.sprites {
		s := &b.sprites[i]
		if at := g.at(s.before.Lerp(s.at, v.Blend)); visible.Contains(at) {
			s.draw(v, at, g.size)
		}
	}
	v.Layout.Labels = v.Layout.Labels[:labels] // tiles may stack and slide; they are pictures
	b.drawEffects(v, g)
	if window := b.area.Inset(-6); !window.Holds(plate) {
		v.Rect(gfx.Box(0, 0, v.Screen.W, window.Y), backdrop.Solid())
		v.Rect(gfx.Box(0, window.Bottom(), v.Screen.W, v.Screen.H), backdrop.Solid())
		v.Rect(gfx.Box(0, 0, window.X, v.Screen.H), backdrop.Solid())
		v.Rect(gfx.Box(window.Right(), 0, v.Screen.W, v.Screen.H), backdrop.Solid())
	}
}

// drawTraces runs tracks out from the board's sides, with a pulse travelling along each.
func (b *Board) drawTraces(v scene.View, g grid, plate gfx.Rect) {
	random := exact.Rand(b.width*64 + b.height)
	rows := min(2*b.height, int(b.area.H/22))
	for n := range 2 * rows {
		way := float64(n%2*2 - 1)
		start := plate.At(float64(n%2), (float64(n/2)+0.5)/float64(rows)).Add(gfx.Pt(5*way, 0))
		room := b.area.W/2 - plate.W/2
		if room < 40 || g.size < detailedCell {
			return
		}
		bend := start.Add(gfx.Pt(way*room*random.Range(0.15, 0.45), 0))
		slant := bend.Add(gfx.Pt(way*10, math.Copysign(10, start.Y-plate.Centre().Y)))
		end := slant.Add(gfx.Pt(way*(room-20)*random.Range(0.1, 0.5), 0))
		v.Polyline(1.2, ui.Faint.Alpha(0.7), start, bend, slant, end)
		v.Ring(end.Add(gfx.Pt(way*3, 0)), 3, 1.2, ui.Faint.Solid())
		if along := math.Mod(v.Clock*0.25+random.Float(), 1) * 4; along < 1 && !v.Calm {
			v.Spark(start.Lerp(bend, along), 9, ui.Accent.Light(math.Sin(along*math.Pi)))
		}
	}
}

func (s *sprite) draw(v scene.View, at gfx.Point, size float64) {
	hue := art.Hue(s.Kind)
	if size < detailedCell {
		block := gfx.Box(at.X-size/2, at.Y-size/2, size, size).Inset(size * 0.1)
		if v.Rect(block, hue.Solid().Shade(0.75)); s.Word {
			v.Rect(block.Inset(size*0.2), substrate.Solid())
		}
		return
	}
	if s.floats {
		v.Flare(at.Add(gfx.Pt(0, size*0.38)), gfx.Pt(size*0.8, size*0.25), 0, art.Hue(puzzle.Float).Light(0.7))
		at.Y -= size * (0.12 + 0.03*math.Sin(v.Clock*2.5))
	}
	if s.you {
		v.Spark(at, size*1.3, ui.Accent.Light(0.5))
	}
	if s.Word {
		Word(v, s.Kind, s.follows, at, size, s.live)
	} else {
		v.Part(art.Part{Kind: s.Kind, Centre: at, Size: size * (1 - 0.6*s.fresh), Facing: s.turned, Joins: s.joins, Clock: v.Clock})
	}
	if s.steers {
		Pointer(v, at, size*0.5, s.Facing, size*0.1, ui.Ink.Solid())
	}
}

// Pointer draws a small arrowhead at a distance from a point, in a direction.
func Pointer(v scene.View, from gfx.Point, distance float64, way puzzle.Move, size float64, colour gfx.Colour) {
	out := step(way)
	base := from.Add(out.Scale(distance - size*0.6))
	v.Polygon(colour, from.Add(out.Scale(distance+size*0.6)), base.Add(out.Left().Scale(size)), base.Sub(out.Left().Scale(size)))
}

// Word draws a word tile. Properties are filled, nouns outlined and operators bare, and
// a tile is lit while it is part of a sentence.
func Word(v scene.View, kind, follows puzzle.Kind, centre gfx.Point, size float64, live bool) {
	hue, brightness := art.Hue(kind), 0.62
	if live {
		brightness = 1
		v.Spark(centre, size*1.15, hue.Light(0.42))
	}
	ink, ground := hue.Solid().Shade(brightness), gfx.RGB(0x0c1730).Solid()
	edge, fill := ink, ground
	switch {
	case kind.IsProperty():
		fill, ink = ink, backdrop.Solid()
	case kind.IsOperator():
		edge = ui.Faint.Solid()
	}
	chamfered(v, centre, size*0.47, edge)
	chamfered(v, centre, size*0.47-max(size*0.03, 1), fill)

	word := v.Word(kind, follows)
	lines, count := [2]string{word}, 1.0
	style := gfx.Style{Size: 1, Colour: ink, Align: gfx.Centre}
	if v.Measure(word, style) > 3.45 { // too long for one line
		half := 0
		for i := range word {
			if half = i; 2*i >= len(word) {
				break
			}
		}
		lines, count = [2]string{word[:half], word[half:]}, 2
	}
	widest := max(v.Measure(lines[0], style), v.Measure(lines[1], style))
	style.Size = math.Floor(size*min(0.8/widest, 0.5-0.09*count)*2) / 2
	for n, line := range lines {
		v.Text(line, centre.Add(gfx.Pt(0, (float64(n)-(count-1)/2)*style.Size*1.1)), style)
	}
}

func chamfered(v scene.View, centre gfx.Point, half float64, colour gfx.Colour) {
	corner := gfx.Pt(half, half*0.76)
	for range 4 {
		v.To(centre.Add(corner), 0, colour)
		v.To(centre.Add(gfx.Pt(corner.Y*math.Copysign(1, corner.X*corner.Y), corner.X*math.Copysign(1, corner.X*corner.Y))), 0, colour)
		corner = corner.Left()
	}
	v.Fill()
}

// Suggest shows a move beside everything that the player controls.
func (b *Board) Suggest(v scene.View, move puzzle.Move) {
	g := b.grid(v.Blend)
	for i := len(b.sprites) - 1; i >= 0 && b.sprites[i].you; i-- {
		at := g.at(b.sprites[i].cell())
		switch {
		case !b.area.Contains(at):
		case move == puzzle.Wait:
			v.DashedRing(at, g.size*0.66, 2, 12, v.Clock, ui.Ink.Solid())
		default:
			distance := g.size * (0.72 + 0.06*math.Sin(v.Clock*6))
			Pointer(v, at, distance, move, g.size*0.26, backdrop.Solid())
			Pointer(v, at, distance, move, g.size*0.18, ui.Ink.Solid())
		}
	}
}
