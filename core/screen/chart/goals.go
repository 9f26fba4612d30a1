package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// The functions here take the flight under way, or nil before ignition.

// PassedBy reports whether a flight has passed the nth survey ring by now.
func (c *Chart) PassedBy(track *orbit.Track, n int) bool {
	if track == nil {
		return false
	}
	step, passed := track.Passed(n)
	return passed && float64(step) <= c.Now
}

func (c *Chart) targetOpen(track *orbit.Track) bool {
	for n, survey := range c.Leg.Surveys {
		if !survey.Optional && !c.PassedBy(track, n) {
			return false
		}
	}
	return true
}

// DrawTarget draws the ring or the band in which the leg ends. It is dim until the required surveys are made.
func (c *Chart) DrawTarget(track *orbit.Track) {
	colour := ui.Accent
	if !c.targetOpen(track) {
		colour = ui.Dim
	}
	c.Canvas.Opacity = c.Overview()
	if c.Leg.Holds() {
		c.DrawBand(track, colour)
	} else {
		at := c.BodyAt(c.Leg.Target, c.Now)
		radius := c.Leg.CaptureRadius * c.World.Scale
		c.Canvas.Halo(at, radius*0.6, radius, gfx.Colour{}, colour.Light(0.09))
		c.Canvas.DashedRing(at, radius, 1.3, 24, c.Clock*0.12, colour.Solid())
		c.Canvas.Avoid(at, radius)
	}
	c.Canvas.Opacity = 1
}

// DrawBand draws the band, and round it an arc that closes as the turn is held.
func (c *Chart) DrawBand(track *orbit.Track, colour gfx.RGB) {
	at := c.BodyAt(c.Leg.Target, c.Now)
	inner, outer := c.Leg.Band()
	c.Canvas.Halo(at, inner*c.World.Scale, outer*c.World.Scale, colour.Light(0.11), colour.Light(0.11))
	c.drawBandEdges(at, colour.Alpha(0.9))
	if track == nil || track.HeldAt(c.Now) == 0 {
		return
	}
	held := track.HeldAt(c.Now)
	entered := math.Floor(c.Now) - held*float64(c.Leg.Hold.Steps)
	probe, target := track.At(entered), c.Leg.BodyAt(c.Leg.Target, entered)
	offset := probe.Pos.Sub(target.Pos)
	way := math.Copysign(1, offset.Cross(probe.Vel.Sub(target.Vel)))
	start := c.World.Angle(offset.Angle())
	c.Canvas.Arc(at, outer*c.World.Scale+6, start, start-way*held*exact.Turn, 4, colour.Solid())
	c.Canvas.Stroke()
}

func (c *Chart) drawBandEdges(at gfx.Point, colour gfx.Colour) {
	inner, outer := c.Leg.Band()
	for _, edge := range [2]float64{inner, outer} {
		if edge > 0 {
			dashes := 24 + int(80*edge/c.Leg.ViewRadius)
			c.Canvas.DashedRing(at, edge*c.World.Scale, 1.2, dashes, 0, colour)
		}
	}
}

// OutsideBand returns how far a distance from the target lies outside the band; 0 if it is inside.
func (c *Chart) OutsideBand(distance float64) float64 {
	inner, outer := c.Leg.Band()
	return max(inner-distance, distance-outer, 0)
}

// RingColour tells a ring that pays from one that is required.
func RingColour(survey orbit.Survey) gfx.RGB {
	if survey.Optional {
		return ui.Prize
	}
	return ui.Ink
}

func (c *Chart) outOfReach(ring int) bool { return c.Unreachable>>ring&1 != 0 }

// crowded reports whether the leg has so many rings that the chart must say less of each.
func (c *Chart) crowded() bool { return len(c.Leg.Surveys) > 1 }

// drawnAhead reports whether the nth ring is shown only where the plan meets it.
func (c *Chart) drawnAhead(n int) bool {
	p, body := c.Plan, c.Leg.Surveys[n].Body
	switch {
	case p == nil || !c.crowded():
		return false
	case p.pairs(body):
		return c.moves(body, c.Now, p.Outlook.Mark.Moment)
	}
	return p.meets(n) && c.moves(body, float64(p.from), p.rings[n])
}

// DrawSurveys draws the survey rings, and ticks off those that have been passed.
func (c *Chart) DrawSurveys(track *orbit.Track) {
	c.Canvas.Opacity = c.Overview()
	for n, survey := range c.Leg.Surveys {
		at := c.BodyAt(survey.Body, c.Now)
		radius := survey.Radius * c.World.Scale
		if !c.PassedBy(track, n) && (c.outOfReach(n) || c.drawnAhead(n)) {
			continue
		}
		if !c.PassedBy(track, n) {
			c.Canvas.Avoid(at, radius)
			c.Canvas.Halo(at, radius*0.7, radius, gfx.Colour{}, RingColour(survey).Light(0.06))
			Ring(c.Canvas, at, radius, survey)
			continue
		}
		const rippleSteps = 90
		step, _ := track.Passed(n)
		ripple := min((c.Now-float64(step))/rippleSteps, 1)
		c.Canvas.Ring(at, radius, 1.5, ui.Good.Solid())
		c.Canvas.Ring(at, radius+40*math.Sqrt(ripple), 2, ui.Good.Light(1-ripple))
		c.drawMark(at.Add(exact.Polar(radius, -math.Pi/4)), true)
	}
	c.Canvas.Opacity = 1
}

// Ring draws a survey ring that is still to be passed: a sight if it is required, and dots if it is optional.
func Ring(c *gfx.Canvas, at gfx.Point, radius float64, survey orbit.Survey) {
	colour := RingColour(survey).Alpha(0.9)
	if survey.Optional {
		dots := min(max(int(radius), 8), 60)
		for dot := range dots {
			c.Disc(at.Add(exact.Polar(radius, exact.Turn*float64(dot)/float64(dots))), 1.2, colour)
		}
		return
	}
	c.Ring(at, radius, 1.1, colour)
	notch := min(radius*0.35, 5)
	for quarter := range 4 {
		out := exact.Polar(1, exact.Turn*float64(quarter)/4)
		c.Line(at.Add(out.Scale(radius-notch)), at.Add(out.Scale(radius+notch)), 1.3, colour)
	}
}
