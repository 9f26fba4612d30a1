package circuit

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/chapters"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	hull    gfx.RGB = 0x4a4f60
	tarnish gfx.RGB = 0x2a1620
	alarm   gfx.RGB = 0xe0305c
)

// drawHull shows the stars through what is left of a wreck's frame. Two ranks of ribs sway
// by different amounts, which sets one behind the other.
func (b *Board) drawHull(v scene.View, plate gfx.Rect) {
	const ribs = 44
	v.Sky(art.Sky{Drift: gfx.Pt(-3*v.Clock, 0), Roll: 0.9, Band: 0.8, From: chapters.OuterSky})
	sway := gfx.Point{}
	if !v.Calm {
		sway = exact.Polar(7, v.Clock*0.3)
	}
	random := exact.Rand(b.Wreck)
	for n := range ribs {
		nearness := 0.45 + 0.55*float64(2*n/ribs)
		way := float64(n%2*2 - 1)
		root := plate.At(float64(n%2), random.Range(0.08, 0.95)).Add(sway.Scale(1 - nearness)).Sub(gfx.Pt(8*way, 0))
		out := gfx.Pt(way, (root.Y-plate.Centre().Y)/plate.H*0.3+random.Range(-0.1, 0.1))
		half := gfx.Pt(0, random.Range(4, 20)*nearness)
		upper := root.Sub(half).Add(out.Scale(random.Range(20, 150) / nearness))
		lower := root.Add(half).Add(out.Scale(random.Range(20, 110) / nearness))
		v.Canvas.Polygon(hull.Solid().Shade(nearness*random.Range(0.35, 0.7)), root.Sub(half), upper, lower, root.Add(half))
		v.Canvas.Polyline(1.2, hull.Solid().Shade(1.5*nearness), root.Sub(half), upper, lower)
		if flash := math.Mod(v.Clock*0.3+random.Float(), 1) * 14; flash < 1 && !v.Calm {
			v.Gallery.Spark(upper, 46*(1-flash), current.Light(1.5*b.outage))
		}
	}
	v.Shade()
}

// drawDamage scorches and cracks a wreck's floor and walls, and lights them by alarms and the drone's lamp.
// Words and parts are drawn after it, so they stay as easy to read as on any board.
func (b *Board) drawDamage(v scene.View, g grid, plate gfx.Rect) {
	const scars = 9
	v.Canvas.Rect(plate.Inset(-6), tarnish.Alpha(0.26*b.outage))
	random := exact.Rand(b.Wreck)
	within := plate.Inset(g.size)
	for range scars {
		at := within.At(random.Float(), random.Float())
		v.Canvas.Halo(at, 0, g.size, art.Void.Alpha(0.7*b.outage), gfx.Colour{})
		for range 4 {
			out := exact.Polar(g.size*random.Range(0.2, 0.45), random.Range(0, exact.Turn))
			kink := at.Add(out).Add(out.Left().Scale(random.Range(-0.5, 0.5)))
			v.Canvas.Polyline(1.3, art.Void.Alpha(0.8), at, kink, at.Add(out.Scale(2)))
		}
	}
	pulse := 0.6
	if !v.Calm {
		pulse += 0.4 * math.Sin(v.Clock*2)
	}
	for corner := range 4 {
		at := plate.At(float64(corner%2), float64(corner/2))
		v.Gallery.Flare(at, gfx.Pt(3, 3).Scale(g.size), 0, alarm.Light(0.55*pulse*b.outage))
	}
	if _, ok := b.You(); ok {
		you := &b.sprites[len(b.sprites)-1]
		v.Canvas.Halo(g.at(you.before.Lerp(you.at, v.Blend)), 0, 3*g.size, ui.Ink.Light(0.2*b.outage), gfx.Colour{})
	}
}
