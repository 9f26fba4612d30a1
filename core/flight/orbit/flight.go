package orbit

import (
	"math"

	"outbound/core/base/exact"
)

// Outcome is how a flight stands.
type Outcome int8

// The outcomes.
const (
	Flying   Outcome = iota
	Captured         // inside the capture ring slowly enough, or in the band for a whole turn
	Struck           // hit Flight.Obstacle or entered its no-go zone
	Adrift           // left the chart or ran out of time
)

// Approach is the probe's state relative to the target, half-way through a step.
type Approach struct {
	Step int
	Motion
}

// Flight is the probe under way. It is a small value: a copy flies on by itself.
type Flight struct {
	Sky *Sky
	Motion
	Step     int // of the leg's clock
	LastStep int
	DeltaV   float64 // of both planned burns, and the corrections so far
	Outcome  Outcome
	Obstacle int      // the body that was struck
	Nearest  Approach // the closest approach so far; after a capture, the arrival

	burnStep int     // of the second burn, or never
	boost    float64 // its size
	gaps     gaps
	passed   [MaxSurveys]int // the step in which each ring was entered, or never
	owed     int             // required rings that are not yet passed
	entered  int             // the step in which the present stay in the band began, or never
	longest  int             // the longest finished stay, in steps
}

// never is a step that no flight reaches.
const never = math.MaxInt32

// gaps are the extremes of a flight's squared distances. Those to the target start afresh
// when the last required ring is passed.
type gaps struct {
	nearest, farthest float64 // to the target; the second only on a leg with a band
	rings             [MaxSurveys]float64
}

// Launch ignites an aim that the leg's dials reach.
func (s *Sky) Launch(aim Aim) Flight {
	f := s.berthed(s.IgnitionStep(aim))
	f.ignite(aim, exact.Polar(1, s.Heading(aim)))
	return f
}

// berthed returns a flight that is about to ignite.
func (s *Sky) berthed(step int) Flight {
	f := Flight{Sky: s, Motion: s.RailAt(s.Berth, float64(step)), Step: step, LastStep: step + s.Steps}
	f.Nearest.Pos.X = math.Inf(1)
	f.gaps.nearest = math.Inf(1)
	f.entered = never
	f.burnStep = never
	for n := range MaxSurveys {
		f.passed[n] = never
		f.gaps.rings[n] = math.Inf(1)
	}
	for _, survey := range s.Surveys {
		if !survey.Optional {
			f.owed++
		}
	}
	return f
}

// ignite makes an aim's first burn, along the unit vector of its heading, and plans its second.
func (f *Flight) ignite(aim Aim, heading exact.Vec) {
	s := f.Sky
	f.DeltaV = s.Cost(aim)
	f.Vel = f.Vel.Add(heading.Scale(s.Dials[Power].At(aim[Power])))
	if s.HasSecondBurn() {
		f.burnStep = s.BurnStep(aim)
		f.boost = s.Dials[Boost].At(aim[Boost])
	}
}

// burn makes the second burn. A probe at rest has no direction to burn in.
func (f *Flight) burn() {
	speed := f.Vel.Len()
	if speed > 0 {
		f.Vel = f.Vel.Add(f.Vel.Scale(f.boost / speed))
	}
}

// Advance takes one drift-kick-drift leapfrog step of a flight that has not ended.
func (f *Flight) Advance() {
	if f.Step == f.burnStep {
		f.burn()
	}
	sky := f.Sky
	dt, half := sky.Dt, sky.halfDt
	bodies := sky.midstep(f.Step)
	fields := sky.fields[:len(bodies)]
	mid := f.Pos.Add(f.Vel.Scale(half))
	var pull exact.Vec
	clearance := math.MaxFloat64
	for i := range bodies {
		to := bodies[i].Pos.Sub(mid)
		squared := to.Dot(to)
		distance := math.Sqrt(squared)
		pull = pull.Add(to.Scale(fields[i].mass / (squared * distance)))
		if gap := distance - fields[i].danger; gap < clearance {
			clearance = gap
		}
	}
	midVel := f.Vel.Add(pull.Scale(half))
	f.Vel = f.Vel.Add(pull.Scale(dt))
	f.Pos = mid.Add(f.Vel.Scale(half))
	grazing := clearance <= 0 || clearance*clearance <= midVel.Dot(midVel)*sky.halfStepSquared
	f.observe(Motion{mid, midVel}, bodies, grazing)
}

