package art

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/chapters"
	"outbound/core/view/gfx"
)

// Void is the colour of empty space.
const Void gfx.RGB = 0x04060d

// starlight leaves a picture its own colours.
const starlight gfx.RGB = 0xffffff

func spark(x, y float64) gfx.Colour {
	r := math.Hypot(x, y)
	return starlight.Alpha(gfx.Ramp(r, 1, 0.1) / (1 + 14*r*r))
}

// Spark draws a soft point of light, or of dust if the colour is not additive.
func (g *Gallery) Spark(at gfx.Point, radius float64, colour gfx.Colour) {
	g.Flare(at, gfx.Pt(radius, radius), 0, colour)
}

// Flare draws a stretched Spark.
func (g *Gallery) Flare(at, half gfx.Point, angle float64, colour gfx.Colour) {
	g.Sprite(g.region(g.spark, 0), at, half, angle, colour)
}

// Glint draws a bright point with the spikes that a telescope gives it.
func (g *Gallery) Glint(at gfx.Point, reach float64, colour gfx.Colour) {
	g.Spark(at, reach*0.55, colour.Fade(0.3))
	g.Spark(at, reach*0.2, colour)
	for _, angle := range [2]float64{0.2, 0.2 + math.Pi/2} {
		g.Flare(at, gfx.Pt(reach*1.4, 1.3+reach*0.012), angle, colour)
	}
}

// galacticBand is star clouds, grainy with stars too faint to tell apart, behind a rift of dust.
func galacticBand(x, y float64) gfx.Colour {
	bulge := bell(x-0.12, 0.3)
	body := (0.55*bell(y, 0.5) + (0.35+0.75*bulge)*bell(y, 0.2+0.2*bulge)) * gfx.Ramp(math.Abs(x), 1, 0.75)
	if body < 0.004 {
		return gfx.Colour{}
	}
	cloud := wisps(x*13, y*4.5, 4, 0.7)
	dust := wisps(x*9+cloud*0.9+47, y*4.2+x*2+cloud*0.7, 6, 0.68) + 0.25*bell(y+0.1*x-0.5*(cloud-0.5), 0.15)
	through := 1 - 0.93*gfx.Ramp(dust, 0.3, 0.86)
	glow := body * (0.2 + cloud*cloud*1.7) * through
	haze := blend(0x4866c8, 0xffe8d0, min(body*body*0.75, 1)).Mix(gfx.RGB(0xb07868).Solid(), (1-through)*0.6)
	speck := cube(cube(grain(x, y))) // near 0 for all but a few texels
	return haze.Fade(glow*(0.6+0.3*speck)).Mix(gfx.RGB(0xe8eeff).Solid(), cube(speck)*min(glow*1.5, 0.5))
}

func cube(x float64) float64 { return x * x * x }

// arms describes a place in the galaxy's plane. arm is near 1 along the two great arms and the spurs between them.
// lane is near 1 on their inner edges, where the dust lies.
func arms(x, y float64) (arm, lane float64) {
	r := math.Hypot(x, y)
	phase := 2*math.Atan2(y, x) - 7.2*math.Log(r+0.09) + 2.6*wisps(x*5, y*5, 3, 0.55)
	sin, cos := math.Sincos(phase)
	spur := gfx.Ramp(r, 0.25, 0.6)
	arm = max(gfx.Ramp(cos, -0.6, 1), 0.7*spur*gfx.Ramp(cos, -0.5, -1))
	lane = max(gfx.Ramp(0.4*cos+0.9*sin, 0.45, 1), 0.7*spur*gfx.Ramp(sin, -0.6, -1))
	return arm, lane
}

func spiralGalaxy(x, y float64) gfx.Colour {
	r := math.Hypot(x, y)
	if r > 1 {
		return gfx.Colour{}
	}
	arm, lane := arms(x, y)
	clumps := wisps(x*17, y*13, 4, 0.8)
	dust := gfx.Ramp(lane*0.42+wisps(x*12+9, y*12, 4, 0.8), 0.56, 1) * gfx.Ramp(r, 0.05, 0.2)
	// The bulge stands out of the plane, so it is rounder than the disc.
	bulge := math.Exp(-math.Hypot(x, y*0.75) * 9)
	disc := (0.3 + arm*(0.25+clumps*clumps*2.4)) * math.Exp(-r*2.3) * gfx.Ramp(r, 1, 0.55) * (0.9 + 0.2*grain(x, y))
	glow := (disc*1.5 + bulge*3) * (1 - 0.85*dust)
	colour := blend(0xffe2b8, 0x6c94ff, gfx.Ramp(r, 0.08, 0.55)).Mix(gfx.RGB(0xa86850).Solid(), dust*0.7)
	expose := func(channel float32) float32 { return float32(1 - math.Exp(-glow*float64(channel)*1.2)) }
	return gfx.Colour{R: expose(colour.R), G: expose(colour.G), B: expose(colour.B)}
}

// scatterArmStars places the stars and glowing clouds that stand out of the galaxy's haze.
func scatterArmStars() (stars []fieldStar) {
	random := exact.Rand(11)
	for len(stars) < 1300 {
		r := random.Range(0.12, 1)
		at := exact.Polar(r, random.Range(0, exact.Turn))
		arm, lane := arms(at.X, at.Y)
		chance := (0.04 + arm*arm*(1-lane)) * (1.1 - r)
		roll := random.Float()
		if roll >= chance {
			continue
		}
		star := fieldStar{at: at, size: 1.5 + 2.4*math.Pow(random.Float(), 6), colour: blend(0xfff0dc, 0xb4ccff, gfx.Ramp(r, 0.1, 0.5))}
		if isCloud := len(stars)%14 == 0 && r > 0.3; isCloud {
			star.size = random.Range(3, 7)
			star.colour = gfx.RGB(0xff80b8).Alpha(0.7)
		}
		star.colour = star.colour.Fade(random.Range(0.35, 1))
		star.colour.A = 0 // it adds light
		stars = append(stars, star)
	}
	return stars
}

