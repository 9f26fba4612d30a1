package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/landing/pilot"
)

// missWords says which way the stop point must move to reach the destination, and how far.
func (d *display) missWords(p *text.Printer) string {
	miss := d.miss()
	if miss > 0 {
		return p.Say(text.MoveLeft, p.Fixed(math.Abs(miss), 0))
	}
	return p.Say(text.MoveRight, p.Fixed(math.Abs(miss), 0))
}

// advice is the one thing that the pilot most needs to hear.
func (d *display) advice(p *text.Printer) (words string, urgent bool) {
	left := d.lander.SecondsLeft()
	assist := d.flight.Assist()
	switch {
	case d.lander.Fuel == 0:
		return p.Say(text.OutOfFuel), true
	case d.flight.AssistFails() && d.flight.AssistRunsDry():
		return p.Say(text.AssistDry), true
	case d.flight.AssistFails():
		return p.Say(text.AssistCannot), true
	case assist != nil:
		return p.Say(text.AssistDoing, p.Say(text.AssistPhases[assist.Phase()])), false
	case !d.flying:
		return "", false
	case left < 20:
		return p.Say(text.LostIn, p.Fixed(left, 0)), true
	case d.burnDue() && !d.lander.Burning && d.lander.Speed() <= d.site.Limit():
		return p.Say(text.HoldSpeed), false
	case d.burnDue() && !d.lander.Burning:
		return p.Say(text.BurnNow), true
	case d.tooFast() && !d.lander.Burning:
		return p.Say(text.TooFastNow), true
	case !d.flight.Guidance():
		return "", false
	}
	return d.instruction(p), false
}

// turnSlack is how far the lander may point from the arrow before a turn is asked for.
const turnSlack = 18 * exact.Degree

// brakingWords keeps the engine lit, whatever turn is needed as well.
func brakingWords(turn float64) text.Phrase {
	switch {
	case turn > turnSlack:
		return text.BurnAndLeft
	case turn < -turnSlack:
		return text.BurnAndRight
	}
	return text.KeepBurning
}

// takesATap reports whether a burn of under a second would move the stop point all the way.
// The longer the fall that is left, the further a burn moves it.
func (d *display) takesATap() bool {
	const burnSeconds, leastMetres = 0.8, 70
	falling := d.ahead.Braking.End.Seconds() - d.lander.Seconds()
	return math.Abs(d.ahead.Miss) < max(burnSeconds*d.site.Thrust()*falling, leastMetres)
}

// instruction words the director's task: first the turn to its arrow, and then the burn.
func (d *display) instruction(p *text.Printer) string {
	const (
		lastSeconds = 2                 // of the countdown, in which it is shown even if a turn is needed
		easeSeconds = 0.8               // to spare, before it is safe to say that a burn may stop
		astray      = 70 * exact.Degree // from the arrow, where a burn hardly brakes
	)
	task, turn := d.ahead.Task, exact.Wrap(d.ahead.Aim-d.lander.Tilt)
	counting := task == pilot.Wait
	early := counting && d.lander.Burning
	switch {
	case task == pilot.Cross && d.ahead.Sinking:
		return p.Say(text.CrossBurn, d.missWords(p))
	case task == pilot.Cross:
		return p.Say(text.CrossCoast, d.missWords(p))
	case early && (d.ahead.Braking.Seconds > easeSeconds || math.Abs(turn) > astray):
		return p.Say(text.LetGo)
	case early || task == pilot.Slow:
		return p.Say(brakingWords(turn))
	case counting && d.ahead.Braking.Seconds < lastSeconds:
		return p.Say(text.BurnIn, p.Fixed(d.ahead.Braking.Seconds, 1))
	case turn > turnSlack:
		return p.Say(text.TurnLeftTo)
	case turn < -turnSlack:
		return p.Say(text.TurnRightTo)
	case task == pilot.Delay:
		return p.Say(text.BurnToWait)
	case task == pilot.Lower:
		return p.Say(text.NoImpact)
	case task == pilot.Shift && d.takesATap():
		return p.Say(text.TapFor, d.missWords(p))
	case task == pilot.Shift:
		return p.Say(text.BurnFor, d.missWords(p))
	case counting && d.ahead.Braking.Seconds > burnNotice: // time may run fast until then, so a figure would mislead
		return p.Say(text.AwaitCount)
	case counting:
		return p.Say(text.BurnIn, p.Fixed(d.ahead.Braking.Seconds, 1))
	}
	return ""
}
