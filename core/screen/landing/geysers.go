package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const ventDepth = 17 // metres

// drawVent draws a geyser's shaft, which fills as the eruption nears, and the column that it will take.
func (w *world) drawVent(flow *descent.Flow) {
	vent, metre := w.spotAt(flow.Middle()/w.d.site.Radius), w.view.Scale
	filled := max((flow.Age(w.seconds)-flow.Seconds)/(flow.Period-flow.Seconds), 1-flow.Age(w.seconds)/flow.Seconds)
	const knots = 9
	for _, water := range [2]bool{false, true} {
		for n := range knots + 1 {
			share := float64(n) / knots
			at := vent.at(share*1.1*grain(n, int(flow.From)), -ventDepth*share)
			if water {
				w.Canvas.To(at, 1.1*metre, w.soil.spray.Alpha(w.near*gfx.Ramp(share, 0.9-filled, 1-filled)))
			} else {
				w.Canvas.To(at, (2+0.5*grain(n, 5))*metre, w.soil.deep.Alpha(0.85*w.near))
			}
		}
		w.Canvas.Stroke()
	}
	w.Gallery.Spark(vent.at(0, -ventDepth), 5*metre, w.soil.spray.Light(0.8*w.near))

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
	dial := vent.at(0, -ventDepth)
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
	if flow.IsFountain() { // it is flown through, so it thins as the lander comes near
		w.Canvas.Opacity *= exact.Lerp(1, 0.3, w.near)
	}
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
	w.Canvas.Opacity = w.opacity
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
