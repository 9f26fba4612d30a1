package explorer

import (
	"bytes"
	"slices"

	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// Audit plays a run again from its seed, with its edition, its choices of parts and the inputs of its takes.
// It returns the run as far as it holds, and the first take, from 1, that is not what the rules
// and the seed give: 0 if there is none. The run is nil if the first take names no destination.
func Audit(takes []replay.Take) (run *expedition.Run, wrong int) {
	if len(takes) == 0 {
		return nil, 0
	}
	first, _, ok := campaign.FarDestination(takes[0].Stage)
	if !ok {
		return nil, 1
	}
	saved := progress.Progress{Expedition: progress.Expedition{Began: 1, Seed: first.Seed, League: progress.LeagueOf(takes[0].Standing.Edition)}}
	run = expedition.Resume(&saved)
	for n := range takes {
		run.Choose(takes[n].Standing.Modules)
		if run.Allows(takes[n].Stage) {
			repeat(run, &takes[n])
		}
		if len(run.Takes) != n+1 || !bytes.Equal(replay.Encode(run.Takes[n:]), replay.Encode(takes[n:n+1])) {
			return run, n + 1
		}
	}
	return run, 0
}

// IsRun reports whether any of a replay's takes claims to be an expedition's.
func IsRun(takes []replay.Take) bool {
	return slices.ContainsFunc(takes, func(take replay.Take) bool { return campaign.IsFar(take.Stage) })
}

// repeat gives a take's inputs to the run's own stage of that name. A take of the wrong sort enters nothing.
func repeat(run *expedition.Run, take *replay.Take) {
	d, landing, _ := campaign.FarDestination(take.Stage)
	stage := run.Stage(d)
	switch {
	case landing && take.Descent != nil:
		descent := attempt.NewDescent(run.Landing(), run.Ledger())
		descent.SetGuidance(take.Standing.Landed != expedition.Soft) // no take records it, and it can only forfeit
		for _, command := range take.Descent.Commands {
			descent.Step(command)
		}
		descent.Restart()
	case landing:
	case stage.Board != nil && take.Repair != nil:
		repair := attempt.NewRepair(stage, stage.Board.Puzzle(), run.Ledger())
		for _, in := range take.Repair.Inputs {
			repair.Give(in)
		}
	case stage.Simulation != nil && take.Simulation != nil:
		simulation := attempt.NewSimulation(stage, run.Ledger())
		for _, in := range take.Simulation.Moves {
			simulation.Give(in)
		}
		repeatFlight(simulation.Flight, &take.Simulation.Flight, func(aim orbit.Aim) { simulation.Ignite(aim) })
	case stage.Leg != nil && take.Flight != nil:
		flight := attempt.NewFlight(stage, run.Ledger())
		repeatFlight(flight, take.Flight, flight.Ignite)
	}
}

func repeatFlight(flight *attempt.Flight, flown *replay.Flight, ignite func(orbit.Aim)) {
	if !flight.Sky.Reaches(flown.Plan.Aim) {
		return
	}
	ignite(flown.Plan.Aim)
	for _, burn := range flown.Plan.Corrections {
		flight.Correct(burn)
	}
	if flown.GivenUpAfter > 0 {
		flight.GiveUp(flight.Sky.IgnitionStep(flown.Plan.Aim) + flown.GivenUpAfter)
	}
	flight.Finish()
}
