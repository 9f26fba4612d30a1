package pilot

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
)

// The safe curve.
const (
	hoverTarget = 0.45 // the slowest sink aimed for, in landing limits
	brakeSafety = 0.55 // of the speed that could just be stopped
)

// Drift, in landing limits, at which a sideways burn starts and ends.
const (
	driftHigh = 0.6
	driftLow  = 0.15
)

const (
	leanPerDrift = 1.0               // radians per landing limit of drift, while the fall is being braked
	aimSlack     = 5 * exact.Degree  // attitude error that is left alone
	burnCone     = 25 * exact.Degree // attitude error at which the engine may light
	ceilingRadii = 3                 // a climb that would go higher is burnt off
)

// Phase is what the assist is doing.
type Phase uint8

// BrakingSideways also covers burning off a climb that would carry the lander away.
// Settling is the last stretch, sunk at the hover target. Seeking holds off until the ground below is safe.
const (
	Coasting Phase = iota
	BrakingSideways
	BrakingFall
	Settling
	Seeking
)

// Assist is the autopilot that the player can switch on at any moment. It is safe, not thrifty.
type Assist struct {
	helm      helm
	spot      spot
	phase     Phase
	braking   bool // the fall
	trimming  bool // the drift
	returning bool // from a runaway climb

	burning    bool
	switchedAt int // the tick

	foreseen descent.Lander // the end of its rehearsal; no Site until then
}

// Foresee returns the lander as the assist will leave it. When first asked, the assist
// rehearses the rest of the descent with one spot after another, until it has one to land on
// with fuel to spare.
func (a *Assist) Foresee(l *descent.Lander) descent.Lander {
	const spare = 0.1 // of the tank
	if a.foreseen.Site != nil {
		return a.foreseen
	}
	for n, bias := range [...]float64{0, 20, -20, 45, -45, 80, -80} {
		end := Fly(*l, &Assist{spot: spot{bias: bias}, foreseen: *l})
		fuelled := end.Outcome == descent.Landed && end.Fuel >= min(spare*l.Site.Tank, l.Fuel/4)
		better := landsBetter(&end, &a.foreseen)
		if tossed(l, &a.foreseen) {
			better = fuelled && end.Tick < a.foreseen.Tick
		}
		if n == 0 || better {
			a.foreseen = end
			a.spot.bias = bias
		}
		if fuelled && !tossed(l, &a.foreseen) {
			break
		}
	}
	return a.foreseen
}

// tossed reports whether a landing took so long that a fountain must have thrown it back.
func tossed(start, end *descent.Lander) bool {
	const seconds = 35
	return end.Outcome == descent.Landed && start.Site.Fountain() != nil && end.Seconds()-start.Seconds() > seconds
}

// Phase returns what the last command was for.
func (a *Assist) Phase() Phase { return a.phase }

// TargetSink returns the sink rate above which the assist fires.
func TargetSink(l *descent.Lander) float64 {
	stoppable := math.Sqrt(2 * (l.Site.Thrust() - l.Site.Gravity) * l.Altitude())
	return max(float64(brakeSafety*stoppable), hoverSink(l.Site))
}

func hoverSink(site *descent.Site) float64 { return float64(hoverTarget * site.Limit()) }

// Command keeps the sink rate between TargetSink and half of it, and with whatever thrust
// that leaves cancels all drift but that which carries the lander to safe ground.
func (a *Assist) Command(l *descent.Lander) descent.Command {
	if a.foreseen.Site == nil {
		a.Foresee(l)
	}
	command := a.command(l, 0)
	command.Assisted = true
	return command
}

// command ends each sideways burn while some more drift, in landing limits, still shows.
func (a *Assist) command(l *descent.Lander, early float64) descent.Command {
	sink, target := -l.Climb, min(TargetSink(l), holdSink(l))
	drift := (driftAtGround(l) - a.spot.drift(l)) / l.Site.Limit()
	a.braking = latch(a.braking, sink > target, sink < target-float64(max(target, hoverSink(l.Site))*0.5))
	a.trimming = latch(a.trimming, math.Abs(drift) > driftHigh+early, math.Abs(drift) < driftLow+early)
	a.returning = latch(a.returning, overshoots(l, ceilingRadii), l.Climb < hoverSink(l.Site))

	lean := spareLean(l)
	if a.braking || !a.trimming {
		lean = min(lean, float64(leanPerDrift*math.Abs(drift)))
	}
	aim := math.Copysign(lean, -drift)
	if a.returning {
		aim = Retrograde(l)
	}

	switch {
	case a.trimming || a.returning:
		a.phase = BrakingSideways
	case target < hoverSink(l.Site):
		a.phase = Seeking
	case target == hoverSink(l.Site):
		a.phase = Settling
	case a.braking:
		a.phase = BrakingFall
	default:
		a.phase = Coasting
	}
	holdsUp := a.braking && math.Abs(l.Tilt) < math.Pi/2
	slows := (a.trimming || a.returning) && offAim(l, aim) < burnCone
	// A wind keeps moving the aim, so there it is followed in wider sweeps.
	slack := aimSlack + math.Abs(l.Wind())/(1.5*l.Site.Gravity)
	return descent.Command{Turn: a.helm.steer(l, aim, slack), Burn: a.engine(l, holdsUp || slows)}
}

// engine switches the engine as wanted, but in a wind not twice in a tenth of a second.
func (a *Assist) engine(l *descent.Lander, wanted bool) bool {
	rested := l.Wind() == 0 || l.Tick-a.switchedAt > descent.TicksPerSecond/10
	if wanted != a.burning && rested {
		a.burning = wanted
		a.switchedAt = l.Tick
	}
	return a.burning
}

// driftAtGround returns the sideways speed that a free fall would end with.
// Angular momentum is conserved, so it is more than the sideways speed up here.
func driftAtGround(l *descent.Lander) float64 {
	ground := min(l.Site.Radius, l.Radius)
	return l.Momentum/ground - float64(l.Site.Spin*ground)
}

// spareLean returns the furthest lean that still leaves the upward thrust that the lander needs.
func spareLean(l *descent.Lander) float64 {
	thrust, tangential := l.Site.Thrust(), l.Tangential()
	weight := l.Site.GravityAt(l.Radius) - tangential*tangential/l.Radius
	// Twice the deceleration that would just stop the fall. In a climb it is negative.
	arrest := -l.Climb * math.Abs(l.Climb) / max(clearance(l), 1)
	up := exact.Clamp(weight+arrest, 0, thrust)
	return exact.Atan2(math.Sqrt((thrust-up)*(thrust+up)), up)
}

// clearance returns the height above the highest ground of the next two seconds.
func clearance(l *descent.Lander) float64 {
	const looks, seconds = 8, 2
	stride := l.Sideways() * seconds / (looks * l.Radius)
	highest, angle := 0.0, l.BodyAngle()
	for range looks + 1 {
		highest = max(highest, l.Site.Floor(angle, l.Radius))
		angle += stride
	}
	return l.Radius - highest
}

// overshoots reports whether the climb alone would coast past a distance given in body radii.
func overshoots(l *descent.Lander, radii float64) bool {
	ceiling := float64(radii * l.Site.Radius)
	return l.Climb > 0 && l.Climb*l.Climb > 2*l.Site.GravityAt(l.Radius)*l.Radius*(1-l.Radius/ceiling)
}
