package landing

import (
	"math"
	"slices"

	"outbound/core/art"
	"outbound/core/exact"
	"outbound/core/gfx"
	"outbound/core/route"
	"outbound/core/scene"
	"outbound/core/sites"
	"outbound/core/ui"
)

// soil is a body's colours, from its sunlit surface to its depths, and of its sky.
type soil struct{ lit, top, deep, haze gfx.RGB }

func soilOf(body sites.Body) soil {
	return [sites.Count]soil{
		{0xe3e5ea, 0x858992, 0x1b1e27, 0x11151f},
		{0xe2b49c, 0x96594a, 0x24141a, 0x4a2f31},
		{0xf4fbff, 0x9db6cc, 0x101f38, 0x122036},
		{0xd4d0f0, 0x595678, 0x0b0b16, 0x0b0a18},
	}[body]
}

const (
	sunward     = -2.05 // on the screen, so that nobody lands in the dark by chance
	lampMetres  = 55
	sweepMetres = 330 // a radar pulse's reach
	sweepPeriod = 1.6 // seconds
)

// drawGround draws the body as a globe under a crust cut in section, with hills behind.
func (w *world) drawGround() {
	site, centre := w.s.Site, w.view.At(exact.Vec{})
	floor := site.Radius + float64(slices.Min(site.Ground))/100
	if site.AirHeight > 0 {
		top := site.Radius + site.AirHeight*0.6
		w.Halo(centre, floor*w.view.Scale, top*w.view.Scale, w.soil.haze.Alpha(0.55+0.35*w.near), gfx.Colour{})
		w.Halo(centre, floor*w.view.Scale, (floor+60)*w.view.Scale, w.soil.lit.Light(0.16), gfx.Colour{})
	}
	w.drawHills(0.5, 2.1, 8, 0.16, floor)
	w.drawHills(0.25, 4.4, 3.5, 0.3, floor)
	w.Body(art.Globe{Kind: route.Kind(w.s.Body), Centre: centre, Radius: floor * w.view.Scale, Turned: w.view.Angle(0), Sunward: sunward})
	w.Disc(centre, floor*w.view.Scale, w.soil.deep.Alpha(w.near))
	w.drawCrust(floor)
}

// span returns the first and last ground samples that can be on the screen.
func (w *world) span() (first, last int) {
	samples := len(w.s.Site.Ground)
	middle, half := int(w.angle/exact.Turn*float64(samples)), samples/2
	if reach := w.Screen.Centre().Len() * 1.5 / w.view.Scale / w.s.Site.Radius; reach < 0.9 {
		half = int(math.Asin(reach)/exact.Turn*float64(samples)) + 2
	}
	return middle - half, middle + half
}

// drawHills repeats another stretch of the terrain higher and dimmer, sliding by more slowly.
func (w *world) drawHills(parallax, offset, rise, brightness, floor float64) {
	if w.near == 0 {
		return
	}
	site := w.s.Site
	crest, foot := w.soil.haze.Solid().Mix(w.soil.top.Solid(), brightness).Shade(1.15-brightness*1.6).Fade(w.near), w.soil.haze.Alpha(w.near).Shade(0.8)
	if w.s.Body == sites.Rogue {
		crest = crest.Shade(0.45)
	}
	var before [2]gfx.Point
	slide := w.angle * parallax
	shift := int(slide / exact.Turn * float64(len(site.Ground)))
	first, last := w.span()
	for i := first - shift; i <= last-shift; i++ {
		angle := site.SampleAngle(i)
		height := (site.GroundRadius(angle+offset)-site.Radius)*(1.3-parallax) + rise
		edge := [2]gfx.Point{w.view.At(exact.Polar(site.Radius+height, angle+slide)), w.view.At(exact.Polar(floor-2, angle+slide))}
		if i > first-shift {
			w.Quad([4]gfx.Point{before[0], edge[0], edge[1], before[1]}, [4]gfx.Colour{crest, crest, foot, foot})
		}
		w.To(edge[0], 1, crest)
		before = edge
	}
	w.Stroke()
}

// light returns how brightly a spot of ground is lit, and how strongly the radar picks it out.
func (w *world) light(spot exact.Vec) (lit, echo float64) {
	if w.s.Body != sites.Rogue {
		facing := math.Cos(w.view.Angle(spot.Angle()) - sunward)
		return 0.13 + 0.87*gfx.Ramp(facing, -0.3, 0.75), 0
	}
	distance := spot.Sub(w.at).Len()
	behind := math.Mod(w.Clock/sweepPeriod-distance/sweepMetres+8, 1)
	lamp := gfx.Ramp(distance, lampMetres, 8) * gfx.Ramp(math.Abs(exact.Wrap(spot.Angle()-w.angle))*spot.Len(), 12+distance*0.5, 4)
	return 0.1 + 0.9*lamp, gfx.Ramp(behind, 0.6, 0) * gfx.Ramp(distance, sweepMetres*1.3, 0)
}

