package rating

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/flight/sketch"
	"outbound/core/flight/solve"
)

// screening is how far the tries at one place have come.
type screening struct {
	tries int
	ring  float64
	first outlook
}

// screenOn makes one try at the first of the places, and passes on if that settles it.
func (f *Fit) screenOn() {
	const mostTries = 4
	if len(f.places) == 0 || f.screens == maxScreens || f.proofs == maxProofs {
		f.nextLaws()
		return
	}
	again := f.try(f.places[0])
	if again && f.screening.tries < mostTries {
		return
	}
	f.screening = screening{}
	f.screens++
	f.places = f.places[f.stride():]
}

// stride returns how many places to pass. After the nearest few, the screens that are left are spread over the rest.
func (f *Fit) stride() int {
	const nearest = 30
	if f.screens < nearest {
		return 1
	}
	return max(len(f.places)/(maxScreens+1-f.screens), 1)
}

// try starts a proof of a place, if a few flights say that it may be fair, or reports whether another ring may do.
// The ring grows until its trial's neighbours arrive too, or shrinks until not too many settings do.
func (f *Fit) try(at place) (again bool) {
	const resize = 1.3
	s := &f.screening
	if s.tries == 0 {
		s.ring = at.ring * f.ringScale
	}
	proposal := sketch.Clone(f.leg)
	proposal.Bodies[f.target].Rail = at.rail
	proposal.Hold.Radius = at.band
	proposal.CaptureRadius = sketch.Round(s.ring, 3)
	now := f.outlookOf(proposal, at.aim)
	if s.tries == 0 {
		s.first = now
	}
	s.tries++
	switch {
	case now == promising:
		f.proposal = proposal
		f.proof = New(proposal)
		f.proofs++
		return false
	case now != s.first:
		return false
	case now == tooHard && s.ring*resize <= maxRing*f.leg.ViewRadius:
		s.ring *= resize
		return true
	case now == tooEasy:
		s.ring /= resize
		return true
	}
	return false
}

// outlook is what a few flights say of a proposal.
type outlook int

const (
	promising outlook = iota
	tooHard
	tooEasy
	refused // by the format
)

// outlookOf also sets the speed limit: as it was if that will do, or else just above what the aim needs.
func (f *Fit) outlookOf(proposal *legfile.Leg, aim orbit.Aim) outlook {
	if _, err := legfile.Parse(legfile.Format(proposal)); err != nil {
		return refused
	}
	limit, arrives := f.limitForBlock(proposal, aim)
	if !arrives {
		return tooHard
	}
	if limit < proposal.CaptureSpeed && !f.seemsEasy(proposal) {
		return promising
	}
	proposal.CaptureSpeed = limit
	if f.seemsEasy(proposal) {
		return tooEasy
	}
	return promising
}

// limitForBlock reports whether the settings round an aim all arrive, and returns a speed limit that admits them.
func (f *Fit) limitForBlock(proposal *legfile.Leg, aim orbit.Aim) (limit float64, arrives bool) {
	const spare = 1.1
	flown := *f.under(f.intended, proposal)
	flown.CaptureSpeed = legfile.Limits.High
	sky := orbit.NewSky(&flown)
	for _, near := range solve.Around(&flown, aim, orbit.Direction, orbit.Power) {
		if !flown.Reaches(near) {
			return 0, false
		}
		flight := sky.Launch(near)
		flight.Finish()
		if flight.Outcome != orbit.Captured {
			return 0, false
		}
		limit = max(limit, spare*flight.Nearest.Vel.Len())
	}
	if flown.Holds() {
		return proposal.CaptureSpeed, true
	}
	return sketch.Round(exact.Clamp(limit, 0.01, legfile.Limits.High), 2), true
}

// seemsEasy flies a sample of the settings.
func (f *Fit) seemsEasy(proposal *legfile.Leg) bool {
	sky := orbit.NewSky(f.under(f.intended, proposal))
	if share(sky, []orbit.Aim{sky.Opening}) > 0 || share(sky, f.sample) > sampleShare {
		return true
	}
	return f.opening != nil && share(orbit.NewSky(f.under(f.opening, proposal)), f.sample) > 0
}

// share returns how many of some aims clear a leg.
func share(sky *orbit.Sky, aims []orbit.Aim) float64 {
	survey := solve.NewSurvey(sky, aims)
	survey.Work(math.MaxInt32)
	clearing := 0
	for _, result := range survey.Results {
		if result.Outcome == orbit.Captured {
			clearing++
		}
	}
	return float64(clearing) / float64(len(aims))
}
