package game_test

import (
	"math"
	"testing"

	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/screen/deep"
	"outbound/core/screen/flight"
	"outbound/core/screen/scene"
)

func TestAHandMadeRunIsWatchedAndResumedWithoutHarm(t *testing.T) {
	t.Parallel()
	const huge = math.MaxInt
	leg := chapters.Legs()[0]
	for n, stage := range []string{"far/", "far/000001/1000/4", "far/000001/1/1/land", "far/000001/1/2/land", "far/-00001/0/9", "far/000001/99999999999999999999/1"} {
		take := replay.Take{Stage: stage, Flight: &replay.Flight{Leg: leg.Leg, Plan: orbit.Plan{Aim: leg.Opening}}}.Sealed()
		edition := replay.Edition(n) % (replay.PresentEdition + 1)
		league := progress.LeagueOf(edition)
		take.Standing = replay.Standing{
			Edition: edition, Stop: huge, Fuel: huge, Distance: huge, Modules: huge, Paid: huge, Orbiting: true,
			Streak: huge, Misses: huge, Landed: huge, Drained: huge,
		}
		data := replay.Encode([]replay.Take{take, take})

		b := player(t, progress.Progress{Expedition: progress.Expedition{Began: huge, Seed: 1, League: league, Replay: string(data)}})
		b.Click(text.DeepSpace)
		b.Click(text.LastRun)
		on[*deep.End](t, b)
		b.Wait(2 * scene.TickRate)
		if !finite(draw(b)) || len(b.Game.Progress().Table(league)) > 0 {
			t.Errorf("%s: its end is not drawn, or it scores", stage)
		}

		b.Game.Open(data)
		on[*flight.Watching](t, b)
		b.Game.Settle()
		b.Wait(scene.TickRate)
		if !says(b, text.OtherStage.Ko) || !finite(draw(b)) {
			t.Errorf("%s: it is not drawn, or not labelled", stage)
		}
	}
}
