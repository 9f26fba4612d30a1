package chart

import (
	"outbound/core/content/text"
	"outbound/core/flight/sketch"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// onward is the orbit that a plan's second burn or last fly-by leaves the probe on. It shows whether the
// probe can get to its target's orbit, and leaves the timing to the player.
type onward struct {
	Ellipse
	body int // of the fly-by
}

// onwardOf returns none on a leg with a band, where the shape would be the whole answer.
func onwardOf(p *Preview) (o onward) {
	const weighty = 0.005 // of the hub's mass; a lighter body leaves the orbit much as it was
	leg := p.Sky.Leg
	switch {
	case p.Crashes() || leg.Holds():
	case p.showsBurn():
		o.Ellipse = EllipseOf(leg, p.At(float64(leg.BurnStep(p.aim)+1)))
	case !leg.HasSecondBurn():
		for _, flyBy := range p.FlyBys {
			if flyBy.Step > p.from && !slight(flyBy) && leg.Bodies[flyBy.Body].Mass >= weighty*leg.Bodies[sketch.Heaviest(leg)].Mass {
				o = onward{EllipseOf(leg, p.whole.At(clearOf(&p.whole, flyBy, 1))), flyBy.Body}
			}
		}
	}
	return o
}

// LabelOnward names that orbit at its highest point, if that is on the chart.
func (c *Chart) LabelOnward(p *Preview, area gfx.Rect) {
	top := p.onward.at(0)
	if p.onward.size == 0 || c.onChart(top) < 0.5 || !area.Contains(c.World.At(top)) {
		return
	}
	words := text.OrbitAfter
	if p.showsBurn() {
		words = text.OrbitAfterBurn
	}
	c.floatOutward(c.Printer.Say(words, c.BodyName(p.onward.body)), c.World.At(top), 0, area, ui.Caption().In(leadColour.Alpha(0.8)))
}
