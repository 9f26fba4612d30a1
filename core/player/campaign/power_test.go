package campaign

import (
	"math"
	"testing"

	"outbound/core/player/progress"
)

func TestThePromisingStageIsTheEarliestWithMostLeftToGive(t *testing.T) {
	p, route := new(progress.Progress), New()
	expect := func(chapter int, id string, watts float64) {
		t.Helper()
		if gotID, got := route.Promising(p, chapter); gotID != id || math.Abs(got-watts) > 1e-9 {
			t.Errorf("it offers %q for %v W, want %q for %v", gotID, got, id, watts)
		}
	}
	win := func(id string, medal progress.Medal, rings float64) {
		p.Edit(id).Add(progress.Score{Medal: medal, Watts: medal.Watts() + rings*SurveyWatts})
	}
	expect(0, "", 0)
	win("first-burn", progress.Gold, 0)
	expect(0, "", 0)
	win("apogee", progress.Silver, 1)
	expect(0, "apogee", 0.3)
	win("parking", progress.Bronze, 0)
	expect(1, "parking", 0.6)
	expect(2, "", 0)
	p.Edit("parking").Revealed = true
	expect(0, "apogee", 0.3)
	win("rendezvous", progress.Silver, 0)
	expect(0, "free-return", 1)
}

func TestGoldsAreCountedDownToEachLineOfTheRecord(t *testing.T) {
	for golds, want := range []int{4, 3, 2, 1, 0, 0} {
		var tally Tally
		tally.Chapters[1].Golds = golds
		if got := tally.GoldsToLine(2); got != want {
			t.Errorf("with %d golds it asks for %d more, want %d", golds, got, want)
		}
	}
}

func TestFuelPowerFromAnOlderSaveIsNotTakenForARing(t *testing.T) {
	for _, c := range []struct {
		medal        progress.Medal
		watts, rings float64
	}{
		{progress.Bronze, 0.93, 0},
		{progress.Silver, 0.97, 0},
		{progress.Silver, 1.13, 1},
		{progress.Bronze, 1.47, 1},
		{progress.Bronze, 0.25, 0},
		{progress.Bronze, progress.Bronze.Watts() + SurveyWatts, 1},
		{progress.Gold, progress.Gold.Watts() + 2*SurveyWatts, 2},
	} {
		if got := RingWatts(progress.Score{Medal: c.medal, Watts: c.watts}); got != c.rings*SurveyWatts {
			t.Errorf("medal %d with %v W is credited %v W for rings, want %v rings", c.medal, c.watts, got, c.rings)
		}
	}
}
