package lawproof

import (
	"slices"
	"strings"
	"testing"

	"outbound/core/content/simulator"
	"outbound/core/flight/laws"
	"outbound/core/flight/legfile"
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
)

func TestEveryStageIsProvedAndBeatsTheLazyPlayers(t *testing.T) {
	stages := simulator.All()
	choices, pairs := 0, 0
	for n, stage := range stages {
		proof := Prove(stage)
		flaws := proof.Flaws()
		if n > 0 { // the first is meant to give way to any push
			flaws = append(flaws, proof.LazyWins()...)
		}
		if len(flaws) > 0 {
			t.Errorf("%s: %s", stage.ID, strings.Join(flaws, "; "))
		}
		if proof.ForcesChoice() {
			choices++
		}
		if proof.LawsNeeded() >= 2 {
			pairs++
		}
	}
	if len(stages) != 19 || choices < 5 || pairs < 3 {
		t.Errorf("of %d stages, %d force a choice and %d need two laws at once", len(stages), choices, pairs)
	}
}

func TestTheLastChaptersStagesNeedTwoLawsAndHideThemBehindOthers(t *testing.T) {
	for _, stage := range simulator.Sets()[3] {
		proof := Prove(stage)
		t.Logf("%s: %d detours", stage.ID, proof.Detours())
		if len(proof.Clearing) != 1 || proof.LawsNeeded() < 2 || proof.Detours() < 3 {
			t.Errorf("%s: %d sets clear it, by %d laws, after %d detours", stage.ID, len(proof.Clearing), proof.LawsNeeded(), proof.Detours())
		}
	}
}

func TestTheFirstHintOfEveryStageComesWithinASecondAndAHalf(t *testing.T) {
	const patience = 90 // ticks
	slowest := 0
	for _, stage := range simulator.All() {
		study := laws.NewStudy(stage.Model(), memory)
		study.Seek(puzzle.New(stage.Board))
		ticks := 0
		for study.Status() == search.Searching && ticks < patience {
			study.Work(1)
			ticks++
		}
		if study.Status() != search.Solved {
			t.Errorf("%s has no hint after %d ticks", stage.ID, ticks)
		}
		slowest = max(slowest, ticks)
	}
	t.Logf("the slowest takes %d ticks", slowest)
}

func TestEveryLazyPlayerWinsTheFirstStageButTheWordyOne(t *testing.T) {
	want := []string{"the nearest change clears it", "pushing at random clears it"}
	if got := Prove(simulator.All()[0]).LazyWins(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// spoilt returns the first stage with some of its text replaced.
func spoilt(replacements ...string) *simulator.Stage {
	source := string(legfile.Format(simulator.All()[0].AsText()))
	return simulator.FromText("spoilt", legfile.MustParse(strings.NewReplacer(replacements...).Replace(source)))
}

func TestTheWordyPlayerWinsWhereOneMoreSentenceIsTheAnswer(t *testing.T) {
	if !Prove(spoilt("PULL", ".")).WordyWins() {
		t.Error("it loses")
	}
}

func TestASpoiltStageHasItsFlawNamed(t *testing.T) {
	pinhole, stalePar := spoilt(), spoilt()
	pinhole.CaptureRadius = 0.04
	stalePar.Par[1]++
	for want, stage := range map[string]*simulator.Stage{
		"the opening laws clear it":      spoilt("PULL", "PUSH"),
		"0 sets of laws clear it":        spoilt("PUSH", "HOT"),
		"the opening laws are senseless": spoilt("WIN", "HOT"),
		"it is not fair":                 pinhole,
		"par is":                         stalePar,
	} {
		if flaws := strings.Join(Prove(stage).Flaws(), "; "); !strings.Contains(flaws, want) {
			t.Errorf("the flaws are %q, without %q", flaws, want)
		}
	}
}

func TestEveryStageIsSmallPlayableAndInBothLanguages(t *testing.T) {
	for _, stage := range simulator.All() {
		if stage.Board.Width > 7 || stage.Board.Height > 7 || stage.Name.Ko == stage.Name.En || stage.Briefing.Ko == stage.Briefing.En {
			t.Errorf("%s is too large, or lacks a language", stage.ID)
		}
		if !puzzle.New(stage.Board).HasYou() {
			t.Errorf("%s has nothing to move", stage.ID)
		}
	}
}
