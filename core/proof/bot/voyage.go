package bot

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/screen/story"
)

// Begin goes from the title through the intro to the first leg.
func (b *Bot) Begin() {
	b.Click(text.Begin)
	for range text.Intro {
		b.TurnPage()
	}
}

// TurnPage finishes an intro page and goes on from it.
func (b *Bot) TurnPage() {
	Await[*story.Intro](b, "the intro")
	b.Wait(1)
	b.Press(input.Space)
	b.Press(input.Space)
}

// Clear plays a stage and goes on from it.
func (b *Bot) Clear(stage campaign.Stage) {
	switch {
	case stage.Leg != nil:
		b.clearLeg(stage)
	case stage.Simulation != nil:
		b.clearSimulation(stage)
	case stage.Board != nil:
		b.clearBoard(stage)
	default:
		b.clearLanding(stage)
	}
}

// Resume goes from the title to the nth stage, as a player who has passed the one before.
func (b *Bot) Resume(n int) {
	if n == 0 {
		b.Begin()
		return
	}
	route := campaign.New()
	b.Game.Progress().Edit(route[n-1].ID).Skipped = true
	if n < len(route) && route[n].Interlude {
		b.Game.Progress().Edit(route[n].ID)
	}
	b.Wait(1)
	b.Click(text.Continue)
}

// Travel plays from the title until the given number of stages are behind it.
func (b *Bot) Travel(stages int) {
	b.Begin()
	for _, stage := range campaign.New()[:stages] {
		b.Clear(stage)
	}
}

// Voyage plays from the title to the end of the final log.
func (b *Bot) Voyage() {
	b.Travel(len(campaign.New()))
	if s, ok := Await[*story.Finale](b, "the final log"); ok {
		b.WaitFor("the end of the log", s.Done)
	}
}
