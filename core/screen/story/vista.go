package story

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/chapters"
	"outbound/core/content/logbook"
	"outbound/core/flight/orbit"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// vista draws a world from its ground, with the probe on it or rising from it.
type vista struct {
	scene.View
	logbook.Vista
	sky     chapters.Sky
	horizon float64 // on the canvas
	height  float64 // of the probe above the ground, in design units
	thrust  float64
}

const (
	hillRanges = 4
	probeSize  = 84
	// padDepth is how far below the horizon the probe stands.
	padDepth = 62
)

// panned is how far the camera has tilted up after the probe.
func (v *vista) panned() float64 {
	if v.Calm {
		return 0
	}
	return 0.3 * v.height
}

func (v *vista) draw() {
	v.Sky(art.Sky{Drift: gfx.Pt(-v.Clock, v.panned()*0.1), Roll: float64(v.Overhead), Band: v.starlight(), From: v.sky})
	horizon := v.horizon + v.panned()*0.35
	if v.Air != 0 {
		air := gfx.RGB(v.Air)
		v.Canvas.Gradient(gfx.Box(0, horizon-620, v.Screen.W, 420), gfx.Colour{}, air.Alpha(0.4))
		v.Canvas.Gradient(gfx.Box(0, horizon-200, v.Screen.W, 260), air.Alpha(0.4), air.Solid())
	}
	v.drawOverhead(gfx.Pt(scene.Middle(v.Screen).At(0.68, 0).X, horizon))
	for n := range hillRanges {
		v.drawHills(n)
	}
	v.drawRubble()
	v.drawProbe(gfx.Pt(scene.Middle(v.Screen).At(0.27, 0).X, v.horizon+padDepth+v.panned()))
}

// starlight is how brightly the Milky Way shows: not through air, nor where it is drawn whole.
func (v *vista) starlight() float64 {
	if v.Air != 0 || v.Overhead == logbook.Galaxy {
		return 0
	}
	return 0.5
}

func (v *vista) drawOverhead(horizon gfx.Point) {
	switch v.Overhead {
	case logbook.Sunrise:
		v.drawLowSun(horizon.Add(gfx.Pt(0, -66)), 0xd8905c, 26)
	case logbook.BlueSunset:
		v.drawLowSun(horizon.Add(gfx.Pt(0, -92+v.Clock*0.4)), 0x5c9cff, 11)
		v.Gallery.Glint(horizon.Add(gfx.Pt(-60, -290)), 26, ui.Accent.Light(1.4))
	case logbook.Earthrise:
		v.Gallery.Body(art.Globe{Kind: orbit.Earth, Centre: horizon.Add(gfx.Pt(0, -215)), Radius: 105, Turned: 0.3, Sunward: -2.1})
	case logbook.Jupiter:
		v.Gallery.Body(art.Globe{Kind: orbit.Jupiter, Centre: horizon.Add(gfx.Pt(20, -130)), Radius: 265, Turned: -0.25, Sunward: -2.5})
		v.Gallery.Body(art.Globe{Kind: orbit.Io, Centre: horizon.Add(gfx.Pt(-330-v.Clock, -290)), Radius: 15, Sunward: -2.5})
	case logbook.Galaxy:
		v.Gallery.Galaxy(horizon.Add(gfx.Pt(-40, -170)), 600, 1)
	}
}

func (v *vista) drawLowSun(at gfx.Point, glow gfx.RGB, radius float64) {
	v.Gallery.Flare(at, gfx.Pt(1100, 520), 0, glow.Light(0.7))
	v.Gallery.Spark(at, 240, glow.Light(0.4))
	v.Gallery.Spark(at, radius*5, ui.Ink.Light(0.6))
	v.Canvas.Disc(at, radius, gfx.RGB(0xffffff).Solid())
}

// ridge returns a range's height, from 0 to about 1: rolling hills, or with Crag their sharp-topped kin.
func (v *vista) ridge(n int, x float64) float64 {
	height, weight := 0.0, 0.5
	phase := x/(150+60*float64(n)) + float64(n*n)*2.3 + float64(v.Overhead)
	for range 5 {
		wave := math.Sin(phase)
		height += weight * exact.Lerp(0.5+0.5*wave, 1-math.Abs(wave), v.Crag)
		phase = phase*2.17 + 1.3
		weight *= 0.42 + 0.1*v.Crag
	}
	return height
}

// drawHills draws the nth range from the back. The nearest is the plain that the probe stands on.
func (v *vista) drawHills(n int) {
	const columns, span = 256, 3 // a slope is judged over a span of columns on either side
	nearness := float64(n) / (hillRanges - 1)
	base := v.horizon + padDepth*nearness + v.panned()*exact.Lerp(0.35, 1, nearness)
	relief := v.Relief * exact.Lerp(1.25, 0.1, math.Sqrt(nearness))
	lit, shadow := gfx.RGB(v.Lit).Solid(), gfx.RGB(v.Shadow).Solid()
	if v.Air != 0 { // the far ranges fade into the air, and the near ones stand dark against it
		lit = gfx.RGB(v.Air).Solid().Mix(lit, 0.45+0.55*nearness).Shade(1 - 0.45*nearness)
	} else {
		lit = lit.Mix(shadow, 0.5*(1-nearness))
	}
	var crests [columns + 1]gfx.Point
	for i := range crests {
		x := v.Screen.W * float64(i) / columns
		crests[i] = gfx.Pt(x, base-relief*v.ridge(n, x))
	}
	var colours [columns + 1]gfx.Colour
	for i := range colours { // slopes that face left catch the light
		fall := crests[min(i+span, columns)].Sub(crests[max(i-span, 0)])
		colours[i] = lit.Mix(shadow, gfx.Ramp(fall.Y/fall.X, -0.32, 0.93))
	}
	foot := base + 40 + 70*nearness
	for i := range columns {
		left, right := crests[i], crests[i+1]
		corners := [4]gfx.Point{right, left, {X: left.X, Y: foot}, {X: right.X, Y: foot}}
		v.Canvas.Quad(corners, [4]gfx.Colour{colours[i+1], colours[i], shadow, shadow})
	}
	v.Canvas.Rect(gfx.Box(0, foot-1, v.Screen.W, v.Screen.H), shadow)
	for i, crest := range crests {
		v.Canvas.To(crest, 1.4, colours[i].Mix(lit, 0.5))
	}
	v.Canvas.Stroke()
}

