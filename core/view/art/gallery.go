// Package art generates every picture in the game: stars, bodies and the probe.
package art

import (
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
)

// Gallery draws generated pictures on a canvas. A picture is painted when it is first drawn,
// unless PaintAhead has got there before.
type Gallery struct {
	*gfx.Canvas

	bodies                      [orbit.KindCount]*picture
	spark, dawn, band, spiral   *picture
	night, corona, rings, whirl *picture
	portraits                   [portraitCount]portrait
	frames                      int // drawn so far
	all                         []*picture
	queue                       chan *picture // for the goroutine that paints ahead; nil without one
	stars, armStars             []fieldStar
}

// Sizes in texels.
const (
	largeSize = 416
	bodySize  = 224
	farSize   = 160 // the atlas has room for no more, so a close-up takes over sooner
	sparkSize = 128
	leastSize = 20
)

// NewGallery reserves room for every picture, in the order that they are needed, and paints none.
func NewGallery() *Gallery {
	fillSheetOnce.Do(fillSheet)
	g := &Gallery{Canvas: gfx.NewCanvas(), stars: scatterStars(), armStars: scatterArmStars()}
	g.hangPortraits()
	g.dawn = g.hang(1920, 480, dawnOver(newEastAsia()))
	g.spark = g.hang(sparkSize, sparkSize, spark)
	g.band = g.hang(1600, largeSize, galacticBand)
	g.corona = g.hang(largeSize, largeSize, corona)
	g.spiral = g.hang(768, largeSize, spiralGalaxy)
	g.bodies[orbit.Earth] = g.hangHalved(bodySize, onSphere(earth))
	g.rings = g.hangHalved(largeSize, saturnRings)
	g.night = g.hangHalved(bodySize, onSphere(night))
	g.whirl = g.hangHalved(bodySize, accretionDisc)
	for kind := range orbit.KindCount {
		if surface := looks[kind].surface; surface != nil && g.bodies[kind] == nil {
			g.bodies[kind] = g.hangHalved(sizeOf(kind), onSphere(surface))
		}
	}
	return g
}

// sizeOf gives less room to the kinds of Deep Space, which begin with the red dwarf.
func sizeOf(kind orbit.Kind) int {
	if kind >= orbit.RedDwarf {
		return farSize
	}
	return bodySize
}

func (g *Gallery) hang(width, height int, colour func(x, y float64) gfx.Colour) *picture {
	p := newPicture(g.Atlas, g.Atlas.Reserve(width, height), colour)
	g.all = append(g.all, p)
	return p
}

func (g *Gallery) hangHalved(size int, colour func(x, y float64) gfx.Colour) *picture {
	p := g.hang(size+size/2, size, colour)
	p.addHalves()
	return p
}

// PaintAhead starts a goroutine that paints every picture, and after that each close-up as it is called for.
// It lasts as long as the program.
func (g *Gallery) PaintAhead() {
	g.queue = make(chan *picture, 2*len(g.all))
	for _, p := range g.all {
		g.queue <- p
	}
	go func() {
		for p := range g.queue {
			p.paint()
		}
	}()
}

// Finish paints what is left of every picture but the close-ups.
func (g *Gallery) Finish() {
	for _, p := range g.all {
		p.finish()
	}
}

// Paint runs draw on an empty canvas and returns the frame, valid until the next call.
func (g *Gallery) Paint(width, height int, draw func()) *gfx.Frame {
	g.frames++
	return g.Canvas.Paint(width, height, draw)
}

// region returns the smallest copy of a picture that has a texel for each pixel.
func (g *Gallery) region(p *picture, diameter float64) gfx.Region {
	p.show()
	level := 0
	for level+1 < len(p.levels) && float64(p.levels[level+1].W)*g.Pixel() >= diameter {
		level++
	}
	return p.levels[level]
}
