package bot

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/screen/flight"
	"outbound/core/screen/repair"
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

// FollowHints wins a board by asking for a hint before every move.
func (b *Bot) FollowHints(s *repair.Scene) { b.FollowHintsBy(input.Hint, s) }

// FollowHintsBy is FollowHints with the key of either kind of hint.
func (b *Bot) FollowHintsBy(key input.Keys, s *repair.Scene) {
	b.followHints(key, s, "the win", s.Game().Won)
}

// followHints asks for a hint before every move, until a condition holds.
func (b *Bot) followHints(key input.Keys, s *repair.Scene, what string, condition func() bool) {
	b.Until(what, condition, b.tapping(func() input.Keys {
		if move, ok := s.Hinted(); ok {
			return repair.MoveKeys(move)
		}
		return key
	}))
	b.Hold(0)
}

// Clear plays a stage and goes on from it: a leg at par, a board by its hints, and landings by hand and by
// the assist in turn.
func (b *Bot) Clear(stage campaign.Stage) {
	if stage.Leg != nil {
		if s, ok := Await[*flight.Scene](b, "the leg "+stage.ID); ok {
			if stage.Place == 1 {
				b.fumble(s)
			}
			b.Fly(s, stage.Leg.Par)
			b.leave(s.ThenLands)
		}
		return
	}
	if stage.Simulation != nil {
		b.clearSimulation(stage)
		return
	}
	if stage.Board != nil {
		if s, ok := Await[*repair.Scene](b, "the board "+stage.ID); ok {
			b.FollowHints(s)
			b.leave(false)
		}
		return
	}
	b.clearLanding(stage)
}

func (b *Bot) leave(toLanding bool) {
	if toLanding {
		b.Click(text.Land)
	} else {
		b.Click(text.Next)
	}
}

// Resume goes from the title to the nth stage, as a player who has passed the one before.
func (b *Bot) Resume(n int) {
	if n == 0 {
		b.Begin()
		return
	}
	b.Game.Progress().Edit(campaign.New()[n-1].ID).Skipped = true
	if route := campaign.New(); n < len(route) && route[n].Interlude {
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
		b.Until("the end of the log", s.Done, handsOff)
	}
}
