package game

import (
	"math"
	"slices"
	"testing"

	"outbound/core/base/input"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
)

// idleWorker notes the ticks that it is given in each frame.
type idleWorker struct{ given []float64 }

func (*idleWorker) Step(scene.Tick)      {}
func (*idleWorker) Draw(scene.View)      {}
func (w *idleWorker) Work(ticks float64) { w.given = append(w.given, ticks) }

func TestLongWorkIsSpreadEvenlyOverFramesAndNeverCatchesUp(t *testing.T) {
	for hertz, share := range map[int]float64{10: 1, 60: 1, 144: 60.0 / 144, 240: 0.25} {
		g, worker := New(progress.Progress{}, nil, nil), &idleWorker{}
		g.screens.enter(visit{scene: worker})
		for range hertz {
			g.Advance(1/float64(hertz), input.State{})
		}
		uneven := slices.ContainsFunc(worker.given, func(ticks float64) bool { return math.Abs(ticks-share) > 1e-9 })
		if len(worker.given) != hertz || uneven {
			t.Errorf("a second at %d Hz gives %v", hertz, worker.given)
		}
	}
}
