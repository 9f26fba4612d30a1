package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"outbound/core/content/deepspace"
	"outbound/core/player/replay"
	"outbound/core/proof/explorer"
)

// Earlier releases played these runs, so they are never recorded again.
const (
	sampleRun = "testdata/expedition.replay"       // of season 1
	partsRun  = "testdata/expedition-parts.replay" // of season 2, which has parts
)

func TestARunIsOneReplayThatVerifiesWithItsScore(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run.replay")
	played := reportOf[*runReport](t, holds, "expedition", "--seed", "270104", "--choose", "farthest", "-o", file)
	verified := reportOf[replayReport](t, holds, "verify", file)
	if played.Stops == 0 || !played.Over || !strings.Contains(played.Line, "270104") || verified.Expedition.Line != played.Line {
		t.Errorf("played %+v, and verified %+v", played, verified.Expedition)
	}
}

func takesIn(t *testing.T, file string) []replay.Take {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	takes, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return takes
}

func TestARunWithPartsVerifiesOnlyWithThoseThatWereOffered(t *testing.T) {
	if report := reportOf[replayReport](t, holds, "verify", partsRun); report.Expedition == nil || len(report.Expedition.Parts) != deepspace.Slots {
		t.Fatalf("the sample gives %+v", report)
	}
	takes := takesIn(t, partsRun)
	takes[0].Standing.Modules |= 1 << deepspace.Dice
	if _, wrong := explorer.Audit(takes); wrong != 1 {
		t.Errorf("with a part that was not offered, take %d is wrong", wrong)
	}
}

func TestARunThatTheRulesDoNotGiveFails(t *testing.T) {
	if report := reportOf[replayReport](t, holds, "verify", sampleRun); report.Expedition == nil || report.Expedition.Stops == 0 {
		t.Fatalf("the sample gives %+v", report)
	}
	isFlight := func(take replay.Take) bool { return take.Flight != nil }
	for name, cheat := range map[string]func(takes []replay.Take) []replay.Take{
		"more light years": func(takes []replay.Take) []replay.Take {
			takes[1].Standing.Distance++
			return takes[:2]
		},
		"a take left out":     func(takes []replay.Take) []replay.Take { return takes[1:3] },
		"a take played twice": func(takes []replay.Take) []replay.Take { return append(takes[:1], takes[0]) },
		"a wider ring": func(takes []replay.Take) []replay.Take {
			n := slices.IndexFunc(takes, isFlight)
			takes[n].Flight.Leg.CaptureRadius *= 1.001
			takes[n] = takes[n].Sealed()
			return takes[:n+1]
		},
	} {
		file := replayFile(t, cheat(takesIn(t, sampleRun))...)
		if report := reportOf[replayReport](t, checkFailed, "verify", file); report.Take == 0 || report.Expedition != nil {
			t.Errorf("%s gives %+v", name, report)
		}
	}
}
