package released_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"outbound/core/content/deepspace"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/explorer"
)

var record = flag.Bool("record", false, "write the samples of the newest formats and season, which must not be released yet")

// recording reports whether a sample is to be written afresh.
func recording(name string) bool {
	return *record && (strings.HasPrefix(name, "v4.") || name == "season3.txt")
}

func write(t *testing.T, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile("testdata/"+name, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// This file sorts before those whose tests list what it writes.
func TestRecordTheNewestSaveAndReplay(t *testing.T) {
	if !*record {
		t.Skip("only with -record")
	}
	const seed = 12 // its run has every sort of destination
	saved := savedGame(t, sample(t, "v3.finished.save"))
	landing := saved.Edit("land/moon")
	landing.Add(progress.Score{Medal: progress.Silver, DeltaV: 52.5, Watts: 2.25, Touchdown: 3})
	landing.Arrive(52.5)

	takes := explorer.New(seed).Play(explorer.Navigator, explorer.Well).Takes
	write(t, "v4.replay", replay.Encode(takes))

	// The saved run has just landed, and is offered another world to play on to.
	isWorld := func(d deepspace.Destination) bool { return d.Sort == deepspace.World }
	last := slices.IndexFunc(takes, func(take replay.Take) bool {
		s := take.Standing
		return s.Drained > 0 && slices.ContainsFunc(s.Modules.Offers(seed, s.Stop, s.Lane), isWorld)
	})
	if last < 0 {
		t.Fatal("this seed's run never stands so")
	}
	expedition.Begin(saved, seed, 270112090000)
	saved.Expedition.Replay = string(replay.Encode(takes[:last+1]))
	expedition.Resume(saved) // enters it in its table
	write(t, "v4.save", saved.Encode())
}
