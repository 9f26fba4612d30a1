package deep

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/chapters"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/screen/scene"
	"outbound/core/screen/story"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// drawStars draws the sky at a level of the chart. Its glow changes hue from stop to stop.
func drawStars(v scene.View, level float64) {
	v.Sky(art.Sky{Drift: gfx.Pt(-60*level-v.Clock, 0), Roll: 0.35, Band: 0.4, From: chapters.OuterSky})
	for n, hue := range [...]gfx.RGB{0x3858d8, 0x9040b8, 0x2088a8} {
		sin, cos := math.Sincos(0.9*level + 2.1*float64(n))
		v.Gallery.Flare(v.Screen.At(0.5+0.16*sin, 0.42+0.2*cos), gfx.Pt(1100, 560), -0.3, hue.Light(0.13+0.11*cos))
	}
}

// whereabouts is the destination that a stage belongs to.
type whereabouts struct{ destination deepspace.Destination }

// DrawSky gives each destination clouds of its own, and a galaxy that is smaller at each stop.
func (w *whereabouts) DrawSky(v scene.View, sky art.Sky) {
	random := w.destination.Random("sky")
	brightness := sky.Band
	sky.Band = 0
	sky.Roll += random.Range(0, exact.Turn)
	v.Gallery.Stars(sky)
	far := v.Screen.Centre().Add(sky.Drift.Scale(0.1))
	hues := [...]gfx.RGB{0x3858d8, 0x9040b8, 0x2088a8, 0xb04858, 0x289070, 0xa86830}
	for range 2 {
		at := far.Add(exact.Polar(random.Range(150, 450), random.Range(0, exact.Turn)+sky.Turn))
		v.Gallery.Flare(at, gfx.Pt(900, 420), random.Range(-1, 1)+sky.Turn, hues[random.Intn(len(hues))].Light(0.4*brightness))
	}
	fallen := 1 / (1 + 0.4*float64(w.destination.Stop))
	v.Gallery.Galaxy(far.Add(exact.Polar(470-200*fallen, random.Range(2.75, 3.1)+sky.Turn)), 400*fallen, (1.1-0.5*fallen)*brightness)
}

// drawBackdrop shows the probe leaving the galaxy, behind the screens that choose a run.
func drawBackdrop(v scene.View, help text.Phrase) {
	drawStars(v, 0)
	home := scene.Middle(v.Screen).At(0.47, 0.5)
	v.Gallery.Galaxy(home, 300, 0.85)
	course := func(along float64) gfx.Point {
		return home.Add(gfx.Pt(90+150*along, -20-60*along-200*along*along))
	}
	story.DrawVoyager(v, course, 0.85-0.25*math.Exp(-v.Clock/3), 26)
	v.Banner(text.Expedition, text.DeepSpace, help, 800)
}

// drawBody draws a destination so that it, and whatever reaches beyond it, fills a radius.
func drawBody(v scene.View, kind orbit.Kind, at gfx.Point, radius float64) {
	switch {
	case art.Shines(kind), kind == orbit.BlackHole:
		radius *= 0.42
	case kind == orbit.RingedGiant, kind == orbit.Wreck:
		radius *= 0.6
	}
	v.Gallery.Body(art.Globe{Kind: kind, Centre: at, Radius: radius, Turned: 0.3, Sunward: -2.4})
}

// along returns a point on the way between two places. It leaves and arrives heading outwards, so the ways join smoothly.
func along(from, to gfx.Point, share float64) gfx.Point {
	return gfx.Pt(exact.Lerp(from.X, to.X, share), exact.Lerp(from.Y, to.Y, 0.15*share+0.85*gfx.Ramp(share, 0, 1)))
}

// trace adds the way between two places to the canvas's path.
func trace(c *gfx.Canvas, from, to gfx.Point, width float64, colour gfx.Colour) {
	const points = 20.0
	for i := 0.0; i <= points; i++ {
		c.To(along(from, to, i/points), width, colour)
	}
}

func drawLitWay(c *gfx.Canvas, from, to gfx.Point, colour gfx.RGB) {
	if c.Opacity < 0.01 {
		return
	}
	trace(c, from, to, 11, colour.Light(0.28))
	c.Glow()
	trace(c, from, to, 1.6, colour.Alpha(0.9))
	c.Stroke()
}

func drawUnlitWay(c *gfx.Canvas, from, to gfx.Point, opacity float64) {
	trace(c, from, to, 1.2, ui.Dim.Alpha(opacity))
	c.Dash(5)
}