// observe finishes a step in which the probe has moved, from its motion half-way through.
// Grazing may be false only if it surely struck nothing.
func (f *Flight) observe(probe Motion, bodies []Motion, grazing bool) {
	sky := f.Sky
	target := probe.relativeTo(bodies[sky.Target])
	squared := target.Pos.Dot(target.Pos)
	if len(sky.Surveys) > 0 {
		f.survey(probe.Pos, bodies)
	}
	if squared < f.gaps.nearest {
		f.gaps.nearest = squared
		// Field by field, as a literal would take a slow detour through the stack.
		f.Nearest.Step = f.Step
		f.Nearest.Motion = target
	}
	arriving := squared <= sky.ringSquared
	if sky.Holds() {
		arriving = f.hold(squared)
	}
	// Nearly every step is far from any ending, and need not be judged.
	if grazing || arriving || f.adrift(probe.Pos) {
		f.judge(probe, bodies, grazing, arriving)
	}
	f.Step++
}

// judge ends the flight if the step around the probe's midpoint decides it.
func (f *Flight) judge(probe Motion, bodies []Motion, grazing, arriving bool) {
	sky := f.Sky
	atCentre := math.IsNaN(f.Pos.X) // of a body, where its pull has no direction
	if atCentre {
		f.Motion = Motion{Pos: probe.Pos}
		f.Nearest.Vel = exact.Vec{}
	}
	if grazing || atCentre {
		for i := range bodies {
			if (sky.solid(i) || atCentre) && probe.relativeTo(bodies[i]).sweeps(sky.Bodies[i].Lethal(), sky.Dt) {
				f.Outcome = Struck
				f.Obstacle = i
				return
			}
		}
	}
	target := probe.relativeTo(bodies[sky.Target])
	switch {
	case arriving && f.owed == 0 && (sky.Holds() || target.Vel.Len() <= sky.CaptureSpeed):
		f.Outcome = Captured
		f.Nearest = Approach{f.Step, target}
		f.gaps.nearest = target.Pos.Dot(target.Pos)
	case f.adrift(probe.Pos):
		f.Outcome = Adrift
	}
}

func (f *Flight) adrift(at exact.Vec) bool {
	return f.Step+1 >= f.LastStep || at.Dot(at) > f.Sky.Bounds*f.Sky.Bounds
}

func (m Motion) relativeTo(other Motion) Motion {
	return Motion{m.Pos.Sub(other.Pos), m.Vel.Sub(other.Vel)}
}

// sweeps tests the whole stretch flown in one step against a circle at the origin, so
// that a fast probe cannot jump over a small body.
func (m Motion) sweeps(radius, dt float64) bool {
	if m.Pos.Dot(m.Pos) <= radius*radius {
		return true
	}
	// Most bodies are far out of reach, and (radius + stretch)² is at most half of this.
	if m.Pos.Dot(m.Pos) > 4*(float64(radius*radius)+float64(m.Vel.Dot(m.Vel)*dt*dt/4)) {
		return false
	}
	nearest := m.Pos.Add(m.Vel.Scale(exact.Clamp(-m.Pos.Dot(m.Vel)/m.Vel.Dot(m.Vel), -dt/2, dt/2)))
	return nearest.Dot(nearest) <= radius*radius
}

// Finish flies on to the end.
func (f *Flight) Finish() {
	for f.Outcome == Flying {
		f.Advance()
	}
}

// Arrival returns the velocity at the nearest approach, across and towards the target,
// as fractions of the capture speed. Across is positive anticlockwise.
func (f *Flight) Arrival() (across, inward float64) {
	scale := f.Nearest.Pos.Len() * f.Sky.CaptureSpeed
	return f.Nearest.Pos.Cross(f.Nearest.Vel) / scale, -f.Nearest.Pos.Dot(f.Nearest.Vel) / scale
}

// Hash folds the flight's state into h.
func (f *Flight) Hash(h exact.Hash) exact.Hash {
	return h.Floats(f.Pos.X, f.Pos.Y, f.Vel.X, f.Vel.Y).Int(int(f.Outcome))
}
