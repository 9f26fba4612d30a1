// Package pipeline takes the game from source to a checked, packed exe.
package pipeline

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"outbound/sizeguard/limit"
	"outbound/sizeguard/pack"
	"outbound/sizeguard/report"
	"outbound/sizeguard/slim"
	"outbound/sizeguard/strip"
	"outbound/sizeguard/toolchain"
)

// Paths from the workspace's root.
const (
	Output   = "build/outbound.exe"
	Unpacked = scratch + "/unpacked.exe" // has the symbols and line tables, at the packed exe's addresses
	Report   = scratch + "/report.json"  // written even for an exe that is too big
	scratch  = ".cache/sizeguard"
)

// Build writes the main package game to Output. If it fails, as it does for an
// exe of more than allowed bytes, there is no file at Output, not even an old one.
func Build(root toolchain.Workspace, game string, resources []pack.Resource, allowed int64) (report.Report, error) {
	if err := errors.Join(os.RemoveAll(root.Path(Output)), os.RemoveAll(root.Path(Report))); err != nil {
		return report.Report{}, err
	}
	slimmed, err := slim.Prepare(root, game, root.Path(scratch), slim.Cuts())
	if err != nil {
		return report.Report{}, err
	}
	exe, sizes, err := Shrink(slimmed, game, resources, allowed)
	if err != nil {
		return report.Report{}, slim.Blame(slim.Cuts(), err)
	}
	if err := sizes.Save(root.Path(Report)); err != nil {
		return report.Report{}, err
	}
	if err := limit.Check(sizes.Packed, allowed); err != nil {
		return report.Report{}, fmt.Errorf("%s was not written: %w", Output, err)
	}
	return sizes, publish(exe, slimmed.Path("packed.exe"), root.Path(Output))
}

// Shrink compiles, strips, packs and measures a main package. Its scratch files go into the workspace's folder.
func Shrink(workspace toolchain.Workspace, game string, resources []pack.Resource, allowed int64) ([]byte, report.Report, error) {
	unpacked, err := workspace.Build(game, workspace.Path(filepath.Base(Unpacked)), "-ldflags=-w -buildid= -H windowsgui")
	if err != nil {
		return nil, report.Report{}, err
	}
	stripped, err := strip.Lines(unpacked)
	if err != nil {
		return nil, report.Report{}, err
	}
	stub, err := pack.BuildStub(workspace, workspace.Path("stub.exe"))
	if err != nil {
		return nil, report.Report{}, err
	}
	packed, err := pack.Pack(stripped, stub, resources)
	if err != nil {
		return nil, report.Report{}, err
	}
	linked, err := workspace.Linked(game)
	if err != nil {
		return nil, report.Report{}, err
	}
	sizes, err := report.Measure(stripped, packed, linked, allowed)
	return packed.Exe, sizes, err
}

// publish goes through a draft so that an interrupted build leaves no half exe.
func publish(exe []byte, draft, output string) error {
	if err := os.WriteFile(draft, exe, 0o755); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(output), 0o755); err != nil {
		return err
	}
	return os.Rename(draft, output)
}
