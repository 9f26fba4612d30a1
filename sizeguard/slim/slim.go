// Package slim makes a copy of Ebitengine and its libraries without the parts that a program cannot
// use. It has to be a copy, as `go build -overlay` cannot reach the module cache.
package slim

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"outbound/sizeguard/reach"
	"outbound/sizeguard/toolchain"
)

// A Cut takes one thing out of the libraries, for the programs that cannot tell.
type Cut struct {
	Name    string
	Reason  string
	SavesKB int      // typically, when packed; docs/cuts.md has the method
	Drops   []string // packages that the edited code no longer links

	in     string                      // the package without which there is nothing to cut
	after  []string                    // cuts that it builds on
	tags   []string                    // build tags that bring in what it takes out
	unless func(*subject) []reach.Site // what would behave differently
	kept   bool                        // the user wants what it takes out
	edits  []edit
}

// A Decision says what became of a cut.
type Decision struct {
	Cut
	SkippedFor string // empty if it was applied
}

// A subject is a program while it is being cut.
type subject struct {
	toolchain.Program
	code    *reach.Program
	copy    toolchain.Workspace // stock until every cut is decided
	files   sources
	applied []string
}

// Prepare fills the empty, absolute folder dir with a workspace that builds the program with each
// cut that leaves its behaviour alone. It decides on the cuts that concern a package of the program.
func Prepare(program toolchain.Program, dir string, cuts []Cut) (toolchain.Workspace, []Decision, error) {
	if Unsupported(program) != "" {
		return program.Stock, nil, nil
	}
	s := &subject{Program: program, copy: program.Stock.In(dir)}
	var err error
	if s.code, err = reach.Load(program.Linked, isOpaque); err != nil {
		return s.copy, nil, err
	}
	stock, err := copyModules(program, dir)
	if err != nil {
		return s.copy, nil, err
	}
	s.files = stock
	var decisions []Decision
	for _, cut := range cuts {
		if cut.in != "" && !s.code.Links(cut.in) {
			continue
		}
		skippedFor, err := s.try(cut)
		if err != nil {
			return s.copy, nil, fmt.Errorf("cut %q: %w", cut.Name, err)
		}
		decisions = append(decisions, Decision{cut, skippedFor})
	}
	return s.copy, decisions, s.files.writeOver(stock, dir)
}

// Unsupported says why a program gets no cuts at all. It is empty for one that does.
func Unsupported(program toolchain.Program) string {
	i := slices.IndexFunc(program.Linked, func(p toolchain.Package) bool { return p.ImportPath == engine })
	if i < 0 {
		return "No cuts were made, as the program does not link Ebitengine."
	}
	switch module := program.Linked[i].Module; {
	case !isPublished(module):
		return "No cuts were made, as they are written for the unchanged Ebitengine " + EngineVersion + ", and the program has its own copy."
	case module.Version != EngineVersion:
		return fmt.Sprintf("No cuts were made, as they are written for Ebitengine %s, and the program uses %s.", EngineVersion, module.Version)
	}
	return ""
}

// try makes all of a cut's edits or none.
func (s *subject) try(cut Cut) (skippedFor string, err error) {
	if obstacle := s.obstacle(cut); obstacle != "" {
		return obstacle, nil
	}
	draft := maps.Clone(s.files)
	for _, e := range cut.edits {
		err := e.apply(s, draft)
		if misfit, ok := errors.AsType[misfit](err); ok {
			return fmt.Sprintf("%s: %s", e.file, misfit), nil
		}
		if err != nil {
			return "", err
		}
	}
	s.files, s.applied = draft, append(s.applied, cut.Name)
	return "", nil
}

func (s *subject) obstacle(cut Cut) string {
	if cut.kept {
		return "the setting keep names it"
	}
	for _, tag := range cut.tags {
		if slices.Contains(s.Stock.Tags, tag) {
			return "the build tag " + tag + " is set"
		}
	}
	if cut.unless != nil {
		if sites := cut.unless(s); len(sites) > 0 {
			return s.nearest(sites).String()
		}
	}
	for _, name := range cut.after {
		if !s.has(name) {
			return fmt.Sprintf("it needs the cut %q", name)
		}
	}
	return ""
}

func (s *subject) has(cut string) bool { return slices.Contains(s.applied, cut) }

// nearest picks the site that the user is likeliest to own: a package follows those that it imports.
func (s *subject) nearest(sites []reach.Site) reach.Site {
	rank := func(site reach.Site) int {
		return slices.IndexFunc(s.Linked, func(p toolchain.Package) bool { return p.ImportPath == site.Package })
	}
	return slices.MaxFunc(sites, func(a, b reach.Site) int { return rank(a) - rank(b) })
}
