// Package explorer plays whole expeditions, and checks those that others have played.
package explorer

import (
	"slices"

	"outbound/core/content/deepspace"
	"outbound/core/content/deepspace/anomaly"
	"outbound/core/content/deepspace/wreck"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// Explorer plays one seed, as often as asked. Runs share what is found and what is flown.
type Explorer struct {
	seed    int
	scout   *deepspace.Scout
	flights map[approach][]orbit.Aim
}

// approach is all that decides which aims a pilot tries.
type approach struct {
	stage   string
	modules campaign.Modules
	pilot   Pilot
}

// New returns an explorer of a seed.
func New(seed int) *Explorer {
	return &Explorer{seed: seed, scout: replay.PresentEdition.Scout(), flights: map[approach][]orbit.Aim{}}
}

// Play plays a run to its end. Every pilot solves the boards, and gives a destination up only after many misses.
func (e *Explorer) Play(pilot Pilot, rule Rule) *expedition.Run {
	run := expedition.Begin(new(progress.Progress), e.seed, 0)
	run.Scout = e.scout
	var givenUp []deepspace.Destination
	for !run.Over() {
		if run.Choosing {
			run.Choose(rule.fit(pilot, e.seed, run.Standing))
			continue
		}
		open := slices.DeleteFunc(slices.Clone(run.Offers()), func(d deepspace.Destination) bool {
			return !run.Affords(d) || slices.Contains(givenUp, d)
		})
		if len(open) == 0 {
			run.End()
			break
		}
		d := rule.choose(pilot, run.Standing, open)
		e.visit(run, d, pilot)
		if run.Stop == d.Stop {
			givenUp = append(givenUp, d)
		}
		pilot.land(run)
	}
	return run
}

func (e *Explorer) visit(run *expedition.Run, d deepspace.Destination, pilot Pilot) {
	stage := run.Stage(d)
	switch d.Sort {
	case deepspace.Wreck:
		repair := attempt.NewRepair(stage, stage.Board.Puzzle(), run.Ledger())
		for _, move := range wreck.Solution(stage.Board) {
			repair.Give(replay.Input(move))
		}
	case deepspace.Anomaly:
		simulation := attempt.NewSimulation(stage, run.Ledger())
		for _, move := range anomaly.Solution(stage.Simulation) {
			simulation.Give(replay.Input(move))
		}
		e.fly(simulation.Flight, pilot)
	default:
		e.fly(attempt.NewFlight(stage, run.Ledger()), pilot)
	}
}

func (e *Explorer) fly(flight *attempt.Flight, pilot Pilot) {
	key := approach{flight.Stage.ID, flight.Stage.Modules &^ campaign.Thruster, pilot}
	if e.flights[key] == nil {
		e.flights[key] = pilot.aims(flight)
	}
	for _, aim := range e.flights[key] {
		flight.Ignite(aim)
		flight.Finish()
	}
}
