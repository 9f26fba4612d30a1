package art

import (
	"math"

	"outbound/core/exact"
	"outbound/core/gfx"
	"outbound/core/puzzle"
)

// Hue returns the colour of a kind of thing, and of its word.
func Hue(kind puzzle.Kind) gfx.RGB {
	return [puzzle.KindCount]gfx.RGB{
		puzzle.Drone: 0xf0f5ff, puzzle.Bot: 0xb79cff, puzzle.Port: 0xf6e7a4, puzzle.Wall: 0x8ea2c8, puzzle.Crate: 0xd2b08e,
		puzzle.Arc: 0xff7d96, puzzle.Coolant: 0x5cb4ff, puzzle.Plasma: 0xf078e6, puzzle.Wire: 0x62d0dc, puzzle.Floor: 0x8590a6,
		puzzle.Chip: 0xa9c4ff, puzzle.Key: 0xeee070, puzzle.Door: 0xd890b4, puzzle.Scope: 0x9fe6ff, puzzle.Thruster: 0x9fe6ff,
		puzzle.Tank: 0x9fe6ff, puzzle.Text: 0xe8b8e0,
		puzzle.Is: 0xe2ebfa, puzzle.And: 0xe2ebfa, puzzle.Not: 0xff9aac, puzzle.Has: 0xe2ebfa, puzzle.On: 0xe2ebfa,
		puzzle.You: 0xf0f5ff, puzzle.Win: 0xf6e7a4, puzzle.Stop: 0x8ea2c8, puzzle.Push: 0xd2b08e, puzzle.Pull: 0xc4a4c8,
		puzzle.Moving: 0xb79cff, puzzle.Shift: 0x62d0dc, puzzle.Sink: 0x5cb4ff, puzzle.Defeat: 0xff7d96, puzzle.Hot: 0xf078e6,
		puzzle.Melt: 0xa9c4ff, puzzle.Open: 0xeee070, puzzle.Shut: 0xd890b4, puzzle.Float: 0xc8ecff, puzzle.Weak: 0xb4b8c4, puzzle.Active: 0x9fe6ff,
	}[kind]
}

// Part is a thing on the circuit board, as it appears on the canvas.
type Part struct {
	Kind   puzzle.Kind
	Centre gfx.Point
	Size   float64 // of its cell
	Facing float64 // clockwise from the right
	Joins  [4]bool // whether one of its kind lies in each puzzle.Move direction
	Clock  float64
}

// stencil draws in a part's own coordinates, −1 to 1 across its cell.
type stencil struct {
	*Gallery
	at        func(x, y float64) gfx.Point
	unit      float64
	ink, dark gfx.Colour
}

func (s *stencil) path(width float64, colour gfx.Colour, xy []float64) {
	for i := 0; i < len(xy); i += 2 {
		s.To(s.at(xy[i], xy[i+1]), width*s.unit, colour)
	}
}

func (s *stencil) line(width float64, colour gfx.Colour, xy ...float64) {
	s.path(width, colour, xy)
	s.Stroke()
}

func (s *stencil) shape(colour gfx.Colour, xy ...float64) {
	s.path(0, colour, xy)
	s.Fill()
}

func (s *stencil) box(colour gfx.Colour, left, top, right, bottom float64) {
	s.shape(colour, left, top, right, top, right, bottom, left, bottom)
}

func (s *stencil) disc(colour gfx.Colour, x, y, radius float64) {
	s.Disc(s.at(x, y), radius*s.unit, colour)
}

func (s *stencil) ring(width float64, colour gfx.Colour, x, y, radius float64) {
	s.Ring(s.at(x, y), radius*s.unit, width*s.unit, colour)
}

