package flight

import (
	"outbound/core/screen/chart"
	"outbound/core/view/ui"
)

// liveOrbit is the ellipse that the probe is on in flight. It eases, so that each burn and fly-by is seen to reshape it.
type liveOrbit struct{ now, before chart.Ellipse } // at this tick, and at the previous one

func (o *liveOrbit) shown(blend float64) chart.Ellipse { return o.before.Towards(o.now, blend) }

func (s *Scene) stepOrbit() {
	const easing = 0.07
	o := &s.orbit
	o.before = o.now
	if s.underWay() {
		o.now = o.now.Towards(s.latest.EllipseAt(s.playback.clock), min(easing*float64(s.playback.speed), 1))
	} else {
		o.now = chart.EllipseOf(s.sky.Leg, s.sky.RailAt(s.sky.Berth, s.playback.clock))
	}
}

func (s *Scene) drawOrbit(c *chart.Chart) {
	if s.phase == Flying {
		colour := ui.Accent.Alpha(0.35).Mix(ui.Ink.Solid(), s.playback.thrust())
		c.DrawEllipse(s.orbit.shown(c.Blend), colour.Fade(c.Overview()))
	}
}
