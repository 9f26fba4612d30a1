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

// sampleRun was played by the release that brought expeditions, and is never recorded again.
const sampleRun = "testdata/expedition.replay"

func TestARunIsOneReplayThatVerifiesWithItsScore(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run.replay")
	played := reportOf[*runReport](t, holds, "expedition", "--seed", "270104", "--choose", "farthest", "-o", file)
	verified := reportOf[replayReport](t, holds, "verify", file)
	if played.Stops == 0 || !played.Over || !strings.Contains(played.Line, "270104") || verified.Expedition.Line != played.Line {
		t.Errorf("played %+v, and verified %+v", played, verified.Expedition)
	}
}

// partsRun is the same for the edition that brought parts.
const partsRun = "testdata/expedition-parts.replay"

func TestARunWithPartsVerifiesOnlyWithThoseThatWereOffered(t *testing.T) {
	if report := reportOf[replayReport](t, holds, "verify", partsRun); report.Expedition == nil || len(report.Expedition.Parts) != deepspace.Slots {
		t.Fatalf("the sample gives %+v", report)
	}
	data, err := os.ReadFile(partsRun)
	if err != nil {
		t.Fatal(err)
	}
	takes, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	takes[0].Standing.Modules |= 1 << deepspace.Dice
	if _, wrong := explorer.Audit(takes); wrong != 1 {
		t.Errorf("with a part that was not offered, take %d is wrong", wrong)
	}
}

func TestARunThatTheRulesDoNotGiveFails(t *testing.T) {
	data, err := os.ReadFile(sampleRun)
	if err != nil {
		t.Fatal(err)
	}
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
		takes, err := replay.Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		file := filepath.Join(t.TempDir(), "run.replay")
		if err := writeFile(file, replay.Encode(cheat(takes))); err != nil {
			t.Fatal(err)
		}
		if report := reportOf[replayReport](t, checkFailed, "verify", file); report.Take == 0 || report.Expedition != nil {
			t.Errorf("%s gives %+v", name, report)
		}
	}
}

func TestAPartDominatesByItsGainOrByBeingAlwaysCarried(t *testing.T) {
	if faults := partFaults([]partReport{{Gain: 0.2, Carried: 0.5}, {Gain: 0.4}, {Carried: 0.7}}); len(faults) != 2 {
		t.Errorf("the faults are %q", faults)
	}
}

func TestEachStandardOfTheExpeditionCanBeMissed(t *testing.T) {
	sound := func() []playerReport {
		return []playerReport{{Stops: 12, Distance: 100}, {Stops: 4}, {Distance: 300, MostStops: 50}, {Choose: explorer.Land, Distance: 80}}
	}
	if faults := expeditionFaults(sound()); len(faults) > 0 {
		t.Error(faults)
	}
	for n, spoil := range []func([]playerReport){
		func(p []playerReport) { p[0].Stops = 16 },
		func(p []playerReport) { p[1].Stops = 7 },
		func(p []playerReport) { p[2].Distance = 100 },
		func(p []playerReport) { p[2].MostStops = 61 },
		func(p []playerReport) { p[3].Distance = 91 },
	} {
		players := sound()
		spoil(players)
		if faults := expeditionFaults(players); len(faults) != 1 {
			t.Errorf("case %d gives %q", n, faults)
		}
	}
}
