//go:build amd64

package strip

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"outbound/sizeguard/pclntab"
)

// Every system has the same tables, so the test strips and runs its own binary.
const childVariable = "STRIP_TEST_CHILD"

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) == "" {
		os.Exit(m.Run())
	}
	defer func() { fmt.Printf("recovered: %v\n%s", recover(), debug.Stack()) }()
	crashDeepDown(new(int), 10_000)
}

// crashDeepDown needs the tables that must survive: it moves its stack, collects
// garbage with pointers on it, and unwinds from a fault.
func crashDeepDown(kept *int, depth int) int {
	if depth > 0 {
		return crashDeepDown(new(depth), depth-1) + *kept
	}
	runtime.GC()
	return *nowhere
}

var nowhere *int

func TestStrippedProgramRecoversAndNamesFunctions(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	exe, err := os.ReadFile(self)
	if err != nil {
		t.Fatal(err)
	}
	stripped, err := Lines(exe)
	if err != nil {
		t.Fatal(err)
	}
	if len(stripped) != len(exe) || bytes.Count(stripped, []byte{0}) < bytes.Count(exe, []byte{0})+100_000 {
		t.Error("the tables were not blanked in place")
	}

	path := filepath.Join(t.TempDir(), "stripped.exe")
	if err := os.WriteFile(path, stripped, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv(childVariable, "1")
	out, err := exec.Command(path).CombinedOutput()
	if err != nil || bytes.Contains(out, []byte(".go:")) {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, want := range []string{"recovered: runtime error: invalid memory address", "strip.crashDeepDown", "?:0"} {
		if !strings.Contains(string(out), want) {
			t.Errorf("no %q in\n%s", want, out)
		}
	}
}

func TestRefusesAFileWithoutTheTable(t *testing.T) {
	signature := []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}
	for _, exe := range [][]byte{nil, signature, append(bytes.Clone(signature), bytes.Repeat([]byte{0xff}, 200)...)} {
		if _, err := Lines(exe); !errors.Is(err, pclntab.ErrLayout) {
			t.Errorf("% x: got %v", exe, err)
		}
	}
}
