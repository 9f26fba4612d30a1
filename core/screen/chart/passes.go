package chart

import (
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// drawPass shows a body as the probe passes it, which way it is travelling, and where the probe is at that moment.
// The line may cross the body's place long before or after it is there, so it fades out rather than seem to hit.
func (c *Chart) drawPass(p *Preview, body int, moment float64) {
	const length = 23
	colour := leadColour.Solid()
	at, radius := c.BodyAt(body, moment), c.outlineRadius(body)
	passes := moment < p.horizon && moment < float64(p.Outlook.Step)
	if passes {
		c.Canvas.Disc(at, radius, ui.Ground.Solid())
		c.Canvas.Halo(at, radius, radius+length, ui.Ground.Solid(), gfx.Colour{})
	}
	c.drawPhantom(body, moment)
	way := c.BodyAt(body, moment+1).Sub(at)
	flyBy, described := c.describedPass(p)
	if way.Len() == 0 || c.crowded() && (!described || flyBy.Body != body) {
		return
	}
	way = way.Scale(1 / way.Len())
	edge := at.Add(way.Scale(radius))
	c.arrow(edge, edge.Add(way.Scale(length)), 1.5, colour)
	if passes {
		probe := c.pathAt(p.Outlook.Track, moment)
		c.drawProbeMarker(probe, 5, colour)
	}
}

// LabelCrashAhead names what the preview hits, if anything.
func (c *Chart) LabelCrashAhead(p *Preview, area gfx.Rect) {
	if !p.Crashes() {
		return
	}
	words := text.WillCollide
	if hasZone(c.Leg.Bodies[p.Outlook.Obstacle]) {
		words = text.WillTrespass
	}
	c.labelCross(c.Printer.Say(words, c.BodyName(p.Outlook.Obstacle)), p.Outlook.Track, area)
}

func (c *Chart) labelCross(words string, track *orbit.Track, area gfx.Rect) {
	c.floatOutward(words, c.World.At(track.Pos), markRoom, area, ui.Caption().In(ui.Bad.Solid()))
}

// LabelPasses describes the last fly-by before the next goal or, with none, an optional ring that is narrowly missed.
func (c *Chart) LabelPasses(p *Preview, area gfx.Rect) {
	label := func(words string, body int, moment float64, colour gfx.RGB) {
		c.floatNear(words, c.BodyAt(body, moment), c.outlineRadius(body), area, ui.Caption().In(colour.Solid()))
	}
	if flyBy, found := c.describedPass(p); found {
		radii := c.Printer.Fixed(flyBy.Distance/c.Leg.Bodies[flyBy.Body].Radius, 1)
		label(c.Printer.Say(sideOf(flyBy), c.BodyName(flyBy.Body), radii), flyBy.Body, float64(flyBy.Step), leadColour)
		return
	}
	for n, survey := range c.Leg.Surveys {
		_, passed := p.Outlook.Passed(n)
		if !passed && p.meets(n) && !c.outOfReach(n) {
			label(c.Printer.Say(text.WillMissRing, c.BodyName(survey.Body), c.Length(p.Outlook.SurveyGap(n)-survey.Radius)), survey.Body, p.rings[n], ui.Prize)
			return
		}
	}
}

// describedPass returns the last fly-by before the next goal. A crowded chart has none once there is nothing to mend.
func (c *Chart) describedPass(p *Preview) (last orbit.FlyBy, found bool) {
	for _, flyBy := range p.FlyBys {
		if flyBy.Step > p.from && !p.pairs(flyBy.Body) {
			last, found = flyBy, true
		}
	}
	needless := c.crowded() && p.Outlook.Reading.Met()
	return last, found && !needless
}

// nextFlyBy returns the preview's first fly-by of a body that is still to come.
func (p *Preview) nextFlyBy(body int) (flyBy orbit.FlyBy, found bool) {
	for _, flyBy := range p.FlyBys {
		if flyBy.Body == body && flyBy.Step > p.from {
			return flyBy, true
		}
	}
	return orbit.FlyBy{}, false
}

// sideOf goes by the change of speed, as a body pulls a probe along just when the probe is behind it.
func sideOf(flyBy orbit.FlyBy) text.Phrase {
	switch {
	case slight(flyBy):
		return text.PassesBeside
	case flyBy.After > flyBy.Before:
		return text.PassesBehind
	}
	return text.PassesInFront
}
