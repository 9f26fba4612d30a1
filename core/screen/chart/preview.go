package chart

import (
	"math"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// unburntSteps is how much of the path without the second burn is shown after it.
const unburntSteps = 4 * beatSteps

// Preview is the part of a plan's flight that the player may see beforehand. The zero value is ready for Predict.
type Preview struct {
	orbit.Track
	FlyBys   []orbit.FlyBy
	Forecast float64 // the arrival speed; 0 unless the preview reaches the target

	wide    bool // it ends close to the target, but the flight will not arrive there
	aim     orbit.Aim
	from    int
	rings   [orbit.MaxSurveys]float64 // when it is nearest to each
	whole   orbit.Track               // the flight to its end, for the forecast and the onward orbit
	onward  onward
	unburnt orbit.Track // the preview without the second burn
	apsides apsides     // of that path
	coast   orbit.Leg   // the leg without it
	sky     orbit.Sky   // of that leg
}

// Predict works out the preview of a plan from a step on.
func (p *Preview) Predict(sky *orbit.Sky, plan orbit.Plan, from int) {
	p.Preview(sky, plan, from)
	p.FlyBys = flyBysOf(&p.Track, p.FlyBys[:0])
	p.aim = plan.Aim
	p.from = from
	p.whole.Fly(sky, plan)
	p.forecast()
	p.onward = onwardOf(p)
	for n, survey := range sky.Surveys {
		p.rings[n] = nearestMoment(&p.Track, survey.Body, 0)
	}
	if p.showsBurn() {
		p.coast = *sky.Leg
		p.coast.Dials[orbit.Boost] = orbit.Unused()
		p.sky = *sky
		p.sky.Leg = &p.coast
		plan.Aim[orbit.Boost] = 0
		p.unburnt.Preview(&p.sky, plan, from)
		burn := sky.BurnStep(p.aim)
		p.apsides = apsidesOf(&p.unburnt, from, burn+unburntSteps).forBurn(float64(burn))
	}
}

func (p *Preview) showsBurn() bool {
	step := p.Sky.BurnStep(p.aim)
	return p.Sky.HasSecondBurn() && p.from <= step && step <= p.Step
}

// DrawPreview shows a predicted path, and where the bodies will be as it passes them and when it ends.
func (c *Chart) DrawPreview(p *Preview) {
	from, to := float64(p.from), float64(p.Step)
	c.DrawEllipse(p.onward.Ellipse, leadColour.Alpha(0.7))
	if p.showsBurn() {
		burn := float64(c.Leg.BurnStep(p.aim))
		c.trace(&p.unburnt, burn, burn+unburntSteps, pen{1.2, 1.2, ui.Dim.Solid(), gfx.Colour{}})
		c.Canvas.Stroke()
		c.drawApsides(p)
	}
	c.trace(&p.Track, from, to, pen{12, 12, ui.Accent.Light(0.3), gfx.Colour{}})
	c.Canvas.Glow()
	c.trace(&p.Track, from, to, pen{2, 1.2, ui.Accent.Solid(), ui.Accent.Alpha(0.55)})
	c.Canvas.Stroke()
	c.drawBeats(p)
	c.drawBodiesAhead(p)
	if p.showsBurn() {
		c.DrawSecondBurn(&p.Track, p.aim)
	}
	end := c.pathAt(&p.Track, to)
	if p.Crashes() {
		c.drawMark(end, false)
	} else {
		c.Canvas.Ring(end, 3.5, 1, ui.Accent.Solid())
		c.Canvas.Avoid(end, markRoom)
	}
}

// nextGoal returns the body of the first required ring that the preview has yet to pass, or else the target.
func (p *Preview) nextGoal() int {
	if ring, owed := p.Owed(); owed {
		return p.Sky.Surveys[ring].Body
	}
	return p.Sky.Target
}

// outlined returns when the chart outlines a body: as the preview passes it or, for the next goal,
// when the preview ends. For any other it returns the preview's start, when the body itself is drawn.
func (c *Chart) outlined(p *Preview, body int) (moment float64, passes bool) {
	for n, survey := range c.Leg.Surveys {
		if survey.Body == body && p.meets(n) && !c.outOfReach(n) {
			return p.rings[n], true
		}
	}
	if flyBy, found := p.nextFlyBy(body); found {
		return float64(flyBy.Step), true
	}
	if p.Crashes() && body == p.Obstacle {
		return float64(p.Step), true
	}
	if body == p.nextGoal() {
		return float64(p.Step), false
	}
	return float64(p.from), false
}

func (c *Chart) drawBodiesAhead(p *Preview) {
	for n := range c.Leg.Surveys {
		if p.meets(n) && !c.outOfReach(n) {
			c.drawRingAhead(p, n)
		}
	}
	for body := range c.Leg.Bodies {
		moment, passes := c.outlined(p, body)
		colour := ui.Accent.Alpha(0.6)
		if passes {
			colour = ui.Ink.Alpha(0.8)
		}
		if c.moves(body, float64(p.from), moment) {
			c.drawOutline(body, moment, colour)
		}
		if passes {
			c.drawPass(p, body, moment)
		}
	}
}

// LabelBodyAhead names the first outline that the preview comes to.
func (c *Chart) LabelBodyAhead(p *Preview, area gfx.Rect) {
	next, soonest, words := 0, math.Inf(1), text.AtLineEnd
	for body := range c.Leg.Bodies {
		moment, passes := c.outlined(p, body)
		if moment >= soonest || p.hits(body, moment) || !c.moves(body, float64(p.from), moment) {
			continue
		}
		next = body
		soonest = moment
		if passes {
			words = text.AtFlyBy
		}
	}
	if soonest <= float64(p.Step) {
		c.floatNear(c.Printer.Say(words, c.BodyName(next)), c.BodyAt(next, soonest), c.outlineRadius(next), area, ui.Caption())
	}
}

// meets reports whether the preview comes near enough to the nth ring for the gap to be worth showing.
func (p *Preview) meets(n int) bool {
	near := 3.0 // ring radii
	if p.Sky.Surveys[n].Optional {
		near = 1.7
	}
	_, passed := p.Passed(n)
	closing := p.rings[n] >= float64(p.Step)
	return p.rings[n] > float64(p.from) && (passed || !closing && p.SurveyGap(n) < near*p.Sky.Surveys[n].Radius)
}

func (c *Chart) drawRingAhead(p *Preview, n int) {
	survey := c.Leg.Surveys[n]
	if c.moves(survey.Body, float64(p.from), p.rings[n]) {
		c.Canvas.Ring(c.BodyAt(survey.Body, p.rings[n]), survey.Radius*c.World.Scale, 1, RingColour(survey).Alpha(0.5))
	}
	if step, passed := p.Passed(n); passed {
		c.drawMark(c.pathAt(&p.Track, float64(step)), true)
	}
}

// BurnHeading returns the direction of an aim's second burn on a track.
func BurnHeading(track *orbit.Track, aim orbit.Aim) float64 {
	heading := track.At(float64(track.Sky.BurnStep(aim))).Vel.Angle()
	if track.Sky.Dials[orbit.Boost].At(aim[orbit.Boost]) < 0 {
		return heading + math.Pi
	}
	return heading
}

// DrawSecondBurn puts a diamond where the second burn is made, with an arrow whose length is its Δv.
func (c *Chart) DrawSecondBurn(track *orbit.Track, aim orbit.Aim) {
	step := float64(c.Leg.BurnStep(aim))
	boost := c.Leg.Dials[orbit.Boost]
	share := math.Abs(boost.At(aim[orbit.Boost])) / max(math.Abs(boost.First), math.Abs(boost.Last()))
	if share > 1e-9 {
		c.DrawArrow(Position(track, step).Add(c.carried(step)), BurnHeading(track, aim), 22+58*share)
	}
	at := c.pathAt(track, step)
	c.Gallery.Spark(at, 26, ui.Ink.Light(0.3))
	diamond(c.Canvas, at, 9, ui.Ink.Solid())
	diamond(c.Canvas, at, 6.5, ui.Ground.Solid())
	diamond(c.Canvas, at, 3, ui.Ink.Solid())
	c.Canvas.Avoid(at, markRoom)
}

func diamond(c *gfx.Canvas, at gfx.Point, size float64, colour gfx.Colour) {
	c.Polygon(colour, at.Add(gfx.Pt(0, -size)), at.Add(gfx.Pt(size, 0)), at.Add(gfx.Pt(0, size)), at.Add(gfx.Pt(-size, 0)))
}