// drawRubble strews the plain with hollows and stones, larger towards the viewer and lit from the left.
func (v *vista) drawRubble() {
	const count, depth = 110, 120
	lit, shadow := gfx.RGB(v.Lit).Solid(), gfx.RGB(v.Shadow).Solid()
	random := exact.Rand(v.Overhead)
	for n := range count {
		nearness := math.Pow(float64(n)/count, 2)
		at := gfx.Pt(random.Float()*v.Screen.W, v.horizon+padDepth+v.panned()+2+depth*nearness)
		size := (2 + 20*nearness) * random.Range(0.3, 1)
		light := lit.Mix(shadow, 0.1+0.6*nearness)
		if n%3 == 0 {
			v.Gallery.Flare(at, gfx.Pt(14*size, 1.6*size), 0, shadow.Fade(0.6))
			continue
		}
		peak := at.Add(gfx.Pt(random.Range(-0.4, 0.2), -random.Range(0.6, 1.1)).Scale(size))
		foot := at.Add(gfx.Pt(0, 0.15*size))
		v.Gallery.Flare(at.Add(gfx.Pt(1.5*size, 0)), gfx.Pt(5*size, 0.7*size), 0, shadow)
		v.Canvas.Polygon(light, at.Add(gfx.Pt(-size, 0)), at.Add(gfx.Pt(-0.8*size, -0.5*size)), peak, foot)
		v.Canvas.Polygon(light.Mix(shadow, 0.75), foot, peak, at.Add(gfx.Pt(0.7*size, -0.55*size)), at.Add(gfx.Pt(size, 0)))
	}
}

func (v *vista) drawProbe(pad gfx.Point) {
	shadow := gfx.RGB(v.Shadow)
	if v.Tower {
		v.drawTower(pad.Add(gfx.Pt(-92, 4)), shadow.Solid())
	}
	if v.Lamp {
		v.drawLamp(pad.Add(gfx.Pt(150, 0)))
	}
	v.Gallery.Flare(pad.Add(gfx.Pt(20, 3)), gfx.Pt(130, 13), 0, shadow.Alpha(gfx.Ramp(v.height, 120, 0)))
	at := pad.Add(gfx.Pt(v.height*v.height/9000, -v.height))
	if v.thrust > 0 {
		v.drawDust(pad)
		v.Canvas.To(at.Add(gfx.Pt(0, 60)), 16, ui.Accent.Light(0.5*v.thrust))
		v.Canvas.To(pad, 70, ui.Accent.Light(0.06))
		v.Canvas.Glow()
	}
	v.Gallery.Lander(art.Craft{At: at, Size: probeSize, Heading: -math.Pi/2 + v.height/4500, Thrust: v.thrust, Clock: v.Clock})
}

func (v *vista) drawDust(pad gfx.Point) {
	blast := v.thrust * gfx.Ramp(v.height, 700, 0)
	v.Gallery.Flare(pad, gfx.Pt(420, 70), 0, ui.Accent.Light(0.7*blast))
	random := exact.Rand(9)
	for range 70 {
		age := math.Mod(v.Clock*0.6+random.Float(), 1)
		blown := gfx.Pt(random.Range(-420, 420), -random.Range(0, 46)).Scale(math.Sqrt(age))
		v.Gallery.Spark(pad.Add(blown), 20+60*age, gfx.RGB(v.Lit).Solid().Mix(ui.Ink.Solid(), 0.5).Fade(0.55*blast*(1-age)))
	}
}

func (v *vista) drawLamp(foot gfx.Point) {
	const warm gfx.RGB = 0xffd9a0
	head := foot.Add(gfx.Pt(0, -70))
	v.Gallery.Flare(foot, gfx.Pt(460, 50), 0, warm.Light(0.5))
	v.Canvas.Line(foot, head, 2, gfx.RGB(v.Shadow).Solid())
	v.Gallery.Spark(head, 110, warm.Light(0.6))
	v.Canvas.Disc(head, 3.5, warm.Solid())
}

func (v *vista) drawTower(foot gfx.Point, colour gfx.Colour) {
	const width, storey, storeys = 26, 26, 8
	for n := range storeys {
		low := foot.Add(gfx.Pt(0, -storey*float64(n)))
		high := low.Add(gfx.Pt(0, -storey))
		side := gfx.Pt(width, 0)
		v.Canvas.Polyline(2, colour, low.Add(side), high.Add(side), high, low, high.Add(side))
	}
	top := foot.Add(gfx.Pt(width/2, -storey*storeys))
	v.Canvas.Line(top, top.Add(gfx.Pt(0, -34)), 2, colour)
	v.Gallery.Spark(top.Add(gfx.Pt(0, -36)), 9, ui.Ink.Light(0.6+0.4*math.Sin(v.Clock*3)))
}
