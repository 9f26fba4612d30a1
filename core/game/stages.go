package game

import (
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/screen/flight"
	"outbound/core/screen/landing"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/screen/simulator"
	"outbound/core/screen/starmap"
	"outbound/core/screen/story"
)

func (o *order) ledger() attempt.Ledger {
	return attempt.Ledger{Progress: o.Progress(), Run: &o.game.run, Route: o.route}
}

// unscoredLedger adds takes to the replay, and leaves no mark on the progress.
func (o *order) unscoredLedger() attempt.Ledger {
	ledger := attempt.Scratch()
	ledger.Run = &o.game.run
	return ledger
}

// voyage returns the nth stage of the route, or after the last the final log.
func (o *order) voyage(n int) visit {
	if n == len(o.route) {
		return visit{scene: story.NewFinale(o, o.route), music: sound.Ending}
	}
	stage := o.route.Prepared(o.Progress(), o.route[n])
	if stage.Interlude {
		o.Progress().Edit(stage.ID) // its record brings Continue back to it
	}
	onward := o.arriving(stage, o.after(n))
	skip := func() {
		o.Progress().Edit(stage.ID).Skipped = true
		onward()
	}
	v := o.stage(stage, o.ledger(), onward, text.Skip, skip)
	v.exitLabel, v.exit = text.Route, o.goer(starmap.PlaceOf(o.route, n))
	return v
}

// Play fades to a stage that is played by itself.
func (o *order) Play(stage campaign.Stage, then scene.Place) {
	names := [...]text.Phrase{scene.Voyage: text.BackToPath, scene.Map: text.Route, scene.Trials: text.Trials, scene.Repairs: text.RepairMenu}
	o.game.screens.show(func() visit {
		back := o.goer(then)
		v := o.stage(stage, o.ledger(), o.arriving(stage, then), text.Back, back)
		v.exitLabel, v.exit = names[then.Screen], back
		return v
	})
}

// stage returns the screen that plays a stage. Only a board, a simulation or an expedition's leg can be left without a win.
func (o *order) stage(stage campaign.Stage, ledger attempt.Ledger, onward func(), leaveLabel text.Phrase, leave func()) visit {
	v := visit{role: playing, music: stage.Chapter.Music}
	switch {
	case stage.Leg != nil:
		leg := flight.New(attempt.NewFlight(stage, ledger), onward)
		leg.Leave = leave
		leg.Resume()
		v.scene = leg
	case stage.Simulation != nil:
		simulation := attempt.NewSimulation(stage, ledger)
		v.scene = simulator.New(simulator.Setup{Attempt: simulation, Onward: onward, LeaveLabel: leaveLabel, Leave: leave})
	case stage.Landing != nil:
		v.scene = landing.New(attempt.NewDescent(stage, ledger), onward)
	default:
		board := attempt.NewRepair(stage, stage.Board.Puzzle(), ledger)
		v.scene = repair.New(repair.Setup{Attempt: board, Onward: onward, LeaveLabel: leaveLabel, Leave: leave})
	}
	return v
}
