package landing

import (
	"outbound/core/base/exact"
	"outbound/core/landing/descent"
	"outbound/core/view/ui"
)

const (
	trailTicks  = 8
	trailPoints = 60 * descent.TicksPerSecond / trailTicks // the first minute
)

// trail is the way that a descent went, in the body's turning frame.
type trail []trailPoint

type trailPoint struct {
	at      exact.Vec
	burning bool
}

func (t *trail) extend(l *descent.Lander) {
	if l.Tick >= len(*t)*trailTicks && len(*t) < trailPoints {
		*t = append(*t, trailPoint{l.Position(), l.Burning})
	}
}

// drawLastTrail shows the descent before this one and where it burned, for this one to do better.
func (w *world) drawLastTrail() {
	for _, point := range w.d.lastTrail {
		if point.burning {
			w.Canvas.To(w.view.At(point.at), 2.4, ui.Prize.Alpha(0.4))
		} else {
			w.Canvas.To(w.view.At(point.at), 1, ui.Ink.Alpha(0.22))
		}
	}
	w.Canvas.Stroke()
}
