package art

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
	"outbound/core/view/gfx"
)

// wall is a raised heat sink. Its channel runs on into its neighbours, and its front shows where it ends.
func (g *Gallery) wall(p Part, hue gfx.RGB) {
	size, steel := p.Size, gfx.RGB(0x2b3c63).Solid()
	top := gfx.Square(p.Centre, size/2)
	g.Rect(top, steel)
	if !p.Joins[puzzle.Down] {
		top.H -= size * 0.17
		g.Gradient(gfx.Box(top.X, top.Bottom(), size, size*0.17), steel.Shade(0.55), steel.Shade(0.3))
		for fin := range 5 {
			g.Rect(gfx.Box(top.X+size*(0.075+0.2*float64(fin)), top.Bottom(), size*0.05, size*0.17), steel.Shade(0.95))
		}
		g.Gradient(gfx.Box(top.X, top.Y+size, size, size*0.22), Void.Alpha(0.6), gfx.Colour{})
	}
	hub := p.Centre.Sub(gfx.Pt(0, size*0.08))
	for n, colour := range [3]gfx.Colour{steel.Shade(1.3), steel.Shade(0.5), exhaust.Alpha(0.75).Shade(0.7).Mix(steel, 0.3)} {
		half := size * [3]float64{0.17, 0.145, 0.02}[n]
		across, along := gfx.Square(hub, half), gfx.Square(hub, half)
		if p.Joins[puzzle.Left] {
			across.X, across.W = top.X, across.Right()-top.X
		}
		if p.Joins[puzzle.Right] {
			across.W = top.Right() - across.X
		}
		if p.Joins[puzzle.Up] {
			along.Y, along.H = top.Y, along.Bottom()-top.Y
		}
		if p.Joins[puzzle.Down] {
			along.H = top.Bottom() - along.Y
		}
		g.Rect(across, colour)
		g.Rect(along, colour)
	}
	runsStraight := p.Joins == [4]bool{puzzle.Left: true, puzzle.Right: true} || p.Joins == [4]bool{puzzle.Up: true, puzzle.Down: true}
	if !runsStraight {
		g.Rect(gfx.Square(hub, size*0.06), hue.Solid())
	}
	g.Rim(top, size*0.07, p.Joins, steel.Shade(1.3))
	g.Rim(top, size*0.025, p.Joins, hue.Solid().Shade(0.85))
}

// footprint dashes the edge of a wall that has sunk into the board.
func (g *Gallery) footprint(p Part) {
	const dashes = 3
	colour := Hue(p.Kind).Alpha(0.8 * p.Open)
	for side, joined := range p.Joins {
		if joined {
			continue
		}
		out := exact.Polar(p.Size*0.47, -float64(side)*math.Pi/2)
		for dash := range dashes {
			middle := p.Centre.Add(out).Add(out.Left().Scale(float64(dash-1) * 0.7))
			half := out.Left().Scale(0.18)
			g.To(middle.Sub(half), p.Size*0.03, colour)
			g.To(middle.Add(half), p.Size*0.03, colour)
			g.Stroke()
		}
	}
}

func (g *Gallery) floor(p Part, hue gfx.RGB) {
	cell := gfx.Square(p.Centre, p.Size/2)
	g.Rect(cell.Inset(p.Size*0.06), hue.Alpha(0.2))
	for n := range 4 {
		g.Disc(cell.At(0.22+0.56*float64(n%2), 0.22+0.56*float64(n/2)), p.Size*0.035, hue.Alpha(0.7))
	}
}

// coolant fills its cell, and runs together with its neighbours.
func (g *Gallery) coolant(p Part, hue gfx.RGB) {
	cell := gfx.Square(p.Centre, p.Size/2)
	g.Rect(cell, gfx.RGB(0x14508f).Alpha(0.9))
	if !p.Joins[puzzle.Up] { // the bank's shadow shows that it lies below the board
		g.Gradient(gfx.Box(cell.X, cell.Y, cell.W, cell.H*0.4), Void.Alpha(0.7), gfx.Colour{})
	}
	for wave := 0.33; wave < 0.9; wave += 0.4 {
		for i := range 9 {
			along := float64(i) / 8
			swell := math.Sin(along*exact.Turn + p.Clock*1.6 + wave*5)
			g.To(cell.At(along, wave+0.05*swell), p.Size*0.035, hue.Alpha(0.6-0.35*swell))
		}
		g.Stroke()
	}
	g.Rim(cell, p.Size*0.035, p.Joins, hue.Solid())
}

// Rim lines those sides of a cell that are not joined to a neighbour.
func (g *Gallery) Rim(cell gfx.Rect, width float64, joins [4]bool, colour gfx.Colour) {
	for side, edge := range [4]gfx.Rect{
		puzzle.Right: gfx.Box(cell.Right()-width, cell.Y, width, cell.H), puzzle.Up: gfx.Box(cell.X, cell.Y, cell.W, width),
		puzzle.Left: gfx.Box(cell.X, cell.Y, width, cell.H), puzzle.Down: gfx.Box(cell.X, cell.Bottom()-width, cell.W, width),
	} {
		if !joins[side] {
			g.Rect(edge, colour)
		}
	}
}
