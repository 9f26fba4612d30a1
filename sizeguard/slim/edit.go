package slim

import (
	"embed"
	"fmt"
	"regexp"
	"strings"
)

// An edit changes the copied modules. It matches text exactly, so that it
// does not fit a release of a library that differs there.
type edit struct {
	file  string // or a folder, from the slim workspace's root
	apply func(s *subject, draft sources) error
}

// A misfit is the error of an edit that does not suit the program. Its cut is skipped.
type misfit string

func (m misfit) Error() string { return string(m) }

const noSuchFile = misfit("this release or copy of the library has no such file to edit")

// A change rewrites a file's text.
type change func(source string) (string, error)

func inFile(file string, changes ...change) edit {
	return edit{file, func(_ *subject, draft sources) (err error) {
		source, found := draft[file]
		if !found {
			return noSuchFile
		}
		draft[file], err = inTurn(changes...)(source)
		return err
	}}
}

// inFolder changes each linked file in and below a folder.
func inFolder(folder string, c change) edit {
	return edit{folder, func(_ *subject, draft sources) (err error) {
		for file, source := range draft {
			if !strings.HasPrefix(file, folder+"/") {
				continue
			}
			if draft[file], err = c(source); err != nil {
				return err
			}
		}
		return nil
	}}
}

// ifLinked makes an edit only in a program that links a package.
func ifLinked(pkg string, e edit) edit {
	return edit{e.file, func(s *subject, draft sources) error {
		if !s.code.Links(pkg) {
			return nil
		}
		return e.apply(s, draft)
	}}
}

func removeFile(file string) edit {
	return edit{file, func(_ *subject, draft sources) error {
		if _, found := draft[file]; !found {
			return noSuchFile
		}
		delete(draft, file)
		return nil
	}}
}

// support is copied into the engine. What is in _engine compiles nowhere else,
// and the go command passes over a folder named so.
//
//go:embed _engine standin/standin.go standin/format.go
var support embed.FS

func copyFile(file, from string) edit {
	return edit{file, func(_ *subject, draft sources) error {
		source, err := support.ReadFile(from)
		draft[file] = string(source)
		return err
	}}
}

func inTurn(changes ...change) change {
	return func(source string) (_ string, err error) {
		for _, apply := range changes {
			source, err = apply(source)
			if err != nil {
				return "", err
			}
		}
		return source, nil
	}
}

// replaceSpan replaces the text from the only start through the next end.
func replaceSpan(start, end, with string) change {
	return func(source string) (string, error) {
		if n := strings.Count(source, start); n != 1 {
			return "", misfit(fmt.Sprintf("found %q %d times, want once", start, n))
		}
		before, rest, _ := strings.Cut(source, start)
		middle, after, found := strings.Cut(rest, end)
		if !found {
			return "", misfit(fmt.Sprintf("found no %q after %q", end, start))
		}
		return before + padded(with, start+middle+end) + after, nil
	}
}

// padded puts blank lines before a replacement that is shorter than the old text,
// so that a traceback has the line numbers of the published source.
func padded(with, old string) string {
	return strings.Repeat("\n", max(0, strings.Count(old, "\n")-strings.Count(with, "\n"))) + with
}

func replace(old, with string) change { return replaceSpan(old, "", with) }

// replaceEach replaces every match of a pattern, of which there must be one at least.
func replaceEach(pattern, with string) change {
	return func(source string) (string, error) {
		matcher := regexp.MustCompile(pattern)
		if !matcher.MatchString(source) {
			return "", misfit(fmt.Sprintf("found nothing like %q", pattern))
		}
		return matcher.ReplaceAllStringFunc(source, func(old string) string { return padded(matcher.ReplaceAllString(old, with), old) }), nil
	}
}

// endOfFunc is how gofmt closes a top-level function.
const endOfFunc = "\n}\n"

// replaceBody replaces the body of the function whose signature starts so.
func replaceBody(start, body string) change {
	return func(source string) (string, error) {
		_, rest, _ := strings.Cut(source, start)
		signature, _, _ := strings.Cut(rest, "\n")
		return replaceSpan(start, endOfFunc, start+signature+"\n\t"+body+endOfFunc)(source)
	}
}

// unreachable is the body of a function that the program cannot call, but that other code still names.
const unreachable = `panic("cut from this build")`

func removeFunc(start string) change { return replaceSpan(start, endOfFunc, "") }

func importLine(path string) string { return "\t\"" + path + "\"\n" }

func dropImports(paths ...string) change {
	var changes []change
	for _, path := range paths {
		changes = append(changes, replace(importLine(path), ""))
	}
	return inTurn(changes...)
}
