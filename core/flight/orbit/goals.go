package orbit

import (
	"math"

	"outbound/core/base/exact"
)

// survey measures the step's midpoint against each ring.
func (f *Flight) survey(at exact.Vec, bodies []Motion) {
	for n, survey := range f.Sky.Surveys {
		offset := at.Sub(bodies[survey.Body].Pos)
		squared := offset.Dot(offset)
		f.gaps.rings[n] = min(f.gaps.rings[n], squared)
		if f.passed[n] != never || squared > survey.Radius*survey.Radius {
			continue
		}
		f.passed[n] = f.Step
		if !survey.Optional {
			f.owed--
			if f.owed == 0 {
				f.gaps.nearest = math.Inf(1)
				f.gaps.farthest = 0
			}
		}
	}
}

// hold takes the step's squared distance to the target, and reports whether it completes a turn in the band.
func (f *Flight) hold(squared float64) bool {
	f.gaps.farthest = max(f.gaps.farthest, squared)
	if f.owed > 0 || squared < f.Sky.innerSquared || squared > f.Sky.outerSquared {
		f.longest = max(f.longest, f.stay())
		f.entered = never
		return false
	}
	f.entered = min(f.entered, f.Step)
	return f.stay()+1 >= f.Sky.Hold.Steps
}

// calmRange returns squared distances from the target strictly between which
// the next step neither starts nor ends a stay in the band.
func (f *Flight) calmRange() (inner, outer float64) {
	sky := f.Sky
	if f.owed > 0 {
		return 0, math.Inf(1)
	}
	if f.entered != never {
		return sky.innerSquared, sky.outerSquared
	}
	// Either range is safe. The one that the probe is in saves work.
	offset := f.Pos.Sub(sky.midstep(max(f.Step-1, 0))[sky.Target].Pos)
	if offset.Dot(offset) < sky.innerSquared {
		return 0, sky.innerSquared
	}
	return sky.outerSquared, math.Inf(1)
}

// stay returns how many steps the probe has now been in the band.
func (f *Flight) stay() int { return max(f.Step-f.entered, 0) }

// Held returns the longest stay in the band so far, as a share of a whole turn.
func (f *Flight) Held() float64 {
	return float64(max(f.longest, f.stay())) / float64(max(f.Sky.Hold.Steps, 1))
}

// Passed reports whether the flight has entered the leg's nth survey ring, and in which step.
func (f *Flight) Passed(n int) (step int, passed bool) { return f.passed[n], f.passed[n] != never }

// Surveyed returns the rings that have been passed, with bit n for the nth.
func (f *Flight) Surveyed() (rings uint8) {
	for n, step := range f.passed {
		if step != never {
			rings |= 1 << n
		}
	}
	return rings
}

// SurveyGap returns how near the flight has come to the nth survey ring's body.
func (f *Flight) SurveyGap(n int) float64 { return math.Sqrt(f.gaps.rings[n]) }

// Owed returns the first required survey ring that has not been passed, if there is one.
func (f *Flight) Owed() (n int, owed bool) {
	for n, survey := range f.Sky.Surveys {
		if !survey.Optional && f.passed[n] == never {
			return n, true
		}
	}
	return 0, false
}

// Closest returns the miss in ring radii, which is at most 1 for a flight that clears.
// It is to the first required ring not passed, or else to the target. For a band it is
// 2 less the share of a turn held, plus the distance by which the band was missed.
func (f *Flight) Closest() float64 {
	sky := f.Sky
	if n, owed := f.Owed(); owed {
		return f.SurveyGap(n) / sky.Surveys[n].Radius
	}
	nearest := math.Sqrt(f.gaps.nearest)
	if !sky.Holds() {
		return nearest / sky.CaptureRadius
	}
	inner, outer := sky.Band()
	gap := max(nearest-outer, inner-math.Sqrt(f.gaps.farthest), 0)
	return 2 - f.Held() + gap/sky.CaptureRadius
}

// Failure is why a flight did not clear its leg.
type Failure int

// The failures.
const (
	NoFailure  Failure = iota
	Missed             // it never reached the target's ring or band
	TooFast            // it went through the ring above the speed limit
	OutOfTime          // it was still closing, or still in the band
	Collided           // with a body
	Trespassed         // into a body's no-go zone
	Unsurveyed         // it left out a required ring
	LeftBand           // before the turn was whole
)

// Failure says why a finished flight did not clear, and which body that concerns.
func (f *Flight) Failure() (why Failure, body int) {
	sky := f.Sky
	ring, owed := f.Owed()
	timeUp := f.Step == f.LastStep
	switch {
	case f.Outcome == Captured:
		return NoFailure, sky.Target
	case !owed && f.gaps.nearest <= sky.ringSquared && f.Nearest.Vel.Len() > sky.CaptureSpeed:
		return TooFast, sky.Target
	case f.Outcome == Struck && sky.Bodies[f.Obstacle].Hazard > sky.Bodies[f.Obstacle].Radius:
		return Trespassed, f.Obstacle
	case f.Outcome == Struck:
		return Collided, f.Obstacle
	case owed:
		return Unsurveyed, sky.Surveys[ring].Body
	case timeUp && f.stay() > f.longest, timeUp && !sky.Holds() && f.Nearest.Step == f.Step-1:
		return OutOfTime, sky.Target
	case f.Held() > 0:
		return LeftBand, sky.Target
	}
	return Missed, sky.Target
}
