// Package toolchain runs the go command so that its output depends on the
// source and the Go release, and not on the caller's folder or settings.
package toolchain

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// pinned overrides every setting that reaches the exe. The go command reads an
// empty value from the user's `go env -w` file, so its own all have a value.
var pinned = []string{
	"GOOS=windows",
	"GOARCH=amd64",
	"GOAMD64=v1",
	"GOFIPS140=off",
	"GO111MODULE=on",
	"CGO_ENABLED=0",
	"GO_EXTLINK_ENABLED=0",
	"GOCOMPILEDEBUG=",
}

// A Workspace is a folder with a go.work file, and the way to compile in it.
type Workspace struct {
	Dir        string   // absolute
	Go         string   // the go command of one release; the one on the PATH if empty
	Experiment string   // what the user adds to GOEXPERIMENT
	Tags       []string // build tags
	Inlined    []string // patterns of the packages that keep inlining
}

// In is the workspace in another folder that compiles in the same way.
func (w Workspace) In(dir string) Workspace {
	w.Dir = dir
	return w
}

// Path is where a file of the workspace is.
func (w Workspace) Path(file string) string { return filepath.Join(w.Dir, file) }

// Module is a module as `go list` describes it.
type Module struct {
	Path, Version, Dir string
	Main               bool // a member of the workspace
	Replace            *Module
}

// Package is a package as `go list` describes it.
type Package struct {
	ImportPath, Name, Dir string
	Standard              bool
	Imports               []string
	Module                Module

	GoFiles, CgoFiles, IgnoredGoFiles, SFiles, HFiles, SysoFiles, EmbedFiles []string // in Dir
}

const packageFields = "-json=ImportPath,Name,Dir,Standard,Imports,Module,GoFiles,CgoFiles,IgnoredGoFiles,SFiles,HFiles,SysoFiles,EmbedFiles"

// Build compiles a main package for Windows x64 to the file out, and returns its bytes.
func (w Workspace) Build(pkg, out string, flags ...string) ([]byte, error) {
	args := []string{"build", "-o", out, "-trimpath", "-buildvcs=false"}
	if _, err := w.Run(nil, slices.Concat(args, w.compilerFlags(), flags, []string{pkg})...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// RunHere runs a main package on this machine, and returns what it prints.
func (w Workspace) RunHere(pkg string) ([]byte, error) {
	return w.Run([]string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}, "run", "-trimpath", "-buildvcs=false", pkg)
}

// Linked lists all that pkg imports, directly or not, and then pkg.
func (w Workspace) Linked(pkg string) ([]Package, error) {
	return decodePackages(w.Run(nil, "list", "-buildvcs=false", "-deps", packageFields, pkg))
}

func decodePackages(listing []byte, err error) ([]Package, error) {
	if err != nil {
		return nil, err
	}
	var items []Package
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var item Package
		if err := decoder.Decode(&item); err != nil {
			return nil, fmt.Errorf("reading go list: %w", err)
		}
		items = append(items, item)
	}
	return items, nil
}

// Run runs a go command in the workspace, and returns what it prints. Env overrides the pinned settings.
func (w Workspace) Run(env []string, args ...string) ([]byte, error) {
	cmd := exec.Command(cmp.Or(w.Go, "go"), args...)
	cmd.Dir = w.Dir
	cmd.Env = slices.Concat(cmd.Environ(), pinned, []string{
		"GOWORK=" + w.Path("go.work"),
		"GOEXPERIMENT=" + w.experiments(),
		"GOFLAGS=-mod=readonly -tags=" + strings.Join(w.Tags, ","),
	}, env)
	if w.Go != "" { // `go run` may have set these for another release
		cmd.Env = append(cmd.Env, "GOTOOLCHAIN=local", "GOROOT="+filepath.Dir(filepath.Dir(w.Go)))
	}
	return output(cmd)
}

// upward matches a path that leaves the go command's folder, at the start of one of its messages.
var upward = regexp.MustCompile(`(?m)^\.\.[/\\][^:\n]*`)

func output(cmd *exec.Cmd) ([]byte, error) {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		messages := upward.ReplaceAllStringFunc(stderr.String(), func(path string) string { return filepath.Join(cmd.Dir, path) })
		return nil, fmt.Errorf("go %s: %w\n%s", cmd.Args[1], err, strings.TrimSpace(messages))
	}
	return out, nil
}
