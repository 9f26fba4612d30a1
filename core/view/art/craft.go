package art

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/view/gfx"
)

const (
	hullWhite gfx.RGB = 0xf1f5fc
	hullGrey  gfx.RGB = 0x8794a8
	hullDark  gfx.RGB = 0x39445a
	foil      gfx.RGB = 0xe6cf8a
	panelBlue gfx.RGB = 0x3f68b8
	exhaust   gfx.RGB = 0x7fb6ff

	// A craft of fewer pixels than this has no fine detail, which would only blur it.
	detailedCraft = 30

	// FootSpread is how far each of the lander's feet is from its middle, in craft sizes.
	FootSpread = 0.55
)

// Craft is the probe as it appears on the canvas.
type Craft struct {
	At      gfx.Point
	Size    float64    // from engine to dish
	Heading float64    // where the thrust pushes it, clockwise
	Thrust  float64    // 0 to 1
	Clock   float64    // seconds, for the flame's flicker
	Reach   [2]float64 // how much further the left and right legs extend, in sizes
}

// Probe draws the craft in cruise, centred on its position.
func (g *Gallery) Probe(c Craft) {
	s := g.stencil(c.At, c.Size, c.Heading)
	s.plume(c)
	s.wing(-1)
	s.wing(1)
	if s.detailed() {
		s.line(0.008, hullGrey.Solid(), 0.1, 0.15, 0.5, 0.72)
		s.ball(foil.Solid(), 0.5, 0.72, 0.022)
		s.line(0.005, hullGrey.Solid(), -0.72, -0.6, -0.2, -0.2, -0.42, -0.85)
	}
	s.hull()
	s.dish()
}

// Lander draws the craft with its legs out, standing on its position.
func (g *Gallery) Lander(c Craft) {
	s := g.stencil(c.At.Add(exact.Polar(c.Size*0.62, c.Heading)), c.Size, c.Heading)
	s.plume(c)
	s.leg(-1, c.Reach[0])
	s.leg(1, c.Reach[1])
	s.hull()
	s.dish()
}

// Crashed draws what a crash leaves: the hull on its side, a leg in the air and the dish thrown clear.
func (g *Gallery) Crashed(c Craft, dish gfx.Point) {
	s := g.stencil(c.At, c.Size, c.Heading)
	s.leg(-1, -0.2)
	s.hull()
	g.Spark(s.at(-0.05, 0.1), c.Size*0.9, Void.Solid())
	s.line(0.025, Void.Solid(), 0.1, -0.2, -0.02, -0.08, 0.06, 0.02, -0.1, 0.22)
	s = g.stencil(dish, c.Size, -2.1)
	s.origin = s.at(-0.42, 0) // puts the dish, not the missing hull, on the point
	s.dish()
}

func (s *stencil) detailed() bool { return s.unit > detailedCraft*s.Pixel() }

func (s *stencil) wing(side float64) {
	const panels, pitch = 3, 0.225
	s.line(0.022, hullGrey.Solid(), -0.1, side*0.36, -0.03, side*0.2, 0.1, side*0.36)
	for n := range panels {
		root := 0.35 + pitch*float64(n)
		s.box(hullGrey.Solid(), -0.16, side*root, 0.16, side*(root+pitch-0.012))
		if !s.detailed() {
			s.box(panelBlue.Solid(), -0.14, side*root, 0.14, side*(root+pitch-0.02))
			continue
		}
		s.box(Void.Solid(), -0.153, side*(root+0.006), 0.153, side*(root+pitch-0.018))
		for cell := range 12 {
			x, y := -0.148+0.075*float64(cell%4), root+0.01+0.066*float64(cell/4)
			sheen := gfx.Ramp(math.Abs(x*1.4+y*side*0.9+0.62-1.1*max(side, 0)), 0.3, 0)
			glass := panelBlue.Solid().Shade(0.5+0.16*lattice(int32(cell), int32(n), 4)).Mix(exhaust.Solid(), 0.55*sheen)
			s.box(glass, x, side*y, x+0.07, side*(y+0.061))
		}
	}
}

func (s *stencil) leg(side, reach float64) {
	foot := -0.6 - reach
	out := side * FootSpread
	knee := exact.Lerp(-0.1, foot, 0.3)
	s.line(0.024, hullGrey.Solid(), -0.26, side*0.16, exact.Lerp(knee, foot, 0.45), side*0.485, -0.2, side*0.24)
	s.line(0.03, hullWhite.Solid(), -0.02, side*0.24, knee, side*0.43, foot, out)
	s.line(0.058, foil.Solid().Shade(0.8-0.15*side), knee, side*0.43, exact.Lerp(knee, foot, 0.5), side*0.49)
	s.shape(hullWhite.Solid(), foot+0.04, out-0.04, foot+0.04, out+0.04, foot-0.025, out+0.11, foot-0.025, out-0.11)
}

