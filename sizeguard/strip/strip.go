// Package strip takes out of a linked Go exe what it knows about itself but never reads,
// so that it packs smaller. No code moves: an address can still be looked up in the original.
//
// Each step rests on what the runtime of Go 1.26 reads, and is left out for a program that could tell.
package strip

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Step is one kind of thing that is taken out.
type Step struct {
	Name    string
	Removes string
	KeptFor string // why this program keeps it, or "" if it is gone
}

// The steps that a program can stand in the way of.
const (
	stepLines = "lines"
	stepNames = "function-names"
	stepTypes = "reflection"
	stepBuild = "build-info"
)

// CheckKeep refuses a name that is not that of a step which can be left out.
func CheckKeep(keep []string) error {
	optional := []string{stepLines, stepNames, stepTypes, stepBuild}
	for _, name := range keep {
		if !slices.Contains(optional, name) {
			return fmt.Errorf("%q cannot be kept: the choices are %s", name, strings.Join(optional, ", "))
		}
	}
	return nil
}

// Steps lists the steps, for no program in particular.
func Steps() []Step {
	return []Step{
		{Name: stepLines, Removes: "files, lines and the record of inlined calls"},
		{Name: stepNames, Removes: "the names of functions"},
		{Name: stepTypes, Removes: "what only reflection reads of the types in interfaces: their fields, most methods and the types that they lead to"},
		{Name: stepBuild, Removes: "the list of modules and build settings"},
		{Name: "unreachable", Removes: "types and code that nothing leads to, and all but the layout of a type that no interface holds"},
		{Name: "dormant-runtime", Removes: "each of the runtime's tracer, profilers and other features that the program has no call to turn on"},
		{Name: "type-hashes", Removes: "three bytes of the hash of each type that no type switch names"},
		{Name: "arguments", Removes: "the tables that print arguments in a traceback"},
		{Name: "preemption-points", Removes: "the tables for interrupting a function, but for loops that could not be stopped otherwise"},
		{Name: "empty-tables", Removes: "stack maps with no pointer in them, and the fine index of functions by address"},
	}
}

// Notes says which steps were left out, and why.
func Notes(steps []Step) (notes []string) {
	for _, step := range steps {
		if step.KeptFor != "" {
			notes = append(notes, fmt.Sprintf("Stripping keeps %s, as %s.", step.Name, step.KeptFor))
		}
	}
	return notes
}

// Strip returns a stripped copy of a Windows exe, which must have its symbols, and says what became of each step.
// It leaves out the steps named in keep, whatever the program reads.
func Strip(exe []byte, keep ...string) ([]byte, []Step, error) {
	file, err := openPE(slices.Clone(exe))
	if err != nil {
		return nil, nil, fmt.Errorf("strip: %w", err)
	}
	steps, err := file.Strip(keep...)
	if err != nil {
		return nil, nil, fmt.Errorf("strip: %w", err)
	}
	return file.save(), steps, nil
}

// Image is an amd64 program in memory, for any system. Addresses count from Base.
type Image struct {
	Memory   []byte
	Base     uint64
	Symbols  map[string]uint32
	Pointers []uint32 // where Memory holds addresses
}

// Strip works in place. A pointer that it takes out becomes nil, and must not be relocated.
func (image Image) Strip(keep ...string) ([]Step, error) {
	if err := CheckKeep(keep); err != nil {
		return nil, err
	}
	p, err := readProgram(image)
	if err != nil {
		return nil, err
	}
	keptFor := map[string]string{}
	for _, name := range keep {
		keptFor[name] = "the settings keep it"
	}
	r := p.reach(boxed)
	keptFor[stepTypes] = cmp.Or(keptFor[stepTypes], r.reader(typeReaders))
	if keptFor[stepTypes] != "" {
		r = p.reach(reflected)
	}
	keptFor[stepLines] = cmp.Or(keptFor[stepLines], r.reader(lineReaders))
	keptFor[stepNames] = cmp.Or(keptFor[stepNames], r.reader(nameReaders))
	keptFor[stepBuild] = cmp.Or(keptFor[stepBuild], r.reader(buildReaders))

	r.shortenHashes()
	r.sweep()
	if keptFor[stepBuild] == "" {
		p.blankBuildInfo()
	}
	if err := p.rewriteTable(r.liveFunctions(), keptFor[stepLines] != "", keptFor[stepNames] != ""); err != nil {
		return nil, err
	}
	steps := Steps()
	for i, step := range steps {
		steps[i].KeptFor = keptFor[step.Name]
	}
	return steps, nil
}
