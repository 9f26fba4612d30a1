package chart

import (
	"math"
	"slices"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// The Label methods write wherever there is room in an area. Call them after all else, the most needed first.

// floatNear is Float for a label that matters enough to stand further off when its place is taken.
func (c *Chart) floatNear(words string, at gfx.Point, radius float64, area gfx.Rect, style gfx.Style) {
	const tries, stride = 10, 10
	for try := 0.0; try < tries; try++ {
		if c.Canvas.Float(words, at, radius+stride*try, area, style) {
			c.drawLeader(at, radius, style)
			return
		}
	}
}

// floatOutward prefers the side away from the chart's centre, where a long label covers the fewest paths.
func (c *Chart) floatOutward(words string, at gfx.Point, radius float64, area gfx.Rect, style gfx.Style) {
	const clearance = 30
	side := math.Copysign(1, at.X-c.World.At(exact.Vec{}).X)
	// A label floats below its anchor, so the anchor is a line above the place.
	anchor := at.Add(gfx.Pt(side*(radius+c.Canvas.Measure(words, style)/2+clearance), -style.Size))
	if c.Canvas.Float(words, anchor, 0, area, style) {
		c.drawLeader(at, radius, style)
	} else {
		c.floatNear(words, at, radius, area, style)
	}
}

// drawLeader joins the latest label to the circle that it names, if they stand apart.
func (c *Chart) drawLeader(at gfx.Point, radius float64, style gfx.Style) {
	const apart = 12
	labels := c.Canvas.Layout.Labels
	box := labels[len(labels)-1].Inset(-3)
	end := gfx.Pt(exact.Clamp(at.X, box.X, box.Right()), exact.Clamp(at.Y, box.Y, box.Bottom()))
	length := end.Sub(at).Len()
	if length > radius+apart {
		start := at.Lerp(end, radius/length)
		c.Canvas.Line(start, end, 1, style.Colour.Fade(0.6))
		c.Canvas.Avoid(start.Lerp(end, 0.5), 2)
	}
}

// AvoidPath keeps the labels that follow off a track, up to a step.
func (c *Chart) AvoidPath(track *orbit.Track, until float64) {
	const spacing, stride = 10, 3 // in design units, and in steps
	var last gfx.Point
	for step := float64(track.First); step <= min(until, float64(track.Step)); step += stride {
		at := c.pathAt(track, step)
		if at.Sub(last).Len() >= spacing {
			c.Canvas.Avoid(at, 1)
			last = at
		}
	}
}

// BodyName returns what a body is called.
func (c *Chart) BodyName(body int) string {
	kind := c.Leg.Bodies[body].Kind
	if c.Aliases != nil {
		kind = c.Aliases[kind]
	}
	if c.Nameless {
		return c.Printer.Class(kind)
	}
	return c.Printer.Name(kind)
}

// Length writes a distance in the unit that suits the chart.
func (c *Chart) Length(length float64) string {
	return c.Printer.Distance(length*c.Leg.Km, c.Leg.ViewRadius*c.Leg.Km)
}

// LabelGoals names the target and the survey rings, as they stand for a flight so far.
func (c *Chart) LabelGoals(track *orbit.Track, area gfx.Rect) {
	style := ui.Caption().In(ui.Accent.Solid())
	target := c.BodyAt(c.Leg.Target, c.Now)
	if c.Leg.Holds() {
		_, outer := c.Leg.Band()
		label := text.BandLabel
		if c.Leg.Hold.Radius == 0 {
			label = text.DiscLabel
		}
		c.floatNear(c.Printer.Say(label), target, outer*c.World.Scale+8, area, style)
	} else {
		label := text.TargetLabel
		if !c.targetOpen(track) && !c.crowded() {
			label = text.ClosedTargetLabel
		}
		c.floatNear(c.Printer.Say(label, c.BodyName(c.Leg.Target)), target, c.Leg.CaptureRadius*c.World.Scale, area, style)
	}
	for n, survey := range c.Leg.Surveys {
		if c.outOfReach(n) || !area.Contains(c.BodyAt(survey.Body, c.Now)) {
			continue
		}
		name, radius := c.BodyName(survey.Body), survey.Radius*c.World.Scale
		style = style.In(RingColour(survey).Solid())
		switch {
		case c.drawnAhead(n):
			radius, style = markRoom, ui.Caption()
		case c.crowded():
		case survey.Optional:
			name = c.Printer.Say(text.OptionalLabel, name)
		default:
			name = c.Printer.Say(text.SurveyLabel, name)
		}
		c.floatNear(name, c.BodyAt(survey.Body, c.Now), radius, area, style)
	}
}

// LabelCrash names what a flight hit, if that is how it failed.
func (c *Chart) LabelCrash(f *Flown, area gfx.Rect) {
	switch f.Failure {
	case orbit.Collided:
		c.labelCross(c.Printer.Say(text.Collided, c.BodyName(f.Obstacle)), f.Track, area)
	case orbit.Trespassed:
		c.labelCross(c.Printer.Say(text.Trespassed, c.BodyName(f.Obstacle)), f.Track, area)
	}
}

// LabelCrux says how a flight missed its goal, unless it crashed first.
func (c *Chart) LabelCrux(f *Flown, area gfx.Rect) {
	if f.marksCrash() {
		return
	}
	words := c.Printer.Join(c.Printer.Say(text.Nearest), " ", c.Length(f.Crux.Distance))
	switch {
	case f.Reading.Taken && !f.Reading.Met():
		c.labelPair(f, area)
		return
	case f.Crux.Ring == nil && c.Leg.Holds() && f.Held() > 0:
		words = c.Printer.Say(text.HeldLabel, c.Percent(f.Held()))
	case f.Crux.Ring == nil && c.Leg.Holds():
		words = c.Printer.Join(c.Printer.Say(text.BandGap), " ", c.Length(c.OutsideBand(f.Crux.Distance)))
	case f.Failure == orbit.TooFast:
		words = c.Printer.Say(text.TooFastLabel, c.Printer.Speed(f.Meeting.Speed()*c.Leg.Mps))
		c.labelVelocities(f, area)
	}
	c.floatNear(words, c.pathAt(f.Track, f.Mark.Moment), markRoom, area, ui.Caption().In(ui.Ink.Solid()))
	c.labelStray(f, area)
}

// Percent writes a share, rounded down so that nothing unfinished reads 100%.
func (c *Chart) Percent(share float64) string {
	return c.Printer.Quantity(math.Floor(100*min(share, 1)), 0, "%")
}

// Gain writes the speed that a share of a fly-by gives, or takes away.
func (c *Chart) Gain(flyBy orbit.FlyBy, share float64) string {
	return c.Printer.SignedSpeed((flyBy.After - flyBy.Before) * c.Leg.Mps * share)
}

// LabelFlyBys gives the speed gained at each fly-by that a flight has made by a step.
func (c *Chart) LabelFlyBys(f *Flown, until float64, area gfx.Rect) {
	for _, flyBy := range f.FlyBys {
		if float64(flyBy.Step) <= until && !IsDive(flyBy) {
			words := c.Printer.Say(text.GainFrom, c.BodyName(flyBy.Body), c.Gain(flyBy, 1))
			c.floatNear(words, c.pathAt(f.Track, float64(flyBy.Step)), markRoom, area, ui.Caption().In(ui.Ink.Alpha(0.8)))
		}
	}
}

// LabelSecondBurn names the second burn's marker, and the highest and lowest points of the path without it.
func (c *Chart) LabelSecondBurn(p *Preview, area gfx.Rect) {
	if p.showsBurn() {
		c.floatNear(c.Printer.Say(text.SecondBurn), c.pathAt(&p.Track, float64(c.Leg.BurnStep(p.aim))), 18, area, ui.Caption().In(ui.Ink.Solid()))
		c.labelApsis(p, p.apsides.highest, text.HighestPoint, area)
		c.labelApsis(p, p.apsides.lowest, text.LowestPoint, area)
	}
}

// LabelBodies names every body that is not a goal.
func (c *Chart) LabelBodies(area gfx.Rect) {
	for i, body := range c.Leg.Bodies {
		ring := slices.IndexFunc(c.Leg.Surveys, func(s orbit.Survey) bool { return s.Body == i })
		ringed := ring >= 0 && !c.outOfReach(ring)
		obvious := body.Kind == orbit.Sun && body.Rail.Radius == 0 && !hasZone(body) && c.Aliases == nil
		if obvious || ringed || i == c.Leg.Target && !c.Leg.Holds() {
			continue
		}
		at := c.BodyAt(i, c.Now)
		radius := max(Glare(body)*body.Radius*c.World.Scale, markRoom)
		if hasZone(body) { // in the zone's colour, so that it is not taken for a neighbour's
			c.floatNear(c.Printer.Join(c.BodyName(i), " · ", c.Printer.Say(text.NoGo)), at, radius, area, ui.Caption().In(noGo.Solid()))
		} else {
			c.floatNear(c.BodyName(i), at, radius, area, ui.Caption())
		}
	}
}

// LabelBodyAt outlines and names a body where it will be at a fly-by.
func (c *Chart) LabelBodyAt(flyBy orbit.FlyBy, area gfx.Rect) {
	moment := float64(flyBy.Step)
	radius := c.Leg.Bodies[flyBy.Body].Lethal() * c.World.Scale
	c.drawOutline(flyBy.Body, moment, ui.Ink.Alpha(0.8))
	c.Canvas.Float(c.Printer.Say(text.AtFlyBy, c.BodyName(flyBy.Body)), c.BodyAt(flyBy.Body, moment), radius, area, ui.Caption().In(ui.Ink.Solid()))
}
