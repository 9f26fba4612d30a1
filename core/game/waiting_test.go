package game_test

import (
	"testing"

	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
)

func TestARunThatAnotherWindowDisplacedCanBeTakenUp(t *testing.T) {
	other := player(t, progress.Progress{})
	other.Venture(bot.SeedOffering(deepspace.Wreck))
	other.Arrive(0)
	theirs := other.Game.Progress().Expedition
	unreadable := progress.Expedition{Began: 1, Replay: "over"}

	saved := progress.Progress{Waiting: []progress.Expedition{unreadable, theirs}}
	expedition.Begin(&saved, 77, 5)
	ours := saved.Expedition
	b := player(t, saved)
	b.OpenDeepSpace()
	b.Click(text.OtherRun)
	if run := b.AwaitParts(); run == nil || run.Stop != 1 || run.Over() {
		t.Fatal("it does not go on from its second stop")
	}
	if now := b.Game.Progress(); now.Expedition != theirs || len(now.Waiting) != 1 || now.Waiting[0] != ours {
		t.Errorf("the two have not changed places: %d wait", len(now.Waiting))
	}
}
