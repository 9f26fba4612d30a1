package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	starlight   = 0.24 // all the light that a dark world has of its own
	lampMetres  = 60
	lampSpread  = 0.5 // half the beam's width over its length
	sweepUnits  = 800 // a radar pulse's reach on the canvas, so that it shows at every zoom
	sweepPeriod = 1.8 // seconds
)

// groundBelow returns the surface some metres to the right of the lander.
func (w *world) groundBelow(right float64) gfx.Point {
	angle := w.angle - right/w.d.site.Radius
	return w.view.At(exact.Polar(w.d.site.Floor(angle, w.at.Len()-1), angle))
}

// aimBlast finds where the exhaust meets the ground, and how brightly it lights it.
func (w *world) aimBlast() {
	sin, cos := exact.SinCos(w.tilt)
	altitude := w.d.lander.Altitude()
	w.blast = w.groundBelow(altitude * sin / max(cos, 0.5))
	w.glare = w.d.thrust * gfx.Ramp(altitude, 1.6*dustHeight, 0) * gfx.Ramp(cos, 0.3, 0.7) * 0.6
}

// drawPatch lays a soft patch of shadow or light along the ground.
func (w *world) drawPatch(right, halfWidth float64, colour gfx.Colour) {
	for n := -4.0; n <= 4; n++ {
		at := w.groundBelow(right + n/4*halfWidth)
		w.Canvas.To(at.Add(gfx.Pt(0, skinMetres*0.42*w.view.Scale)), skinMetres*1.1*w.view.Scale, colour.Fade(1-n*n/16))
	}
	w.Canvas.Glow()
}

// drawShadow gathers under the lander as it comes down, which tells its height.
func (w *world) drawShadow() {
	altitude := w.d.lander.Altitude()
	w.drawPatch(0.8+altitude*0.15, 5+altitude*0.08, art.Void.Alpha(0.95*gfx.Ramp(altitude, 50, 0)))
	w.Gallery.Flare(w.blast, gfx.Pt(22, 6).Scale(w.view.Scale), 0, ui.Accent.Light(w.glare))
}

func (w *world) sweep() float64 { return math.Mod(w.Clock/sweepPeriod, 1) }

// nightLight returns how brightly the lamp lights a spot, and how strongly the radar picks it out.
func (w *world) nightLight(spot gfx.Point) (lit, echo float64) {
	offset := spot.Sub(w.view.At(w.at))
	distance, beam := offset.Len(), max(offset.Y, 0)*lampSpread+5*w.view.Scale
	lamp := gfx.Ramp(distance/w.view.Scale, lampMetres*1.2, 15) * gfx.Ramp(math.Abs(offset.X), beam*2.2, beam*0.5)
	behind := math.Mod(w.sweep()-distance/sweepUnits+64, 1) // whole sweeps are added to keep it positive
	return exact.Lerp(starlight, 1, lamp), gfx.Ramp(behind, 0.55, 0) * gfx.Ramp(behind, 0, 0.02) * gfx.Ramp(distance, sweepUnits*1.3, 0)
}

// drawRadar is the pulse on its way out.
func (w *world) drawRadar() {
	centre, radius := w.view.At(w.at), w.sweep()*sweepUnits
	light := ui.Accent.Light(gfx.Ramp(w.sweep(), 1, 0))
	var wake band
	for n := range 49 {
		out := exact.Polar(radius, float64(n)*math.Pi/40-math.Pi/10)
		strength := gfx.Ramp(out.Y/(radius+1), -0.3, 0.4)
		w.join(&wake, band{[2]gfx.Point{centre.Add(out), centre.Add(out.Scale(0.8))}, [2]gfx.Colour{light.Fade(0.16 * strength)}}, n > 0)
		w.Canvas.To(centre.Add(out), 1.3, light.Fade(0.7*strength))
	}
	w.Canvas.Stroke()
}

// drawLamp is the beam, which hangs straight down whatever the tilt.
func (w *world) drawLamp(from gfx.Point) {
	length := min(w.d.lander.Altitude()+9, lampMetres) * w.view.Scale
	from.Y -= 2.5 * w.view.Scale
	for n := range 7 {
		along := float64(n) / 6
		w.Canvas.To(from.Add(gfx.Pt(0, length*along)), 6+length*along*lampSpread*3.4, ui.Ink.Light(0.42*(1-along)))
	}
	w.Canvas.Glow()
}
