package game

import (
	"outbound/core/descent"
	"outbound/core/progress"
	"outbound/core/replay"
	"outbound/core/scene"
	"outbound/core/scene/flight"
	"outbound/core/scene/landing"
	"outbound/core/sites"
	"outbound/core/sound"
	"outbound/core/text"
)

// record keeps a finished attempt, and so autosaves.
func (g *Game) record(take replay.Take, score progress.Score) {
	g.progress.Edit(take.Stage).Add(score)
	g.takes = append(g.takes, take)
	g.output.Progress, g.output.Recorded = true, true
}

func (g *Game) recordFlight(take replay.Take, score progress.Score, entry descent.Entry) {
	if g.record(take, score); score.Medal != progress.NoMedal {
		g.progress.Edit(take.Stage).Entry = entry
	}
}

// play fades to the nth stage of the voyage, or after the last to the final log.
func (g *Game) play(n int) { g.show(func() scene.Scene { return g.voyageStage(n) }) }

func (g *Game) voyageStage(n int) scene.Scene {
	if n == len(g.route) {
		return g.finale()
	}
	stage, onward := g.route[n], func() { g.play(n + 1) }
	g.music = sound.Chapter1 + sound.Piece(stage.Chapter)
	if stage.Leg == nil {
		return g.landing(stage.ID, stage.Heading, sites.Body(stage.Chapter), g.progress.Of(g.route[n-1].ID).Entry, onward)
	}
	return flight.New(flight.Setup{
		Leg: stage.Leg, Heading: stage.Heading, Lands: g.route[n+1].Leg == nil, Teaches: n == 0,
		Ended: g.recordFlight, Onward: onward,
	})
}

func (g *Game) landing(id string, heading text.Phrase, body sites.Body, entry descent.Entry, onward func()) scene.Scene {
	g.music = sound.Chapter1 + sound.Piece(body)
	return landing.New(landing.Setup{ID: id, Heading: heading, Body: body, Site: sites.New(body), Entry: entry, Ended: g.record, Onward: onward})
}
