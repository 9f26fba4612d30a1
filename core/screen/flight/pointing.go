package flight

import (
	"math"

	"outbound/core/base/input"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// pointTicks is how long the dials are pointed out to a player who has tried to aim on the chart itself.
const pointTicks = 240

func (s *Scene) stepPointing(t scene.Tick) {
	s.pointing = max(s.pointing-1, 0)
	if s.phase != Planning && s.phase != Trimming {
		s.pointing = 0
	} else if s.phaseTicks > 0 && t.Controls.Pressed(input.Click) && bareChart(t.Screen).Contains(t.Controls.Mouse) {
		s.pointing = pointTicks
	}
}

// drawPointing lights a dial from behind.
func (s *Scene) drawPointing(v scene.View, dial gfx.Rect) {
	if s.pointing == 0 {
		return
	}
	light := 0.15 * gfx.Ramp(float64(s.pointing), 0, pointTicks/4)
	if !v.Calm {
		light *= 0.7 + 0.3*math.Cos(float64(pointTicks-s.pointing)/8)
	}
	v.Canvas.Rect(dial.Inset(-6), ui.Accent.Light(light))
}
