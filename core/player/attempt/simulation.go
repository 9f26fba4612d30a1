package attempt

import (
	"slices"

	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/replay"
	"outbound/core/puzzle"
)

// Simulation is a visit to a leg with a board of laws. Moves are free, and every ignition is an attempt.
type Simulation struct {
	*Flight // its Sky follows the board
	Guidance
	Game  *puzzle.Game
	Model *laws.Model
	World *laws.World // under the laws that stand

	history []replay.Input // the moves and restarts that have not been undone
}

// NewSimulation opens a stage of the simulator.
func NewSimulation(stage campaign.Stage, ledger Ledger) *Simulation {
	s := &Simulation{Game: puzzle.New(stage.Simulation.Board), Model: stage.Simulation.Model()}
	stage.Leg = &stage.Simulation.Leg
	s.Flight = NewFlight(stage, ledger)
	s.Guidance = newGuidance(stage, ledger)
	s.takeOf = s.withMoves
	s.limitOf = s.limit
	s.adopt(s.Model.Read(&s.Game.Position))
	return s
}

func (s *Simulation) adopt(set laws.Set) {
	s.World = s.Model.Apply(set)
	s.Sky = orbit.NewSky(&s.World.Leg)
	s.Misses = 0
}

// Give plays an input on the board, and reports whether anything changed. A flight under way holds the board still.
func (s *Simulation) Give(in replay.Input) (changed bool) {
	turns := s.Game.Turns()
	if s.underWay || !replay.Give(s.Game, in) {
		return false
	}
	s.note(in, turns)
	if in == replay.Undo {
		s.history = s.history[:len(s.history)-1]
	} else {
		s.history = append(s.history, in)
	}
	set := s.Model.Read(&s.Game.Position)
	if set != s.World.Laws {
		s.adopt(set)
	}
	return true
}

// Ignite starts a flight, and reports whether it could: senseless laws allow none, nor does a leg that is not Open.
func (s *Simulation) Ignite(aim orbit.Aim) bool {
	if s.World.Fault != laws.NoFault || !s.Open() {
		return false
	}
	s.Flight.Ignite(aim)
	return true
}

// withMoves puts the board's moves before a flight.
func (s *Simulation) withMoves(flown replay.Flight) replay.Take {
	flown.Leg = *s.Model.Leg
	sinceRestart := s.history[len(s.history)-s.Game.Turns():]
	return replay.Take{Simulation: &replay.Simulation{Flight: flown, Board: s.Model.Board, Moves: slices.Clone(sinceRestart)}}
}

// SimulationReplay plays a recorded simulation again, and checks it as it goes.
type SimulationReplay struct {
	*Simulation
	flight *FlightReplay
	rerun  *replay.Rerun
}

// NewSimulationReplay starts at a take's opening position. The stage must be the take's own.
func NewSimulationReplay(stage campaign.Stage, take *replay.Take) *SimulationReplay {
	s := NewSimulation(stage, Scratch())
	return &SimulationReplay{s, &FlightReplay{s.Flight, &take.Simulation.Flight}, take.Rerun()}
}

// Aim returns where the dials stood at ignition.
func (r *SimulationReplay) Aim() orbit.Aim { return r.flight.Aim() }

// Next returns the recorded move that is due, if there is one and all so far went as recorded.
func (r *SimulationReplay) Next() (in replay.Input, ok bool) {
	if !r.rerun.Agrees() {
		return 0, false
	}
	return r.rerun.Move()
}

// Difference checks the flight once the moves are over, and returns the first tick that is not as recorded; 0 if there is none.
func (r *SimulationReplay) Difference() int { return r.rerun.Finish() }

// Start ignites the recorded plan, and reports whether the laws allow it.
func (r *SimulationReplay) Start() bool {
	if r.World.Fault != laws.NoFault {
		return false
	}
	r.flight.Start()
	return true
}
