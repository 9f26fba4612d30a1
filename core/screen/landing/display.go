package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/base/sound"
	"outbound/core/content/sites"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
	"outbound/core/player/attempt"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

// beaconTicks pass after a touchdown before the destination answers.
const beaconTicks = 20

// display is what is seen and heard of a descent, whoever flies it.
type display struct {
	flight *attempt.Descent
	lander *descent.Lander // the flight's
	before descent.Lander  // a tick ago
	site   *descent.Site
	firm   *descent.Site // without a fountain, under which a lander can stand
	record *sites.World
	goal   goal
	safe   [maxColumns]bool // where the lander can stand

	phase      Phase
	ticks      int // since the handover was set up
	phaseTicks int
	idleTicks  int // for which the pilot has only waited

	flying  bool // the player is, and not only watching
	blownBy *descent.Flow
	blownAt float64

	ahead            outlook
	trail, lastTrail trail   // of this descent, and of the one before
	pingIn           int     // ticks until the radar's next ping
	thrust           float64 // the flame, eased
	effects          particles
	camera           gfx.Camera // relative to the lander, so that it can ease without falling behind
}

func newDisplay(flight *attempt.Descent, flying bool) display {
	d := display{
		flight: flight, flying: flying, lander: &flight.Lander, before: flight.Lander,
		site: flight.Lander.Site, record: flight.Stage.Landing.Body.World(),
		firm: flight.Lander.Site.Without((*descent.Flow).IsFountain), trail: make(trail, 0, trailPoints),
		goal:    goalOf(flight.Lander.Site),
		ahead:   outlook{coast: make([]exact.Vec, 0, pilot.CoastPoints)},
		effects: particles{live: make([]particle, 0, 512)},
	}
	for n := range d.safe {
		angle := float64(n) * exact.Turn / maxColumns
		d.safe[n] = d.firm.Safe(angle, d.site.GroundRadius(angle))
	}
	d.ahead.update(d.lander)
	opening := d.shot()
	opening.Zoom -= 0.5
	d.camera = gfx.NewCamera(opening)
	return d
}

// teaches reports whether this is the world on which landing is learnt.
func (d *display) teaches() bool { return d.flight.Stage.Landing.Body.Teaches() }

func (d *display) enter(phase Phase) {
	d.phase = phase
	d.phaseTicks = 0
}

func (d *display) beginTick() {
	d.before = *d.lander
	d.phaseTicks++
	d.ticks++
}

func (d *display) endTick(t scene.Tick) {
	d.thrust *= 0.6
	if d.lander.Burning && d.phase == Descending {
		d.thrust += 0.4
		t.Mix.Engine = 1
		d.effects.raiseDust(d.lander)
	}
	if d.phaseTicks == beaconTicks && d.lander.Arrived() {
		t.Controls.Play(sound.Beacon)
	}
	d.effects.step(d.site)
	d.camera.Follow(d.shot(), 0.09)
}

// follow catches up with the steps that the lander has just flown.
func (d *display) follow(t scene.Tick) {
	d.ahead.update(d.lander)
	d.trail.extend(d.lander)
	d.ping(t)
	d.soundFlows(t)
	d.noteFlows()
	if d.flight.Ended() {
		d.end(t)
	}
}

// ping quickens near the ground, to eight a second.
func (d *display) ping(t scene.Tick) {
	interval := 8 + int(150*d.lander.Altitude()/d.site.Radius)
	d.pingIn = min(d.pingIn-1, interval)
	if d.pingIn <= 0 {
		d.pingIn = interval
		t.Controls.Play(sound.Ping)
	}
}

func (d *display) end(t scene.Tick) {
	switch d.lander.Outcome {
	case descent.Landed:
		t.Controls.Play(sound.Touchdown)
		d.effects.burst(d.lander, dust, 40)
	case descent.Lost:
		t.Controls.Play(sound.Miss)
	case descent.TooFast:
		t.Controls.Play(sound.Crash)
		d.effects.burst(d.lander, dust, 90)
		d.effects.burst(d.lander, debris, 36)
	default:
		t.Controls.Play(sound.Crash)
		d.effects.burst(d.lander, dust, 70)
	}
	d.enter(Down)
}

// shot keeps the lander and the ground below it in view, zooming in all the way down,
// but less while the destination is near and off to one side.
func (d *display) shot() gfx.Shot {
	const (
		closest   = 8.5   // design units a metre
		widestGap = 290.0 // design units from the lander to the ground
		headroom  = 85.0  // design units from the ground to the middle of the screen, at touchdown
	)
	altitude := d.lander.Radius - d.site.GroundRadius(d.lander.BodyAngle())
	span := altitude
	wider := 1.0
	if d.goal.named && d.phase != Down {
		aside := math.Abs(d.toGoal(d.lander.BodyAngle()))
		span = exact.Clamp(0.7*aside*gfx.Ramp(aside, 200, 130), altitude, 2*altitude+8)
		// From high up, a destination far round the body would be behind the console.
		wider += 0.24 * gfx.Ramp(aside/d.site.Radius, 0.35, 1) * gfx.Ramp(altitude/d.site.Radius, 0.1, 0.5)
	}
	scale := closest / (1 + span*closest/widestGap)
	if d.lander.Outcome == descent.Landed {
		scale *= 1.25
	}
	below := altitude * (0.85 + headroom/widestGap*gfx.Ramp(altitude, 300, 0)*0.3)
	return gfx.Shot{Centre: exact.Vec{Y: headroom/closest - below*wider}, Zoom: math.Log(scale / wider)}
}
