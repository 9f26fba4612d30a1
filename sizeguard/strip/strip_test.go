package strip_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"

	"outbound/sizeguard/pclntab"
	"outbound/sizeguard/strip"
	"outbound/sizeguard/strip/striptest"
)

func TestAStrippedProgramPrintsWhatTheWholeOneDoes(t *testing.T) {
	for name, wantKept := range map[string][]string{
		"plain":    nil,
		"reflects": {"reflection"},
		"lines":    {"lines"},
		"names":    {"lines", "function-names", "reflection", "build-info"},
		"logs":     {"lines", "reflection"},
		"profiles": {"lines", "function-names", "reflection"},
	} {
		t.Run(name, func(t *testing.T) {
			program := striptest.Build(t, name)
			var kept []string
			for _, step := range program.Steps {
				if step.KeptFor != "" {
					kept = append(kept, step.Name)
				}
				if user, used, found := strings.Cut(step.KeptFor, " uses "); found && user == used {
					t.Errorf("%s is kept because %s, which names no caller", step.Name, step.KeptFor)
				}
			}
			if !slices.Equal(kept, wantKept) {
				t.Errorf("want only %q kept, got %+v", wantKept, program.Steps)
			}
			want, err := striptest.Run(t, program.Whole)
			if err != nil || want == "" {
				t.Fatalf("the whole program: %v\n%s", err, want)
			}
			// With clobberfree, memory that was freed too soon shows at once.
			if got, err := striptest.Run(t, program.Stripped, "GODEBUG=clobberfree=1"); err != nil || got != want {
				t.Errorf("%v\n%s\nwant\n%s", err, got, want)
			}
		})
	}
}

func TestWhatNothingReadsIsGone(t *testing.T) {
	program := striptest.Build(t, "plain")
	for what, text := range map[string]string{
		"a file":     "cases/memory.go\x00",
		"a function": "\x00runtime.mallocgc\x00",
		"a field":    "\x05plots",
		"a type":     "\x0e*runtime.mspan",
	} {
		// The symbols, which no packed exe has, come after the tables and repeat a function's name once.
		if whole, left := bytes.Count(program.Whole, []byte(text)), bytes.Count(program.Stripped, []byte(text)); left != whole-1 {
			t.Errorf("the name of %s is there %d times, and was %d times", what, left, whole)
		}
	}
}

func TestAFeatureIsDormantUnlessItCanBeTurnedOn(t *testing.T) {
	plain, profiles := striptest.Build(t, "plain", "function-names"), striptest.Build(t, "profiles")
	for _, name := range []string{
		"traceAdvance", "setThreadCPUProfiler", "tryRecordGoroutineProfile", "saveblockevent",
		"initMetrics.func1", "(*synctestBubble).changegstatus", "expandCgoFrames",
	} {
		has := func(exe []byte) bool {
			table, err := pclntab.Find(exe)
			return err == nil && slices.ContainsFunc(table.Funcs, func(f pclntab.Func) bool { return f.Name == "runtime."+name })
		}
		if !has(plain.Whole) || has(plain.Stripped) || !has(profiles.Stripped) {
			t.Errorf("%s: linked %v, kept while off %v, kept while on %v", name, has(plain.Whole), has(plain.Stripped), has(profiles.Stripped))
		}
	}
}

// pointersAt returns the bits of a stack map's row for an offset in a function, as the runtime finds them.
func pointersAt(table *pclntab.Table, f pclntab.Func, kind int, offset uint32) string {
	stackMap := table.FuncData(f, kind)
	if stackMap == nil || binary.LittleEndian.Uint32(stackMap) == 0 {
		return ""
	}
	row := max(table.Runs(f.PCTable(pclntab.PCDataStackMapIndex)).At(offset), 0)
	size := (binary.LittleEndian.Uint32(stackMap[4:]) + 7) / 8
	return string(bytes.TrimRight(stackMap[8+uint32(row)*size:][:size], "\x00"))
}

func TestEveryFrameKeepsItsPointers(t *testing.T) {
	program := striptest.Build(t, "plain")
	whole, wholeErr := pclntab.Find(program.Whole)
	stripped, err := pclntab.Find(program.Stripped)
	if err := errors.Join(wholeErr, err); err != nil {
		t.Fatal(err)
	}
	compared := 0
	for _, f := range stripped.Funcs {
		original := whole.Funcs[slices.IndexFunc(whole.Funcs, func(g pclntab.Func) bool { return g.Entry == f.Entry })]
		for _, run := range whole.Runs(original.PCTable(pclntab.PCDataStackMapIndex)) {
			for _, kind := range []int{pclntab.FuncDataArgsMap, pclntab.FuncDataLocalsMap} {
				want := pointersAt(whole, original, kind, run.End-1)
				if got := pointersAt(stripped, f, kind, run.End-1); got != want {
					t.Fatalf("%s before %#x: got %x, want %x", original.Name, run.End, got, want)
				}
				compared += len(want)
			}
		}
	}
	if compared < 1000 {
		t.Errorf("only %d bytes of stack maps were compared", compared)
	}
}

func TestKeepsWhatItIsToldTo(t *testing.T) {
	program := striptest.Build(t, "crashes", "lines", "function-names")
	if log, _ := striptest.Run(t, program.Stripped); !strings.Contains(log, "main.inlined[...](...)\n\t") || !strings.Contains(log, "crashes/main.go:14") {
		t.Errorf("a name or a line is missing from\n%s", log)
	}
	if err := strip.CheckKeep([]string{"arguments"}); err == nil {
		t.Error("a step that always applies was accepted")
	}
}

func TestRefusesWhatIsNoExe(t *testing.T) {
	for _, exe := range [][]byte{nil, []byte("MZ"), make([]byte, 4096)} {
		if _, _, err := strip.Strip(exe); err == nil {
			t.Errorf("%d bytes were accepted", len(exe))
		}
	}
}
