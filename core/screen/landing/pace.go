package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/landing/pilot"
	"outbound/core/screen/scene"
	"outbound/core/view/ui"
)

// fastestPace is the most steps that are flown in one tick.
const fastestPace = 4

// stepsThisTick offers fast-forward, and returns how many steps to fly.
func (d *display) stepsThisTick(t scene.Tick, mayHurry bool) int {
	button := ui.Button{
		Rect: scene.Action(t.Screen, 0), Label: t.Printer.Say(text.FastForward), Keys: input.Speed,
		Trigger: ui.WhileHeld, Disabled: !mayHurry, On: d.pace() > 1,
	}
	if t.Controls.Button(button) {
		return fastestPace
	}
	return d.pace()
}

// mayHurry reports whether there is time to spare for fast-forwarding, or nothing left to do.
func (d *display) mayHurry() bool {
	high := d.lander.Altitude() > 0.2*d.site.Radius
	burnNear := d.ahead.Cued && d.ahead.Braking.Seconds <= 1
	return high && !burnNear || d.flight.Assist() != nil || d.lander.Fuel == 0
}

// countIdle notes a tick in which the player steers, or does not.
func (d *display) countIdle(steers bool) {
	d.idleTicks++
	if steers || !d.onlyWaits() {
		d.idleTicks = 0
	}
}

// These seconds pass in real time. A geyser needs the longer notice, as dodging it takes a turn and a burn.
const (
	burnNotice   = 2.5
	geyserNotice = 5
)

// pace returns how many steps a tick flies by itself. It climbs while the pilot only waits,
// and falls again as the braking burn or a geyser draws near.
func (d *display) pace() int {
	const ticksEach = 15 // of waiting, for each rise in pace
	spare := d.ahead.Braking.Seconds - burnNotice
	if d.ahead.Thrown {
		spare = min(spare, d.ahead.ThrownIn-geyserNotice)
	}
	allowed := int(2 + spare) // double time in the last spare second, and one more for each second before it
	return max(min(d.idleTicks/ticksEach, allowed, fastestPace), 1)
}

// onlyWaits reports whether a pilot who flies by hand has nothing to do until the braking burn.
func (d *display) onlyWaits() bool {
	ahead := &d.ahead
	if d.flight.Assist() != nil || !ahead.Cued || !d.mayHurry() {
		return false
	}
	if d.flight.Guidance() {
		return ahead.Task == pilot.Wait && math.Abs(exact.Wrap(ahead.Aim-d.lander.Tilt)) <= turnSlack
	}
	if ahead.meetsPlume && math.Abs(ahead.late) > plumeSlack {
		return false
	}
	// The dashed path allows for a wind or a fountain. Once a geyser throws it, it no longer shows the aim.
	if ahead.Unsure && (d.windy() || !ahead.Thrown) {
		return math.Abs(d.toGoal(ahead.coast[len(ahead.coast)-1].Angle())) < d.goal.half
	}
	return d.stopsOnGoal()
}
