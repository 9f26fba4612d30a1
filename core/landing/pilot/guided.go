package pilot

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
)

// Style is how boldly a pilot flies to the destination.
type Style struct {
	Thrust float64 // the share of the thrust that the braking burn is planned on
	Beyond float64 // how far past the destination the fall is aimed, as a share of the way there

	Rides bool    // it counts on the site's fountain
	Late  float64 // seconds after a fountain's best moment that the fall is delayed to
}

const (
	mostBeyond  = 18 * exact.Degree
	guidedSlack = 4 * exact.Degree
	touchSink   = 0.45 // the sink aimed for at touchdown, in landing limits
	pulseTicks  = 5    // of thrust that may be owed, or overpaid, before the engine switches
	steerFloor  = 3.2  // seconds: a miss is never mended faster, or the lander would swing
	pauseShare  = 0.84 // of the planned thrust, below which the lander is let fall again
	leastLean   = 0.35 // sideways thrust, as a share of the whole, that is allowed even when none is spare
)

// Guided flies to the destination as a player is meant to: it burns sideways until the fall
// ends a little beyond it, coasts, and then leans its braking burn to come down on the pad.
type Guided struct {
	Style
	target  target
	helm    helm
	push    float64 // which way the first burn goes: −1 or 1, and 0 until that is known
	aimed   bool
	timed   bool // the fall has been delayed for a fountain
	braking bool
	owed    float64 // ticks of thrust that were wanted and not yet given
	burning bool
	lift    float64 // m/s that a fountain has yet to take off the fall
}

// target is the destination as a pilot sees it.
type target struct {
	angle, radius, half float64
	rim                 float64 // height above the pad of whatever stands round it
}

func targetOf(site *descent.Site) target {
	const around = 50 // metres
	pad, _ := site.Destination()
	t := target{angle: site.PadAngle(pad), half: site.PadHalf(pad)}
	t.radius = site.GroundRadius(t.angle)
	for metres := -around; metres <= around; metres += 2 {
		t.rim = max(t.rim, site.Floor(t.angle+float64(metres)/site.Radius, 2*site.Radius)-t.radius)
	}
	return t
}

// Command aims the fall, unless the braking burn cannot wait for that.
func (g *Guided) Command(l *descent.Lander) descent.Command {
	if g.target.radius == 0 {
		g.target = targetOf(l.Site)
	}
	if g.aimed && g.Rides && !g.timed {
		return g.delayFall(l)
	}
	if g.Rides && l.Tick%keyTicks == 0 {
		g.lift = lift(*l)
	}
	need := g.need(l)
	planned := float64(g.Thrust * l.Site.Thrust())
	if g.aimed && !g.timed && l.Climb > l.Site.Limit()/4 && l.Altitude() > l.Site.Radius/2 {
		// It has been carried back up, so the fall must be aimed anew.
		g.aimed = false
		g.push = 0
	}
	g.aimed = g.aimed || need.Y > planned
	if !g.aimed {
		return g.aimFall(l)
	}
	g.braking = latch(g.braking, need.Len() > planned, need.Len() < pauseShare*planned)

	aim := exact.Atan2(need.X, need.Y)
	if l.Altitude() < 2-float64(0.7*l.Climb) && l.Speed() < 1.5*l.Site.Limit() {
		upright := float64(0.6 * l.Site.MaxTilt)
		aim = exact.Clamp(aim, -upright, upright)
	}
	share := 0.0
	if g.braking && (offAim(l, aim) < 2*burnCone || need.Y > planned && math.Abs(l.Tilt) < math.Pi/2) {
		share = need.Len() / l.Site.Thrust()
	}
	return descent.Command{Turn: g.helm.steer(l, aim, guidedSlack), Burn: g.pulse(share)}
}

// pulse switches the engine so that on average it gives a share of its thrust.
func (g *Guided) pulse(share float64) bool {
	if share == 0 {
		g.owed = 0
		g.burning = false
		return false
	}
	g.owed += share
	if g.burning {
		g.owed--
	}
	g.owed = exact.Clamp(g.owed, -pulseTicks, pulseTicks)
	g.burning = latch(g.burning, g.owed >= 0, g.owed <= -pulseTicks)
	return g.burning
}

