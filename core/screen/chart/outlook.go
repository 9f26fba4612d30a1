package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// The outlook cannot tell a hit from a miss of up to so many ring radii: for a meeting at the
// end of the preview, and for one that is as far again beyond it.
const sharpest, vaguest = 1.1, 1.4

// A path that passes more ring radii than this from a target that stands still has no arrival to speak of.
const widestForecast = 3

// Sharpen estimates the plan again, with a share of the doubt gone.
func (p *Preview) Sharpen(share float64) {
	p.sharpness = share
	p.Outlook.Flown = p.studied
	p.estimate()
}

// Sure reports whether no doubt is left.
func (p *Preview) Sure() bool { return p.sharpness == 1 }

// Arrives reports whether the plan is known to clear.
func (p *Preview) Arrives() bool { return p.Sure() && p.Outlook.Outcome == orbit.Captured }

// Error returns by how much a flight may miss the ring, and still look as if it hits.
func (p *Preview) Error() float64 { return p.doubt - p.Sky.CaptureRadius }

// estimate turns the study of the whole flight into what the player may know of it beforehand.
func (p *Preview) estimate() {
	f := &p.Outlook.Flown
	leg := p.Sky.Leg
	f.estimated = !p.Sure()
	p.Forecast = 0
	lineEnd := min(p.Step, p.First+leg.PreviewSteps)
	beyond := exact.Clamp((f.Crux.Moment-float64(lineEnd))/float64(leg.PreviewSteps), 0, 1)
	p.doubt = exact.Lerp(exact.Lerp(sharpest, vaguest, beyond)+p.Haze, 1, p.sharpness) * leg.CaptureRadius
	forTarget := f.Crux.Ring == nil && f.Mark.Body == leg.Target
	onePass := f.Reading.Met() || math.Abs(f.Mark.Moment-f.Crux.Moment) < samePass
	// A near miss that is also too fast could not have been a clear, and is told as it is.
	couldClear := f.Crux.Distance <= p.doubt && (leg.Holds() || f.Meeting.Speed() <= leg.CaptureSpeed)
	near := forTarget && onePass && (couldClear || f.Reading.Met())
	switch {
	case leg.Holds():
	case near, forTarget && !f.Reading.Taken && !f.marksCrash() && f.Crux.Distance < widestForecast*leg.CaptureRadius:
		p.Forecast = f.Meeting.Speed()
	case forTarget && f.Reading.Taken && f.Reading.High == 0:
		p.Forecast = f.speedIfOnTime()
	}
	p.near = near && runs(leg.Bodies[leg.Target].Rail) && leg.Hold.Radius == 0
	p.horizon = float64(p.Step)
	switch {
	case p.near:
		f.Reading = Reading{Taken: true, Lap: f.Reading.Lap}
		f.Mark = f.Crux
		// A probe may run beside its target inside a haze for half a turn, so the haze ends the dots but leaves the marker.
		f.Mark.Moment = p.comesWithin(min(p.doubt, vaguest*leg.CaptureRadius))
		p.horizon = max(p.horizon, p.comesWithin(p.doubt))
	case f.Reading.Taken || f.marksCrash() && runs(leg.Bodies[f.Crux.Body].Rail):
		p.horizon = max(p.horizon, f.Mark.Moment)
	}
}

// comesWithin returns the last moment before the crux at which the probe is still so far from the target.
func (p *Preview) comesWithin(reach float64) float64 {
	f := &p.Outlook.Flown
	moment := f.Crux.Moment
	for moment > float64(p.from) && distance(f.Track, p.Sky.Target, moment) < reach {
		moment--
	}
	return moment
}

// speedIfOnTime returns the speed at which the probe would enter the target's ring, were the target at the mark.
func (f *Flown) speedIfOnTime() float64 {
	leg := f.Sky.Leg
	target := leg.Bodies[leg.Target]
	target.Rail.Phase += f.Reading.Early * math.Copysign(1, target.Rail.Rate)
	gap := f.At(f.Mark.Moment).Vel.Sub(leg.RailAt(target.Rail, f.Mark.Moment).Vel)
	return math.Sqrt(gap.Dot(gap) + 2*max(target.Mass, 0)/leg.CaptureRadius)
}

// DrawOutlook carries the preview on in dots to its next goal's orbit, and shows the probe and the goal at that moment.
func (c *Chart) DrawOutlook(p *Preview) { c.drawOutlookFrom(p, p.Step) }

// DrawTracked is DrawOutlook for a flight under way, whose dots start at the probe.
func (c *Chart) DrawTracked(p *Preview) { c.drawOutlookFrom(p, p.from) }

func (c *Chart) drawOutlookFrom(p *Preview, from int) {
	f := &p.Outlook.Flown
	const spacing = 9 // between dots
	gone := 0.0
	last := c.pathAt(f.Track, float64(from))
	for step := float64(from) + 1; step < p.horizon; step++ {
		at := c.World.At(f.At(step).Pos)
		gone += at.Sub(last).Len()
		last = at
		due := gone >= spacing
		gone = math.Mod(gone, spacing)
		if due && step > c.Now {
			c.Canvas.Disc(at, 1.5, ui.Accent.Alpha(0.9))
			c.Canvas.Avoid(at, 1)
		}
	}
	if !f.Reading.Taken {
		return
	}
	c.drawPair(f, ui.Ink.Alpha(0.85))
	if p.near {
		c.drawDoubt(p)
		return
	}
	at := c.pathAt(f.Track, f.Mark.Moment)
	c.drawProbeMarker(at, 7, ui.Ink.Solid())
	c.Canvas.Avoid(at, markRoom-2)
}

// drawDoubt lights the place within which the probe will pass. A haze has an edge, which closes on the ring in flight.
func (c *Chart) drawDoubt(p *Preview) {
	mark := p.Outlook.Mark
	at, radius := c.BodyAt(mark.Body, mark.Moment), p.doubt*c.World.Scale
	c.Canvas.Halo(at, 0, 1.3*radius, ui.Ink.Light(0.35), gfx.Colour{})
	switch {
	case p.Arrives():
		c.Canvas.Ring(at, radius, 1.5, ui.Good.Solid())
		c.drawMark(at.Add(exact.Polar(radius, -math.Pi/4)), true)
	case p.Haze > 0:
		c.Canvas.Ring(at, radius, 1, ui.Ink.Alpha(0.4))
	}
}

// drawProbeMarker shows where the probe will be at some moment.
func (c *Chart) drawProbeMarker(at gfx.Point, radius float64, colour gfx.Colour) {
	c.Canvas.Disc(at, radius, ui.Ground.Solid())
	c.Canvas.Ring(at, radius, 1.5, colour)
	c.Canvas.Disc(at, 0.45*radius, ui.Accent.Solid())
}

// LabelOutlook says what those two markers show.
func (c *Chart) LabelOutlook(p *Preview, area gfx.Rect) {
	if p.Outlook.Reading.Taken {
		c.labelPair(&p.Outlook.Flown, area)
	}
}

// Rehearsal is a flight that nobody has flown. It keeps its memory from one plan to the next.
type Rehearsal struct {
	Flown
	track orbit.Track
}

// Rehearse flies and studies a plan, as StudyVia does, but looks for a crossing only after a step.
func (r *Rehearsal) Rehearse(sky *orbit.Sky, plan orbit.Plan, via, since int) {
	r.track.Fly(sky, plan)
	r.study(&r.track, via, since)
}
