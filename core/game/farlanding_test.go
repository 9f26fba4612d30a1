package game_test

import (
	"math"
	"testing"

	"outbound/core/content/sites"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/screen/landing"
)

// watchDescent opens a replay of a flight at a site, under any body's number, and draws it to its end.
func watchDescent(t *testing.T, body sites.Body, site *descent.Site, flier pilot.Pilot, verdict text.Phrase) {
	t.Helper()
	flown := &replay.Descent{Body: body, Site: *site, Entry: descent.Entry{Inward: 1.5}}
	for lander := descent.Handover(site, flown.Entry); lander.Outcome == descent.Flying; {
		command := flier.Command(&lander)
		flown.Commands = append(flown.Commands, command)
		lander.Step(command)
	}
	b := player(t, progress.Progress{})
	b.Game.Open(replay.Encode([]replay.Take{replay.Take{Stage: "far", Descent: flown}.Sealed()}))
	on[*landing.Watching](t, b)
	for range len(flown.Commands)/100 + 1 {
		b.Wait(100)
		if !finite(draw(b)) {
			t.Fatalf("body %d: the frame holds a number that is not finite", body)
		}
	}
	if !says(b, verdict.Ko) {
		t.Errorf("body %d: the screen does not say %q", body, verdict.En)
	}
}

func TestADescentIsWatchedWhateverItsBodyNumber(t *testing.T) {
	t.Parallel()
	far := sites.Far(1, 1)
	for _, body := range []sites.Body{far, sites.Moon, sites.Count, math.MaxInt32} {
		watchDescent(t, body, sites.New(far), new(pilot.Ace), text.Arrived)
	}
}

func TestTouchingTheSeaIsCalledSinking(t *testing.T) {
	t.Parallel()
	for body := sites.Count; body < 200; body++ {
		site := sites.New(body)
		end := pilot.Fly(descent.Handover(site, descent.Entry{Inward: 1.5}), &bot.Stray{Metres: 60})
		if body.World().Kind == orbit.OceanWorld && end.Outcome == descent.Struck { // it has no boulders
			watchDescent(t, body, site, &bot.Stray{Metres: 60}, text.Sank)
			return
		}
	}
	t.Error("no descent ended in a sea")
}

func TestAReplayWithAWindOfNoStrengthIsDrawn(t *testing.T) {
	t.Parallel()
	for _, push := range []float64{0, math.SmallestNonzeroFloat64} {
		site := sites.New(sites.Mars)
		site.FindFlow((*descent.Flow).IsWind).Push.X = push
		watchDescent(t, sites.Mars, site, new(pilot.Ace), text.Arrived)
	}
}
