package game

import (
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/screen/deep"
	"outbound/core/screen/scene"
)

// Settle waits for whatever is being generated in the background, so that a bot sees the same on any machine.
func (g *Game) Settle() {
	if run := g.order.expedition; run != nil {
		run.Scout.Settle()
	}
	if origin := g.screens.visit.provenance.origin; origin != nil {
		origin.Settle()
	}
}

// Expedition returns the saved run, and nil if none has ever begun.
func (o *order) Expedition() *expedition.Run {
	if o.expedition == nil || !o.expedition.Current() {
		o.expedition = expedition.Resume(o.Progress())
	}
	return o.expedition
}

// deepStop returns the run's present stop, or its end.
func (o *order) deepStop(lastSeen int) visit {
	run := o.Expedition()
	switch {
	case run == nil:
		return o.visit(scene.DeepSpace.Place())
	case run.Over():
		return visit{scene: deep.NewEnd(o, run), music: sound.Ending}
	}
	return visit{scene: deep.NewStop(o, run, lastSeen), music: sound.Chapter4}
}

// Venture fades to a stage of the run, which leads back to a stop or, from a world's capture, down to it.
func (o *order) Venture(stage campaign.Stage) { o.venture(o.expedition, stage, o.expedition.Stop) }

func (o *order) venture(run *expedition.Run, stage campaign.Stage, from int) {
	back := o.goer(scene.Place{Screen: scene.DeepStop, At: from})
	onward := func() {
		if stage.ThenLands && run.Stop > from && run.Current() {
			o.venture(run, run.Landing(), from)
			return
		}
		back()
	}
	// The voyage's pieces take turns, so that a long run is not one loop.
	music := [...]sound.Piece{sound.Chapter4, sound.Chapter1, sound.Chapter2, sound.Chapter3}[from%4]
	o.game.screens.show(func() visit {
		v := o.stage(stage, run.Ledger(), onward, text.Back, back)
		v.music = music
		v.stakes = deep.Stakes(run, stage.ID)
		v.tank = v.stakes
		v.exitLabel, v.exit = text.ToStop, back
		return v
	})
}

// offerSeed shows the seed of a pasted result line.
func (o *order) offerSeed(seed int) {
	if !deep.Open(o.Progress(), o.route) {
		o.Notify(text.DeepLocked)
		return
	}
	o.Notify(text.SeedOffered)
	o.game.screens.redirect(func() visit { return o.visit(scene.Place{Screen: scene.DeepSeed, At: seed}) })
}
