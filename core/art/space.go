package art

import (
	"math"

	"outbound/core/exact"
	"outbound/core/gfx"
)

// Void is the colour of empty space.
const Void gfx.RGB = 0x04060d

func spark(x, y float64) gfx.Colour {
	r := math.Hypot(x, y)
	return gfx.RGB(0xffffff).Alpha(gfx.Ramp(r, 1, 0.1) / (1 + 14*r*r))
}

// Spark draws a soft point of light, or of dust if the colour is not additive.
func (g *Gallery) Spark(at gfx.Point, radius float64, colour gfx.Colour) {
	g.Flare(at, gfx.Pt(radius, radius), 0, colour)
}

// Flare draws a stretched Spark.
func (g *Gallery) Flare(at, half gfx.Point, angle float64, colour gfx.Colour) {
	g.Sprite(g.region(g.spark, 0), at, half, angle, colour)
}

// galacticBand is drawn three times as wide as it is high.
func galacticBand(x, y float64) gfx.Colour {
	p := point3{x * 7, y * 2.6, 0.5}
	cloud, dust := fractal(p, 6), fractal(p.scaled(1.5).moved(13), 6)
	core := math.Exp(-y * y * 7)
	lane := gfx.Ramp(dust+0.17*math.Exp(-(y+0.05)*(y+0.05)*50), 0.52, 0.76)
	glow := core * cloud * cloud * 3 * (1 - 0.85*lane) * gfx.Ramp(math.Abs(x), 1, 0.6) * gfx.Ramp(math.Abs(y), 1, 0.6)
	return blend(0x4a62c0, 0xd8c8d0, core*cloud).Fade(min(glow, 1))
}

func spiralGalaxy(x, y float64) gfx.Colour {
	r, cloud := math.Hypot(x, y), fractal(point3{x * 9, y * 9, 2.5}, 5)
	arm := 0.5 + 0.5*math.Cos(2*math.Atan2(y, x)-6.5*math.Log(r+0.06)+cloud*3)
	bulge := math.Exp(-r * 8)
	glow := (arm*arm*cloud*cloud*3+0.2)*math.Exp(-r*2.1)*gfx.Ramp(r, 1, 0.55) + bulge*1.1
	glow *= 1 + 1.5*gfx.Ramp(noise(point3{x * 150, y * 150, 0}), 0.8, 1)*arm
	return blend(0x7c9cff, 0xfff0dc, min(bulge*3.5, 1)).Fade(min(glow, 1))
}

// Galaxy draws the Milky Way as seen from outside.
func (g *Gallery) Galaxy(centre gfx.Point, radius, brightness float64) {
	half, light := gfx.Pt(radius, radius*0.52), gfx.RGB(0xffffff).Light(brightness)
	g.Sprite(g.region(g.spiral, 0), centre, half, -0.3, light)
	g.Flare(centre, half.Scale(0.9), -0.3, light.Fade(0.3))
}

type fieldStar struct {
	at           gfx.Point // around the middle of the screen, within −1…1
	size, nearby float64
	colour       gfx.Colour
}

func scatterStars() []fieldStar {
	random := exact.Rand(7)
	stars := make([]fieldStar, 1100)
	for i := range stars {
		magnitude := math.Pow(random.Float(), 7)
		colour := blend(0x9db8ff, 0xffe6c8, random.Float()).Fade(random.Range(0.25, 0.6) + magnitude*0.7)
		colour.A = 0
		stars[i] = fieldStar{gfx.Pt(random.Range(-1, 1), random.Range(-1, 1)), 2 + magnitude*3.6, random.Range(0.3, 1), colour}
	}
	return stars
}

// Sky is one view of the stars.
type Sky struct {
	Drift gfx.Point // how far the nearest stars have slid, in design units
	Roll  float64   // which way this sky lies, clockwise
	Turn  float64   // how far it has turned since
	Band  float64   // brightness of the galactic band, 0 to 1
}

// Stars fills the screen with a sky.
func (g *Gallery) Stars(sky Sky) {
	g.Rect(g.Screen, Void.Solid())
	sky.Roll += sky.Turn
	centre := g.Screen.Centre()
	reach := centre.Len() + 10
	g.Sprite(g.region(g.band, 0), centre.Add(sky.Drift.Scale(0.1)), gfx.Pt(reach*1.45, reach*0.48), sky.Roll-0.42, gfx.RGB(0xffffff).Light(0.3*sky.Band))
	along := exact.Polar(reach, sky.Roll)
	wrap := func(v float64) float64 { return v - 2*math.Floor((v+1)/2) }
	for _, s := range g.stars {
		at := s.at.Add(sky.Drift.Scale(s.nearby / reach))
		g.Spark(centre.Add(along.Scale(wrap(at.X))).Add(along.Left().Scale(wrap(at.Y))), max(s.size, 2*g.Pixel()), s.colour)
	}
}
