package chart

import (
	"math"
	"slices"

	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// unburntSteps is how much of the path without the second burn is shown after it.
const unburntSteps = 240

// Preview is the part of a plan's flight that the player may see beforehand. The zero value is ready for Predict.
type Preview struct {
	orbit.Track
	Outlook  Rehearsal     // the flight to its end, read as an estimate
	FlyBys   []orbit.FlyBy // up to the horizon
	Forecast float64       // the arrival speed; 0 unless the path gets to the target's orbit
	Haze     float64       // ring radii, added to the doubt

	studied   Flown   // the outlook as it truly is
	sharpness float64 // from 0 before ignition to 1, when the flight is tracked exactly
	horizon   float64 // the step at which the dots that follow the line end
	doubt     float64 // the distance from the target within which a hit and a miss look alike
	near      bool    // the flight comes that close to a moving target
	aim       orbit.Aim
	from      int
	rings     [orbit.MaxSurveys]float64 // when it is nearest to each
	unburnt   orbit.Track               // the preview without the second burn
	apsides   apsides                   // of that path
	coast     orbit.Leg                 // the leg without it
	sky       orbit.Sky                 // of that leg
}

// Predict works out the preview of a plan from a step on.
func (p *Preview) Predict(sky *orbit.Sky, plan orbit.Plan, from int) {
	p.PredictVia(sky, plan, from, NoVia)
}

// PredictVia is Predict on a leg that is built round the fly-by of a body.
func (p *Preview) PredictVia(sky *orbit.Sky, plan orbit.Plan, from, via int) {
	p.Preview(sky, plan, from)
	p.aim = plan.Aim
	p.from = from
	p.Outlook.Rehearse(sky, plan, via, from)
	p.studied = p.Outlook.Flown
	p.Sharpen(0)
	p.FlyBys = slices.DeleteFunc(flyBysOf(p.Outlook.Track, p.FlyBys[:0]), p.hides)
	for n, survey := range sky.Surveys {
		p.rings[n] = nearestMoment(p.Outlook.Track, survey.Body, 0)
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

// hides reports whether a fly-by is beyond the horizon, or so wide and weak that it would only be clutter.
func (p *Preview) hides(f orbit.FlyBy) bool {
	return float64(f.Step) >= p.horizon || slight(f) && f.Distance > widePass*p.Sky.Bodies[f.Body].Lethal()
}

func (p *Preview) showsBurn() bool {
	step := p.Sky.BurnStep(p.aim)
	return p.Sky.HasSecondBurn() && p.from <= step && step <= p.Step
}

// DrawPreview shows a predicted path, and where the bodies will be as it passes them.
func (c *Chart) DrawPreview(p *Preview) {
	from, to := float64(p.from), float64(p.Step)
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
	c.drawBodiesAhead(p)
	if p.showsBurn() {
		c.DrawSecondBurn(&p.Track, p.aim)
	}
	if p.Crashes() {
		c.drawMark(c.World.At(p.Outlook.Pos), false)
	}
}

// Crashes reports whether the line, or the dots that follow it, end on a body.
func (p *Preview) Crashes() bool {
	return p.Outlook.Outcome == orbit.Struck && float64(p.Outlook.Step) <= p.horizon
}

// passing returns when the preview passes a body, if it does.
func (c *Chart) passing(p *Preview, body int) (moment float64, passes bool) {
	if flyBy, found := p.nextFlyBy(body); found {
		return float64(flyBy.Step), true
	}
	for n, survey := range c.Leg.Surveys {
		if survey.Body == body && p.meets(n) && !c.outOfReach(n) {
			return p.rings[n], true
		}
	}
	return float64(p.Outlook.Step), p.Crashes() && body == p.Outlook.Obstacle
}

func (c *Chart) drawBodiesAhead(p *Preview) {
	for body := range c.Leg.Bodies {
		moment, passes := c.passing(p, body)
		if passes && c.moves(body, float64(p.from), moment) && !p.pairs(body) {
			c.drawPass(p, body, moment)
		}
	}
	for n := range c.Leg.Surveys {
		if p.meets(n) && !c.outOfReach(n) {
			c.drawRingAhead(p, n)
		}
	}
}

// pairs reports whether a body is the one that the outlook's markers are about.
func (p *Preview) pairs(body int) bool { return p.Outlook.Reading.Taken && p.Outlook.Mark.Body == body }

// meets reports whether the preview passes the nth ring, or an optional one nearly enough for the gap to be worth showing.
func (p *Preview) meets(n int) bool {
	const near = 1.7 // ring radii
	survey := p.Sky.Surveys[n]
	if step, passed := p.Outlook.Passed(n); passed {
		return p.from < step && float64(step) <= p.horizon
	}
	return survey.Optional && float64(p.from) < p.rings[n] && p.rings[n] < p.horizon && p.Outlook.SurveyGap(n) < near*survey.Radius
}

func (c *Chart) drawRingAhead(p *Preview, n int) {
	survey := c.Leg.Surveys[n]
	if c.moves(survey.Body, float64(p.from), p.rings[n]) {
		c.Canvas.Ring(c.BodyAt(survey.Body, p.rings[n]), survey.Radius*c.World.Scale, 1, RingColour(survey).Alpha(0.5))
	}
	if step, passed := p.Outlook.Passed(n); passed {
		c.drawMark(c.pathAt(p.Outlook.Track, float64(step)), true)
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

// DrawSecondBurn puts a diamond where the second burn is made, with chevrons for its Δv.
func (c *Chart) DrawSecondBurn(track *orbit.Track, aim orbit.Aim) {
	step := float64(c.Leg.BurnStep(aim))
	boost := c.Leg.Dials[orbit.Boost]
	share := math.Abs(boost.At(aim[orbit.Boost])) / max(math.Abs(boost.First), math.Abs(boost.Last()))
	if share > 1e-9 {
		c.DrawBurn(Position(track, step).Add(c.carried(step)), BurnHeading(track, aim), 22+58*share)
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
