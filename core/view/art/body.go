package art

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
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
	switch {
	case b.Kind == orbit.BlackHole:
		g.blackHole(b)
	case b.Kind == orbit.Station:
		g.station(b)
	case b.Kind == orbit.Uranus:
		g.uranus(b)
	case b.Kind == orbit.Relay:
		g.relay(b)
	case b.Kind == orbit.Saturn:
		g.ringed(b, -0.35, starlight)
	case b.Kind == orbit.RingedGiant:
		g.ringed(b, 0.5, 0xb0ccff)
	case b.Kind == orbit.Wreck:
		g.wreck(b)
	case b.Kind == orbit.Pulsar:
		g.pulsar(b)
	case Shines(b.Kind):
		g.sun(b)
	case b.Kind == orbit.Comet:
		g.comet(b)
	default:
		g.planet(b)
	}
}

func (g *Gallery) planet(b Globe) {
	g.Globe(g.surface(b.Kind, 2*b.Radius), b.Centre, b.Radius, b.Turned, starlight.Solid())
	// A small body keeps more of its night side, or there would be too little to name it by.
	g.Globe(g.region(g.night, 2*b.Radius), b.Centre, b.Radius+g.Pixel()/2, b.Sunward, starlight.Alpha(0.75+0.25*gfx.Ramp(b.Radius, 6, 40)))
	air := looks[b.Kind].air
	if air == 0 {
		return
	}
	sunward := exact.Polar(1, b.Sunward)
	depth := 1.2 + b.Radius*0.02
	// Each pair of shells meets in one colour, so that the limb has no edge to alias.
	shells := [4]struct{ height, strength float64 }{{-depth, 0.4}, {depth, 0.4}, {-5 * depth, 0.2}, {4 * depth, 0.2}}
	for _, shell := range shells {
		g.Corona(b.Centre, b.Radius, max(b.Radius+shell.height, 0), func(direction gfx.Point) (limb, edge gfx.Colour) {
			daylight := 0.1 + gfx.Ramp(direction.Dot(sunward), -0.5, 0.8)
			return air.Light(shell.strength * daylight), gfx.Colour{}
		})
	}
}

// comet is one craggy lump with a waist, which vents on its sunny side.
func (g *Gallery) comet(b Globe) {
	const corners = 48
	g.Tail(b, 11)
	for jet := -1.0; jet <= 1; jet++ {
		angle := b.Sunward + 0.6*jet
		g.Flare(b.Centre.Add(exact.Polar(b.Radius*0.8, angle)), gfx.Pt(1.7, 0.3).Scale(b.Radius), angle, gfx.RGB(0xb8dcff).Light(0.6))
	}
	for n := range corners {
		round := exact.Polar(1, exact.Turn*float64(n)/corners)
		reach := 0.5 + 0.36*round.X*round.X + 0.08*round.X + 0.45*(fractal(point3{2 * round.X, 2 * round.Y, 3}, 3)-0.5)
		angle := round.Angle() + b.Turned*4 - 0.6
		g.To(b.Centre.Add(exact.Polar(b.Radius*reach, angle)), 0, starlight.Solid().Shade(0.15+gfx.Ramp(math.Cos(angle-b.Sunward), -0.5, 0.8)))
	}
	g.Cutout(g.surface(b.Kind, 2*b.Radius), gfx.Square(b.Centre, b.Radius))
}

// Tail draws gas streaming from a body away from its star, for a length in radii.
func (g *Gallery) Tail(b Globe, length float64) {
	const puffs = 10
	for n := range puffs {
		along := (float64(n) + 1) / puffs
		dust := b.Sunward + 0.3*along*along // it lags behind, and so curves
		half := gfx.Pt(0.4*length, 2.4+4*along).Scale(b.Radius)
		g.Flare(b.Centre.Sub(exact.Polar(0.7*b.Radius*length*along, dust)), half, dust, gfx.RGB(0xa8c8f0).Light(0.3*(1.1-along)))
		gas, reach := b.Sunward-0.36*lattice(int32(n), 1, 1)+0.14, b.Radius*length*(0.25+0.3*along)
		g.Flare(b.Centre.Sub(exact.Polar(reach*0.8, gas)), gfx.Pt(1.3*reach, 0.5*b.Radius), gas, gfx.RGB(0x5ca0ff).Light(0.09))
	}
	g.Spark(b.Centre, b.Radius*3.5, gfx.RGB(0xb8dcff).Light(0.5))
}

// corona is the picture of a star's streamers. It reaches five of the star's radii from the centre.
func corona(x, y float64) gfx.Colour {
	r := max(math.Hypot(x, y), 0.19)
	bend := 1/r + 0.5
	streamers := wisps(x*bend*1.5+7, y*bend*1.5, 2, 0.6)
	rays := wisps(x*bend*9, y*bend*9, 3, 0.7)
	glow := math.Exp(-(r-0.19)/(0.025+0.3*streamers*streamers)) * (1 + (rays-0.5)*1.5*gfx.Ramp(r, 0.17, 0.34))
	return starlight.Alpha(min(glow, 1) * gfx.Ramp(r, 1, 0.5))
}

