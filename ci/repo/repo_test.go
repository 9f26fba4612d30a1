// Package repo_test checks rules that hold across the repository. Each check also runs on a
// fixture that breaks its rule. Go's test cache cannot see other modules' files, so use -count=1.
package repo_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"outbound/ci/tool"
)

const repository = "../.."

// experiments is the two ways to build, which compile different files.
var experiments = []string{"GOEXPERIMENT=simd", "GOEXPERIMENT=nosimd"}

// goCommand runs go in a folder, and returns the lines that it prints on either stream.
func goCommand(t *testing.T, dir string, env tool.Env, args ...string) []string {
	t.Helper()
	command := append(tool.Env{"CGO_ENABLED=0", "GOARCH=amd64", "GOWORK=auto", "GOFLAGS=-buildvcs=false"}, env...).Command(t.Context(), "go", args...)
	command.Dir = dir
	out, err := command.CombinedOutput()
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	if err != nil {
		inListing := func(line string) bool { return strings.HasPrefix(line, "\t") || strings.Contains(line, " size=") }
		t.Fatalf("%s: %v\n%s", command, err, strings.Join(slices.DeleteFunc(lines, inListing), "\n"))
	}
	return lines
}

// fixture writes files into a new folder.
func fixture(t *testing.T, files map[string]string) string {
	t.Helper()
	root := t.TempDir()
	for name, content := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// within reports whether a path is one of the roots or lies under one.
func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

// expect fails unless there is one finding for each wanted fragment, in order.
func expect(t *testing.T, findings []string, want ...string) {
	t.Helper()
	if !slices.EqualFunc(findings, want, strings.Contains) {
		t.Errorf("want %q, found:\n%s", want, strings.Join(findings, "\n"))
	}
}
