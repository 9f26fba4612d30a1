package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func headless(t *testing.T, wantExit int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errOut strings.Builder
	if exit := run(args, &out, &errOut); exit != wantExit {
		t.Fatalf("%v: exit %d, want %d\n%s%s", args, exit, wantExit, &out, &errOut)
	}
	return out.String(), errOut.String()
}

func reportOf[R tabular](t *testing.T, wantExit int, args ...string) (report R) {
	t.Helper()
	stdout, _ := headless(t, wantExit, append(args, "--json")...)
	if err := json.Unmarshal([]byte(stdout), &report); err != nil {
		t.Fatalf("%v prints %q: %v", args, stdout, err)
	}
	return report
}

func tempFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryCommandHasHelp(t *testing.T) {
	for _, command := range []string{"", "gate-check", "descend", "solve", "fly", "search", "laws", "play", "expedition", "verify", "save", "view", "film", "leg", "leg show", "puzzle", "puzzle play", "puzzle solve"} {
		if stdout, _ := headless(t, holds, strings.Fields(command+" --help")...); !strings.Contains(stdout, "Usage: headless "+command) {
			t.Errorf("%s --help prints %q", command, stdout)
		}
	}
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	for args, cause := range map[string]string{
		"":                               "expected one of",
		"launch":                         "launch",
		"descend --body 99":              "--body",
		"descend --par --radial 1":       "can't be used together",
		"descend --pilot monkey":         "--pilot",
		"descend --tangential NaN":       "must be numbers",
		"descend --radial 1e9":           "at most 20",
		"solve --leg nowhere":            "the legs are",
		"solve --threads -1":             "--threads",
		"expedition --seed 1000000":      "seeds run from",
		"expedition --pilot monkey":      "--pilot",
		"play":                           "--output",
		"verify missing.replay":          "missing.replay",
		"verify main.go":                 "another kind of file",
		"film --size 8192x8192 -o f.gif": "at most",
		"view":                           "name a screen",
		"view nowhere":                   "--list",
		"view --size 99999x10 title":     "WIDTHxHEIGHT",
		"view --lang fr title":           "--lang",
		"view -o one.png title trials":   "--dir",
	} {
		if _, stderr := headless(t, badInput, strings.Fields(args)...); !strings.Contains(stderr, cause) {
			t.Errorf("%q is refused with %q, want %q", args, stderr, cause)
		}
	}
}
