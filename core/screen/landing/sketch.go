package landing

import "outbound/core/view/gfx"

// sketch draws a landmark in metres about a spot.
type sketch struct {
	*world
	spot
	lit float64
}

// shape fills a polygon whose corners are pairs of metres, right and up.
func (s sketch) shape(colour gfx.Colour, corners ...float64) {
	for i := 0; i < len(corners); i += 2 {
		s.Canvas.To(s.spot.at(corners[i], corners[i+1]), 0, colour.Shade(s.lit))
	}
	s.Canvas.Fill()
}

// strut draws a line of a width in metres through the same kind of pairs.
func (s sketch) strut(width float64, colour gfx.Colour, points ...float64) {
	for i := 0; i < len(points); i += 2 {
		s.Canvas.To(s.spot.at(points[i], points[i+1]), width*s.view.Scale, colour.Shade(s.lit))
	}
	s.Canvas.Stroke()
}

func (s sketch) glow(right, up, radius float64, colour gfx.Colour) {
	s.Gallery.Spark(s.spot.at(right, up), radius*s.view.Scale, colour)
}

// beside returns a sketch at a share of the way from the destination's middle to its right end.
func (w *world) beside(share float64) sketch {
	place := w.spotAt(w.d.goal.angle - share*w.d.goal.half/w.d.site.Radius)
	lit, _ := w.lightOn(place.origin)
	return sketch{w, place, lit}
}
