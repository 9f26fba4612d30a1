// Package pipeline takes the game from source to a checked, packed exe.
package pipeline

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"outbound/sizeguard/limit"
	"outbound/sizeguard/pack"
	"outbound/sizeguard/slim"
	"outbound/sizeguard/strip"
	"outbound/sizeguard/toolchain"
)

// Paths from the workspace's root.
const (
	Output  = "build/outbound.exe"
	scratch = ".cache/sizeguard"
)

// unpackedFile stays in scratch. It has the line tables, at the packed exe's addresses.
const unpackedFile = "unpacked.exe"

// Sizes are in bytes.
type Sizes struct {
	Packed, Unpacked int64
}

// Build writes the main package game to Output. If it fails, as it does for an
// exe of more than allowed bytes, there is no file at Output, not even an old one.
func Build(root toolchain.Workspace, game string, allowed int64) (Sizes, error) {
	output, dir := filepath.Join(string(root), Output), filepath.Join(string(root), scratch)
	if err := os.Remove(output); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Sizes{}, err
	}
	slimmed, err := slim.Prepare(root, game, dir, slim.Cuts())
	if err != nil {
		return Sizes{}, err
	}
	unpacked, err := slimmed.Build(game, filepath.Join(dir, unpackedFile), "-ldflags=-s -w -buildid= -H windowsgui")
	if err != nil {
		return Sizes{}, slim.Blame(slim.Cuts(), err)
	}
	stripped, err := strip.Lines(unpacked)
	if err != nil {
		return Sizes{}, err
	}
	stub, err := pack.BuildStub(slimmed, filepath.Join(dir, "stub.exe"))
	if err != nil {
		return Sizes{}, err
	}
	packed, err := pack.Pack(stripped, stub, []pack.Resource{pack.Manifest()})
	if err != nil {
		return Sizes{}, err
	}
	sizes := Sizes{Packed: int64(len(packed)), Unpacked: int64(len(unpacked))}
	if err := limit.Check(sizes.Packed, allowed); err != nil {
		return Sizes{}, fmt.Errorf("%s was not written: %w", Output, err)
	}
	return sizes, publish(packed, filepath.Join(dir, "packed.exe"), output)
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
