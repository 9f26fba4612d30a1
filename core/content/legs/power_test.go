package legs_test

import (
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/landing/pilot"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/proof/audit"
)

// habits is how somebody plays the voyage.
type habits struct {
	clears   int     // of each leg, at random among those that there are
	golds    float64 // the share of legs that they then work at until gold
	optional float64 // the share of optional stages that they play
	copies   bool    // they reveal the reach map before they clear
	pilot    func() pilot.Pilot
}

func (h habits) fly(f *attempt.Flight, random *exact.Rand) {
	all := slices.Concat(reports()...)
	r := all[slices.IndexFunc(all, func(r *audit.Report) bool { return r.Leg.ID == f.Stage.ID })]
	var aims []orbit.Aim
	for range h.clears {
		aims = append(aims, r.Clearing[random.Intn(r.Clear)])
	}
	if random.Float() < h.golds {
		aims = append(aims, r.Par)
	}
	if h.copies {
		f.Reveal()
	}
	for _, aim := range aims {
		f.Ignite(aim)
		f.Finish()
	}
}

// watts returns the mean power of a few voyages.
func (h habits) watts() (mean float64) {
	const voyages = 3
	random, route := exact.Rand(1), campaign.New()
	for range voyages {
		ledger := attempt.Scratch()
		for _, stage := range route.All {
			switch {
			case stage.Optional && random.Float() >= h.optional:
			case stage.Aboard():
				ledger.Progress.Edit(stage.ID).Add(progress.Score{Medal: progress.Bronze})
			case stage.Lands():
				attempt.NewDescent(route.Prepared(ledger.Progress, *stage), ledger).Fly(h.pilot())
			default:
				h.fly(attempt.NewFlight(*stage, ledger), &random)
			}
		}
		mean += route.Tally(ledger.Progress).Watts / voyages
	}
	return mean
}

func TestPowerSortsPlayersAmongTheRewards(t *testing.T) {
	assisted := func() pilot.Pilot { return new(pilot.Assist) }
	careful := func() pilot.Pilot { return pilot.NewLagged(pilot.Careful) }
	bold := func() pilot.Pilot { return pilot.NewLagged(pilot.Bold) }
	var before float64
	for _, player := range []struct {
		name string
		habits
		low, high float64 // thresholds of the log and the replies, between which they end
	}{
		{"copying", habits{golds: 1, copies: true, pilot: assisted}, 8, 18},
		{"careless", habits{clears: 1, pilot: assisted}, 14, 22},
		{"typical", habits{clears: 2, golds: 0.15, optional: 0.3, pilot: careful}, 26, 34},
		{"keen", habits{clears: 4, golds: 0.5, optional: 0.7, pilot: bold}, 39, 44},
		{"thorough", habits{clears: 4, golds: 0.8, optional: 1, pilot: bold}, 44, 60},
	} {
		watts := player.watts()
		t.Logf("%s: %.1f W", player.name, watts)
		if watts <= before || watts < player.low || watts >= player.high {
			t.Errorf("a %s player should have more than the last, and from %g to %g W", player.name, player.low, player.high)
		}
		before = watts
	}
}
