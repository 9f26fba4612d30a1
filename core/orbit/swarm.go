package orbit

import (
	"math"

	"outbound/core/exact"
)

// SwarmSize is how many flights a swarm holds. Their state stays in the first-level cache.
const SwarmSize = 256

// lanes is how many flights one vector instruction moves.
const lanes = 4

// pack is the state of four flights. An empty lane holds NaN, which passes no test for
// an event.
type pack struct {
	x, y, vx, vy [lanes]float64
	nearest      [lanes]float64 // the least squared distance to the target so far

	midX, midY, pullX, pullY, clearance [lanes]float64 // the kernel's scratch
}

// Ending is how one flight of a swarm ended: what Flight.Finish leaves, bit for bit.
type Ending struct {
	Index   int // among the aims launched
	Outcome Outcome
	Step    int
	Nearest float64 // distance of Flight.Nearest
}

// Swarm flies many aims that ignite on the same step. They stay in step with each other,
// so the bodies stand in one place for all of them. The zero value is an empty swarm.
type Swarm struct {
	Endings []Ending // since Launch, in order of arrival

	flight Flight // holds the shared clock, and one lane at a time for Flight.Advance
	live   int    // the flights under way fill the first lanes
	packs  [SwarmSize / lanes]pack
	index  [SwarmSize]int
}

// Launch replaces the swarm with as many of the first aims as fit and share a Wait notch,
// and returns how many that is.
func (s *Swarm) Launch(sky *Sky, aims []Aim) int {
	s.Endings, s.live = s.Endings[:0], 0
	for n := range SwarmSize {
		if n == s.live && n < len(aims) && aims[n][Wait] == aims[0][Wait] {
			s.flight = sky.Launch(aims[n])
			s.set(n, s.flight.Motion, math.Inf(1))
			s.index[n] = n
			s.live++
		} else {
			s.empty(n)
		}
	}
	return s.live
}

// Live returns how many flights have not ended.
func (s *Swarm) Live() int { return s.live }

// Advance takes one step of every live flight, and returns the number of pulls: the
// probe-body force evaluations that moved them.
func (s *Swarm) Advance() int {
	sky, step, live := s.flight.Sky, s.flight.Step, s.live
	packs := s.packs[:(live+lanes-1)/lanes]
	eventful := ^uint64(0)
	if Vectorised() && step+1 < s.flight.LastStep {
		eventful = coast(sky, step, packs)
	}
	// Going backwards, the flight that fills a gap has already taken this step.
	for p := len(packs) - 1; p >= 0 && eventful != 0; p-- {
		if eventful&(1<<p) != 0 {
			eventful &^= 1 << p
			for n := min(live, (p+1)*lanes) - 1; n >= p*lanes; n-- {
				s.advanceOne(n, step)
			}
		}
	}
	s.flight.Step = step + 1
	return live * len(sky.Bodies)
}

// advanceOne moves one lane with Flight.Advance, which alone decides how a flight ends.
func (s *Swarm) advanceOne(n, step int) {
	f := &s.flight
	motion, nearest := s.get(n)
	f.Motion, f.Step, f.Outcome, f.Nearest.Pos.X = motion, step, Flying, math.Inf(1)
	f.Advance()
	if squared := f.Nearest.Pos.Dot(f.Nearest.Pos); squared < nearest || f.Outcome == Captured {
		nearest = squared
	}
	if f.Outcome == Flying {
		s.set(n, f.Motion, nearest)
		return
	}
	s.Endings = append(s.Endings, Ending{s.index[n], f.Outcome, f.Step, math.Sqrt(nearest)})
	s.live--
	motion, nearest = s.get(s.live)
	s.set(n, motion, nearest)
	s.index[n] = s.index[s.live]
	s.empty(s.live)
}

func (s *Swarm) get(n int) (m Motion, nearest float64) {
	p, i := &s.packs[uint(n)/lanes], uint(n)%lanes
	return Motion{exact.Vec{X: p.x[i], Y: p.y[i]}, exact.Vec{X: p.vx[i], Y: p.vy[i]}}, p.nearest[i]
}

func (s *Swarm) set(n int, m Motion, nearest float64) {
	p, i := &s.packs[uint(n)/lanes], uint(n)%lanes
	p.x[i], p.y[i], p.vx[i], p.vy[i], p.nearest[i] = m.Pos.X, m.Pos.Y, m.Vel.X, m.Vel.Y, nearest
}

func (s *Swarm) empty(n int) {
	nowhere := exact.Vec{X: math.NaN(), Y: math.NaN()}
	s.set(n, Motion{nowhere, nowhere}, 0)
}
