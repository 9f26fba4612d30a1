package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	// beatSteps is the time between the dots on the preview and on the rail of its next goal.
	// Pairing them is how a player leads a moving body.
	beatSteps = 60
	mostPairs = 4 // of dots that are numbered
)

// showsBeat keeps a body's dots to one lap, so that no two laps mix. That lap ends with the preview where it can.
func (c *Chart) showsBeat(p *Preview, body int, step float64) bool {
	if !c.moves(body, c.Now, step) {
		return false
	}
	lap := p.lapSteps(body)
	first := max(float64(p.from), float64(p.Step)-lap)
	return first <= step && step <= first+lap
}

// lapSteps returns how long a body takes to go most of the way round its rail.
func (p *Preview) lapSteps(body int) float64 {
	return 0.9 * exact.Turn / math.Abs(p.Sky.Bodies[body].Rail.Rate*p.Sky.Dt)
}

// numbering returns the steps between numbered dots.
func (p *Preview) numbering() int {
	shown := min(float64(p.Sky.PreviewSteps), p.lapSteps(p.Sky.Target))
	return beatSteps * max((int(shown)/beatSteps+mostPairs)/(mostPairs+1), 2)
}

// headsForTarget reports whether the target is the next thing to meet, with no ring, fly-by or crash to think of first.
func (p *Preview) headsForTarget() bool {
	return p.nextGoal() == p.Sky.Target && len(p.FlyBys) == 0 && !p.Crashes()
}

func (c *Chart) drawBeats(p *Preview) {
	for beat := beatSteps; beat < c.Leg.Steps; beat += beatSteps {
		step := float64(p.from + beat)
		colour := ui.Dim.Alpha(0.75 * (1 - float64(beat)/float64(c.Leg.Steps)))
		goalColour := colour
		size := 1.6
		if step <= float64(p.Step) {
			colour = ui.Ink.Solid()
			goalColour = ui.Accent.Solid() // its ring's, to tell the two rows apart
			if p.headsForTarget() && beat%p.numbering() == 0 && c.showsBeat(p, c.Leg.Target, step) {
				size = 3
			}
			c.Canvas.Disc(c.pathAt(&p.Track, step), size+0.3, colour)
		}
		if goal := p.nextGoal(); c.showsBeat(p, goal, step) {
			c.Canvas.Disc(c.BodyAt(goal, step), size, goalColour)
		}
	}
}

// LabelBeats gives the same number to a dot on the preview and the target's dot of that moment.
// A slow target's dots crowd, and those that are too near the last numbered one go without.
func (c *Chart) LabelBeats(p *Preview, area gfx.Rect) {
	const dotRoom, leastApart = 4, 24
	if !p.headsForTarget() {
		return
	}
	for step := p.from + beatSteps; step < p.from+c.Leg.Steps; step += beatSteps {
		if c.showsBeat(p, c.Leg.Target, float64(step)) {
			c.Canvas.Avoid(c.BodyAt(c.Leg.Target, float64(step)), dotRoom)
		}
	}
	style := ui.Caption().In(ui.Ink.Alpha(0.75))
	number := 0
	last := c.BodyAt(c.Leg.Target, c.Now)
	for step := p.from + p.numbering(); step <= p.Step; step += p.numbering() {
		dot := c.BodyAt(c.Leg.Target, float64(step))
		if c.showsBeat(p, c.Leg.Target, float64(step)) && dot.Sub(last).Len() >= leastApart {
			number++
			last = dot
			c.floatNear(c.Printer.Count(number), c.pathAt(&p.Track, float64(step)), dotRoom, area, style)
			c.floatNear(c.Printer.Count(number), dot, dotRoom, area, style.In(ui.Accent.Solid()))
		}
	}
}
