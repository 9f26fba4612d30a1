package pipeline

import (
	"bytes"
	"debug/pe"
	"errors"
	picture "image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"outbound/sizeguard/identity"
	"outbound/sizeguard/pack"
	"outbound/sizeguard/pclntab"
	"outbound/sizeguard/toolchain"
)

const sample = "outbound/sizeguard/testdata/sample"

var resources = append(must(identity.Identity{Name: "Sample", Icon: icon()}.Resources()), pack.Manifest())

func icon() []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture.NewGray(picture.Rect(0, 0, 32, 32))); err != nil {
		panic(err)
	}
	return file.Bytes()
}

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
	modules := must(toolchain.Workspace{Dir: from}.Run(nil, "list", "-m", "-f", "{{.Dir}}"))
	for dir := range strings.SplitSeq(strings.TrimSpace(string(modules)), "\n") {
		failures = append(failures, os.CopyFS(filepath.Join(to, must(filepath.Rel(from, dir))), os.DirFS(dir)))
	}
	for _, file := range must(fs.Glob(os.DirFS(from), "go.work*")) {
		failures = append(failures, os.WriteFile(filepath.Join(to, file), must(os.ReadFile(filepath.Join(from, file))), 0o644))
	}
	if err := errors.Join(failures...); err != nil {
		t.Fatal(err)
	}
	return to
}

func build(t *testing.T, request toolchain.Request, earlier Result) Result {
	t.Helper()
	program, err := toolchain.Load(request, filepath.Join(t.TempDir(), "stock"))
	if err != nil {
		t.Fatal(err)
	}
	result, err := Build(Job{program, Options{Resources: resources}}, t.TempDir(), earlier)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// Packing takes seconds, so the subtests share one first build.
func TestBuild(t *testing.T) {
	first := build(t, toolchain.Request{Dir: must(filepath.Abs("../..")), Package: sample, Experiment: "simd"}, Result{})
	exe, unpacked, sizes := first.Exe, first.Unpacked, first.Sizes
	expect(t, "packed size", sizes.Packed, int64(len(exe)))
	expect(t, "unpacked size", sizes.Unpacked, int64(load(unpacked).Section(".symtab").Offset))

	t.Run("function data starts at its symbol", func(t *testing.T) {
		game := load(unpacked)
		symbol := game.Symbols[slices.IndexFunc(game.Symbols, func(s *pe.Symbol) bool { return s.Name == "go:func.*" })]
		table := must(pclntab.Find(game.memory))
		expect(t, "address", uint32(table.At+table.FuncDataStart()), game.Sections[symbol.SectionNumber-1].VirtualAddress+symbol.Value)
	})

	t.Run("loader checklist", func(t *testing.T) { checkForLoader(t, exe, unpacked) })

	t.Run("same bytes elsewhere", func(t *testing.T) {
		elsewhere := clone(t, "은하 밖으로")
		for _, setting := range []string{"GOFLAGS=-tags=ebitenginedebug -gcflags=-N", "GOAMD64=v3", "CGO_ENABLED=1", "GOEXPERIMENT=greenteagc", "GOARCH=arm64"} {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
		}
		if again := build(t, toolchain.Request{Dir: elsewhere, Package: sample, Experiment: "simd"}, Result{}); !bytes.Equal(again.Exe, exe) {
			t.Error("the two exes differ")
		}
	})
}
