package art

import (
	"math"

	"outbound/core/exact"
	"outbound/core/gfx"
)

const (
	hullWhite gfx.RGB = 0xe9eff8
	hullGrey  gfx.RGB = 0x8794a8
	hullDark  gfx.RGB = 0x39445a
	foil      gfx.RGB = 0xcdbb86
	panelBlue gfx.RGB = 0x3f68b8
	exhaust   gfx.RGB = 0x7fb6ff
)

// axes is a craft's own coordinates: forward, and to its right.
type axes struct{ origin, ahead gfx.Point }

func placed(origin gfx.Point, size, heading float64) axes {
	return axes{origin, exact.Polar(size, heading)}
}

func (a axes) at(forward, right float64) gfx.Point {
	return a.origin.Add(a.ahead.Scale(forward)).Add(a.ahead.Left().Scale(right))
}

// Craft is the probe as it appears on the canvas.
type Craft struct {
	At      gfx.Point
	Size    float64 // from engine to dish
	Heading float64 // where the thrust pushes it, clockwise
	Thrust  float64 // 0 to 1
	Clock   float64 // seconds, for the flame's flicker
}

// Probe draws the craft in cruise, centred on its position.
func (g *Gallery) Probe(c Craft) {
	at := placed(c.At, c.Size, c.Heading).at
	for _, side := range [2]float64{-1, 1} {
		g.Line(at(0, 0), at(0, side*0.4), c.Size*0.035, hullGrey.Solid())
		for cell := 0.32; cell < 0.9; cell += 0.21 {
			g.Polygon(panelBlue.Solid(), at(-0.14, side*cell), at(0.14, side*cell), at(0.14, side*(cell+0.19)), at(-0.14, side*(cell+0.19)))
		}
	}
	g.hull(c, at)
}

// Lander draws the craft with its legs out, standing on its position.
func (g *Gallery) Lander(c Craft) {
	at := placed(c.At.Add(exact.Polar(c.Size*0.62, c.Heading)), c.Size, c.Heading).at
	for _, side := range [2]float64{-1, 1} {
		g.Polyline(c.Size*0.045, hullWhite.Solid(), at(-0.02, side*0.2), at(-0.2, side*0.42), at(-0.6, side*0.52))
		g.Line(at(-0.24, side*0.18), at(-0.4, side*0.47), c.Size*0.03, hullGrey.Solid())
		g.Line(at(-0.6, side*0.42), at(-0.6, side*0.63), c.Size*0.05, hullWhite.Solid())
	}
	g.hull(c, at)
}

func (g *Gallery) hull(c Craft, at func(forward, right float64) gfx.Point) {
	if c.Thrust > 0.01 {
		length := c.Thrust * (1.35 + 0.14*math.Sin(c.Clock*71) + 0.1*math.Sin(c.Clock*43))
		g.Spark(at(-0.6, 0), c.Size*2.2, exhaust.Light(0.5*c.Thrust))
		g.flame(at, length*1.25, c.Size*0.62, exhaust.Light(0.9))
		g.flame(at, length*0.7, c.Size*0.34, hullWhite.Light(1))
	}
	g.Polygon(hullGrey.Solid(), at(-0.24, -0.06), at(-0.24, 0.06), at(-0.45, 0.14), at(-0.45, -0.14))
	g.Polygon(foil.Solid(), at(-0.26, -0.19), at(-0.26, 0.19), at(-0.18, 0.26), at(0.02, 0.26), at(0.02, -0.26), at(-0.18, -0.26))
	g.Polygon(foil.Solid().Shade(0.68), at(-0.26, 0.05), at(-0.26, 0.19), at(-0.18, 0.26), at(0.02, 0.26), at(0.02, 0.07))
	g.Polygon(hullWhite.Solid(), at(0.02, -0.21), at(0.02, 0.21), at(0.2, 0.19), at(0.3, 0.08), at(0.3, -0.08), at(0.2, -0.19))
	g.Disc(at(0.15, 0), c.Size*0.06, hullDark.Solid())
	g.Polygon(hullWhite.Solid().Shade(0.85), at(0.32, -0.05), at(0.32, 0.05), at(0.37, 0.18), at(0.45, 0.27), at(0.45, -0.27), at(0.37, -0.18))
	g.Line(at(0.45, 0), at(0.6, 0), c.Size*0.025, hullWhite.Solid())
}

func (g *Gallery) flame(at func(forward, right float64) gfx.Point, length, width float64, colour gfx.Colour) {
	g.To(at(-0.44, 0), width*0.6, colour)
	g.To(at(-0.44-length*0.25, 0), width, colour.Fade(0.85))
	g.To(at(-0.44-length, 0), width*0.25, gfx.Colour{})
	g.Glow()
}
