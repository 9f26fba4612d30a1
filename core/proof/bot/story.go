package bot

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/screen/starmap"
	"outbound/core/screen/story"
)

// passStory returns the key that gets past an arrival, a lift-off or the map before one, if one is showing.
func (b *Bot) passStory() input.Keys {
	switch b.Game.Scene().(type) {
	case *story.Arrival, *story.LiftOff, *starmap.Map:
		return input.Space
	}
	return 0
}

// OpenOnMap goes from the title to any stage by way of the map, as a player who has come that far.
func (b *Bot) OpenOnMap(id string) {
	route := campaign.New()
	for n, stage := range route.All {
		if stage.ID == id {
			b.Game.Progress().Edit(route[n].ID).Skipped = true
		}
	}
	b.Wait(1)
	b.Click(text.Route)
	b.departFor(id)
}

// departFor walks along the map to a stage, and starts it.
func (b *Bot) departFor(id string) {
	m, ok := Await[*starmap.Map](b, "the map")
	if !ok {
		return
	}
	key := input.Left
	if comesBefore(m.Chosen().ID, id) {
		key = input.Right
	}
	b.Until("the stop "+id, func() bool { return m.Chosen().ID == id }, b.tapping(func() input.Keys { return key }))
	b.Hold(0)
	b.Click(text.Depart)
}

// comesBefore reports whether one stop is nearer to Earth than another, in the map's order.
func comesBefore(one, other string) bool {
	for _, stage := range campaign.New().All {
		if stage.ID == one || stage.ID == other {
			return stage.ID == one
		}
	}
	return false
}
