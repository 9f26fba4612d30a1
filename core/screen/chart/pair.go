package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// drawPair shows a reading: the goal as it stands at the mark, and the way from there to the probe,
// first along the goal's orbit, which is the timing, and then across it, which is the shape.
func (c *Chart) drawPair(f *Flown, colour gfx.Colour) {
	mark := f.Mark
	goal := c.BodyAt(mark.Body, mark.Moment)
	radius := goalRadius(c.Leg, mark) * c.World.Scale
	if f.Reading.Taken && !f.Reading.Met() {
		rail := c.Leg.Bodies[mark.Body].Rail
		hub := c.World.At(hubAt(c.Leg, rail, mark.Moment))
		start := goal.Sub(hub).Angle()
		end := start - f.Reading.Early*math.Copysign(1, rail.Rate)
		along := colour
		if f.Reading.High != 0 { // shape comes first
			along = colour.Fade(0.35)
		}
		orbit := rail.Radius * c.World.Scale
		c.Canvas.Arc(hub, orbit, start, end, 3, along)
		c.Canvas.Stroke()
		corner, probe := hub.Add(exact.Polar(orbit, end)), c.pathAt(f.Track, mark.Moment)
		c.Canvas.Line(corner, probe, 3, colour)
		for part := 0.0; part < 1; part += 1.0 / 16 {
			c.Canvas.Avoid(hub.Add(exact.Polar(orbit, exact.Lerp(start, end, part))), 1)
			c.Canvas.Avoid(corner.Lerp(probe, part), 1)
		}
	}
	if c.moves(mark.Body, c.Now, mark.Moment) {
		c.drawPhantom(mark.Body, mark.Moment)
		c.Canvas.DashedRing(goal, radius, 1, 24, 0, colour.Fade(0.7))
	}
}

// ShapeWords says whether a path gets to its goal's orbit.
func (c *Chart) ShapeWords(f *Flown) string {
	words := text.ReachesOrbit
	switch {
	case f.Reading.Blocked:
		words = text.BlockedBy
	case f.Reading.High > 0:
		words = text.TooHigh
	case f.Reading.High < 0:
		words = text.TooLow
	case f.Reading.Met() && f.estimated:
		words = text.AboutRight
	}
	return c.Printer.Say(words, c.BodyName(f.Mark.Body))
}

// TimingWords says how far off the timing is and, if the ignition time can mend it, which way that should go.
// An estimate is rounded up to five degrees.
func (c *Chart) TimingWords(f *Flown) string {
	degrees := math.Abs(f.Reading.Early) / exact.Degree
	if f.estimated {
		degrees = 5 * math.Ceil(degrees/5)
	}
	figure := c.Printer.Fixed(max(degrees, 1), 0)
	switch {
	case f.Reading.Blocked:
		return "—"
	case f.Failure == orbit.OutOfTime && !f.Reading.Met() && !f.Sky.Holds():
		return c.Printer.Say(text.TimeRunsOut)
	case f.Reading.Early != 0 && f.waitingMends() && f.retiming().Notch > 0:
		return c.Printer.Say(text.WaitLonger, figure)
	case f.Reading.Early != 0 && f.waitingMends():
		return c.Printer.Say(text.WaitLess, figure)
	case f.Reading.Early > 0:
		return c.Printer.Say(text.Early, figure)
	case f.Reading.Early < 0:
		return c.Printer.Say(text.Late, figure)
	case f.estimated:
		return c.Printer.Say(text.AboutRight)
	}
	return c.Printer.Say(text.OnTime)
}

// labelPair writes the first thing to mend beside the probe's marker, and names the goal's.
func (c *Chart) labelPair(f *Flown, area gfx.Rect) {
	mark := f.Mark
	style := ui.Caption().In(ui.Ink.Solid())
	goal, radius := c.BodyAt(mark.Body, mark.Moment), goalRadius(c.Leg, mark)*c.World.Scale
	words, at, room := c.TimingWords(f), c.pathAt(f.Track, mark.Moment), float64(markRoom)
	switch {
	case f.Reading.Met():
		words, at, room = c.Printer.Say(text.MeetsHere, c.BodyName(mark.Body)), goal, radius
	case f.Reading.High != 0:
		words = c.ShapeWords(f)
	}
	if f.Reading.Lap > 1 {
		words = c.Printer.Say(text.OnLap, words, c.Printer.Count(f.Reading.Lap))
	}
	c.floatNear(words, at, room, area, style)
	if !f.Reading.Met() && c.moves(mark.Body, c.Now, mark.Moment) {
		c.floatNear(c.Printer.Say(text.BodyThen, c.BodyName(mark.Body)), goal, radius, area, ui.Caption())
	}
}
