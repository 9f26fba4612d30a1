package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"outbound/core/content/chapters"
	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/replay"
)

func replayFile(t *testing.T, takes ...replay.Take) string {
	t.Helper()
	return tempFile(t, string(replay.Encode(takes)))
}

func TestVerifyNamesAStageThatIsNotThisReleases(t *testing.T) {
	all := chapters.Legs()
	fly := func(leg *legs.Leg) replay.Take {
		return replay.Take{Stage: leg.ID, Flight: &replay.Flight{Leg: leg.Leg, Plan: orbit.Plan{Aim: leg.Opening}}}.Sealed()
	}
	all[1].CaptureRadius *= 3
	file := replayFile(t, fly(all[0]), fly(all[1]), fly(all[1]))
	if report := reportOf[replayReport](t, holds, "verify", file); !report.OK || !slices.Equal(report.Differs, []string{all[1].ID}) {
		t.Errorf("got %+v, want only %s to differ", report, all[1].ID)
	}
	if table, _ := headless(t, holds, "verify", file); !strings.Contains(table, all[1].ID) {
		t.Errorf("the table does not name the stage:\n%s", table)
	}
}

func TestVerifyGeneratesNoStageBeyondWhereARunFails(t *testing.T) {
	leg := chapters.Legs()[0]
	var takes []replay.Take
	for seed := range 3 {
		flown := &replay.Flight{Leg: leg.Leg, Plan: orbit.Plan{Aim: leg.Opening}}
		takes = append(takes, replay.Take{Stage: fmt.Sprintf("far/%06d/1/1", seed), Flight: flown}.Sealed())
	}
	report := reportOf[replayReport](t, checkFailed, "verify", replayFile(t, takes...))
	if report.Take != 1 || !slices.Equal(report.Differs, []string{takes[0].Stage}) {
		t.Errorf("got %+v", report)
	}
}

func TestReplayWithNoTakesIsNotOK(t *testing.T) {
	file := replayFile(t)
	if report := reportOf[replayReport](t, checkFailed, "verify", file); report.OK {
		t.Errorf("got %+v", report)
	}
	if _, stderr := headless(t, checkFailed, "verify", file); !strings.Contains(stderr, "no takes") {
		t.Errorf("the cause is given as %q", stderr)
	}
}

func TestVerifyCountsFlightsGivenUpInTheSimulatorToo(t *testing.T) {
	stages := campaign.Stages()
	stage := stages[slices.IndexFunc(stages, func(s campaign.Stage) bool { return s.Simulation != nil })]
	ledger := attempt.Scratch()
	simulation := attempt.NewSimulation(stage, ledger)
	simulation.Ignite(simulation.Sky.Opening)
	simulation.GiveUp(0)
	report := reportOf[replayReport](t, holds, "verify", replayFile(t, ledger.Run.Takes...))
	if report.GivenUp != 1 || len(report.Differs) != 0 {
		t.Errorf("got %+v", report)
	}
}

func TestPlayedVoyageVerifiesUntilItIsAltered(t *testing.T) {
	file := filepath.Join(t.TempDir(), "new folder", "항해.replay")
	played := reportOf[replayReport](t, holds, "play", "-o", file)
	if verified := reportOf[replayReport](t, holds, "verify", file); !reflect.DeepEqual(verified, played) || !played.OK || len(played.Differs) > 0 {
		t.Fatalf("it was played as %+v and verifies as %+v", played, verified)
	}
	takes := takesIn(t, file)
	landing := slices.IndexFunc(takes, func(take replay.Take) bool { return take.Descent != nil })
	command := &takes[landing].Descent.Commands[99]
	command.Burn = !command.Burn
	if err := os.WriteFile(file, replay.Encode(takes), 0o600); err != nil {
		t.Fatal(err)
	}
	if altered := reportOf[replayReport](t, checkFailed, "verify", file); altered.OK || altered.Take != landing+1 || altered.Tick != 100 {
		t.Errorf("got %+v, want tick 100 of the first landing", altered)
	}
}
