package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/base/sound"
	"outbound/core/landing/descent"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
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

func (d *display) windy() bool { return d.site.FindFlow((*descent.Flow).IsWind) != nil }

// noteFlows remembers the flow that last blew hard on the lander, so that a crash can name it.
// A fountain only brakes, and is never to blame.
func (d *display) noteFlows() {
	for i := range d.site.Flows {
		flow := &d.site.Flows[i]
		if !flow.IsWind() && !flow.IsFountain() && flow.Felt(d.lander) > 0.3 {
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
