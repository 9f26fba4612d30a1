package game_test

import (
	"testing"

	"outbound/core/content/text"
	"outbound/core/player/progress"
	"outbound/core/screen/deep"
	"outbound/core/screen/scene"
)

func TestWatchingARunLeadsBackToItsLog(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.WinMedal()
	b.Click(text.EndRun)
	b.Click(text.EndRun)
	b.Wait(4 * scene.TickRate)
	b.Click(text.WatchRun)
	b.Wait(scene.TickRate)
	b.Click(text.Menu)
	b.Click(text.RunOver)
	on[*deep.End](t, b)
}
