package pilot

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
)

// Task is the one thing that a pilot should be doing.
type Task uint8

// The tasks, in the order that they usually come.
const (
	Lower Task = iota // burn, as the path does not come down
	Shift             // burn sideways, to move the stop point
	Wait              // coast, turned ready for the braking burn
	Slow              // make that burn
	Stand             // come down upright, as the touchdown is already soft
	Delay             // burn upright, to come after a geyser
	Cross             // hold the height, and fly along a tunnel
)

// Director tells a player where to point and what to do, by the stop point.
type Director struct {
	Task Task
	Aim  float64 // the Tilt to turn to

	Braking    Braking
	Cued       bool    // Braking holds a burn
	Stop       float64 // the body angle at which the descent would end, unless the Task is Lower
	StopRadius float64 // how far from the centre it would: under a roof, or over it
	Miss       float64 // metres from there to the destination, or to a cave's porch, positive towards increasing angle
	ToPorch    bool    // it is to the porch

	Thrown   bool    // a geyser will hit the engine-off path
	ThrownIn float64 // seconds until it does

	Unsure  bool // a wind or a geyser, which the stop point leaves out, moves the end of the fall
	Sinking bool // too fast for a tunnel

	lean       float64       // of the sideways burn, from the vertical
	site, calm *descent.Site // the one last seen, and the same without its geysers and winds
}

const (
	leanPerMetre = 1.0 / 50
	mostLean     = 0.5               // radians off Retrograde, by which the braking burn steers
	hurriedLean  = 45 * exact.Degree // of a sideways burn when time is short: it brakes the fall as well
	liftingLean  = 10 * exact.Degree // when time is shorter still: slowing the fall carries the lander further along its way
	reachMetres  = 70                // a greater miss is given up, and the burn only stops the lander
)

// Seconds that must be left for a sideways burn, after the turns to it and back.
const (
	spareToBegin = 1.5
	spareToTurn  = 1.1
	spareToBurn  = 0.5

	spareOfLifting = 1.0 // a lifting burn needs this much less, as it slows the fall
)

// Update looks at the lander anew. It plans as if no geyser blew, and warns of them apart:
// a moment's difference decides whether one hits, so a plan that counted on them would keep flipping.
// It leaves out a wind too, which is the player's to judge.
func (d *Director) Update(seen *descent.Lander) {
	if d.site != seen.Site {
		d.site = seen.Site
		d.calm = seen.Site.Without((*descent.Flow).IsGeyser).Without((*descent.Flow).IsWind)
	}
	l := *seen
	l.Site = d.calm
	d.plan(&l)
	d.ThrownIn, d.Thrown = meetsGeyser(l, d.site.Flows)
	// Round a fountain, the geysers are timed to meet the plain descent.
	if d.Thrown && d.Task == Wait && d.site.Fountain() != nil && l.Altitude() > 0.6*l.Site.Radius {
		d.Task = Delay
		d.Aim = 0
	}
	d.Unsure = len(d.calm.Flows) < len(d.site.Flows) && fallsApart(*seen, l)
}

// fallsApart reports whether two coasting landers end further apart than a pilot can ignore.
func fallsApart(one, other descent.Lander) bool {
	const metres = 8
	one, other = glide(one, horizonTicks), glide(other, horizonTicks)
	return one.Position().Sub(other.Position()).Len() > metres
}

// meetsGeyser finds when a coasting lander is first in an eruption of one of some flows.
func meetsGeyser(l descent.Lander, flows []descent.Flow) (seconds float64, meets bool) {
	start := l
	for len(flows) > 0 && l.Outcome == descent.Flying && l.Tick-start.Tick < horizonTicks {
		for i := range flows {
			if flows[i].IsGeyser() && !flows[i].IsFountain() && flows[i].Felt(&l) > 0 {
				return l.Seconds() - start.Seconds(), true
			}
		}
		// Strides end on the same ticks at every look, so that the answer does not flicker.
		l.Advance(strideTicks-l.Tick%strideTicks, exact.Vec{})
	}
	return 0, false
}

