package sites

import (
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
)

func TestARunOpensGentlyAndSetsEveryTaskOnce(t *testing.T) {
	openings := map[task]bool{}
	for run := range uint32(3) {
		var set []task
		for nth := range tasks {
			body := FarInTurn(run, nth, float64(nth)/float64(len(tasks)))
			site := build(t, body)
			_, cave := site.Porch()
			if nth < 3 && len(site.Flows) > 0 || nth < 6 && (cave || site.Fountain() != nil) {
				t.Errorf("run %d: world %d is too hard for its place", run, nth)
			}
			if !body.Thrifty() || slices.Contains(set, body.task()) {
				t.Errorf("run %d: world %d is of another season, or repeats a task", run, nth)
			}
			set = append(set, body.task())
		}
		openings[set[0]] = true
	}
	if len(openings) < 2 {
		t.Error("every run opens alike")
	}
}

func TestBrakingLateLeavesMoreOfARationedTank(t *testing.T) {
	const flights = 24
	timid := pilot.Style{Thrust: 0.62, Beyond: 0.15}
	random := exact.Rand(4)
	var bold, early, assisted []float64
	for n := range flights {
		entry := captured(&random)
		start := descent.Handover(ForEntry(FarInTurn(uint32(n), n%len(tasks), 0.5), entry), entry)
		percentLeft := func(p pilot.Pilot) float64 { return 100 * pilot.Fly(start, p).Fuel / start.Site.Tank }
		bold = append(bold, percentLeft(pilot.NewLagged(pilot.Bold)))
		early = append(early, percentLeft(pilot.NewLagged(timid)))
		assisted = append(assisted, percentLeft(new(pilot.Assist)))
	}
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[flights/2] }
	t.Logf("braking late leaves %.0f%%, braking early %.0f%%, and the assist %.0f%%", median(bold), median(early), median(assisted))
	if median(bold) > 55 || median(bold)-median(early) < 10 || median(assisted) > 15 {
		t.Error("want 55% at most, 10 points less, and 15% at most")
	}
}

func TestTheSteepestArrivalLeavesTimeToAim(t *testing.T) {
	for nth := range tasks {
		body := FarInTurn(7, nth, 0.5)
		entry := body.Eased(descent.CaptureBurn(0.1, 1))
		start := descent.Handover(ForEntry(body, entry), entry)
		if braking, _ := pilot.Brake(&start); braking.Seconds < 3 {
			t.Errorf("world %d: the braking burn is due in %.1f s", nth, braking.Seconds)
		}
		if body.World().Destination.Landmark.Findings()[0].Ko == "" {
			t.Errorf("world %d: there is nothing to find", nth)
		}
	}
}

// A stored run is paid again by the share of the tank that was left.
func TestARunsWorldsAndTanksAreTheSameEverywhere(t *testing.T) {
	var hash exact.Hash
	for nth := range len(tasks) + 1 {
		body := FarInTurn(7, nth, 0.5)
		hash = hash.Int(int(body)).Floats(ForEntry(body, Trials()[1].Entry).Tank)
	}
	if want := exact.Hash(0xaed310cafe74a5ad); hash != want {
		t.Errorf("got %#x, want %#x", hash, want)
	}
}
