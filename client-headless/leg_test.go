package main

import (
	"reflect"
	"strings"
	"testing"
)

func TestAShownLegSolvesAsTheGamesOwnWhateverParItClaims(t *testing.T) {
	shown, _ := headless(t, holds, "leg", "show", "apogee")
	claimed := shown[:strings.Index(shown, "\npar ")+1] + "par power 1\nend"
	got := reportOf[solveReport](t, holds, "solve", "--file", tempFile(t, shown+"and this one:\n"+claimed)).Legs
	want := reportOf[solveReport](t, holds, "solve", "--leg", "apogee").Legs[0]
	want.Chapter = 0
	for n, id := range []string{"file-1", "file-2"} {
		want.ID = id
		if !reflect.DeepEqual(got[n], want) {
			t.Errorf("got %+v, want %+v", got[n], want)
		}
	}
}

func TestAShownSimulationIsSolvedUnderItsLaws(t *testing.T) {
	shown, _ := headless(t, holds, "leg", "show", "repel")
	got := reportOf[solveReport](t, holds, "solve", "--file", tempFile(t, shown)).Legs[0]
	if !got.Fair || got.ClearingSets == 0 || got.LawSets <= got.ClearingSets {
		t.Errorf("got %+v", got)
	}
}

func TestAFaultyLegFileIsBadInputAndAnUnfairOneFails(t *testing.T) {
	shown, _ := headless(t, holds, "leg", "show", "first-burn")
	_, complaint := headless(t, badInput, "solve", "--file", tempFile(t, strings.Replace(shown, "mass 1", "mass one", 1)))
	if !strings.Contains(complaint, "line 6: It is not a number") {
		t.Errorf("got %q", complaint)
	}
	headless(t, checkFailed, "solve", "--file", tempFile(t, strings.Replace(shown, "mass 1", "mass 900", 1)))
	headless(t, badInput, "leg", "show", "nowhere")
}