// aimFall burns to lengthen the fall or to shorten it, until it passes through the point aimed at.
func (g *Guided) aimFall(l *descent.Lander) descent.Command {
	way := exact.Wrap(g.target.angle - l.BodyAngle())
	fall, _, lands := l.Fall(g.target.radius)
	push := math.Copysign(1, way+exact.Clamp(float64(way*g.Beyond), -mostBeyond, mostBeyond)-fall)
	if !lands {
		push = math.Copysign(1, -l.Sideways())
	}
	if g.push == -push && lands {
		g.aimed = true
		return descent.Command{}
	}
	g.push = push
	// The faster the fall, the more of the burn holds it up, which both brakes it and buys time.
	aim := exact.Atan2(push, max(-l.Climb/l.Site.EscapeSpeed()-0.3, 0)-max(l.Climb/l.Site.Limit(), 0))
	return descent.Command{Turn: g.helm.steer(l, aim, guidedSlack), Burn: offAim(l, aim) < 2*burnCone}
}

// delayFall burns upright until the fall meets the fountain as the style wants, and then has it aimed anew.
func (g *Guided) delayFall(l *descent.Lander) descent.Command {
	late, meets := Lateness(l)
	if !meets || late >= g.Late {
		g.timed = true
		g.aimed = false
		g.push = 0
		return descent.Command{}
	}
	return descent.Command{Turn: g.helm.steer(l, 0, guidedSlack), Burn: offAim(l, 0) < burnCone}
}

// need returns the steady thrust, X sideways and Y up, that would end on the pad at touchSink.
func (g *Guided) need(l *descent.Lander) exact.Vec {
	site, t := l.Site, &g.target
	way := exact.Wrap(t.angle - l.BodyAngle())
	sink, tangential := -l.Climb, l.Tangential()
	height := max(l.Radius-t.radius, 0.5)
	last := float64(touchSink * site.Limit())

	// The sideways work must be over by the rim, so that the last stretch is straight down.
	seconds := 2 * height / (max(sink, 0) + last)
	seconds = min(seconds, float64(3*math.Sqrt(height/site.Gravity))+2)
	toRim := max(float64(seconds*(1-math.Sqrt(min((t.rim+2)/height, 1)))), steerFloor)
	// A steady braking takes twice the way over the speed, and the fall must wait for it.
	closing := math.Copysign(1, way) * l.Sideways() / l.Radius
	hurried := math.Abs(l.Sideways()) > 1.5*site.Limit() && closing > 0
	if hurried {
		toRim = max(toRim, min(2*math.Abs(way)/closing, 1.3*toRim))
	}
	turning := float64(6*way/(toRim*toRim)) - float64(4*l.Sideways()/(l.Radius*toRim))
	sideways := float64(turning*l.Radius) + 2*l.Climb*tangential/l.Radius - l.Wind()

	weight := site.GravityAt(l.Radius)*l.Radius/t.radius - tangential*tangential/(1.5*l.Radius)
	up := weight + (float64(sink*math.Abs(sink))-float64(last*last))/(2*max(height, 2))
	if hurried {
		up = max(up, weight+2*(float64(sink*toRim)-(height-t.rim-2))/(toRim*toRim))
	}
	if g.strays(l, way, seconds) {
		above := l.Radius - t.radius - t.rim - 4
		up = max(up, weight+float64(sink*math.Abs(sink))/(2*max(above, 2))+float64(max(-above, 0)*0.5))
	}

	up = max(up-g.lift/max(seconds, 1), 0)
	thrust := site.Thrust()
	spare := max(math.Sqrt(max((thrust-up)*(thrust+up), 0)), float64(leastLean*thrust))
	return exact.Vec{X: exact.Clamp(sideways, -spare, spare), Y: up}
}

// strays reports whether the lander is near the rim's height and not yet steady over the pad.
func (g *Guided) strays(l *descent.Lander, way, seconds float64) bool {
	const cone = 0.5 // metres of miss that each metre above the rim leaves time to mend
	t := &g.target
	above := max(l.Radius-t.radius-t.rim, 0)
	miss := math.Abs(float64(way*l.Site.Radius) - float64(l.Sideways()*min(seconds, 2)*0.5))
	wide := miss > float64(0.7*t.half)+float64(cone*above)
	fast := math.Abs(l.Sideways()) > float64(0.7*l.Site.Limit())+float64(cone*above)
	return above < 30 && (wide || fast)
}
