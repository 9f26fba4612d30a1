// Package art generates every picture in the game: stars, bodies and the probe.
package art

import (
	"slices"

	"outbound/core/exact"
	"outbound/core/gfx"
	"outbound/core/orbit"
)

// picture is a square that is painted row by row, with halved copies for small sizes.
type picture struct {
	levels []gfx.Region
	colour func(x, y float64) gfx.Colour // over −1…1
	rows   int                           // painted so far
}

// Gallery draws generated pictures on a canvas. It paints them a little each frame, and
// finishes one at once if it is needed sooner.
type Gallery struct {
	*gfx.Canvas
	bodies                     [orbit.KindCount]*picture
	night, spark, band, spiral *picture
	all                        []*picture
	stars                      []fieldStar
}

// Sizes in texels. The Earth fills half the title screen.
const (
	earthSize  = 1024
	spiralSize = 512
	bodySize   = 336
	sparkSize  = 128
	leastSize  = 20
)

// NewGallery reserves room for every picture, and paints none.
func NewGallery() *Gallery {
	g := &Gallery{Canvas: gfx.NewCanvas(), stars: scatterStars()}
	g.bodies[orbit.Earth] = g.hang(earthSize, leastSize, onSphere(earth))
	g.spiral = g.hang(spiralSize, spiralSize, spiralGalaxy)
	g.band = g.hang(spiralSize, spiralSize, galacticBand)
	g.night = g.hang(bodySize, leastSize, onSphere(night))
	for kind := range orbit.KindCount {
		if surface := looks[kind].surface; surface != nil && g.bodies[kind] == nil {
			g.bodies[kind] = g.hang(bodySize, leastSize, onSphere(surface))
		}
	}
	g.spark = g.hang(sparkSize, sparkSize, spark)
	return g
}

// hang reserves a picture, with its halved copies in a column to its right.
func (g *Gallery) hang(size, least int, colour func(x, y float64) gfx.Colour) *picture {
	width := size
	if size > least {
		width += size / 2
	}
	slot := g.Atlas.Reserve(width, size)
	p := &picture{colour: colour, levels: []gfx.Region{{X: slot.X, Y: slot.Y, W: size, H: size}}}
	for half, y := size/2, slot.Y; half >= least; half, y = half/2, y+half {
		p.levels = append(p.levels, gfx.Region{X: slot.X + size, Y: y, W: half, H: half})
	}
	g.all = append(g.all, p)
	return p
}

// Work paints about the given number of texels ahead of need.
func (g *Gallery) Work(texels int) {
	for _, p := range g.all {
		for size := p.levels[0].W; p.rows < size && texels > 0; texels -= size {
			g.paintRow(p)
		}
	}
}

// Done reports whether every picture is whole.
func (g *Gallery) Done() bool {
	return !slices.ContainsFunc(g.all, func(p *picture) bool { return p.rows < p.levels[0].H })
}

// region returns the smallest copy of a picture that has a texel for each pixel.
func (g *Gallery) region(p *picture, diameter float64) gfx.Region {
	for p.rows < p.levels[0].H {
		g.paintRow(p)
	}
	level := 0
	for level+1 < len(p.levels) && float64(p.levels[level+1].W)*g.Pixel() >= diameter {
		level++
	}
	return p.levels[level]
}

func (g *Gallery) paintRow(p *picture) {
	y, size := p.rows, p.levels[0].W
	row := g.Atlas.Row(p.levels[0], y)
	for x := range size {
		colour := p.colour(2*float64(x)/float64(size-1)-1, 2*float64(y)/float64(size-1)-1)
		dither := lattice(int32(x), int32(y), 0)
		for i, channel := range [4]float32{colour.R, colour.G, colour.B, colour.A} {
			row[x*4+i] = byte(exact.Clamp(float64(channel)*255+dither, 0, 255))
		}
	}
	p.rows++
	for level := 1; level < len(p.levels) && y%2 == 1; level++ {
		upper, lower := g.Atlas.Row(p.levels[level-1], y-1), g.Atlas.Row(p.levels[level-1], y)
		y /= 2
		half := g.Atlas.Row(p.levels[level], y)
		for i := range half {
			at := i/4*8 + i%4
			half[i] = byte((int(upper[at]) + int(upper[at+4]) + int(lower[at]) + int(lower[at+4]) + 2) / 4)
		}
	}
}
