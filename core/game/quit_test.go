package game

import (
	"testing"

	"outbound/core/base/input"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

// underWay is a screen with an attempt that only leaving it records.
type underWay struct {
	scene.Scene
	progress *progress.Progress
}

func (s underWay) Close() { s.progress.Edit("moon").Add(progress.Score{}) }

func TestQuittingWaitsForWhatLeavingTheScreenRecords(t *testing.T) {
	g := New(progress.Progress{}, nil, nil)
	g.screens.enter(visit{scene: underWay{g.Scene(), g.Progress()}})
	advance := func(pending bool) Output {
		g.SetSaving(pending, nil)
		return g.Advance(1.0/scene.TickRate, input.State{Width: gfx.DesignWidth, Height: gfx.DesignHeight})
	}
	g.Quit()
	g.Quit()
	if out := advance(false); !out.Progress || out.Quit || g.progress.Of("moon").Attempts != 1 {
		t.Fatalf("it gives %+v, with %+v", out, g.progress.Records)
	}
	if advance(true).Quit {
		t.Error("it quits before the write is done")
	}
	if !advance(false).Quit {
		t.Error("it goes on after the write is done")
	}
}
