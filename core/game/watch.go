package game

import (
	"cmp"

	"outbound/core/content/chapters"
	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/replay"
	"outbound/core/screen/deep"
	"outbound/core/screen/flight"
	"outbound/core/screen/landing"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/screen/simulator"
)

// mayShow reports whether the nth take may be shown, and tells the player if not.
// One with a board is checked while it plays.
func (o *order) mayShow(takes []replay.Take, n int) bool {
	if takes[n].Repair != nil || takes[n].Simulation != nil {
		return true
	}
	tick := takes[n].FirstDifference()
	if tick != 0 {
		o.notifyDifference(n, tick)
	}
	return tick == 0
}

func (o *order) notifyDifference(take, tick int) {
	o.Notify(text.Both(func(p *text.Printer) string { return p.Say(text.ReplayDiffers, p.Count(take+1), p.Count(tick)) }))
}

// watch plays the takes from the nth on, checking each further one just before it is shown.
func (o *order) watch(takes []replay.Take, n int, why role, back scene.Place) visit {
	take := &takes[n]
	origin := campaign.OriginOf(take)
	stage := watchedStage(take, origin.Stage)
	stage.Heading = text.DemoLine
	if why == watching {
		stage.Heading = text.Both(func(p *text.Printer) string { return p.Say(text.ReplayLine, p.Count(n+1), p.Count(len(takes))) })
	}
	onward := func() {
		if n+1 == len(takes) || !o.mayShow(takes, n+1) {
			o.Go(back)
			return
		}
		o.game.screens.show(func() visit { return o.watch(takes, n+1, why, back) })
	}
	differs := func(tick int) {
		o.notifyDifference(n, tick)
		o.Go(back)
	}

	v := visit{role: why, provenance: provenance{take: take, origin: origin}}
	if back.Screen == scene.DeepStop {
		v.exitLabel, v.exit = text.RunOver, o.goer(back)
	}
	if take.OnExpedition() {
		v.tank = deep.Watched(takes, n)
		stage.Name = cmp.Or(origin.Stage.Name, stage.Name)
	}
	switch {
	case take.Repair != nil:
		v.scene = repair.Watch(attempt.NewRepairReplay(stage, take), differs, onward)
	case take.Simulation != nil:
		v.scene = simulator.Watch(attempt.NewSimulationReplay(stage, take), differs, onward)
	case take.Descent != nil:
		v.scene = landing.Watch(attempt.NewDescentReplay(stage, take), onward)
	default:
		v.scene = flight.Watch(attempt.NewFlightReplay(stage, take.Flight), onward)
	}
	return v
}

// watchedStage returns a take's own stage, with the words and the sky of this release's stage of that name.
func watchedStage(take *replay.Take, known campaign.Stage) campaign.Stage {
	stage := campaign.Stage{ID: take.Stage, Chapter: chapters.Beyond()}
	switch {
	case take.Repair != nil && known.Board != nil:
		stage.Name = known.Name
	case take.Repair != nil:
		stage.Name = text.Named(take.Repair.Board.Name)
	case take.Simulation != nil:
		return campaign.WatchedSimulation(take, known)
	case take.Descent != nil:
		body := take.Descent.Body
		stage.Chapter, stage.Name = campaign.Setting(body), campaign.LandingName(body)
	default:
		leg := &legs.Leg{ID: take.Stage, Name: text.DeepSpace, Leg: take.Flight.Leg}
		if known.Leg != nil {
			leg.Name, leg.Briefing = known.Leg.Name, known.Leg.Briefing
			stage.Chapter = known.Chapter
		} else if !campaign.IsDeep(leg.ID) {
			leg.Name = text.Both(func(p *text.Printer) string { return p.Name(leg.Bodies[leg.Target].Kind) })
		}
		stage.Leg, stage.Name = leg, leg.Name
	}
	return stage
}

// Watch fades to a replay, which leads back to a place.
func (o *order) Watch(takes []replay.Take, back scene.Place) {
	if o.mayShow(takes, 0) {
		o.game.screens.redirect(func() visit { return o.watch(takes, 0, watching, back) })
	}
}
