package art

import (
	"math"

	"outbound/core/exact"
	"outbound/core/gfx"
	"outbound/core/orbit"
)

// Globe is a body as it appears on the canvas. Angles are clockwise.
type Globe struct {
	Kind    orbit.Kind
	Centre  gfx.Point
	Radius  float64
	Turned  float64
	Sunward float64 // the direction that its light comes from
}

// Shines reports whether a kind of body lights the others.
func Shines(kind orbit.Kind) bool { return looks[kind].shines }

// Body draws a body with its night side, and its air, corona, rings or tail.
func (g *Gallery) Body(b Globe) {
	switch b.Kind {
	case orbit.BlackHole:
		g.blackHole(b)
		return
	case orbit.Relay:
		g.relay(b)
		return
	case orbit.Saturn:
		g.rings(b)
	case orbit.Comet:
		tail := exact.Polar(b.Radius*4, b.Sunward)
		g.Flare(b.Centre.Sub(tail), gfx.Pt(b.Radius*9, b.Radius*2), b.Sunward, gfx.RGB(0x9fd4ff).Light(0.4))
	}
	look, white := looks[b.Kind], gfx.RGB(0xffffff).Solid()
	if look.shines {
		g.Spark(b.Centre, b.Radius*9, look.air.Light(0.55))
		g.Spark(b.Centre, b.Radius*3.2, look.air.Light(1))
	}
	g.Globe(g.region(g.bodies[b.Kind], 2*b.Radius), b.Centre, b.Radius, b.Turned, white)
	if look.shines {
		g.Halo(b.Centre, b.Radius-g.Pixel(), b.Radius*1.22, look.air.Light(0.6), gfx.Colour{})
		return
	}
	g.Globe(g.region(g.night, 2*b.Radius), b.Centre, b.Radius+g.Pixel()/2, b.Sunward, white)
	if look.air != 0 {
		g.atmosphere(b, look.air)
	}
}

func (g *Gallery) atmosphere(b Globe, air gfx.RGB) {
	sunward, depth := exact.Polar(1, b.Sunward), 1.5+b.Radius*0.022
	rim := func(direction gfx.Point) gfx.Colour {
		return air.Light(0.07 + 0.6*gfx.Ramp(direction.Dot(sunward), -0.5, 0.8))
	}
	g.Corona(b.Centre, b.Radius-depth, b.Radius, func(d gfx.Point) (_, outer gfx.Colour) { return gfx.Colour{}, rim(d).Fade(0.6) })
	g.Corona(b.Centre, b.Radius, b.Radius+depth, func(d gfx.Point) (inner, _ gfx.Colour) { return rim(d).Fade(0.8), gfx.Colour{} })
	g.Corona(b.Centre, b.Radius, b.Radius+depth*4, func(d gfx.Point) (inner, _ gfx.Colour) { return rim(d).Fade(0.2), gfx.Colour{} })
}

func (g *Gallery) rings(b Globe) {
	const bands = 12
	away := exact.Polar(-1, b.Sunward)
	for i := range bands {
		inner := 1.25 + 0.06*float64(i)
		density := 0.25 + 0.45*lattice(int32(i), 3, 1)
		if i == 7 { // the Cassini division
			density = 0.05
		}
		g.Corona(b.Centre, b.Radius*inner, b.Radius*(inner+0.06), func(d gfx.Point) (gfx.Colour, gfx.Colour) {
			shadow := gfx.Ramp(math.Abs(d.Cross(away))*inner, 1.05, 0.8) * gfx.Ramp(d.Dot(away), 0, 0.1)
			colour := gfx.RGB(0xd8c9a4).Alpha(density).Shade(1 - 0.85*shadow)
			return colour, colour.Fade(0.7)
		})
	}
}

func (g *Gallery) blackHole(b Globe) {
	g.Spark(b.Centre, b.Radius*8, gfx.RGB(0x8f7cff).Light(0.6))
	for i := range 9 {
		radius := b.Radius * (1.25 + 0.17*float64(i))
		bright := exact.Polar(1, b.Turned*40/float64(i+3)+float64(i)*2.4)
		g.Corona(b.Centre, radius, radius+b.Radius*0.3, func(d gfx.Point) (inner, _ gfx.Colour) {
			return blend(0xfff2e6, 0x7f6cf0, float64(i)/8).Fade((0.5 + 0.3*d.Dot(bright)) * (1 - float64(i)/10)), gfx.Colour{}
		})
	}
	g.Disc(b.Centre, b.Radius, gfx.RGB(0).Solid())
	g.Ring(b.Centre, b.Radius, max(b.Radius*0.05, 1), gfx.RGB(0xfff6ee).Solid())
}

func (g *Gallery) relay(b Globe) {
	at := placed(b.Centre, max(b.Radius, 6), b.Turned+0.5).at
	for _, side := range [2]float64{-1, 1} {
		g.Polygon(panelBlue.Solid(), at(-0.4, side*0.55), at(0.4, side*0.55), at(0.4, side*1.7), at(-0.4, side*1.7))
	}
	g.Line(at(0, -1.7), at(0, 1.7), 1, hullGrey.Solid())
	g.Polygon(hullWhite.Solid(), at(-0.55, -0.33), at(0.55, -0.33), at(0.55, 0.33), at(-0.55, 0.33))
}
