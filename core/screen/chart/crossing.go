package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// nearMiss is the widest miss, in ring radii, whose closest approach shows what to change.
// A wider one is often closest just after launch, so the chart marks where it met the goal's orbit.
const nearMiss = 2

// bearing is where the probe is, measured along and across a body's rail.
type bearing struct {
	ahead   float64 // radians, the way that the body goes
	outside float64 // negative inside the rail
}

func bearingOf(track *orbit.Track, body int, step float64) bearing {
	leg := track.Sky.Leg
	rail := leg.Bodies[body].Rail
	hub := hubAt(leg, rail, step)
	probe := track.At(step).Pos.Sub(hub)
	angle := exact.Wrap(probe.Angle() - leg.BodyAt(body, step).Pos.Sub(hub).Angle())
	return bearing{angle * math.Copysign(1, rail.Rate), probe.Len() - rail.Radius}
}

// goalRadius returns the size of the ring that a crux concerns.
func goalRadius(leg *orbit.Leg, crux Crux) float64 {
	if crux.Ring != nil {
		return crux.Ring.Radius
	}
	return leg.CaptureRadius
}

// missesAMovingGoal reports whether the flight never got into a ring or disc that runs on a rail.
func (f *Flown) missesAMovingGoal() bool {
	leg := f.Sky.Leg
	band := f.Crux.Ring == nil && leg.Holds() && (leg.Hold.Radius > 0 || f.Held() > 0)
	return runs(leg.Bodies[f.Crux.Body].Rail) && !band && f.Crux.Distance > goalRadius(leg, f.Crux)
}

// opened returns the step of the last required ring that the flight passed, or else of its ignition.
func (f *Flown) opened() int {
	opened := f.First
	for n, survey := range f.Sky.Surveys {
		step, passed := f.Passed(n)
		if passed && !survey.Optional {
			opened = max(opened, step)
		}
	}
	return opened
}

// crossing returns where the flight met its goal's orbit, or turned back nearest to it.
// Of several such places it picks the one with the goal closest.
func (f *Flown) crossing() (best Crux, found bool) {
	body := f.Crux.Body
	gap := func(step float64) float64 { return math.Abs(bearingOf(f.Track, body, step).outside) }
	from := max(f.opened(), f.First+2*beatSteps) // any sooner, the probe is only leaving a berth beside that orbit
	if !f.Sky.Holds() {                          // the second burn can do nothing about a crossing on its heels
		from = max(from, f.First+int(f.Sky.Dials[orbit.Moment].Last()))
	}
	var meetings []float64
	least := math.Inf(1)
	for step := float64(from + 1); step < float64(f.Step); step++ {
		here := gap(step)
		if here < gap(step-1) && here <= gap(step+1) {
			meetings = append(meetings, step)
			least = min(least, here)
		}
	}
	radius := goalRadius(f.Sky.Leg, f.Crux)
	for _, step := range meetings {
		apart := distance(f.Track, body, step)
		if gap(step) <= max(radius, least+radius/4) && (!found || apart < best.Distance) {
			best = Crux{step, body, apart, f.Crux.Ring}
			found = true
		}
	}
	return best, found
}

// explainMiss moves the mark of a wide miss to its crossing.
func (f *Flown) explainMiss() {
	if !f.missesAMovingGoal() {
		return
	}
	radius := goalRadius(f.Sky.Leg, f.Crux)
	crossing, found := f.crossing()
	onOrbit := func(at Crux) bool { return math.Abs(bearingOf(f.Track, at.Body, at.Moment).outside) <= radius }
	// A near miss away from the goal's orbit is chance, if the flight does meet that orbit elsewhere.
	if found && (f.Crux.Distance > nearMiss*radius || onOrbit(crossing) && !onOrbit(f.Crux)) {
		f.Mark = crossing
	}
	// The clock is not to blame for a probe that found the goal elsewhere, or turned back short of its orbit.
	if f.Failure == orbit.OutOfTime && found {
		f.Failure = orbit.Missed
	}
}

// drawLag follows the goal's rail from the goal to the probe's crossing.
func (c *Chart) drawLag(f *Flown) {
	rail := c.Leg.Bodies[f.Mark.Body].Rail
	hub := c.World.At(hubAt(c.Leg, rail, f.Mark.Moment))
	start := c.BodyAt(f.Mark.Body, f.Mark.Moment).Sub(hub).Angle()
	sweep := bearingOf(f.Track, f.Mark.Body, f.Mark.Moment).ahead * math.Copysign(1, rail.Rate)
	colour := ui.Verdict(false).Fade(0.6)
	c.Canvas.Arc(hub, rail.Radius*c.World.Scale, start, start-sweep, 2.5, colour)
	c.Canvas.To(c.pathAt(f.Track, f.Mark.Moment), 1, colour)
	c.Canvas.Stroke()
}

// whereabouts says on which side of a moving goal the probe was at the mark.
func (c *Chart) whereabouts(f *Flown) string {
	b := bearingOf(f.Track, f.Mark.Body, f.Mark.Moment)
	name := c.BodyName(f.Mark.Body)
	along, across := text.ProbeBehind, text.InsideOrbit
	if b.ahead > 0 {
		along = text.ProbeAhead
	}
	if b.outside > 0 {
		across = text.OutsideOrbit
	}
	radius := goalRadius(c.Leg, f.Mark)
	timing := c.Printer.Say(along, name, c.degrees(b.ahead))
	switch {
	case math.Abs(b.ahead)*c.Leg.Bodies[f.Mark.Body].Rail.Radius < min(radius, math.Abs(b.outside)):
		return c.Printer.Say(across, name)
	case math.Abs(b.outside) > nearMiss*radius: // from any nearer, the goal's own pull may do the rest
		return c.Printer.Join(timing, " · ", c.Printer.Say(text.OffOrbit))
	}
	return timing
}

// LabelGoalThen names the outline of where a moving goal was at the mark.
func (c *Chart) LabelGoalThen(f *Flown, area gfx.Rect) {
	mark := f.Mark
	if !f.Crashed() && f.missesAMovingGoal() && c.moves(mark.Body, c.Now, mark.Moment) {
		radius := goalRadius(c.Leg, mark) * c.World.Scale
		c.Canvas.Float(c.Printer.Say(text.BodyThen, c.BodyName(mark.Body)), c.BodyAt(mark.Body, mark.Moment), radius, area, ui.Caption())
	}
}
