package game

import (
	"slices"

	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
	"outbound/core/landing/pilot"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/replay"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
)

// demonstrate fades to the title's demonstration. Recording it takes longer than a frame, so a goroutine does that during the fade.
func (o *order) demonstrate() {
	var takes []replay.Take
	recorded := make(chan struct{})
	go func() {
		takes = demonstration(o.route)
		close(recorded)
	}()
	o.game.screens.show(func() visit {
		<-recorded
		return o.watch(takes, 0, idling, scene.Title.Place())
	})
}

// demonstration records the first simulation, the way to the first landing at par, and the ace's descent from that arrival.
func demonstration(route campaign.Route) []replay.Take {
	n := slices.IndexFunc(route, campaign.Stage.Lands)
	leg := route[n-1].Leg
	down := attempt.NewDescent(attempt.LandingAfterPar(route, n), attempt.Scratch())
	down.Fly(new(pilot.Ace))
	return []replay.Take{
		demonstratedSimulation(route),
		replay.Take{Stage: leg.ID, Flight: &replay.Flight{Leg: leg.Leg, Plan: orbit.Plan{Aim: leg.Par}}}.Sealed(),
		down.Take(),
	}
}

// demonstratedSimulation pushes the first simulation's words as its hint would, and flies at par.
func demonstratedSimulation(route campaign.Route) replay.Take {
	stage := route[slices.IndexFunc(route, func(s campaign.Stage) bool { return s.Simulation != nil })]
	ledger := attempt.Scratch()
	simulation := attempt.NewSimulation(stage, ledger)
	study := laws.NewStudy(simulation.Model, repair.HintMemory)
	study.Seek(simulation.Game)
	study.Finish()
	for _, move := range study.Moves() {
		simulation.Give(replay.Input(move))
	}
	simulation.Ignite(stage.Simulation.Par)
	simulation.Finish()
	return ledger.Run.Takes[0]
}
