package toolchain

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
)

// The stripper and the packer read tables whose layout changes between Go's releases.
const (
	supportedGo   = "go1.26"
	recommendedGo = "go1.26.8"
)

// A Project is the module or workspace that the go command finds from a folder.
type Project struct {
	ModuleFile string `json:"GOMOD"`
	WorkFile   string `json:"GOWORK"`
	GoRoot     string `json:"GOROOT"`
	Release    string `json:"GOVERSION"`
	Flags      string `json:"GOFLAGS"`
	Experiment string `json:"GOEXPERIMENT"`
}

// FindProject asks the go command about a folder.
func FindProject(dir string) (Project, error) {
	cmd := exec.Command("go", "env", "-json", "GOMOD", "GOWORK", "GOROOT", "GOVERSION", "GOFLAGS", "GOEXPERIMENT")
	cmd.Dir = dir
	out, err := output(cmd)
	if err != nil {
		return Project{}, err
	}
	var p Project
	if err := json.Unmarshal(out, &p); err != nil {
		return Project{}, fmt.Errorf("reading go env: %w", err)
	}
	if p.WorkFile == "off" {
		p.WorkFile = ""
	}
	if p.WorkFile == "" && filepath.Base(p.ModuleFile) != "go.mod" {
		return Project{}, errors.New("there is no go.mod or go.work here or above: run `sizeguard build` in your program's folder")
	}
	p.Release, _, _ = strings.Cut(p.Release, " ") // experiments may follow
	return p, nil
}

// Root is the folder of the workspace, or else of the module.
func (p Project) Root() string {
	if p.WorkFile != "" {
		return filepath.Dir(p.WorkFile)
	}
	return filepath.Dir(p.ModuleFile)
}

func (p Project) checkRelease() error {
	if version.Lang(p.Release) == supportedGo {
		return nil
	}
	return fmt.Errorf("this project builds with %s, and sizeguard can read only the exes of %s: set GOTOOLCHAIN=%s", p.Release, supportedGo, recommendedGo)
}

// ignoredSettings warns of what would change a stock build and does not reach this one.
func (p Project) ignoredSettings(request Request) (notes []string) {
	if strings.Contains(p.Flags, "-tags") && request.Tags == nil {
		notes = append(notes, "The tags in GOFLAGS were not used: list them as `tags` in sizeguard.toml.")
	}
	if p.Experiment != "" && request.Experiment == "" {
		notes = append(notes, fmt.Sprintf("GOEXPERIMENT=%s was not used: set `experiment` in sizeguard.toml.", p.Experiment))
	}
	return notes
}

// writeWorkspace makes dir a workspace that builds what the project does, so that nothing is written into the project.
func (p Project) writeWorkspace(dir string) error {
	work, err := p.asWorkspace()
	if err != nil {
		return err
	}
	absolute := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(p.Root(), path)
	}
	moved := &modfile.WorkFile{Syntax: new(modfile.FileSyntax)}
	failures := []error{moved.AddGoStmt(work.Go.Version)}
	for _, setting := range work.Godebug {
		failures = append(failures, moved.AddGodebug(setting.Key, setting.Value))
	}
	for _, use := range work.Use {
		moved.AddNewUse(absolute(use.Path), "")
	}
	for _, r := range work.Replace {
		if r.New.Version == "" {
			r.New.Path = absolute(r.New.Path)
		}
		failures = append(failures, moved.AddReplace(r.Old.Path, r.Old.Version, r.New.Path, r.New.Version))
	}
	if err := errors.Join(failures...); err != nil {
		return err
	}
	return writeWork(dir, moved, p.Root())
}

// writeWork writes a go.work file into dir. It copies the checksums from the folder source,
// so that the go command has no need of the network.
func writeWork(dir string, work *modfile.WorkFile, source string) error {
	sums, err := os.ReadFile(filepath.Join(source, "go.work.sum"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(
		os.MkdirAll(dir, 0o755),
		os.WriteFile(filepath.Join(dir, "go.work"), modfile.Format(work.Syntax), 0o644),
		os.WriteFile(filepath.Join(dir, "go.work.sum"), sums, 0o644),
	)
}

// asWorkspace reads the project's go.work, or makes the one that means the same as its go.mod.
func (p Project) asWorkspace() (*modfile.WorkFile, error) {
	if p.WorkFile != "" {
		work, err := readWork(p.WorkFile)
		if err != nil {
			return nil, err
		}
		return withGoLine(work), nil
	}
	data, err := os.ReadFile(p.ModuleFile)
	if err != nil {
		return nil, err
	}
	module, err := modfile.Parse(p.ModuleFile, data, nil)
	if err != nil {
		return nil, err
	}
	return withGoLine(&modfile.WorkFile{Go: module.Go, Godebug: module.Godebug, Use: []*modfile.Use{{Path: "."}}}), nil
}

func readWork(file string) (*modfile.WorkFile, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return modfile.ParseWork(file, data, nil)
}

// withGoLine raises the go line to the first release with workspaces. Up to 1.20, every line means the same GODEBUG.
func withGoLine(work *modfile.WorkFile) *modfile.WorkFile {
	const first = "1.18"
	if work.Go == nil || version.Compare("go"+work.Go.Version, "go"+first) < 0 {
		work.Go = &modfile.Go{Version: first}
	}
	return work
}
