//go:build amd64

package crashlog

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"outbound/sizeguard/strip"
)

// The test crashes its own binary, whole and stripped, and wants the same places from both.
const childVariable = "CRASHLOG_TEST_CHILD"

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) == "" {
		os.Exit(m.Run())
	}
	debug.SetTraceback("system")
	go func() { println(generic[int32](nil)) }()
	select {}
}

//go:noinline
func generic[T any](p *T) bool {
	return inlined(p)
}

func inlined[T any](p *T) bool {
	sink = *p
	return true
}

var sink any

func crash(t *testing.T, exe []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "child.exe")
	if err := os.WriteFile(path, exe, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv(childVariable, "1")
	out, err := exec.Command(path).CombinedOutput()
	if err == nil {
		t.Fatal("it did not crash")
	}
	return string(out)
}

// places lists the files and lines of the goroutine that crashed.
func places(log string) []string {
	return regexp.MustCompile(`(?m)^\t.+?:\d+`).FindAllString(strings.Split(log, "\n\n")[1], -1)
}

func TestLocateAgreesWithTheUnstrippedProgram(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	whole, err := os.ReadFile(self)
	if err != nil {
		t.Fatal(err)
	}
	stripped, err := strip.Lines(whole)
	if err != nil {
		t.Fatal(err)
	}
	log := crash(t, stripped)
	located, err := Locate(log, whole)
	if got, want := places(located+"\n\n"), places(crash(t, whole)); err != nil || len(want) < 5 || !slices.Equal(got, want) {
		t.Errorf("got %v and %q, want %q", err, got, want)
	}

	if _, err := Locate(strings.Replace(log, ".generic[", ".renamed[", 1), whole); !errors.Is(err, ErrOtherBuild) {
		t.Errorf("a log with an unknown function gave %v", err)
	}
	if _, err := Locate("hello", whole); err == nil {
		t.Error("a file with no traceback was accepted")
	}
}
