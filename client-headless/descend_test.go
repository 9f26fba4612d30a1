package main

import (
	"testing"
)

func TestDescendFromParGradesThePilot(t *testing.T) {
	for _, body := range []string{"0", "1", "2", "3"} {
		ace := reportOf[gradedReport](t, holds, "descend", "--body", body, "--par", "--pilot", "ace")
		thrust := reportOf[gradedReport](t, holds, "descend", "--body", body, "--par", "--pilot", "thrust")
		if ace.Medal != 3 || !ace.Arrived || thrust.Medal > 1 || thrust.Arrived {
			t.Errorf("body %s: the ace ends as %+v, and thrust alone as %+v", body, ace, thrust)
		}
	}
}

func TestDescendTakesEitherDirectionAndReportsACrash(t *testing.T) {
	ace := reportOf[gradedReport](t, holds, "descend", "--body", "2", "--tangential", "-0.5", "--radial", "1.2", "--pilot", "ace")
	if !ace.Landed || ace.Touchdown > 1 || ace.DeltaV < 0.7 || ace.Seconds < 5 {
		t.Errorf("the ace ends with %+v", ace)
	}
	if none := reportOf[gradedReport](t, holds, "descend", "--radial", "0.1", "--pilot", "none"); none.Landed || none.Touchdown < 4 || none.DeltaV != 0 {
		t.Errorf("hands off ends with %+v", none)
	}
}
