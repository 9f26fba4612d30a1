package main

import (
	"os"
	"strings"
	"testing"

	"outbound/sizeguard/cache"
	"outbound/sizeguard/limit"
)

func TestCommandLine(t *testing.T) {
	t.Setenv(cache.Variable, t.TempDir())
	t.Chdir(t.TempDir())
	for name, size := range map[string]int64{"full": limit.Floppy, "over": limit.Floppy + 1} {
		if err := os.WriteFile(name, make([]byte, size), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, tc := range []struct {
		args string
		exit int
		says string
	}{
		{"check full", 0, "1,474,560 bytes, with 0 bytes of headroom"},
		{"check over", 1, "1,474,561 bytes is 1 byte over"},
		{"check missing", 2, "missing"},
		{"check .", 2, "not a regular file"},
		{"check", 2, "<file>"},
		{"", 2, "--help"},
		{"shrink", 2, "shrink"},
		{"cuts --all", 0, "On a PC only"},
		{"build", 2, "no go.mod"},
		{"report", 2, "sizeguard build"},
		{"report --format pdf", 2, "markdown"},
		{"compare", 2, "sizeguard build"},
		{"floppy", 2, "sizeguard build"},
		{"floppy --disk 360", 2, "720"},
		{"locate full --exe over", 2, "no pclntab"},
		{"rebase full moved", 2, "full"},
		{"rebase full moved --base 0x1234", 2, "multiple of 0x10000"},
	} {
		var out strings.Builder
		if exit := run(strings.Fields(tc.args), &out, &out); exit != tc.exit || !strings.Contains(out.String(), tc.says) {
			t.Errorf("%s: got exit %d and %q, want %d and %q", tc.args, exit, out.String(), tc.exit, tc.says)
		}
	}
	if _, err := os.Stat("over"); err != nil {
		t.Errorf("check removed its file: %v", err)
	}
}

func TestOnlyAFailedComparisonRepeatsTheBuildsNotes(t *testing.T) {
	notes := []string{"Cuts left out: fmt."}
	if err := withNotes(nil, notes); err != nil {
		t.Errorf("a comparison that holds got %v", err)
	}
	if err := withNotes(limit.Check(2, 1), notes); err == nil || !strings.HasSuffix(err.Error(), notes[0]) {
		t.Errorf("got %v", err)
	}
}
