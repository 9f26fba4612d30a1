package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// raised returns the point some metres above a ground sample.
func (w *world) raised(sample int, metres float64) gfx.Point {
	angle := w.d.site.SampleAngle(sample)
	return w.view.At(exact.Polar(w.d.site.GroundRadius(angle)+metres, angle))
}

// drawPads draws each pad as a deck with running lights between two beacons. The destination's are gold.
func (w *world) drawPads() {
	for n, pad := range w.d.site.Pads {
		lights := ui.Accent
		if n == 0 && w.d.goal.named {
			lights = ui.Prize
		} else if w.Tank != nil && pad.Score > 0 { // an expedition pays nothing for it
			continue
		}
		if !w.Canvas.Sees(w.raised(pad.First, 0), float64(pad.Last-pad.First)*3*w.view.Scale+20) {
			continue
		}
		var deck, glow band
		for i := pad.First; i <= pad.Last; i++ {
			top, drawn := w.raised(i, 0), i > pad.First
			down := w.raised(i, -1).Sub(top)
			w.join(&deck, band{[2]gfx.Point{top, top.Add(down.Scale(1.7))}, [2]gfx.Colour{gfx.RGB(0x53688f).Alpha(w.near), ui.Faint.Alpha(w.near).Shade(0.7)}}, drawn)
			w.join(&glow, band{[2]gfx.Point{top, top.Sub(down.Scale(6))}, [2]gfx.Colour{lights.Light(0.2)}}, drawn)
			w.Canvas.To(top, 2.5-0.7*w.near, lights.Solid())
		}
		w.Canvas.Stroke()
		for i := pad.First + 1; i < pad.Last && w.near > 0; i++ {
			inward := w.Clock*4 + math.Abs(float64(2*i-pad.First-pad.Last))*0.4
			w.Gallery.Spark(w.raised(i, -0.95), 0.75*w.view.Scale, lights.Light(w.near*(0.9+0.6*math.Sin(inward))))
		}
		for _, end := range [2]int{pad.First, pad.Last} {
			lamp := w.raised(end, 2.4)
			w.Canvas.Line(w.raised(end, -1.7*w.near), lamp, 1+0.5*w.near, lights.Solid())
			w.Gallery.Spark(lamp, 7+13*w.near, lights.Light(0.9+0.4*math.Sin(w.Clock*4)))
		}
	}
}
