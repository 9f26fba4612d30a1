package main

import (
	"fmt"
	"os"
	"path/filepath"

	"outbound/sizeguard/cache"
	"outbound/sizeguard/pipeline"
	"outbound/sizeguard/settings"
	"outbound/sizeguard/toolchain"
)

// A target is the program that a command is about, and its settings.
type target struct {
	settings.Settings
	request toolchain.Request
	notes   []string
	scratch string
}

// here is the working folder, and the root of its module or workspace.
func here() (dir, root string, err error) {
	dir, err = os.Getwd()
	if err != nil {
		return "", "", err
	}
	project, err := toolchain.FindProject(dir)
	if err != nil {
		return "", "", badInput{err}
	}
	return dir, project.Root(), nil
}

// openTarget finds a target and gives it a scratch folder, which close discards.
func openTarget(pkg string) (target, error) {
	t, err := findTarget(pkg)
	if err == nil {
		t.scratch, err = cache.Scratch()
	}
	return t, err
}

func (t target) close() { cache.Discard(t.scratch) }

// findTarget takes a package from the command line, or else from the nearest settings, or else the working folder.
func findTarget(pkg string) (target, error) {
	dir, root, err := here()
	if err != nil {
		return target{}, err
	}
	var t target
	if pkg == "" {
		t.Settings, err = settings.Find(dir, root)
		if t.Package != "" {
			dir, pkg = t.Dir, t.Package
		}
	} else {
		t, err = settingsOf(toolchain.Folder(dir, pkg), root)
	}
	if err != nil {
		return target{}, badInput{err}
	}
	t.request = toolchain.Request{Dir: dir, Package: pkg, Experiment: t.Experiment, Tags: t.Tags, Hot: t.Hot}
	return t, nil
}

// settingsOf passes over a file that is for another program, whose exe and baseline would be overwritten.
func settingsOf(folder, root string) (target, error) {
	found, err := settings.Find(folder, root)
	if err != nil || found.Package == "" || toolchain.Folder(found.Dir, found.Package) == folder {
		return target{Settings: found}, err
	}
	note := fmt.Sprintf("%s was not used, as it is for %s.", shown(found.File), found.Package)
	return target{Settings: settings.Defaults(root), notes: []string{note}}, nil
}

// load writes the program's stock workspace in the scratch folder.
func (t target) load() (toolchain.Program, error) {
	program, err := toolchain.Load(t.request, filepath.Join(t.scratch, "stock"))
	if err != nil {
		return program, badInput{err}
	}
	if t.Console != nil {
		program.Console = *t.Console
	}
	program.Notes = append(t.notes, program.Notes...)
	return program, nil
}

func (t target) job(program toolchain.Program) pipeline.Job {
	return pipeline.Job{Program: program, Options: pipeline.Options{Variables: t.Variables, Rows: t.Rows, Keep: t.Keep, KeepCuts: t.KeepCuts}}
}

// shown shortens a path that lies under the working folder.
func shown(path string) string {
	dir, _ := os.Getwd()
	if short, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(short) {
		return short
	}
	return path
}