// Galaxy draws the Milky Way as seen from outside.
func (g *Gallery) Galaxy(centre gfx.Point, radius, brightness float64) {
	const tilt, slant = -0.36, 0.52
	half := gfx.Pt(radius, radius*slant)
	plane := placed(centre, radius, tilt)
	g.Flare(centre, half.Scale(1.7), tilt, gfx.RGB(0x5068c8).Light(0.2*brightness))
	// From close by the picture would blur, so its haze gives way to stars.
	resolved := gfx.Ramp(radius, 700, 1800)
	g.Sprite(g.region(g.spiral, 0), centre, half, tilt, starlight.Light(brightness*(1-0.6*resolved)))
	spark := g.region(g.spark, 0)
	for n, s := range g.armStars[:min(int(radius*3), len(g.armStars))] {
		at := plane.at(s.at.X, s.at.Y*slant)
		g.Speck(spark, at, max(s.size, 1.6*g.Pixel()), s.colour.Fade(brightness))
		if resolved > 0 {
			g.cluster(n, at, 0.06*radius, 1.7*brightness*resolved)
		}
	}
}

// cluster draws the nth of many swarms of faint stars, each a different run of the sky's own.
func (g *Gallery) cluster(n int, centre gfx.Point, reach, brightness float64) {
	const members = 20
	if !g.Sees(centre, reach) {
		return
	}
	spark := g.region(g.spark, 0)
	first := n * members % (len(g.stars) - members)
	for _, s := range g.stars[first : first+members] {
		g.Speck(spark, centre.Add(s.at.Scale(reach*s.nearby)), 1.7*max(1, g.Pixel()), s.colour.Fade(brightness))
	}
}

type fieldStar struct {
	at           gfx.Point // within −1…1
	size, nearby float64
	colour       gfx.Colour
}

// scatterStars keeps stars small and soft, unlike the chart's dots.
func scatterStars() []fieldStar {
	random := exact.Rand(7)
	stars := make([]fieldStar, 1200)
	for i := range stars {
		magnitude := math.Pow(random.Float(), 5)
		colour := [...]gfx.RGB{0x8fb0ff, 0xc4d6ff, 0xffffff, 0xffeccc, 0xffd0b8}[i%5].Light(random.Range(0.25, 0.6) + magnitude*0.6)
		stars[i] = fieldStar{gfx.Pt(random.Range(-1, 1), random.Range(-1, 1)), 1.7 + magnitude*1.7, random.Range(0.3, 1), colour}
	}
	return stars
}

// Sky is one view of the stars.
type Sky struct {
	Drift gfx.Point // how far the nearest stars have slid, in design units
	Roll  float64   // which way this sky lies, clockwise
	Turn  float64   // how far it has turned since
	Band  float64   // brightness of the galaxy, 0 to 1
	From  chapters.Sky
}

// skies is how each chapter's sky differs. The stars thin out as the galaxy falls behind.
var skies = [...]struct {
	tint, nebula gfx.RGB
	stars        int
	galaxy       float64 // its radius from outside, or 0 from within
}{
	{0xd8e4ff, 0x10285c, 1200, 0},
	{0xffdcb8, 0x48281c, 1050, 0},
	{0xb8a8ff, 0x40186c, 850, 0},
	{0x88a8e0, 0x0c1438, 480, 0},
	{0, 0, 110, 400},
}

// Stars fills the screen with a sky.
func (g *Gallery) Stars(sky Sky) {
	g.Rect(g.Screen, Void.Solid())
	look := skies[sky.From]
	roll := sky.Roll + sky.Turn
	centre := g.Screen.Centre()
	reach := centre.Len() + 10 // past the corners, however the sky is turned
	far := centre.Add(sky.Drift.Scale(0.1))
	if look.galaxy > 0 {
		g.Galaxy(far.Add(gfx.Pt(-0.3*centre.X, 0.2*centre.Y)), look.galaxy, 0.6*sky.Band)
	} else {
		g.Flare(far, gfx.Pt(reach*1.8, reach), roll-0.42, look.nebula.Light(0.5*sky.Band))
		g.Sprite(g.region(g.band, 0), far, gfx.Pt(reach*1.3, reach*0.38), roll-0.42, look.tint.Light(0.6*sky.Band))
	}
	field := placed(centre, reach, roll)
	spark := g.region(g.spark, 0)
	wrap := func(v float64) float64 { return v - 2*math.Floor((v+1)/2) } // into −1…1
	for i, s := range g.stars[:look.stars] {
		at := s.at.Add(sky.Drift.Scale(s.nearby / reach))
		at = field.at(wrap(at.X), wrap(at.Y))
		switch {
		case i%67 == 66: // the few bright ones
			g.Glint(at, 5+10*s.nearby*s.nearby, s.colour.Fade(1.3))
		case i < 40 && look.galaxy > 0: // other galaxies
			g.Flare(at, gfx.Pt(11*s.nearby, 3.5*s.nearby), float64(i), s.colour.Fade(0.7))
		default:
			g.Speck(spark, at, max(s.size, 1.7*g.Pixel()), s.colour)
		}
	}
}
