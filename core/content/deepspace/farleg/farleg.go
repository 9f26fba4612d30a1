// Package farleg makes legs of every kind from a seed, in systems far from home.
//
// A leg is sketched round one trial flight, tuned with long steps, which are cheap, and
// then proved by flying every setting with the steps that the player gets.
package farleg

import (
	"outbound/core/base/exact"
	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
)

// ID is the ID of every generated leg.
const ID = "deep"

// Every clearing flight lasts this many steps: about 5 to 12 seconds on the screen.
const (
	ShortestFlight = 840
	LongestFlight  = 2160
)

// An order is a system and a route. Each gets many sketches, or the easily made would crowd out the rest.
const (
	orders           = 8
	sketchesPerOrder = 400
	tuningsPerOrder  = 12
)

// New returns a proved leg of a kind, whose target is the given kind of body.
// The level runs from 0, easy, to 1. Consecutive seeds take the kind's routes in turn.
func New(seed uint32, level float64, kind legs.Kind, target orbit.Kind) *legs.Leg {
	leg := search(seed, exact.Clamp(level, 0, 1), kind, target)
	if leg == nil {
		leg = search(seed+1, 0, kind, target) // easy legs are more easily found
	}
	if leg == nil {
		// A test shows that this search ends well for every kind of leg and sort of target.
		leg = search(0, 0, kind, target)
	}
	return leg
}

// search returns nil if it runs out of patience.
func search(seed uint32, level float64, kind legs.Kind, target orbit.Kind) *legs.Leg {
	random := exact.Rand(exact.Hash(seed).Int(int(kind)))
	for try := range uint32(orders) {
		turn := (seed + try/2) % uint32(len(routes[kind]))
		if leg := newOrder(level, kind, routes[kind][turn], target, &random).fill(&random); leg != nil {
			return leg
		}
	}
	return nil
}

// fill sketches until it has a proved leg, or returns nil.
func (o *order) fill(random *exact.Rand) *legs.Leg {
	tunings := 0
	for n := 0; n < sketchesPerOrder && tunings < tuningsPerOrder; n++ {
		s := sketch{order: o, random: random}
		if !s.draw() {
			continue
		}
		tunings++
		if s.tune() && s.isSteady() && s.needsThought() && s.prove() {
			s.ID = ID
			s.Name = o.system.name
			s.Briefing = s.briefing()
			return &s.Leg
		}
	}
	return nil
}
