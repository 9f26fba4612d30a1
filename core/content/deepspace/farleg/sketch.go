package farleg

import (
	"math"
	"slices"

	"outbound/core/base/exact"
	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
)

// Lengths are in view radii.
const (
	outermost  = 0.88 // the last rail, which leaves room for a capture ring
	railGap    = 0.11 // the least between two rails
	binaryRail = 0.09
)

// A trial flight has these steps. The leg then gets a step that suits the flight's length.
const (
	trialDt    = 0.01
	trialSteps = 420
)

// sketch builds a leg round one trial flight, by putting each body that the flight should
// meet where it passes. Few random systems would have any route at all.
type sketch struct {
	legs.Leg
	order  *order
	random *exact.Rand
	spin   float64 // 1 if the system turns anticlockwise, or −1
	core   float64 // the radius within which the centre kills
	trial  orbit.Track
	end    int // the step of the trial at which it clears
	passes int // the step of its fly-by, or 0

	fineness  int         // how many of the player's steps make a long one
	typical   orbit.Aim   // the middle one of those that clear
	shortcuts []orbit.Aim // that seem to clear a survey without its rings
}

// draw reports whether the sketch came to a leg that is likely to have a route.
func (s *sketch) draw() bool {
	s.Kind = s.order.kind
	s.Leg.Leg = orbit.Leg{
		Dt: trialDt, Steps: trialSteps, Bounds: 0.95, ViewRadius: 1, CaptureSpeed: 1,
		Km: s.order.system.km, Mps: s.order.system.mps,
	}
	s.spin = 1
	if s.random.Intn(3) == 0 {
		s.spin = -1
	}
	s.addCentre()
	if !s.layRoute() {
		return false
	}
	if !s.order.bare {
		s.addBystanders()
	}
	s.setClock()
	s.spreadDials()
	return true
}

func (s *sketch) addCentre() {
	system := &s.order.system
	scale := s.random.Range(0.88, 1.12)
	body := orbit.Body{Rail: orbit.Rail{Parent: orbit.Origin}, Mass: 1, Radius: system.radius * scale, Hazard: system.hazard * scale}
	s.core = body.Lethal()
	if system.binary {
		s.core += binaryRail
		body.Mass = 0.5
		body.Rail = s.rail(2 * binaryRail)
		body.Rail.Radius = binaryRail
		body.Kind = s.unused(system.centres)
		s.Bodies = append(s.Bodies, body)
		body.Rail.Phase += exact.Turn / 2
	}
	body.Kind = s.unused(system.centres)
	s.Bodies = append(s.Bodies, body)
}

// unused picks a kind of body that the chart lacks, if it can, so that labels tell bodies apart.
func (s *sketch) unused(kinds []orbit.Kind) (kind orbit.Kind) {
	first := s.random.Intn(len(kinds))
	for n := range kinds {
		kind = kinds[(first+n)%len(kinds)]
		taken := slices.ContainsFunc(s.Bodies, func(body orbit.Body) bool { return body.Kind == kind })
		if !taken && kind != s.order.target {
			break
		}
	}
	return kind
}

// rail returns a free orbit at a random phase.
func (s *sketch) rail(radius float64) orbit.Rail {
	rate := s.spin / (radius * math.Sqrt(radius))
	return orbit.Rail{Parent: orbit.Origin, Radius: radius, Rate: rate, Phase: s.random.Range(0, exact.Turn)}
}

// railThrough returns the rail whose body is at a place in a step of the trial.
func (s *sketch) railThrough(place exact.Vec, step int) orbit.Rail {
	rail := s.rail(place.Len())
	if s.order.route == crossing {
		rail.Rate *= s.random.Range(0.05, 0.15) // or it would be met head-on by one of the routes
	}
	rail.Phase = place.Angle() - float64(rail.Rate*trialDt*float64(step))
	return rail
}

// hasRoom reports whether a rail of some radius would stand clear of all else on the chart.
func (s *sketch) hasRoom(radius float64) bool {
	near := func(other float64) bool { return math.Abs(radius-other) < railGap }
	crowded := slices.ContainsFunc(s.Bodies, func(body orbit.Body) bool { return near(body.Rail.Radius) })
	inBand := math.Abs(radius-s.Hold.Radius) < 1.5*railGap
	return !crowded && !inBand && !near(s.Berth.Radius) && radius > s.core+railGap && radius < outermost
}

// startsApart reports whether a body on a rail would open clear of the probe and the other orbiting bodies.
func (s *sketch) startsApart(rail orbit.Rail) bool {
	const gap = 0.27
	place := s.RailAt(rail, 0).Pos
	near := func(other orbit.Rail) bool {
		return other.Radius > binaryRail && s.RailAt(other, 0).Pos.Sub(place).Len() < gap
	}
	return !near(s.Berth) && !slices.ContainsFunc(s.Bodies, func(body orbit.Body) bool { return near(body.Rail) })
}

// add puts a body of its class's size on a rail, and returns its number.
func (s *sketch) add(kind orbit.Kind, rail orbit.Rail) int {
	size := s.random.Range(0.028, 0.04)
	body := orbit.Body{Kind: kind, Rail: rail, Radius: size, Mass: 40 * size * size * size}
	switch classOf(kind) {
	case craft:
		body.Radius = 0.027
		body.Mass = 0
	case giant, star:
		body.Radius += 0.012
		body.Mass *= 2
	}
	s.Bodies = append(s.Bodies, body)
	return len(s.Bodies) - 1
}

// addBystanders puts worlds on some of the rails that the route leaves free. Each makes the proof dearer.
func (s *sketch) addBystanders() {
	const tries, mostBodies = 8, 4
	for range tries {
		rail := s.rail(s.random.Range(s.core+1.5*railGap, outermost))
		if len(s.Bodies) < mostBodies && s.hasRoom(rail.Radius) && s.startsApart(rail) {
			body := s.add(s.unused(orbit.FarWorlds[:]), rail)
			s.Bodies[body].Mass /= 4
		}
	}
}
