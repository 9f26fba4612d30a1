package flight

import (
	"slices"
	"testing"

	"outbound/core/content/chapters"
	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

func legNamed(id string) *legs.Leg {
	all := chapters.Legs()
	return all[slices.IndexFunc(all, func(leg *legs.Leg) bool { return leg.ID == id })]
}

func TestALegReopensAtItsBestClear(t *testing.T) {
	leg, ledger := legNamed("parking"), attempt.Scratch()
	stage := campaign.Stage{ID: leg.ID, Leg: leg}
	reopen := func() *Scene {
		saved, err := progress.Decode(ledger.Progress.Encode())
		if err != nil {
			t.Fatal(err)
		}
		s := New(attempt.NewFlight(stage, attempt.Ledger{Progress: &saved}), nil)
		s.Resume()
		return s
	}
	best, dearer := leg.Par, leg.Par
	best[orbit.Boost]++
	dearer[orbit.Boost] += 2
	for _, aim := range []orbit.Aim{dearer, best, dearer, leg.Opening} {
		flown := attempt.NewFlight(stage, ledger)
		flown.Ignite(aim)
		flown.Finish()
	}
	if s := reopen(); s.Aim() != best || len(s.ghosts) != 1 || !s.goldIsOpen() {
		t.Errorf("it opens at %v, want %v, with %d ghosts and the gold idea told: %t", s.Aim(), best, len(s.ghosts), s.goldIsOpen())
	}
	for _, unusable := range []orbit.Aim{{}, {orbit.Boost: 999}} {
		ledger.Progress.Edit(leg.ID).Best.Aim = unusable
		if got := reopen().Aim(); got != leg.Opening {
			t.Errorf("with %v saved it opens at %v", unusable, got)
		}
	}
}
