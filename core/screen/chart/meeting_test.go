package chart

import (
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

func TestRemedyGoesByHowTheVelocitiesDiffer(t *testing.T) {
	for want, probe := range map[text.Phrase]exact.Vec{
		text.Overtook: {X: 1.6, Y: 0.2}, text.Overtaken: {X: 0.4, Y: -0.2}, text.MetHeadOn: {X: -0.8},
		text.ClimbedSteeply: {X: 1.2, Y: 0.7}, text.FellSteeply: {X: 0.8, Y: -0.7}, text.RushedPast: {Y: 9},
	} {
		if got := (Meeting{Probe: probe, Target: exact.Vec{X: 1}, Outward: exact.Vec{Y: 1}}).Remedy(); got != want {
			t.Errorf("at %v it says %q, want %q", probe, got.En, want.En)
		}
	}
}

func TestForecastAgreesWithTheVerdict(t *testing.T) {
	random := exact.Rand(1)
	forecasts := map[orbit.Failure]int{}
	var preview Preview
	var track orbit.Track
	for _, leg := range append(legs.InnerPlanets(), legs.EarthAndMoon()...) {
		sky := orbit.NewSky(&leg.Leg)
		for range 120 {
			plan := orbit.Plan{Aim: sky.Setting(random.Intn(sky.Settings()))}
			preview.Predict(sky, plan, sky.IgnitionStep(plan.Aim))
			if !preview.Outlook.Reading.Met() {
				continue
			}
			track.Fly(sky, plan)
			failure, _ := track.Failure()
			forecasts[failure]++
			slow := preview.Forecast <= sky.CaptureSpeed
			if failure == orbit.NoFailure && !slow || failure == orbit.TooFast && slow {
				t.Errorf("%s at %v: forecast %v against a limit of %v, and failure %d", leg.ID, plan.Aim, preview.Forecast, sky.CaptureSpeed, failure)
			}
		}
	}
	if forecasts[orbit.NoFailure] == 0 || forecasts[orbit.TooFast] == 0 {
		t.Errorf("the sample's forecasts, by failure, are only %v", forecasts)
	}
}