func (s *stencil) hull() {
	s.lathe(hullGrey.Solid(), -0.47, 0.145, -0.37, 0.115, -0.27, 0.05)
	s.ball(hullWhite.Solid(), 0.08, -0.2, 0.078)
	s.ball(hullWhite.Solid().Shade(0.8), 0.08, 0.2, 0.078)
	s.lathe(hullWhite.Solid(), 0.02, 0.17, 0.2, 0.17, 0.29, 0.09)
	s.lathe(foil.Solid(), -0.28, 0.19, -0.21, 0.27, 0.02, 0.27)
	s.disc(hullDark.Solid().Shade(0.5), 0.14, 0, 0.062)
	if s.detailed() {
		s.foilCreases()
		s.fittings()
	}
}

func (s *stencil) foilCreases() {
	random := exact.Rand(5)
	for range 46 {
		x, y := random.Range(-0.18, -0.025), random.Range(-0.225, 0.225)
		glint := random.Range(-0.3, 0.24)
		crease := hullWhite.Light(glint)
		if glint < 0 {
			crease = Void.Alpha(-glint)
		}
		s.shape(crease, x+0.04, y+random.Range(-0.04, 0.04), x-random.Range(0, 0.04), y+0.04, x-0.03, y-random.Range(0, 0.04))
	}
}

// fittings is the collar, the louvres, the nozzle's ribs, the seams and the lens.
func (s *stencil) fittings() {
	s.lathe(hullGrey.Solid(), 0.005, 0.28, 0.03, 0.28)
	s.line(0.008, hullDark.Solid(), -0.21, -0.27, -0.21, 0.27)
	s.box(hullDark.Solid(), -0.17, 0.04, -0.04, 0.18)
	for n := range 4 {
		at := float64(n)
		s.line(0.012, hullWhite.Alpha(0.75), -0.15+0.03*at, 0.055, -0.15+0.03*at, 0.165)
		s.line(0.006, Void.Alpha(0.5), -0.455+0.04*at, -0.138+0.016*at, -0.455+0.04*at, 0.138-0.016*at)
	}
	s.line(0.006, hullDark.Alpha(0.7), 0.2, -0.17, 0.2, -0.09, 0.03, -0.09)
	s.line(0.006, hullDark.Alpha(0.7), 0.2, 0.17, 0.2, 0.09, 0.03, 0.09)
	s.ball(panelBlue.Solid(), 0.14, 0, 0.042)
}

func (s *stencil) dish() {
	s.line(0.06, hullDark.Solid(), 0.28, 0, 0.34, 0)
	s.line(0.01, hullGrey.Solid(), 0.44, -0.2, 0.62, 0, 0.44, 0.2)
	s.line(0.018, hullWhite.Solid(), 0.44, 0, 0.65, 0)
	s.lathe(hullWhite.Solid(), 0.325, 0.06, 0.35, 0.16, 0.39, 0.245, 0.45, 0.31)
	s.line(0.014, hullWhite.Solid(), 0.45, -0.315, 0.45, 0.315)
}

// plume is a wide faint skirt around a white core, with shock diamonds down its middle.
func (s *stencil) plume(c Craft) {
	if c.Thrust < 0.01 {
		return
	}
	length := c.Thrust * (1.5 + 0.1*math.Sin(c.Clock*71) + 0.08*math.Sin(c.Clock*43))
	s.Spark(s.at(-0.6, 0), c.Size*2.2, exhaust.Light(0.5*c.Thrust))
	s.flame(length*1.5, 1.3, panelBlue.Light(0.55))
	s.flame(length*1.15, 0.5, exhaust.Light(0.9))
	s.flame(length*0.6, 0.26, hullWhite.Light(1))
	for n := 1.0; n < 5; n++ {
		s.Flare(s.at(-0.47-length*0.19*n, 0), gfx.Pt(0.26, 0.13).Scale(c.Size), c.Heading, hullWhite.Light(c.Thrust*(1.1-0.2*n)))
	}
}

func (s *stencil) flame(length, width float64, colour gfx.Colour) {
	for n := range 7 {
		along := float64(n) / 6
		s.To(s.at(-0.46-length*along, 0), exact.Lerp(0.32, width, math.Sqrt(along)*1.2)*s.unit, colour.Fade((1-along)*(1-along*0.6)))
	}
	s.Glow()
}
