package campaign

import (
	"testing"

	"outbound/core/player/progress"
)

func TestAnInterludeBarsNoStageButIsResumed(t *testing.T) {
	route, interludes := New(), 0
	for n, stage := range route {
		if !stage.Interlude {
			continue
		}
		interludes++
		p := new(progress.Progress)
		check := func(when string, resumed int) {
			if route.Reached(p) != n+1 || route.Resumed(p) != resumed {
				t.Errorf("%s, %s: reached %d and resumed %d, want %d and %d", stage.ID, when, route.Reached(p), route.Resumed(p), n+1, resumed)
			}
		}
		p.Edit(route[n-1].ID).Add(progress.Score{Medal: progress.Bronze})
		check("in a save that is older than it", n+1)
		p.Edit(stage.ID)
		check("once it is begun", n)
		p.Edit(stage.ID).Skipped = true
		check("once it is skipped", n+1)
		p.Edit(stage.ID).Skipped = false
		p.Edit(route[n+1].ID).Add(progress.Score{})
		check("once the next leg is tried", n+1)
	}
	if interludes != 3 || route.Reached(new(progress.Progress)) != 0 {
		t.Errorf("there are %d interludes, and a new voyage starts at %d", interludes, route.Reached(new(progress.Progress)))
	}
}
