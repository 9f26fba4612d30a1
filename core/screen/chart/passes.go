package chart

import (
	"math"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// drawPass shows which way an outlined body is travelling, and where the probe is at that
// moment. A line can cross an outline long before or after the body is there.
func (c *Chart) drawPass(p *Preview, body int, moment float64) {
	const length = 23
	colour := leadColour.Solid()
	at := c.BodyAt(body, moment)
	way := c.BodyAt(body, moment+1).Sub(at)
	if way.Len() == 0 {
		return
	}
	way = way.Scale(1 / way.Len())
	edge := at.Add(way.Scale(c.outlineRadius(body)))
	c.arrow(edge, edge.Add(way.Scale(length)), 1.5, colour)
	if moment < float64(p.Step) {
		probe := c.pathAt(&p.Track, moment)
		c.Canvas.Line(at, probe, 1, colour)
		c.Canvas.Disc(probe, 3, colour)
	}
}

// Crashes reports whether the preview ends on a body.
func (p *Preview) Crashes() bool { return p.Outcome == orbit.Struck }

// LabelCrashAhead names what the preview hits, if anything.
func (c *Chart) LabelCrashAhead(p *Preview, area gfx.Rect) {
	if !p.Crashes() {
		return
	}
	words := text.WillCollide
	if hasZone(c.Leg.Bodies[p.Obstacle]) {
		words = text.WillTrespass
	}
	c.labelCross(c.Printer.Say(words, c.BodyName(p.Obstacle)), &p.Track, area)
}

func (c *Chart) labelCross(words string, track *orbit.Track, area gfx.Rect) {
	c.floatOutward(words, c.World.At(track.Pos), markRoom, area, ui.Caption().In(ui.Bad.Solid()))
}

// LabelPasses describes one encounter: the first required ring that the preview misses, or else its
// next fly-by, or else an optional ring that it misses. It reports whether there is any.
func (c *Chart) LabelPasses(p *Preview, area gfx.Rect) bool {
	var next encounter
	for body := range c.Leg.Bodies {
		e := c.encounterWith(p, body)
		if e.weight > next.weight || e.weight == next.weight && e.moment < next.moment {
			next = e
		}
	}
	if next.weight == noEncounter {
		return false
	}
	// The colour of a pass is too near to green for a miss.
	colours := [...]gfx.RGB{optionalRingMissed: ui.Ink, turnedByBody: leadColour, requiredRingMissed: ui.Bad}
	c.floatOutward(next.words, c.BodyAt(next.body, next.moment), c.outlineRadius(next.body), area, ui.Caption().In(colours[next.weight].Solid()))
	return true
}

// encounter is what there is to say of a body that the preview passes.
type encounter struct {
	weight int
	body   int
	moment float64
	words  string
}

// The weights of encounters, least first.
const (
	noEncounter = iota
	optionalRingMissed
	turnedByBody
	requiredRingMissed
)

// hits reports whether the preview ends on a body at about a moment.
func (p *Preview) hits(body int, moment float64) bool {
	return p.Crashes() && p.Obstacle == body && moment >= float64(p.Step-1)
}

func (c *Chart) encounterWith(p *Preview, body int) (e encounter) {
	moment, passes := c.outlined(p, body)
	if !passes || p.hits(body, moment) {
		return e
	}
	if flyBy, turned := p.nextFlyBy(body); turned {
		radii := c.Printer.Fixed(flyBy.Distance/c.Leg.Bodies[body].Radius, 1)
		e = encounter{turnedByBody, body, moment, c.Printer.Say(sideOf(flyBy), c.BodyName(body), radii)}
	}
	for n, survey := range c.Leg.Surveys {
		weight := requiredRingMissed
		if survey.Optional {
			weight = optionalRingMissed
		}
		if survey.Body == body && weight > e.weight && c.missesMovingRing(p, n) {
			e = encounter{weight, body, moment, c.ringMiss(p, n)}
		}
	}
	return e
}

// missesMovingRing leaves out a ring that stands still, whose miss the line itself shows.
func (c *Chart) missesMovingRing(p *Preview, n int) bool {
	_, passed := p.Passed(n)
	moving := runs(c.Leg.Bodies[c.Leg.Surveys[n].Body].Rail)
	return moving && !passed && p.meets(n) && !c.outOfReach(n)
}

// ringMiss says by how much the preview misses the nth ring, and whether its timing is to blame.
func (c *Chart) ringMiss(p *Preview, n int) string {
	survey := c.Leg.Surveys[n]
	b := bearingOf(&p.Track, survey.Body, p.rings[n])
	along := b.ahead * c.Leg.Bodies[survey.Body].Rail.Radius
	words := text.WillMissRing
	switch {
	case along > math.Abs(b.outside):
		words = text.EarlyForRing
	case -along > math.Abs(b.outside):
		words = text.LateForRing
	}
	return c.Printer.Say(words, c.BodyName(survey.Body), c.Length(p.SurveyGap(n)-survey.Radius))
}

// Encounters reports whether the preview hits a body or has a fly-by of it.
func (p *Preview) Encounters(body int) bool {
	_, turned := p.nextFlyBy(body)
	return turned || p.Crashes() && p.Obstacle == body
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
