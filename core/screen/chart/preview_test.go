package chart

import (
	"math"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
)

// eachSample calls test with some seeded settings of every leg.
func eachSample(t *testing.T, test func(id string, sky *orbit.Sky, aim orbit.Aim)) {
	t.Helper()
	random := exact.Rand(5)
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil {
			continue
		}
		sky := orbit.NewSky(&stage.Leg.Leg)
		test(stage.ID, sky, stage.Leg.Par)
		for range 20 {
			test(stage.ID, sky, sky.Setting(random.Intn(sky.Settings())))
		}
	}
}

func TestPreviewShowsTheSecondBurnUnlessTheFlightEndsFirst(t *testing.T) {
	var preview Preview
	eachSample(t, func(id string, sky *orbit.Sky, aim orbit.Aim) {
		preview.Predict(sky, orbit.Plan{Aim: aim}, sky.IgnitionStep(aim))
		if sky.HasSecondBurn() && preview.Outcome == orbit.Flying && !preview.showsBurn() {
			t.Errorf("%s %v: the preview ends at step %d, before the burn at %d (limit %d)", id, aim, preview.Step, sky.BurnStep(aim), sky.PreviewSteps)
		}
	})
}

func TestCruxIsMarkedWhereItsFigureWasMeasured(t *testing.T) {
	eachSample(t, func(id string, sky *orbit.Sky, aim orbit.Aim) {
		track := new(orbit.Track)
		track.Fly(sky, orbit.Plan{Aim: aim})
		crux := Study(track).Crux
		drawn := Position(track, crux.Moment).Sub(sky.BodyAt(crux.Body, crux.Moment).Pos).Len()
		if !(math.Abs(drawn-crux.Distance) < 0.02*sky.ViewRadius) {
			t.Errorf("%s %v: the mark is %v from its goal, and the figure %v", id, aim, drawn, crux.Distance)
		}
	})
}

// BenchmarkPredict times what one turn of a dial costs on each leg, with the advice on a plan that just misses.
func BenchmarkPredict(b *testing.B) {
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil {
			continue
		}
		b.Run(stage.ID, func(b *testing.B) {
			sky := orbit.NewSky(&stage.Leg.Leg)
			plan := orbit.Plan{Aim: stage.Leg.Par}
			plan.Aim[orbit.Direction] = max(plan.Aim[orbit.Direction]-6, 0)
			var preview Preview
			var spare Rehearsal
			b.ReportAllocs()
			for b.Loop() {
				preview.Predict(sky, plan, sky.IgnitionStep(plan.Aim))
				preview.Outlook.Remedy(plan, &spare)
			}
		})
	}
}
