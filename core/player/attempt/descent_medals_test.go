package attempt

import (
	"fmt"
	"math"
	"os"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/sites"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

// forEachLanding runs a test on each of the voyage's landings: from par's arrival, from the
// trials' entries, and from some seeded ones out of all that capture allows.
func forEachLanding(t *testing.T, seeded int, test func(t *testing.T, arrivals []campaign.Stage)) {
	route := campaign.New()
	for n, stage := range route {
		if !stage.Lands() {
			continue
		}
		arrivals := []campaign.Stage{LandingAfterPar(route, n)}
		add := func(entry descent.Entry) {
			stage.Landing = &campaign.Landing{Body: stage.Landing.Body, Entry: entry}
			arrivals = append(arrivals, stage)
		}
		for _, trial := range sites.Trials() {
			add(trial.Entry)
		}
		random := exact.Rand(stage.Landing.Body)
		for range seeded {
			arrival := exact.Polar(random.Range(0.45, 1.05), random.Range(0, math.Pi))
			add(descent.CaptureBurn(arrival.X, arrival.Y))
		}
		t.Run(stage.ID, func(t *testing.T) {
			t.Parallel()
			test(t, arrivals)
		})
	}
}

func flown(stage campaign.Stage, p pilot.Pilot) *Descent {
	d := NewDescent(stage, Scratch())
	d.Fly(p)
	return d
}

func describe(d *Descent) string {
	return fmt.Sprintf("from %+v: outcome %d, arrived %v, medal %d", d.Stage.Landing.Entry, d.Lander.Outcome, d.Lander.Arrived(), d.Award.Medal)
}

func TestNoArrivalFallsOnTheDestination(t *testing.T) {
	forEachLanding(t, 300, func(t *testing.T, arrivals []campaign.Stage) {
		for _, stage := range arrivals {
			site := stage.Site()
			pad, _ := site.Destination()
			end := pilot.Fly(descent.Handover(site, stage.Landing.Entry), new(pilot.None))
			miss := math.Abs(exact.Wrap(end.BodyAngle()-site.PadAngle(pad))) * site.Radius
			if end.Outcome != descent.Lost && miss < site.PadHalf(pad)+10 {
				t.Errorf("from %+v it falls %.0f m from the destination", stage.Landing.Entry, miss)
			}
		}
	})
}

// Guidance is not switched on here, so it is not the aid that costs the medal.
func TestThrustOnTheCueEarnsAtMostBronze(t *testing.T) {
	forEachLanding(t, 5, func(t *testing.T, arrivals []campaign.Stage) {
		for _, stage := range arrivals {
			if d := flown(stage, new(pilot.OnCue)); d.Award.Medal > progress.Bronze {
				t.Error(describe(d))
			}
		}
	})
}

func TestThrustOnTheCueStillLandsADropOnTheMoon(t *testing.T) {
	stage := campaign.TrialStage(sites.Moon, 0)
	stage.Landing.Entry = descent.Entry{}
	if d := flown(stage, new(pilot.OnCue)); d.Award.Medal != progress.Bronze {
		t.Error(describe(d))
	}
}

func TestTheAceAndALaggedPilotReachEveryDestination(t *testing.T) {
	forEachLanding(t, 15, func(t *testing.T, arrivals []campaign.Stage) {
		// A person tries again, and differently.
		tries := []pilot.Style{pilot.Careful, pilot.Bold, {Thrust: 0.85, Beyond: 0.05}, {Thrust: 0.92, Beyond: 0.2}, {Thrust: 0.92, Beyond: 0.05}, {Thrust: 0.85, Beyond: 0.3}}
		if arrivals[0].Site().Fountain() != nil {
			tries = tries[:1]
			for _, late := range []float64{0, -0.5, 0.5, -1, 1} {
				tries = append(tries, pilot.Style{Thrust: 0.85, Beyond: 0.05, Rides: true, Late: late})
			}
		}
		atOnce, golds := 0, 0
		for _, stage := range arrivals {
			d := flown(stage, new(pilot.Ace))
			if d.Award.Medal != progress.Gold || d.Lander.Used() != d.Bar().Par {
				t.Error("the ace", describe(d))
			}
			best := progress.NoMedal
			for n := 0; n < len(tries) && best < progress.Gold; n++ {
				d.Restart()
				d.Fly(pilot.NewLagged(tries[n]))
				best = max(best, d.Award.Medal)
				if n == 0 && d.Lander.Arrived() {
					atOnce++
				}
			}
			if best < progress.Silver {
				t.Error("the lagged pilot", describe(d))
			}
			if best == progress.Gold {
				golds++
			}
		}
		t.Logf("of %d arrivals, the lagged pilot reaches %d at once and earns gold from %d", len(arrivals), atOnce, golds)
		if min(atOnce, golds) < len(arrivals)*9/10 {
			t.Error("want nine tenths of both")
		}
	})
}

func TestGuidanceCostsGoldAfterTheMoon(t *testing.T) {
	for body := range sites.Count {
		d := NewDescent(campaign.TrialStage(body, 1), Scratch())
		if d.Guidance() != (body == sites.Moon) {
			t.Errorf("body %d opens with guidance %v", body, d.Guidance())
		}
		if body == sites.Moon {
			continue
		}
		d.SetGuidance(true)
		d.Step(descent.Command{})
		d.SetGuidance(false)
		d.Fly(new(pilot.Ace))
		if d.Award.Medal != progress.Silver {
			t.Error("after a glimpse,", describe(d))
		}
		d.Restart()
		d.Fly(new(pilot.Ace))
		if d.Award.Medal != progress.Gold {
			t.Error("without it,", describe(d))
		}
	}
}

func TestArrivingIsKeptSavedAndMerged(t *testing.T) {
	stage, ledger := campaign.TrialStage(sites.Mars, 0), Scratch()
	d := NewDescent(stage, ledger)
	for n, p := range []pilot.Pilot{new(pilot.Assist), new(pilot.Ace), new(pilot.Assist)} {
		d.Restart()
		d.Fly(p)
		if got := ledger.Progress.Of(stage.ID).Arrived; got != (n > 0) {
			t.Errorf("after descent %d, arrived is %v", n+1, got)
		}
	}
	saved, err := progress.Decode(ledger.Progress.Encode())
	var other progress.Progress
	other.Merge(saved)
	if err != nil || !other.Of(stage.ID).Arrived {
		t.Errorf("saved and merged, the record is %+v: %v", other.Of(stage.ID), err)
	}
}

func TestAVoyageOfTheFirstReleaseCanStillLand(t *testing.T) {
	data, err := os.ReadFile("../progress/testdata/v1-finished.save")
	if err != nil {
		t.Fatal(err)
	}
	saved, err := progress.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	route := campaign.New()
	for _, stage := range route {
		if !stage.Lands() {
			continue
		}
		stage = route.Prepared(&saved, stage)
		if d := flown(stage, new(pilot.Assist)); d.Lander.Outcome != descent.Landed {
			t.Error(stage.ID, "the assist", describe(d))
		}
		if d := flown(stage, pilot.NewLagged(pilot.Careful)); !d.Lander.Arrived() {
			t.Error(stage.ID, "the lagged pilot", describe(d))
		}
	}
}

func TestTheBestArrivalIsKeptAndBeaten(t *testing.T) {
	stage, ledger := campaign.TrialStage(sites.Moon, 1), Scratch()
	d := NewDescent(stage, ledger)
	fly := func(p pilot.Pilot) float64 {
		d.Restart()
		d.Fly(p)
		return d.Lander.Used()
	}
	fly(new(pilot.Assist))
	if d.Best() != 0 {
		t.Errorf("a landing elsewhere is the best, at %v", d.Best())
	}
	careful := fly(pilot.NewLagged(pilot.Careful))
	par := fly(new(pilot.Ace))
	if d.Tally.Beaten != careful-par {
		t.Errorf("%v after %v beats it by %v", par, careful, d.Tally.Beaten)
	}
	d = NewDescent(stage, ledger)
	fly(pilot.NewLagged(pilot.Careful))
	if d.Best() != par || d.Tally.Beaten != 0 {
		t.Errorf("on the next visit the best is %v, not %v, with %+v", d.Best(), par, d.Tally)
	}
}
