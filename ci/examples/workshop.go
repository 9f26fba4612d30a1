package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"outbound/ci/tool"
)

const engine = "github.com/hajimehoshi/ebiten/v2"

// A workshop is the examples as a module of their own, like anyone's game, and a sizeguard to pack them.
type workshop struct {
	store     store
	dir       string
	origin    string // names the releases of Go and the engine
	sizeguard string
	toolHash  string
	packages  map[string]goPackage
}

// outsider is the setting of someone who has never heard of this repository.
var outsider = tool.Env{"GOWORK=off", "GOEXPERIMENT=", "GOFLAGS=", "CGO_ENABLED=0", "GOOS=windows", "GOARCH=amd64"}

func openWorkshop(ctx context.Context, scratch string) (w *workshop, err error) {
	w = &workshop{dir: filepath.Join(scratch, "module"), sizeguard: filepath.Join(scratch, "sizeguard")}
	w.store, err = openStore()
	if err != nil {
		return nil, err
	}
	if err := (tool.Env{}).Run(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-o", w.sizeguard, "./sizeguard"); err != nil {
		return nil, err
	}
	program, readErr := os.ReadFile(w.sizeguard)
	release, releaseErr := tool.Env{}.Output(ctx, "go", "version")
	download, downloadErr := tool.Env{}.Output(ctx, "go", "mod", "download", "-json", engine)
	var module struct{ Dir, Version string }
	if err := errors.Join(readErr, releaseErr, downloadErr, json.Unmarshal(download, &module)); err != nil {
		return nil, err
	}
	w.toolHash, w.origin = hash(program), string(release)+module.Version
	if err := w.copyExamples(module.Dir); err != nil {
		return nil, err
	}
	if _, err := w.goCommand(ctx, "mod", "edit", "-module=examples", "-require="+engine+"@"+module.Version); err != nil {
		return nil, err
	}
	_, err = w.goCommand(ctx, "mod", "download", engine)
	return w, err
}

func (w *workshop) goCommand(ctx context.Context, args ...string) ([]byte, error) {
	return outsider.Output(ctx, "go", append([]string{"-C", w.dir}, args...)...)
}

// copyExamples changes nothing but the paths by which they import each other.
func (w *workshop) copyExamples(engineDir string) error {
	if err := os.CopyFS(w.dir, os.DirFS(filepath.Join(engineDir, "examples"))); err != nil {
		return err
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(filepath.Join(engineDir, name))
		if err := errors.Join(err, os.WriteFile(filepath.Join(w.dir, name), data, 0o644)); err != nil {
			return err
		}
	}
	return filepath.WalkDir(w.dir, func(file string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(file) != ".go" {
			return err
		}
		source, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		return os.WriteFile(file, bytes.ReplaceAll(source, []byte(`"`+engine+"/examples/"), []byte(`"examples/`)), 0o644)
	})
}

type goPackage struct {
	ImportPath, Name, Dir              string
	Imports, Deps, GoFiles, EmbedFiles []string
	Error                              *struct{ Err string }
}

type example struct {
	name       string
	pkg        goPackage
	hasSound   bool
	skippedFor string
}

func (w *workshop) list(ctx context.Context) (examples []example, err error) {
	listing, err := w.goCommand(ctx, "list", "-e", "-deps", "-json=ImportPath,Name,Dir,Imports,Deps,GoFiles,EmbedFiles,Error", "./...")
	if err != nil {
		return nil, err
	}
	w.packages = map[string]goPackage{}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var pkg goPackage
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		w.packages[pkg.ImportPath] = pkg
		if pkg.Name != "main" {
			continue
		}
		e := example{name: strings.TrimPrefix(pkg.ImportPath, "examples/"), pkg: pkg, hasSound: slices.Contains(pkg.Deps, engine+"/audio")}
		e.skippedFor, err = w.obstacle(pkg)
		if err != nil {
			return nil, err
		}
		examples = append(examples, e)
	}
	slices.SortFunc(examples, func(a, b example) int { return strings.Compare(a.name, b.name) })
	return examples, nil
}

func (w *workshop) obstacle(pkg goPackage) (string, error) {
	for _, network := range []string{"net", "net/http"} {
		if slices.Contains(pkg.Imports, network) {
			return "it would use the network, by " + network, nil
		}
	}
	for _, file := range pkg.GoFiles {
		source, err := os.ReadFile(filepath.Join(pkg.Dir, file))
		if err != nil {
			return "", err
		}
		if bytes.Contains(source, []byte("NewImageFromURL")) {
			return "it would use the network, by NewImageFromURL", nil
		}
	}
	for _, dependency := range pkg.Deps {
		if w.packages[dependency].Error != nil {
			return "it does not build here, for want of " + dependency, nil
		}
	}
	return "", nil
}