// Part draws a thing. Each has a silhouette of its own, so colour is never the only clue.
func (g *Gallery) Part(p Part) {
	hue, turned := Hue(p.Kind), 0.0
	switch p.Kind {
	case puzzle.Drone, puzzle.Bot, puzzle.Wire, puzzle.Thruster:
		turned = p.Facing
	case puzzle.Wall, puzzle.Coolant, puzzle.Floor:
		g.field(p, hue)
		return
	}
	along := exact.Polar(p.Size/2, turned)
	s := stencil{g, func(x, y float64) gfx.Point { return p.Centre.Add(along.Scale(x)).Add(along.Left().Scale(y)) }, p.Size / 2, hue.Solid(), hue.Solid().Shade(0.22)}
	ink, dark, pulse := s.ink, s.dark, 0.5+0.5*math.Sin(p.Clock*3)
	switch p.Kind {
	case puzzle.Drone:
		for _, corner := range [4]gfx.Point{{X: -0.5, Y: -0.5}, {X: 0.5, Y: -0.5}, {X: -0.5, Y: 0.5}, {X: 0.5, Y: 0.5}} {
			s.line(0.13, ink.Shade(0.7), 0, 0, corner.X, corner.Y)
			s.disc(dark, corner.X, corner.Y, 0.27)
			s.ring(0.07, ink, corner.X, corner.Y, 0.27)
			blade := exact.Polar(0.2, p.Clock*14)
			s.line(0.06, ink.Fade(0.6), corner.X-blade.X, corner.Y-blade.Y, corner.X+blade.X, corner.Y+blade.Y)
		}
		s.shape(ink, -0.38, -0.22, 0.12, -0.32, 0.52, 0, 0.12, 0.32, -0.38, 0.22)
		s.disc(panelBlue.Solid(), 0.13, 0, 0.14)
	case puzzle.Bot:
		s.box(ink.Shade(0.5), -0.66, -0.7, 0.6, -0.42)
		s.box(ink.Shade(0.5), -0.66, 0.42, 0.6, 0.7)
		s.shape(ink, -0.52, -0.46, 0.3, -0.46, 0.72, 0, 0.3, 0.46, -0.52, 0.46)
		s.line(0.15, dark, 0.02, -0.26, 0.3, 0, 0.02, 0.26)
	case puzzle.Port:
		g.Spark(p.Centre, p.Size, hue.Light(0.25+0.2*pulse))
		s.disc(dark, 0, 0, 0.66)
		s.ring(0.13, ink, 0, 0, 0.66)
		for pin := range 3 {
			at := exact.Polar(0.28, float64(pin)*exact.Turn/3-math.Pi/2)
			s.disc(ink, at.X, at.Y, 0.13)
		}
	case puzzle.Crate:
		s.box(ink, -0.72, -0.72, 0.72, 0.72)
		s.box(ink.Shade(0.42), -0.55, -0.55, 0.55, 0.55)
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
		s.disc(hullWhite.Solid(), 0, 0, 0.24+0.05*pulse)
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
		s.line(0.1, ink, -0.36, 0.8, 0, 0, 0.36, 0.8)
	case puzzle.Thruster:
		s.box(ink, 0.2, -0.3, 0.72, 0.3)
		s.shape(ink.Shade(0.7), 0.2, -0.16, 0.2, 0.16, -0.2, 0.5, -0.72, 0.62, -0.72, -0.62, -0.2, -0.5)
	case puzzle.Tank:
		s.disc(ink, 0, -0.32, 0.44)
		s.disc(ink, 0, 0.32, 0.44)
		s.box(ink, -0.44, -0.32, 0.44, 0.32)
		s.line(0.1, dark, -0.44, 0, 0.44, 0)
	}
}

// field draws the things that fill their cell and run together with their neighbours.
func (g *Gallery) field(p Part, hue gfx.RGB) {
	cell := gfx.Box(p.Centre.X-p.Size/2, p.Centre.Y-p.Size/2, p.Size, p.Size)
	switch p.Kind {
	case puzzle.Floor:
		g.Rect(cell.Inset(p.Size*0.06), hue.Alpha(0.2))
		for n := range 4 {
			g.Disc(cell.At(0.22+0.56*float64(n%2), 0.22+0.56*float64(n/2)), p.Size*0.035, hue.Alpha(0.7))
		}
		return
	case puzzle.Wall:
		g.Rect(cell, hue.Solid().Shade(0.3))
		for fin := 0.25; fin < 1; fin += 0.25 {
			g.Rect(gfx.Box(cell.X+p.Size*0.2, cell.Y+p.Size*(fin-0.025), p.Size*0.6, p.Size*0.05), hue.Solid().Shade(0.42))
		}
	default:
		g.Rect(cell, hue.Solid().Shade(0.36).Fade(0.85))
		for wave := 0.33; wave < 0.9; wave += 0.36 {
			for i := range 9 {
				along := float64(i) / 8
				g.To(cell.At(along, wave+0.05*math.Sin(along*exact.Turn+p.Clock*1.6)), p.Size*0.035, hue.Alpha(0.8))
			}
			g.Stroke()
		}
	}
	rim := p.Size * 0.04
	for side, edge := range [4]gfx.Rect{
		puzzle.Right: gfx.Box(cell.Right()-rim, cell.Y, rim, cell.H), puzzle.Up: gfx.Box(cell.X, cell.Y, cell.W, rim),
		puzzle.Left: gfx.Box(cell.X, cell.Y, rim, cell.H), puzzle.Down: gfx.Box(cell.X, cell.Bottom()-rim, cell.W, rim),
	} {
		if !p.Joins[side] {
			g.Rect(edge, hue.Solid().Shade(0.8))
		}
	}
}
