package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/base/sound"
	"outbound/core/landing/descent"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	warningSeconds = 1.5 // for which a flow shows before it blows
	earshot        = 130 // metres
)

// stir rises from 0 to 1 as a flow is about to start, and falls again once it has.
func stir(flow *descent.Flow, seconds float64) float64 {
	age := flow.Age(seconds)
	return max(gfx.Ramp(age, flow.Period-warningSeconds, flow.Period), gfx.Ramp(age, flow.Seconds/2, 0))
}

// cycle returns how far the nth of some particles is through its life, from 0 to 1.
func cycle(n int, turns float64) float64 {
	at := turns + grain(n, 11)
	return at - math.Floor(at)
}

// noteFlows remembers the flow that last blew hard on the lander, so that a crash can name it.
func (d *display) noteFlows() {
	for i := range d.site.Flows {
		flow := &d.site.Flows[i]
		if !flow.IsWind() && flow.Felt(d.lander) > 0.3 {
			d.blownBy = flow
			d.blownAt = d.lander.Seconds()
		}
	}
}

// soundFlows plays each flow within earshot that has started since the last tick.
func (d *display) soundFlows(t scene.Tick) {
	for i := range d.site.Flows {
		flow := &d.site.Flows[i]
		started := flow.Age(d.lander.Seconds()) < flow.Age(d.before.Seconds())
		apart := exact.Vec{X: d.lander.Along() - flow.Middle(), Y: d.lander.Altitude()}
		switch {
		case !started || apart.Len() > earshot:
		case flow.IsGeyser():
			t.Controls.Play(sound.Geyser)
		default:
			t.Controls.Play(sound.Gust)
		}
	}
}

func (w *world) drawFlows() {
	w.drawWind()
	for n := range w.d.site.Flows {
		flow := &w.d.site.Flows[n]
		switch {
		case flow.IsWind(), !w.seesZone(flow.Zone):
		case flow.IsGeyser():
			w.drawVent(flow)
			w.drawPlume(flow, n*1000)
			w.drawUpdraught(flow)
		default:
			w.drawGust(flow, n*1000)
		}
	}
}

// drawVent draws a geyser's shaft, which fills as the eruption nears, and the column that it will take.
func (w *world) drawVent(flow *descent.Flow) {
	vent, metre := w.spotAt(flow.Middle()/w.d.site.Radius), w.view.Scale
	const depth = 17
	filled := max((flow.Age(w.seconds)-flow.Seconds)/(flow.Period-flow.Seconds), 1-flow.Age(w.seconds)/flow.Seconds)
	const knots = 9
	for _, water := range [2]bool{false, true} {
		for n := range knots + 1 {
			share := float64(n) / knots
			at := vent.at(share*1.1*grain(n, int(flow.From)), -depth*share)
			if water {
				w.Canvas.To(at, 1.1*metre, w.soil.spray.Alpha(w.near*gfx.Ramp(share, 0.9-filled, 1-filled)))
			} else {
				w.Canvas.To(at, (2+0.5*grain(n, 5))*metre, w.soil.deep.Alpha(0.85*w.near))
			}
		}
		w.Canvas.Stroke()
	}
	w.Gallery.Spark(vent.at(0, -depth), 5*metre, w.soil.spray.Light(0.8*w.near))

	warning := stir(flow, w.seconds)
	w.Gallery.Spark(vent.at(0, 1), 6+9*metre, w.soil.spray.Light(0.25+0.9*warning))
	for n := range 8 {
		rise := cycle(n, w.Clock*0.9)
		w.Gallery.Spark(vent.at(grain(n, 3)*rise*3, rise*(3+9*warning)), (1.2+3*rise)*metre, ui.Ink.Alpha((0.2+0.6*warning)*(1-rise)))
	}
	if w.d.phase == Down {
		return
	}
	const strips = 6 // so that a wide column follows the ground
	var column band
	for n := range strips + 1 {
		along := exact.Lerp(flow.From, flow.To, float64(n)/strips)
		ends := [2]gfx.Point{w.point(along, flow.Low+2), w.point(along, flow.High)}
		w.join(&column, band{ends, [2]gfx.Colour{w.soil.spray.Light(0.07 + 0.25*warning)}}, n > 0)
	}

	// A dial under the vent runs down to the eruption.
	dial := vent.at(0, -depth)
	w.Canvas.Disc(dial, 11, ui.Ground.Alpha(w.near))
	if flow.Strength(w.seconds) > 0 {
		w.Canvas.Disc(dial, 8, w.soil.spray.Alpha(w.near))
		return
	}
	w.Canvas.Arc(dial, 7, -math.Pi/2, -math.Pi/2+exact.Turn*(1-filled)+0.01, 4, w.soil.spray.Alpha(w.near))
	w.Canvas.Stroke()
}

