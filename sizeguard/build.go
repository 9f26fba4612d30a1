package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/module"

	"outbound/sizeguard/cache"
	"outbound/sizeguard/identity"
	"outbound/sizeguard/limit"
	"outbound/sizeguard/pack"
	"outbound/sizeguard/pipeline"
	"outbound/sizeguard/settings"
	"outbound/sizeguard/toolchain"
)

type buildCommand struct {
	Package string      `arg:"" optional:"" help:"A main package. By default the one that sizeguard.toml names, or this folder."`
	Output  string      `short:"o" placeholder:"FILE" help:"Where to write the exe. By default it is named as by go build."`
	Limit   *limit.Size `placeholder:"BYTES" help:"Fail if the exe is larger: a number, floppy or none."`
}

// Run leaves no exe if it fails, not even an old one.
func (c buildCommand) Run(out io.Writer) error {
	project, err := currentShelf()
	if err != nil {
		return err
	}
	if err := project.forgetLast(); err != nil {
		return err
	}
	t, err := openTarget(c.Package)
	if err != nil {
		return err
	}
	defer t.close()

	program, loadErr := t.load()
	output, err := outputPath(cmp.Or(c.Output, t.Path(t.Output)), program)
	if err != nil {
		return err
	}
	if err := errors.Join(loadErr, removeExe(output), removeExe(t.Path(t.Unpacked))); err != nil {
		return badInput{err}
	}
	resources, err := resourcesOf(t.Settings, output)
	if err != nil {
		return badInput{err}
	}
	job := t.job(program)
	job.Resources = resources
	earlier, _ := project.load(program.Package) // without one, the build only takes longer
	result, err := pipeline.Build(job, t.scratch, earlier.Result)
	if err != nil {
		return err
	}
	result.Sizes = result.Sizes.Within(int64(*cmp.Or(c.Limit, &t.Limit)))
	built := record{Result: result, Output: output, SettingsFile: t.File}
	if err := project.save(program.Package, built); err != nil {
		return err
	}
	return publish(out, built, t.Path(t.Unpacked))
}

func publish(out io.Writer, built record, unpacked string) error {
	for _, note := range built.AllNotes() {
		fmt.Fprintln(out, note)
	}
	if unpacked != "" {
		if err := cache.Write(unpacked, built.Unpacked, 0o755); err != nil {
			return badInput{err}
		}
	}
	if err := limit.Check(built.Sizes.Packed, built.Sizes.Limit); err != nil {
		return fmt.Errorf("%s was not written: %w. `sizeguard report` shows what takes the room", shown(built.Output), err)
	}
	if err := cache.Write(built.Output, built.Exe, 0o755); err != nil {
		return badInput{err}
	}
	fmt.Fprintf(out, "%s: %s\n", shown(built.Output), built.Sizes.Summary())
	return nil
}

// outputPath follows go build: with no file or only a folder given, the exe is named after its package.
// The path is empty if that package was not found.
func outputPath(given string, program toolchain.Program) (string, error) {
	info, err := os.Stat(given)
	isFolder := given == "" || strings.HasSuffix(filepath.ToSlash(given), "/") || err == nil && info.IsDir()
	if !isFolder {
		return filepath.Abs(given)
	}
	if program.Package == "" {
		return "", nil
	}
	unversioned, _, _ := module.SplitPathVersion(program.Package)
	return filepath.Abs(filepath.Join(given, path.Base(unversioned)+".exe"))
}

// removeExe refuses to remove anything else, as a slip of -o must not cost a source file.
func removeExe(file string) error {
	info, err := os.Stat(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", shown(file))
	}
	old, err := os.ReadFile(file)
	if len(old) > 0 && !bytes.HasPrefix(old, []byte("MZ")) {
		return fmt.Errorf("%s is there already and is not an exe, so it was left alone", shown(file))
	}
	if err == nil {
		err = os.Remove(file)
	}
	if errors.Is(err, fs.ErrNotExist) { // another build was quicker
		return nil
	}
	return err
}

func resourcesOf(s settings.Settings, output string) ([]pack.Resource, error) {
	// The exe's own name comes from the settings where it can, so that -o does not change its bytes.
	id := identity.Identity{Name: s.Name, Product: s.Product, Version: s.Version, File: filepath.Base(cmp.Or(s.Output, output))}
	if s.Icon != nil {
		icon, err := s.Content(*s.Icon)
		if err != nil {
			return nil, fmt.Errorf("icon: %w", err)
		}
		id.Icon = icon
	}
	resources, err := id.Resources()
	return append(resources, pack.Manifest()), err
}
