package main

import (
	"path/filepath"
	"strings"
	"testing"

	"outbound/core/player/progress"
	"outbound/core/puzzle/boardfile"
)

const saveSamples = "../core/player/progress/testdata/"

func TestSaveShowsWhatTheFirstReleaseStored(t *testing.T) {
	report := reportOf[saveReport](t, holds, "save", saveSamples+"v1.save")
	if len(report.Records) != 3 || report.Records[0].Stage != "moon" || report.Records[0].Medal != 2 {
		t.Errorf("the records are %+v", report.Records)
	}
	draft, err := boardfile.Parse([]byte(report.Draft))
	if err != nil || draft.Name != "첫 회로판" || draft.Width != 4 || !strings.Contains(report.DraftUncut, "WIN/up") {
		t.Errorf("the draft is %q, and uncut %q: %v", report.Draft, report.DraftUncut, err)
	}
	if stdout, _ := headless(t, holds, "save", saveSamples+"v1-finished.save"); !strings.Contains(stdout, "gold") {
		t.Errorf("a finished save shows as %q", stdout)
	}
}

func TestSaveShowsThePowerThatAPuzzlePays(t *testing.T) {
	saved := new(progress.Progress)
	saved.Edit("board/handover").Add(progress.Score{Medal: progress.Gold})
	for _, id := range []string{"board/stowaway", "board/boot"} {
		saved.Edit(id).Add(progress.Score{Medal: progress.Silver, Guided: true})
	}
	path := filepath.Join(t.TempDir(), "outbound.save")
	if err := writeFile(path, saved.Encode()); err != nil {
		t.Fatal(err)
	}
	records := reportOf[saveReport](t, holds, "save", path).Records
	for n, watts := range []float64{0.4, 0.2, 0} { // the path's boards pay nothing
		if records[n].Watts != watts || records[n].Hinted != (n > 0) {
			t.Errorf("got %+v, want %v W", records[n], watts)
		}
	}
}

func TestSaveShowsAnEmptySaveAndRefusesOtherFiles(t *testing.T) {
	path, data := filepath.Join(t.TempDir(), "outbound.save"), new(progress.Progress).Encode()
	for cause, content := range map[string][]byte{"damaged": data[:len(data)-1], "another kind of file": []byte("OUTBOUND board 1\n")} {
		if err := writeFile(path, content); err != nil {
			t.Fatal(err)
		}
		if _, stderr := headless(t, badInput, "save", path); !strings.Contains(stderr, cause) {
			t.Errorf("it says %q, want %q", stderr, cause)
		}
	}
	if err := writeFile(path, data); err != nil {
		t.Fatal(err)
	}
	if stdout, _ := headless(t, holds, "save", path, "--json"); !strings.HasPrefix(stdout, `{"records":[],"draft":""`) {
		t.Errorf("an empty save shows as %s", stdout)
	}
}
