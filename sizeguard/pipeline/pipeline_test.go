package pipeline

import (
	"bytes"
	"debug/pe"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"outbound/sizeguard/identity"
	"outbound/sizeguard/limit"
	"outbound/sizeguard/pack"
	"outbound/sizeguard/pclntab"
	"outbound/sizeguard/report"
	"outbound/sizeguard/toolchain"
)

const sample = "outbound/sizeguard/testdata/sample"

var resources = append(identity.Resources(), pack.Manifest())

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// clone copies the repository's workspace into a new folder called name.
func clone(t *testing.T, name string) string {
	t.Helper()
	from, to := must(filepath.Abs("../..")), filepath.Join(t.TempDir(), name)
	var failures []error
	for _, member := range must(toolchain.Workspace(from).Members()) {
		failures = append(failures, os.CopyFS(filepath.Join(to, must(filepath.Rel(from, member.Dir))), os.DirFS(member.Dir)))
	}
	for _, file := range must(fs.Glob(os.DirFS(from), "go.work*")) {
		failures = append(failures, os.WriteFile(filepath.Join(to, file), must(os.ReadFile(filepath.Join(from, file))), 0o644))
	}
	if err := errors.Join(failures...); err != nil {
		t.Fatal(err)
	}
	return to
}

func build(t *testing.T, root string, allowed int64) ([]byte, report.Report) {
	t.Helper()
	sizes, err := Build(toolchain.Workspace(root), sample, resources, allowed)
	if err != nil {
		t.Fatal(err)
	}
	return must(os.ReadFile(filepath.Join(root, Output))), sizes
}

// Packing takes seconds, so the subtests share one first build.
func TestBuild(t *testing.T) {
	root := clone(t, "plain")
	exe, sizes := build(t, root, limit.Floppy)
	unpacked := must(os.ReadFile(filepath.Join(root, Unpacked)))
	expect(t, "packed size", sizes.Packed, int64(len(exe)))
	expect(t, "unpacked size", sizes.Unpacked, int64(load(unpacked).Section(".symtab").Offset))

	t.Run("function data starts at its symbol", func(t *testing.T) {
		game := load(unpacked)
		symbol := game.Symbols[slices.IndexFunc(game.Symbols, func(s *pe.Symbol) bool { return s.Name == "go:func.*" })]
		table := must(pclntab.Find(game.memory))
		expect(t, "address", uint32(table.At+table.FuncDataStart()), game.Sections[symbol.SectionNumber-1].VirtualAddress+symbol.Value)
	})

	t.Run("loader checklist", func(t *testing.T) { checkForLoader(t, exe, unpacked) })

	t.Run("same bytes elsewhere, with no byte to spare", func(t *testing.T) {
		elsewhere := clone(t, "은하 밖으로")
		for _, setting := range []string{"GOFLAGS=-tags=ebitenginedebug -gcflags=-N", "GOAMD64=v3", "CGO_ENABLED=1", "GOEXPERIMENT=nogreenteagc", "GOWORK=off", "GOARCH=arm64"} {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
		}
		if again, _ := build(t, elsewhere, sizes.Packed); !bytes.Equal(again, exe) {
			t.Error("the two exes differ")
		}
	})

	t.Run("one byte over", func(t *testing.T) {
		_, err := Build(toolchain.Workspace(root), sample, resources, sizes.Packed-1)
		if err == nil || !strings.Contains(err.Error(), "is 1 byte over") {
			t.Errorf("got %v", err)
		}
		if left := must(os.ReadDir(filepath.Dir(filepath.Join(root, Output)))); len(left) > 0 {
			t.Errorf("left behind: %v", left)
		}
		expect(t, "headroom in the report", must(report.Load[report.Report](filepath.Join(root, Report))).Headroom, -1)
	})
}
