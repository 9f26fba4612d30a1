package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
	"outbound/core/view/gfx"
)

// drawWind draws dust that streams round the body, wherever a wind blows.
func (w *world) drawWind() {
	const streaks, pace, length = 520, 55, 26 // m/s, and metres
	site := w.d.site
	wind := site.FindFlow((*descent.Flow).IsWind)
	if wind == nil || wind.Push.X == 0 {
		return
	}
	way := math.Copysign(1, wind.Push.X)
	probe := descent.Lander{Site: site}
	for n := range streaks {
		height := wind.High * (1 + grain(n, 8)) / 2
		along := site.Girth() * cycle(n, way*w.seconds*pace*(1+0.3*grain(n, 7))/site.Girth())
		head := w.point(along, height)
		if w.Canvas.Sees(head, length*w.view.Scale) {
			probe.Radius, probe.Angle = site.Radius+height, 1
			w.drawStreak(w.point(along-way*length, height), head, 0.6*wind.Felt(&probe))
		}
	}
}

func (w *world) drawStreak(tail, head gfx.Point, strength float64) {
	w.Canvas.To(tail, 0.6, gfx.Colour{})
	w.Canvas.To(tail.Lerp(head, 0.5), 1, w.soil.lit.Alpha(0.35*strength))
	w.Canvas.To(head, 1.3, w.soil.lit.Alpha(0.8*strength))
	w.Canvas.Stroke()
}

// drawGust draws dust that piles up on the windward side, and then streams across.
func (w *world) drawGust(flow *descent.Flow, seed int) {
	const billows, streaks = 26, 80
	site, metre := w.d.site, w.view.Scale
	way := math.Copysign(1, flow.Push.X)
	place := func(across, up float64) gfx.Point {
		along := flow.Middle() + way*flow.Half()*(2*across-1)
		ground := site.GroundRadius(along/site.Radius) - site.Radius
		return w.point(along, exact.Lerp(ground+1, flow.High, up))
	}
	// The front gathers through the warning, and crosses the zone while the gust blows.
	since := flow.Age(w.seconds+warningSeconds) - warningSeconds
	front := max(since, since*0.1) / flow.Seconds * 1.1
	thickness := gfx.Ramp(since, -warningSeconds, -1) * gfx.Ramp(since, flow.Seconds+0.6, flow.Seconds*0.5)
	dust := w.soil.top.Solid().Mix(w.soil.lit.Solid(), 0.45)
	for n := 0; n < billows && thickness > 0; n++ {
		up := (1 + grain(seed+n, 1)) * (1 + grain(seed+n, 1)) / 5
		across := 0.12 + front*(1+0.25*grain(seed+n, 2)) + 0.12*grain(seed+n, 3) + 0.01*math.Sin(w.Clock*2+float64(n))
		half := gfx.Pt(17+16*max(front, 0), 11).Scale(metre * (1.3 + 0.4*grain(seed+n, 4)))
		w.Gallery.Flare(place(across, up), half, 0, dust.Shade(0.85+0.2*grain(seed+n, 6)).Fade(0.34*thickness))
	}
	strength := flow.Strength(w.seconds)
	for n := 0; n < streaks && strength > 0; n++ {
		across, up := cycle(seed+n, w.seconds*(0.6+0.2*grain(seed+n, 7))), (1+grain(seed+n, 8))/2
		shown := strength * 4 * across * (1 - across) * (1 - up*up)
		w.drawStreak(place(across-0.08, up), place(across, up), shown)
	}
}

// gust returns how hard the gusts blow to the right, from −1 to 1.
func (w *world) gust() (right float64) {
	for i := range w.d.site.Flows {
		flow := &w.d.site.Flows[i]
		if !flow.IsGeyser() && !flow.IsWind() {
			right -= math.Copysign(flow.Strength(w.seconds), flow.Push.X)
		}
	}
	return right
}