func (w *world) drawCrust(floor float64) {
	const layers = 7
	site := w.s.Site
	first, last := w.span()
	var before, points [layers]gfx.Point
	var coloursBefore, colours [layers]gfx.Colour
	for i := first; i <= last; i++ {
		angle := site.SampleAngle(i)
		up, surface := exact.Polar(1, angle), site.GroundRadius(angle)
		lit, _ := w.light(up.Scale(surface))
		// Deeper strata follow a smoother surface, and the last fades into the globe.
		smooth := (site.GroundRadius(angle-0.02) + surface + site.GroundRadius(angle+0.02)) / 3
		seam, lower := min(smooth-3, surface-1.6), min(smooth-8, surface-4)
		bottom := min(floor, lower) - 1
		for layer, radius := range [layers]float64{surface, surface - 0.9, seam, seam - 0.15, lower, bottom, bottom - 9} {
			depth := [layers]float64{0, 0.2, 0.36, 0.5, 0.68, 0.9, 1}[layer]
			points[layer] = w.view.At(up.Scale(radius))
			colours[layer] = w.soil.top.Solid().Mix(w.soil.deep.Solid(), depth*(0.15+0.85*w.near)).Shade(exact.Lerp(lit, 1, depth*w.near))
		}
		colours[layers-1] = gfx.Colour{}
		for layer := 1; layer < layers && i > first; layer++ {
			w.Quad([4]gfx.Point{before[layer-1], points[layer-1], points[layer], before[layer]},
				[4]gfx.Colour{coloursBefore[layer-1], colours[layer-1], colours[layer], coloursBefore[layer]})
		}
		before, coloursBefore = points, colours
	}
	w.drawStones(first, last)
	for i := first; i <= last; i++ {
		spot := w.surface(i)
		lit, echo := w.light(spot)
		w.To(w.view.At(spot), 1+0.7*w.near, w.soil.lit.Solid().Shade(lit).Mix(ui.Accent.Solid(), echo*(1-lit)))
	}
	w.Stroke()
}

// drawStones speckles the crust, which gives the eye something to judge drift by.
func (w *world) drawStones(first, last int) {
	samples := len(w.s.Site.Ground)
	for i := first; i <= last && w.near > 0; i++ {
		random := exact.Rand((i%samples + samples) % samples)
		spot := w.surface(i)
		depth, size := random.Range(1, 5)*random.Range(1, 4), random.Range(0.1, 0.4)*w.view.Scale
		lit, _ := w.light(spot)
		at, along := w.view.At(spot.Scale(1-depth/spot.Len())), exact.Polar(size, w.view.Angle(random.Range(0, 6)))
		w.Polygon(w.soil.lit.Alpha(0.3*w.near*lit/(1+depth/8)), at.Add(along), at.Add(along.Left().Scale(0.7)), at.Sub(along), at.Sub(along.Left().Scale(0.5)))
	}
}

func (w *world) surface(sample int) exact.Vec {
	angle := w.s.Site.SampleAngle(sample)
	return exact.Polar(w.s.Site.GroundRadius(angle), angle)
}

func (w *world) drawPads() {
	for _, pad := range w.s.Site.Pads {
		for i := pad.First; i <= pad.Last; i++ {
			w.To(w.view.At(w.surface(i)), 2.5+w.near, ui.Accent.Solid())
		}
		w.Stroke()
		for _, end := range [2]int{pad.First, pad.Last} {
			foot := w.surface(end)
			lamp := w.view.At(foot.Scale(1 + 1.6/foot.Len()))
			w.Line(w.view.At(foot), lamp, 1, ui.Accent.Solid())
			w.Spark(lamp, 7+9*w.near, ui.Accent.Light(0.9+0.4*math.Sin(w.Clock*4)))
		}
	}
}

func (w *world) drawPadScores() {
	for _, pad := range w.s.Site.Pads {
		middle := w.surface((pad.First + pad.Last) / 2)
		label := w.view.At(middle.Scale(1 + exact.Lerp(15, -17, w.near)/w.view.Scale/middle.Len()))
		w.Float(w.Join("×", w.Count(pad.Score)), label, -12, gfx.Box(0, 60, w.Screen.W, scene.Console(w.Screen).Y-60), ui.Caption().In(ui.Ink.Solid()))
	}
}

// drawLamp is the beam, which hangs straight down whatever the tilt.
func (w *world) drawLamp(from gfx.Point) {
	length := min(w.s.lander.Altitude()+3, lampMetres) * w.view.Scale
	from.Y -= 2 * w.view.Scale
	w.To(from, 6, ui.Ink.Light(0.3))
	w.To(from.Add(gfx.Pt(0, length/2)), length*0.6+20, ui.Ink.Light(0.1))
	w.To(from.Add(gfx.Pt(0, length+2*w.view.Scale)), length*1.2+40, gfx.Colour{})
	w.Glow()
}
