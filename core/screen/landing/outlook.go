package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
)

// goal is the destination. A take of the first release has none.
type goal struct {
	named       bool
	angle, half float64 // its middle's body angle, and half its width in metres
}

func goalOf(site *descent.Site) goal {
	pad, named := site.Destination()
	return goal{named: named, angle: site.PadAngle(pad), half: site.PadHalf(pad)}
}

// outlook is what the instruments foresee.
type outlook struct {
	pilot.Director
	coast []exact.Vec // the path with the engine off
	hits  bool
	halt  descent.Lander // at the end of a braking burn begun now

	late       float64 // seconds by which the fall comes after a fountain's best moment
	meetsPlume bool
}

func (o *outlook) update(l *descent.Lander) {
	o.coast, o.hits = pilot.Coast(*l, o.coast[:0])
	o.halt = pilot.Halt(l)
	o.Update(l)
	wasLate := o.meetsPlume && o.late > 0
	o.late, o.meetsPlume = pilot.Lateness(l)
	// One who has waited too long is told so, until the next eruption is the nearer aim.
	const nearSeconds = 2.5
	if wasLate && o.late < -nearSeconds {
		o.late += l.Site.Fountain().Period
	}
}

// toGoal returns the metres from a body angle to the destination, positive to the left.
func (d *display) toGoal(angle float64) float64 {
	return exact.Wrap(d.goal.angle-angle) * d.site.Radius
}

// miss returns the metres from the stop point to the destination, or to where guidance leads first.
func (d *display) miss() float64 {
	if d.ledToPorch() {
		return d.ahead.Miss
	}
	return d.toGoal(d.ahead.Stop)
}

func (d *display) ledToPorch() bool {
	return d.ahead.ToPorch && d.flight.Guidance() && d.flight.Assist() == nil
}

func (d *display) stopsOnGoal() bool {
	return d.goal.named && d.ahead.Task != pilot.Lower && math.Abs(d.miss()) < d.goal.half && d.stopsSafely()
}

func (d *display) stopsSafely() bool { return d.firm.Safe(d.ahead.Stop, d.ahead.StopRadius) }

// burnDue reports whether the countdown is shown, and has run out.
func (d *display) burnDue() bool { return d.flight.Guidance() && d.ahead.Task == pilot.Slow }

// tooFast reports whether the lander is over the limit with the brake bar on the ground, or has hit too hard.
func (d *display) tooFast() bool {
	if d.flight.Ended() {
		return d.lander.Outcome == descent.TooFast
	}
	halt := d.ahead.halt.Outcome
	return halt != descent.Flying && halt != descent.Lost && d.lander.Speed() > d.site.Limit()
}

func (d *display) alarmed() bool { return d.burnDue() || d.tooFast() }
