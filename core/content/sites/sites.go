// Package sites holds one record for each world that can be landed on, and builds its ground.
package sites

import (
	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
)

// Body numbers a landing site. Replays store the number, so new ones go at the end.
// Every number from Count up is a generated world: see Far.
type Body int

// The bodies.
const (
	Moon Body = iota
	Mars
	Europa
	Rogue
	Count
)

var worlds = [Count]*World{Moon: &moon, Mars: &mars, Europa: &europa, Rogue: &rogue}

// World is all that the game knows of a landing site.
type World struct {
	ID       string     // in saves and reports; it never changes
	Kind     orbit.Kind // gives its name, and its picture from afar
	Briefing text.Phrase
	Look     Look

	Destination Destination
	BoldWay     text.Phrase // how gold is earned there
	GoldSlack   float64     // m/s more that gold allows, where the bold way is test enough

	radius    float64 // m
	heft      float64 // the share by which its gravity is above what its size would give
	relief    float64 // the same for the height of its hills
	severity  float64 // of a far world's hazard, 0 to 1
	reserve   float64 // the share by which its tank is larger than usual
	spin      float64 // rad/s
	drag      float64
	airHeight float64 // m
	maxTilt   float64 // degrees
	steep     bool    // the destination is near, so that every fall to it is steep
	seed      exact.Rand
	shape     func(*terrain)
	hazard    func(*terrain) // shapes the ground round the destination, and sets its rocks and flows
	padWidths []float64      // in metres, anticlockwise from the destination, whose own is not among them
}

// Destination is the place that a landing is meant for.
type Destination struct {
	Name     text.Phrase
	Landmark Landmark
	width    float64 // of its pad, in metres
}

// World returns the body's record. That of a far world is made afresh, so keep it rather than ask each frame.
func (b Body) World() *World {
	if b.isFar() {
		return farWorld(b)
	}
	return worlds[b]
}

// Teaches reports whether this is the world on which landing is learnt.
func (b Body) Teaches() bool { return b == Moon }

func (b Body) isFar() bool { return b < 0 || b >= Count }

// Laws are those of every site. Each take keeps a copy, so they can be retuned.
var Laws = descent.Laws{
	StartRadii:  2.2,
	ThrustRatio: 1.8,
	LimitRatio:  limitRatio,
	LostSeconds: 120,
	TickRate:    descent.TicksPerSecond,
	Stance:      2.8,
	Stature:     6,
	MaxStep:     1.8,
}

// approach returns where the destination lies from the handover.
func (w *World) approach() descent.Approach {
	if w.steep {
		return descent.Approach{Lead: 3.2 * exact.Degree, Widest: 24 * exact.Degree, Longest: 45 * exact.Degree, Short: 25 * exact.Degree}
	}
	return descent.Approach{Lead: 3.2 * exact.Degree, Widest: 42 * exact.Degree, Longest: 95 * exact.Degree, Short: 62 * exact.Degree}
}

const (
	limitRatio = 0.18
	timeScale  = 0.45

	// gravityPerRadius makes surface gravity 1.7 landing limits per second, slowed by timeScale.
	// Gravity in step with size gives every body the same tempo.
	gravityPerRadius = 2 * (1.7 * timeScale * limitRatio) * (1.7 * timeScale * limitRatio)

	// tank is in escape speeds: about a fifth more than the assist needs from the worst entry.
	tank = 3.25
)

// New builds a body's site, the same every time.
func New(b Body) *descent.Site {
	w := b.World()
	gravity := float64(gravityPerRadius * w.radius * (1 + w.heft))
	land := terrain{
		girth: float64(exact.Turn * w.radius), gravity: gravity, random: w.seed,
		wet: w.Look.Sea.Colour != 0, padHalf: float64(w.Destination.width * 0.5), severity: w.severity,
	}
	w.shape(&land)
	land.stretch(1 + w.relief)
	land.levelShelves()
	pads := land.levelPads(w.padWidths)
	w.hazard(&land)
	destination := land.levelDestination(w.Destination.width)
	site := &descent.Site{
		Laws:   Laws,
		Radius: w.radius, Gravity: gravity, Spin: w.spin,
		Drag: w.drag, AirHeight: w.airHeight,
		Ground: land.centimetres(), Pads: append(append([]descent.Pad{destination}, pads...), land.porches...),
		Rocks: append(land.rocks, land.seas()...), Flows: land.flows, Approach: w.approach(),
		TurnRate: 90 * exact.Degree, MaxTilt: float64(w.maxTilt * exact.Degree),
	}
	site.Tank = float64(tank * site.EscapeSpeed() * (1 + w.reserve))
	return site
}
