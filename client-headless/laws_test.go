package main

import "testing"

func TestLawsProvesEveryStage(t *testing.T) {
	report := reportOf[proofReport](t, holds, "laws")
	if len(report.Stages) != 19 {
		t.Fatalf("it proves %d stages", len(report.Stages))
	}
	for _, s := range report.Stages {
		if s.OpeningClear || s.ClearingSets < 1 || s.ClearingSets >= s.LawSets || s.Moves == 0 || s.Moves != len(s.Way) {
			t.Errorf("%+v", s)
		}
	}
}