// drawPlume draws a jet of vapour that shoots up, spreads, and comes down as snow.
func (w *world) drawPlume(flow *descent.Flow, seed int) {
	const (
		puffs, flakes = 46, 70
		puffSeconds   = 1.5
		flakeSeconds  = 4
	)
	vent, metre := w.spotAt(flow.Middle()/w.d.site.Radius), w.view.Scale
	age, tall, strength := flow.Age(w.seconds), flow.High-flow.Low, flow.Strength(w.seconds)
	for n := range puffs {
		born := flow.Seconds * 0.85 * float64(n) / puffs
		life := (age - born) / puffSeconds
		if life <= 0 || life >= 1 {
			continue
		}
		rise := 1 - (1-life)*(1-life)*(1-life)
		at := vent.at(grain(seed+n, 1)*flow.Half()*rise*rise*0.8, tall*rise*(0.85+0.15*grain(seed+n, 2)))
		half := gfx.Pt(4+13*(1-life), 2.5+9*rise*rise).Scale(metre * 1.5)
		w.Gallery.Flare(at, half, vent.up.Angle(), w.soil.spray.Solid().Mix(ui.Ink.Solid(), 0.7).Fade(0.42*(1-life)))
	}
	reach := tall * min(age*1.8, 1)
	for n := range 6 {
		share := float64(n) / 5
		w.Canvas.To(vent.at(0, reach*share), (3+2.2*flow.Half()*share)*metre, ui.Ink.Light(strength*(1-share)))
	}
	w.Canvas.Glow()
	for n := range flakes {
		life := (age - flow.Seconds*0.7*float64(n)/flakes) / flakeSeconds
		if life <= 0 || life >= 1 {
			continue
		}
		arc := 1 - (1-life*1.5)*(1-life*1.5)
		at := vent.at(grain(seed+n, 4)*flow.Half()*2.4*life, tall*arc*(0.75+0.3*grain(seed+n, 5)))
		w.Gallery.Spark(at, 2+0.5*metre, ui.Ink.Light(1.4*(1-life)*(0.7+0.3*math.Sin(w.Clock*9+float64(n)))))
	}
}

// drawUpdraught fills a fountain's whole column with rising streaks, as all of it lifts.
func (w *world) drawUpdraught(flow *descent.Flow) {
	const streaks = 70
	strength := flow.Strength(w.seconds)
	for n := 0; n < streaks && strength > 0 && flow.IsFountain(); n++ {
		along, rise := flow.Middle()+flow.Half()*grain(n, 8), cycle(n, w.seconds*(0.7+0.2*grain(n, 7)))
		w.drawStreak(w.point(along, flow.High*max(rise-0.15, 0)), w.point(along, flow.High*rise), strength*(1-rise*rise))
	}
}

// drawWind draws dust that streams round the body, wherever a wind blows.
func (w *world) drawWind() {
	const streaks, pace, length = 520, 55, 26 // m/s, and metres
	site := w.d.site
	wind := site.FindFlow((*descent.Flow).IsWind)
	if wind == nil {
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
			w.drawStreak(w.point(along-way*length, height), head, 0.6*probe.Wind()/wind.Push.X)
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

// wind returns how hard the gusts blow to the right, from −1 to 1.
func (w *world) wind() (right float64) {
	for i := range w.d.site.Flows {
		flow := &w.d.site.Flows[i]
		if !flow.IsGeyser() && !flow.IsWind() {
			right -= math.Copysign(flow.Strength(w.seconds), flow.Push.X)
		}
	}
	return right
}
