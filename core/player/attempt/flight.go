package attempt

import (
	"math"
	"slices"

	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// Flight is a visit to a leg. Every ignition is entered in the ledger once, when it is
// finished or given up.
type Flight struct {
	Stage campaign.Stage
	Sky   *orbit.Sky
	Bar   progress.Bar

	// The latest flight. It is worked out whole at ignition, so how it is played back
	// cannot change its result.
	Plan    orbit.Plan
	Track   *orbit.Track // nil before the first
	End     int          // the step at which it ends or was given up
	GivenUp bool
	Award   Award

	Misses int // in a row, on this visit

	underWay bool
	near     neighbourhood // of the latest flight
	ledger   Ledger
	takeOf   func(replay.Flight) replay.Take     // if set, makes a take that holds more than the flight
	limitOf  func(progress.Score) progress.Score // if set, may lower a score
}

// NewFlight opens a leg.
func NewFlight(stage campaign.Stage, ledger Ledger) *Flight {
	f := &Flight{Stage: stage, Sky: orbit.NewSky(&stage.Leg.Leg), Bar: LegBar(stage.Leg), ledger: ledger}
	if f.Staked() {
		f.Bar = thriftBar(stage.Leg)
	}
	return f
}

// Open reports whether another flight may be made. In an expedition, a clear or an empty tank closes the leg.
func (f *Flight) Open() bool { return f.ledger.allows(f.Stage.ID) }

// Staked reports whether the leg is an expedition's.
func (f *Flight) Staked() bool { return f.ledger.Stake != nil }

// Haze returns the stage's, which the first flight clears.
func (f *Flight) Haze() float64 {
	if f.Track != nil {
		return 0
	}
	return f.Stage.Haze
}

// Ignite starts a flight, if the leg is Open.
func (f *Flight) Ignite(aim orbit.Aim) {
	if f.Open() {
		f.start(orbit.Plan{Aim: aim})
	}
}

// ParTrack flies the leg's cheapest setting.
func (f *Flight) ParTrack() *orbit.Track {
	track := new(orbit.Track)
	track.Fly(f.Sky, orbit.Plan{Aim: f.Stage.Leg.Par})
	return track
}

// Share returns a Δv as a share of the most that the dials allow.
func (f *Flight) Share(deltaV float64) float64 { return deltaV / f.Sky.TopCost() }

func (f *Flight) start(plan orbit.Plan) {
	f.Track = new(orbit.Track)
	f.GivenUp = false
	f.Award = Award{}
	f.near = neighbourhood{followsNudge: f.Nudged()}
	f.underWay = true
	f.follow(plan)
}

func (f *Flight) follow(plan orbit.Plan) {
	f.Plan = plan
	f.Track.Fly(f.Sky, plan)
	f.End = f.Track.Step
	if f.Staked() {
		f.ledger.Stake.Hold(f.flownOut())
	}
}

// CorrectionsLeft returns how many more mid-course burns the flight under way may make.
func (f *Flight) CorrectionsLeft() int {
	if !f.underWay || f.Sky.Trim == 0 {
		return 0
	}
	return f.Stage.Modules.Corrections() - len(f.Plan.Corrections)
}

// Correct makes a mid-course burn, if one is left.
func (f *Flight) Correct(burn orbit.Correction) {
	if f.CorrectionsLeft() > 0 {
		f.follow(orbit.Plan{Aim: f.Plan.Aim, Corrections: append(slices.Clone(f.Plan.Corrections), burn)})
	}
}

// Finish lets the flight under way run to its end.
func (f *Flight) Finish() {
	if f.underWay {
		f.enter(f.flownOut())
	}
}

func (f *Flight) flownOut() Result {
	score := scoreFlight(f.Bar, &f.Track.Flight, f.record())
	if score.Medal != progress.NoMedal {
		score.Aim = f.Plan.Aim
	}
	if f.limitOf != nil {
		score = f.limitOf(score)
	}
	return Result{
		Take:   f.take(0),
		Score:  score,
		Entry:  descent.CaptureBurn(f.Track.Arrival()),
		Burned: f.Share(f.Track.DeltaV),
	}
}

// Leave is for a player who goes away at a step of the leg's clock. An expedition's flight is
// paid for, and flies on without them; any other is given up.
func (f *Flight) Leave(step int) {
	if f.Staked() {
		f.Finish()
	}
	f.GiveUp(step)
}

// GiveUp ends the flight under way at a step of the leg's clock. It is a failure, wherever it was heading.
func (f *Flight) GiveUp(step int) {
	if !f.underWay {
		return
	}
	f.GivenUp = true
	f.End = min(max(step, f.Track.First+1), f.Track.Step)
	f.enter(Result{Take: f.take(f.End - f.Track.First), Burned: f.Share(f.Track.DeltaV)})
}

func (f *Flight) take(givenUpAfter int) replay.Take {
	flown := &replay.Flight{Leg: *f.Sky.Leg, Plan: f.Plan, GivenUpAfter: givenUpAfter}
	take := replay.Take{Flight: flown}
	if f.takeOf != nil {
		take = f.takeOf(*flown)
	}
	take.Stage = f.Stage.ID
	return take.Sealed()
}

func (f *Flight) enter(result Result) {
	f.underWay = false
	f.Award = f.ledger.Enter(f.Stage, result)
	if f.Cleared() {
		f.Misses = 0
	} else {
		f.Misses++
	}
}

// Cleared reports whether the latest flight has ended in a clear.
func (f *Flight) Cleared() bool { return f.Award.Medal != progress.NoMedal }

// Reveal notes that the player has been shown the reach map, which holds the leg to silver
// for the rest of the voyage. A player's own leg is no part of one.
func (f *Flight) Reveal() {
	if !f.Revealed() && !f.Stage.Homemade {
		f.ledger.Progress.Edit(f.Stage.ID).Revealed = true
	}
}

// Revealed reports whether the reach map has been shown on this voyage.
func (f *Flight) Revealed() bool { return f.record().Revealed }

// Failures returns how many flights of the leg have failed on this voyage.
func (f *Flight) Failures() int { return f.record().Failures }

// ParKnown reports whether the player may be told par's Δv: they have matched it, or have seen the map.
func (f *Flight) ParKnown() bool { return f.Revealed() || f.Best().Medal == progress.Gold }

// Best returns the best clear of the leg on this voyage.
func (f *Flight) Best() progress.Score { return f.record().Best }

// BestAim returns the dials of that clear. It has none to give from an old save, or if the dials have
// since been changed, which shows when those notches no longer cost what the clear did.
func (f *Flight) BestAim() (aim orbit.Aim, known bool) {
	const slack = 1e-9
	best := f.Best()
	corrected := best.DeltaV/f.Sky.Mps - f.Sky.Cost(best.Aim)
	most := float64(math.Sqrt2 * orbit.MaxTrim * f.Sky.Trim * float64(f.Stage.Modules.Corrections()))
	return best.Aim, best.Aim != orbit.Aim{} && f.Sky.Reaches(best.Aim) && corrected > -slack && corrected < most+slack
}

// EverCleared reports whether the leg has been cleared on this voyage.
func (f *Flight) EverCleared() bool { return f.Best().Medal != progress.NoMedal }

func (f *Flight) record() progress.Record { return f.ledger.Progress.Of(f.Stage.ID) }

// FlightReplay flies a recorded plan again.
type FlightReplay struct {
	*Flight
	take *replay.Flight
}

// NewFlightReplay opens a take's leg.
func NewFlightReplay(stage campaign.Stage, take *replay.Flight) *FlightReplay {
	return &FlightReplay{NewFlight(stage, Scratch()), take}
}

// Aim returns where the dials stood.
func (r *FlightReplay) Aim() orbit.Aim { return r.take.Plan.Aim }

// Start ignites the recorded plan. If that was given up, it is over at once, and End says where.
func (r *FlightReplay) Start() {
	r.start(r.take.Plan)
	if r.take.GivenUpAfter > 0 {
		r.GiveUp(r.Track.First + r.take.GivenUpAfter)
	}
}