func (d *Director) plan(l *descent.Lander) {
	d.Braking, d.Cued = Brake(l)
	end := d.Braking.End
	if !d.Cued {
		end = glide(*l, horizonTicks)
	}
	d.Stop = end.BodyAngle()
	d.StopRadius = end.Radius
	d.Miss = 0
	pad, named := l.Site.Destination()
	porch, cavernous := l.Site.Porch()
	inside := cavernous && d.pastPorch(l, pad)
	d.ToPorch = cavernous && !inside
	if d.ToPorch {
		pad = porch
	}
	if named {
		d.Miss = float64(exact.Wrap(l.Site.PadAngle(pad)-d.Stop) * l.Site.Radius)
	}
	if inside && d.cross(l, pad) {
		return
	}
	d.Task = d.choose(l, touched(&end), l.Site.PadHalf(pad))
	d.Aim = d.aim(l)
}

func (d *Director) choose(l *descent.Lander, touches bool, padHalf float64) Task {
	// A burn that has begun goes on until the stop point is well inside the pad.
	share := 0.8
	if d.Task == Shift {
		share = 0.4
	}
	// From high up a tap moves the stop point a long way, so a small miss is left for later.
	tolerance := float64(share*padHalf) + float64(0.04*l.Altitude())
	switch {
	case !d.Cued && touches:
		return Stand
	case !d.Cued:
		return Lower
	case d.Braking.Seconds <= 0:
		return Slow
	}
	if math.Abs(d.Miss) <= tolerance {
		return Wait
	}
	found := d.findShift(l)
	if found {
		return Shift
	}
	return Wait
}

// shiftAim is the Tilt that moves the stop point towards the destination.
func (d *Director) shiftAim() float64 { return math.Copysign(d.lean, d.Miss) }

// findShift picks the widest lean for which there is time, and reports whether there is one.
// A burn that has been asked for never widens, so that the arrow does not swing to and fro.
func (d *Director) findShift(l *descent.Lander) bool {
	widest := math.Pi / 2
	if d.Task == Shift {
		widest = d.lean
	}
	leans := []float64{math.Pi / 2, hurriedLean, liftingLean}
	if fallsShort := d.Miss*l.Tangential() > 0; !fallsShort {
		leans = leans[:2]
	}
	for _, lean := range leans {
		d.lean = min(lean, widest)
		if d.hasTimeToShift(l) {
			return true
		}
	}
	return false
}

// hasTimeToShift reports whether the lander can turn sideways, burn, and turn back before it must brake.
func (d *Director) hasTimeToShift(l *descent.Lander) bool {
	there := offAim(l, d.shiftAim())
	back := math.Abs(exact.Wrap(d.Braking.Tilt - d.shiftAim()))
	// The countdown already allows for the direct turn.
	detour := there + back - offAim(l, d.Braking.Tilt)
	spare := d.Braking.Seconds - detour/l.Site.TurnRate
	if d.lean == liftingLean {
		spare += spareOfLifting
	}
	switch {
	case d.Task != Shift:
		return spare > spareToBegin
	case there > burnCone:
		return spare > spareToTurn
	}
	return spare > spareToBurn
}

func (d *Director) aim(l *descent.Lander) float64 {
	switch d.Task {
	case Lower:
		return Retrograde(l)
	case Shift:
		return d.shiftAim()
	case Stand:
		return 0
	}
	aim := d.Braking.Tilt
	if math.Abs(d.Miss) < reachMetres {
		aim += exact.Clamp(float64(d.Miss*leanPerMetre), -mostLean, mostLean)
	}
	if l.Speed() < 1.3*l.Site.Limit() && l.Altitude() < l.Site.Radius/4 {
		return exact.Clamp(aim, -l.Site.MaxTilt/2, l.Site.MaxTilt/2)
	}
	return aim
}
