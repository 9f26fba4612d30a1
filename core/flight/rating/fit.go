package rating

import (
	"cmp"
	"slices"

	"outbound/core/base/exact"
	"outbound/core/flight/laws"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/flight/sketch"
	"outbound/core/flight/solve"
)

const (
	trialCount = 600  // settings flown to see where the target could go
	maxScreens = 200  // places tried with a few flights
	maxProofs  = 12   // places solved in full
	maxLaws    = 6    // sets of laws tried, each with so many screens and proofs
	maxRing    = 0.35 // of the view's radius
	tryTicks   = 0.5  // the share of a tick's work that one ring at one place counts for

	sampleCount = 128  // settings that estimate a share
	sampleShare = 0.08 // the most of them that may clear
)

// Fit looks for the nearest place for a leg's target that makes it fair. It changes only the
// target's rail, ring and speed limit, or on a leg with a band, the band; and it turns the start orbit
// where that spares turning the target. With a board, it tries one set of laws after another,
// and the target is the body that those laws make it.
type Fit struct {
	Result *legfile.Leg // final once it is done; nil if no place will do

	leg    *legfile.Leg
	done   bool
	trials *trials
	places []place // the best first, once the trials are flown

	sample []orbit.Aim

	// With a board: the laws under which it should be fair, and those under which nothing should clear it.
	intended, opening *laws.Set
	untried           []*laws.Set
	target            int // under the intended laws

	screens, proofs int
	screening       screening // of the first of the places
	credit          float64   // ticks given for screening, and not yet used
	ringScale       float64   // follows what the proofs say of the share
	proposal        *legfile.Leg
	proof           *Rating
}

// NewFit starts on the leg of a rating. With a board of laws, the rating must be done.
func NewFit(r *Rating) *Fit {
	f := &Fit{leg: r.leg, untried: []*laws.Set{nil}}
	if r.study != nil {
		f.untried = r.lawsToTry()
		if opening := r.study.Findings[0]; opening.Fault == laws.NoFault {
			f.opening = &opening.Laws
		}
	}
	var random exact.Rand
	for range sampleCount {
		f.sample = append(f.sample, r.leg.Setting(random.Intn(r.leg.Settings())))
	}
	slices.SortStableFunc(f.sample, func(a, b orbit.Aim) int { return a[orbit.Wait] - b[orbit.Wait] })
	f.nextLaws()
	return f
}

// lawsToTry lists the laws that it could be fair under, which are not the opening's. Those that clear most come first.
func (r *Rating) lawsToTry() (sets []*laws.Set) {
	findings := slices.Clone(r.study.Findings[1:])
	for len(findings) > 0 && len(sets) < maxLaws {
		most := 0
		for n, finding := range findings {
			if finding.Clear > findings[most].Clear {
				most = n
			}
		}
		if findings[most].Fault == laws.NoFault {
			sets = append(sets, &findings[most].Laws)
		}
		findings = slices.Delete(findings, most, most+1)
	}
	return sets
}

// nextLaws starts afresh under the next set of laws, or gives up.
func (f *Fit) nextLaws() {
	if len(f.untried) == 0 {
		f.done = true
		return
	}
	f.intended, f.untried = f.untried[0], f.untried[1:]
	world := f.under(f.intended, f.leg)
	aimed := f.leg.Leg
	aimed.Target = world.Target
	f.target = world.Target
	f.trials = newTrials(&aimed, world)
	f.places = nil
	f.screens, f.proofs = 0, 0
	f.ringScale = 1
}

// Done reports whether the search is over.
func (f *Fit) Done() bool { return f.done }

// Work goes on for some ticks of the game, or part of one.
func (f *Fit) Work(ticks float64) {
	switch {
	case f.done:
	case f.trials.flown < trialCount:
		f.flyTrials(ticks)
	case f.proof != nil:
		f.prove(ticks)
	default:
		f.credit += ticks
		for f.credit >= tryTicks && f.proof == nil && !f.done && f.trials.flown == trialCount {
			f.credit -= tryTicks
			f.screenOn()
		}
	}
}

func (f *Fit) flyTrials(ticks float64) {
	const singlyDearer = 8 // than a pull in a swarm
	pulls := solve.PullsIn(ticks)
	for pulls > 0 && f.trials.flown < trialCount {
		f.places = f.trials.next(f.places)
		pulls -= singlyDearer * f.leg.Steps * len(f.leg.Bodies)
	}
	if f.trials.flown == trialCount {
		slices.SortStableFunc(f.places, func(a, b place) int { return cmp.Compare(a.distance, b.distance) })
	}
}

// under returns a leg as it is flown under some laws, or with nil as it is.
func (f *Fit) under(set *laws.Set, leg *legfile.Leg) *orbit.Leg {
	if set == nil {
		return &leg.Leg
	}
	return &laws.NewModel(&leg.Leg, *leg.Laws).Apply(*set).Leg
}

func (f *Fit) prove(ticks float64) {
	f.proof.Work(ticks)
	if !f.proof.Done() {
		return
	}
	verdict := f.proof.Verdict
	f.proof = nil
	f.done = f.Result != nil // this was the second proof, with the start turned
	switch verdict {
	case Fair:
		f.Result = f.proposal
		if !f.done {
			f.turnStartInstead()
		}
	case TooEasy, NeedsNoLaws:
		f.ringScale *= 0.9
	case TooRare:
		f.ringScale *= 1.3
	}
}

// turnStartInstead tries to leave the target at the angle where its maker put it. If the start orbit
// has the same middle, turning that the other way gives the same flight, unless other bodies disturb it.
func (f *Fit) turnStartInstead() {
	own := f.leg.Bodies[f.target].Rail
	turned := exact.Wrap(f.Result.Bodies[f.target].Rail.Phase - own.Phase)
	f.done = turned == 0 || own.Parent != f.leg.Berth.Parent
	if f.done {
		return
	}
	f.proposal = sketch.Clone(f.Result)
	f.proposal.Bodies[f.target].Rail.Phase = own.Phase
	f.proposal.Berth.Phase = sketch.Round(exact.Wrap(f.leg.Berth.Phase-turned), 4)
	f.proof = New(f.proposal)
}
