package art

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
	"outbound/core/puzzle"
	"outbound/core/view/gfx"
)

// Hue returns the colour of a kind of thing, and of its word.
func Hue(kind puzzle.Kind) gfx.RGB { return gfx.RGB(kind.Word().Hue) }

// Part is a thing on the circuit board, as it appears on the canvas.
type Part struct {
	Kind   puzzle.Kind
	Centre gfx.Point
	Size   float64 // of its cell
	Facing float64 // clockwise from the right
	Joins  [4]bool // whether one of its kind lies in each puzzle.Move direction
	Clock  float64
	Open   float64 // for a wall or a door: from 0 while it blocks the way to 1 once it does not
}

// Part draws a thing. Each has a silhouette of its own, so colour is never the only clue.
func (g *Gallery) Part(p Part) {
	if p.Open > 0 && p.Kind == puzzle.Wall {
		g.footprint(p)
	}
	opacity := g.Opacity
	g.Opacity *= 1 - 0.8*p.Open
	g.solidPart(p)
	g.Opacity = opacity
}

func (g *Gallery) solidPart(p Part) {
	hue := Hue(p.Kind)
	turned := 0.0
	switch p.Kind {
	case puzzle.Drone, puzzle.Bot, puzzle.Wire, puzzle.Thruster:
		turned = p.Facing
	case puzzle.Wall:
		g.wall(p, hue)
		return
	case puzzle.Floor:
		g.floor(p, hue)
		return
	case puzzle.Coolant:
		g.coolant(p, hue)
		return
	}
	if body, inSky := laws.BodyNamed(p.Kind); inSky {
		g.miniature(p, body)
		return
	}
	s := g.stencil(p.Centre, p.Size/2, turned)
	if p.Kind != puzzle.Wire {
		g.Spark(p.Centre.Add(gfx.Pt(0, p.Size*0.14)), p.Size*0.95, Void.Solid())
	}
	ink, dark := hue.Solid(), hue.Solid().Shade(0.22)
	pulse := 0.5 + 0.5*math.Sin(p.Clock*3)
	switch p.Kind {
	case puzzle.Drone:
		s.line(0.15, hullGrey.Solid(), -0.5, -0.5, 0.5, 0.5)
		s.line(0.15, hullGrey.Solid(), -0.5, 0.5, 0.5, -0.5)
		blade := exact.Polar(0.22, p.Clock*14)
		for _, corner := range [4]gfx.Point{{X: -0.5, Y: -0.5}, {X: 0.5, Y: -0.5}, {X: -0.5, Y: 0.5}, {X: 0.5, Y: 0.5}} {
			if p.Size < 36 { // a crowded board cannot afford round rotors
				s.box(ink, corner.X-0.22, corner.Y-0.22, corner.X+0.22, corner.Y+0.22)
				continue
			}
			s.disc(ink, corner.X, corner.Y, 0.31)
			s.disc(panelBlue.Solid().Shade(0.45), corner.X, corner.Y, 0.24)
			s.line(0.08, exhaust.Solid(), corner.X-blade.X, corner.Y-blade.Y, corner.X+blade.X, corner.Y+blade.Y)
		}
		s.shape(ink, -0.46, -0.16, -0.26, -0.32, 0.2, -0.32, 0.62, 0, 0.2, 0.32, -0.26, 0.32, -0.46, 0.16)
		s.shape(dark, -0.08, -0.19, 0.17, -0.19, 0.42, 0, 0.17, 0.19, -0.08, 0.19)
		g.Spark(s.at(0.13, 0), p.Size*0.24, exhaust.Light(1.6))
	case puzzle.Bot:
		s.box(ink.Shade(0.5), -0.66, -0.7, 0.6, -0.42)
		s.box(ink.Shade(0.5), -0.66, 0.42, 0.6, 0.7)
		s.shape(ink, -0.52, -0.46, 0.3, -0.46, 0.72, 0, 0.3, 0.46, -0.52, 0.46)
		s.line(0.15, dark, 0.02, -0.26, 0.3, 0, 0.02, 0.26)
	case puzzle.Port:
		g.Spark(p.Centre, p.Size, hue.Light(0.25+0.2*pulse))
		g.DashedRing(p.Centre, p.Size*0.43, p.Size*0.03, 4, p.Clock*0.6, ink.Fade(0.7))
		s.disc(ink, 0, 0, 0.7)
		s.disc(dark, 0, 0, 0.56)
		for pin := range 3 {
			at := exact.Polar(0.28, float64(pin)*exact.Turn/3-math.Pi/2)
			s.disc(ink, at.X, at.Y, 0.13)
		}
	case puzzle.Crate:
		s.box(ink, -0.72, -0.72, 0.72, 0.72)
		s.box(ink.Shade(0.5), -0.72, 0.72, 0.72, 0.84)
		s.box(ink.Shade(0.36), -0.55, -0.55, 0.55, 0.55)
		s.line(0.15, ink, -0.58, -0.58, 0.58, 0.58)
		s.line(0.15, ink, -0.58, 0.58, 0.58, -0.58)
	case puzzle.Arc:
		g.Spark(p.Centre, p.Size*0.9, hue.Light(0.4+0.2*math.Sin(p.Clock*9+p.Centre.X)))
		s.shape(ink, 0.3, -0.85, -0.55, 0.16, 0.1, 0.16)
		s.shape(ink, -0.3, 0.85, 0.55, -0.16, -0.1, -0.16)
	case puzzle.Plasma:
		g.Spark(p.Centre, p.Size*1.1, hue.Light(0.6))
		for point := range 16 {
			at := exact.Polar(0.5+0.3*float64(point%2), float64(point)*exact.Turn/16+p.Clock*0.5)
			g.To(s.at(at.X, at.Y), 0, ink.Shade(0.85))
		}
		g.Fill()
		g.Spark(p.Centre, p.Size*(0.6+0.1*pulse), hullWhite.Light(1.3))
	case puzzle.Wire:
		s.line(0.07, ink.Fade(0.7), -1, -0.62, 1, -0.62)
		s.line(0.07, ink.Fade(0.7), -1, 0.62, 1, 0.62)
		s.line(0.14, ink, -0.55, -0.34, -0.15, 0, -0.55, 0.34)
		s.line(0.14, ink, 0.1, -0.34, 0.5, 0, 0.1, 0.34)
	case puzzle.Chip:
		for pin := -0.3; pin < 0.4; pin += 0.3 {
			s.line(0.11, ink, pin, -0.76, pin, 0.76)
			s.line(0.11, ink, -0.76, pin, 0.76, pin)
		}
		s.box(ink, -0.53, -0.53, 0.53, 0.53)
		s.box(dark, -0.43, -0.43, 0.43, 0.43)
		s.disc(ink, -0.2, -0.2, 0.09)
	case puzzle.Key:
		s.ring(0.18, ink, -0.42, 0, 0.3)
		s.line(0.18, ink, -0.14, 0, 0.7, 0, 0.7, 0.38)
		s.line(0.16, ink, 0.36, 0, 0.36, 0.3)
	case puzzle.Door:
		s.shape(ink, -0.66, 0.86, -0.66, -0.5, -0.32, -0.86, 0.32, -0.86, 0.66, -0.5, 0.66, 0.86)
		s.disc(dark, 0, -0.12, 0.2)
		s.shape(dark, 0, -0.2, 0.16, 0.44, -0.16, 0.44)
	case puzzle.Scope:
		s.shape(ink, -0.72, 0.12, 0.42, -0.76, 0.76, -0.24, -0.56, 0.36)
		s.line(0.08, dark, 0.2, -0.6, 0.52, -0.12)
		s.line(0.1, ink, -0.36, 0.8, 0, 0, 0.36, 0.8)
	case puzzle.Thruster:
		s.lathe(ink, -0.72, 0.62, -0.2, 0.48, 0.2, 0.16, 0.3, 0.32, 0.72, 0.32)
	case puzzle.Tank:
		s = g.stencil(p.Centre, p.Size/2, -math.Pi/2)
		s.lathe(ink, -0.78, 0.22, -0.56, 0.46, 0.42, 0.46, 0.66, 0.14, 0.84, 0.14)
		s.line(0.1, dark, -0.06, -0.46, -0.06, 0.46)
	}
}

// miniature draws a body of the sky in a cell. Those with a glow, a disc or a tail need room for it.
func (g *Gallery) miniature(p Part, body orbit.Kind) {
	radius := 0.34
	switch body {
	case orbit.Sun, orbit.Relay:
		radius = 0.22
	case orbit.BlackHole, orbit.Comet:
		radius = 0.13
	}
	g.Body(Globe{Kind: body, Centre: p.Centre, Radius: radius * p.Size, Turned: p.Clock * 0.1, Sunward: -2.4})
}