func (g *Gallery) sun(b Globe) {
	air := looks[b.Kind].air
	half := gfx.Pt(5*b.Radius, 5*b.Radius)
	g.Spark(b.Centre, b.Radius*10, air.Light(0.2))
	g.Sprite(g.region(g.corona, 0), b.Centre, half, b.Turned, air.Light(0.5))
	g.Sprite(g.region(g.corona, 0), b.Centre, half.Scale(0.86), 2-b.Turned, air.Light(0.5))
	g.Globe(g.surface(b.Kind, 2*b.Radius), b.Centre, b.Radius, b.Turned, starlight.Solid())
	for _, reach := range [2]float64{0.8, 1.2} {
		g.Halo(b.Centre, b.Radius, b.Radius*reach, starlight.Light(0.16), gfx.Colour{})
	}
}

// ringSpan is the radius of the rings' picture, in radii of Saturn.
const ringSpan = 2.05

// saturnRings is seen from above, lit from the right.
func saturnRings(x, y float64) gfx.Colour {
	r := math.Hypot(x, y) * ringSpan
	grooves := wisps(r*17, 0.5, 3, 0.8)
	density := (0.25*gfx.Ramp(r, 1.14, 1.18) + 0.7*gfx.Ramp(r, 1.33, 1.38) - 0.25*gfx.Ramp(r, 1.68, 1.72)) *
		(1 - bell(r-1.7, 0.03)) * (1 - 0.7*bell(r-1.9, 0.01)) * gfx.Ramp(r, 1.98, 1.96)
	shadow := gfx.Ramp(math.Abs(y)*ringSpan, 1, 0.88) * gfx.Ramp(x, 0, -0.1)
	return blend(0x9a8768, 0xf4e8cc, gfx.Ramp(grooves, 0.2, 0.75)).Shade(1 - 0.72*shadow).Fade(density)
}

func (g *Gallery) ringed(b Globe, tilt float64, tint gfx.RGB) {
	b.Turned = tilt
	across := exact.Polar(b.Radius*ringSpan, b.Turned)
	near := across.Left().Scale(0.42)
	rings := g.region(g.rings, 3*b.Radius)
	spin := b.Sunward - b.Turned
	g.HalfDisc(rings, b.Centre, across.Scale(-1), near.Scale(-1), spin+math.Pi, tint.Solid())
	g.planet(b)
	g.HalfDisc(rings, b.Centre, across, near, spin, tint.Solid())
}

// uranus lies on its side, so its thin ring stands upright.
func (g *Gallery) uranus(b Globe) {
	const tilt, points = 1.35, 24
	b.Turned = tilt
	ring := placed(b.Centre, b.Radius*1.6, tilt)
	half := func(from float64) {
		for n := range points + 1 {
			at := exact.Polar(1, from+math.Pi*float64(n)/points)
			g.To(ring.at(at.X, 0.3*at.Y), max(b.Radius*0.02, 0.8), gfx.RGB(0xc8e4ec).Alpha(0.55))
		}
		g.Stroke()
	}
	half(math.Pi)
	g.planet(b)
	half(0)
}

func accretionDisc(x, y float64) gfx.Colour {
	r := max(math.Hypot(x, y), 0.01)
	streaks := wisps(r*34+x/r*1.3, y/r*1.6+9, 3, 0.7)
	heat := gfx.Ramp(r, 0.3, 0.36) * gfx.Ramp(r, 0.98, 0.2)
	return blend(0x6a48e8, 0xfff0e0, gfx.Ramp(heat*(0.5+streaks), 0.15, 0.9)).Fade(min(heat*(0.2+streaks*1.7), 1))
}

// blackHole shows the far side of its disc bent into a halo round the shadow.
func (g *Gallery) blackHole(b Globe) {
	const tilt = -0.22
	disc := g.region(g.whirl, 6*b.Radius)
	spin := b.Turned * 30
	across := exact.Polar(b.Radius*3.6, tilt)
	near := across.Left().Scale(0.2)
	g.Spark(b.Centre, b.Radius*8, gfx.RGB(0x7a5cff).Light(0.4))
	g.Sprite(disc, b.Centre, gfx.Pt(b.Radius*2.05, b.Radius*2.05), spin, starlight.Light(1))
	g.HalfDisc(disc, b.Centre, across.Scale(-1), near.Scale(-1), spin+math.Pi, starlight.Solid())
	g.Disc(b.Centre, b.Radius, gfx.RGB(0).Solid())
	g.Ring(b.Centre, b.Radius*0.96, max(b.Radius*0.025, 0.7), gfx.RGB(0xfff6ee).Solid())
	g.HalfDisc(disc, b.Centre, across, near, spin, starlight.Solid())
	g.Flare(b.Centre.Sub(across.Scale(0.42)), gfx.Pt(b.Radius*2, b.Radius*0.9), tilt, starlight.Light(0.6))
}

// pulsar sweeps two beams round. They are faint, so that a path that crosses them can still be read.
func (g *Gallery) pulsar(b Globe) {
	for _, side := range [2]float64{-1, 1} {
		for along := 0.0; along <= 1; along += 0.25 {
			at := b.Centre.Add(exact.Polar(side*b.Radius*5*along, b.Turned*8+1))
			g.To(at, b.Radius*(0.5+along), gfx.RGB(0xb8a0ff).Light(0.8*(1-along)))
		}
		g.Glow()
	}
	g.sun(b)
}
