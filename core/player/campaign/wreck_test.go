package campaign

import (
	"testing"

	"outbound/core/content/text"
	"outbound/core/player/progress"
)

func TestTheWrecksRecordNeedsGoldAndItsAnswerTheOptionalStages(t *testing.T) {
	for _, voyage := range []struct {
		medal    progress.Medal
		optional bool
		want     string
	}{
		{progress.Silver, false, "#........"},
		{progress.Gold, false, "#####...."},
		{progress.Silver, true, "#.....###"},
		{progress.Gold, true, "#########"},
	} {
		p, route := new(progress.Progress), New()
		for _, stage := range route.All {
			score := progress.Score{Medal: voyage.medal, Watts: 1} // par's power, with no ring or pad
			if stage.Lands() {
				score.Watts = 2
			}
			if voyage.optional || !stage.Optional {
				p.Edit(stage.ID).Add(score)
			}
		}
		got := ""
		for _, line := range route.Tally(p).WreckLog(new(text.Printer)) {
			got += map[bool]string{true: "#", false: "."}[line.Received]
		}
		if got != voyage.want {
			t.Errorf("%+v earns %s", voyage, got)
		}
	}
}

func TestTheGoalIsTheNextPowerThatEarnsALine(t *testing.T) {
	for watts, want := range map[float64]float64{0: 8, 8: 2, 19: 3, 29.5: 0.5, 30: 4, 50: 0} {
		if got := (Tally{Watts: watts}).ToGoal(); got != want {
			t.Errorf("at %v W the goal is %v W away", watts, got)
		}
	}
}

func TestALineIsEarnedOnceByTheGainThatReachesIt(t *testing.T) {
	for _, c := range []struct {
		watts, gained float64
		want          bool
	}{{7.9, 1, false}, {8, 0.4, true}, {8.7, 1, true}, {8.7, 0.7, false}, {8, 0, false}, {44.2, 0.4, true}, {46, 1, false}} {
		if got := (Tally{Watts: c.watts}).EarnedLineBy(c.gained); got != c.want {
			t.Errorf("%v W, of which %v are new: %t", c.watts, c.gained, got)
		}
	}
}
