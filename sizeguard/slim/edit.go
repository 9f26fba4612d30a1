package slim

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// An edit changes one file of the copied modules. It matches text exactly, so
// that it fails when the engine changes under it.
type edit struct {
	file  string // from the slim workspace's root
	apply func(path string) error
}

// A change rewrites a file's text.
type change func(source string) (string, error)

func inFile(file string, changes ...change) edit {
	return edit{file, func(path string) error {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		source, err := applyAll(string(data), changes)
		if err != nil {
			return err
		}
		return os.WriteFile(path, []byte(source), 0o644)
	}}
}

func applyAll(source string, changes []change) (_ string, err error) {
	for _, apply := range changes {
		if source, err = apply(source); err != nil {
			return "", err
		}
	}
	return source, nil
}

func removeFile(file string) edit { return edit{file, os.Remove} }

func addFile(file, source string) edit {
	return edit{file, func(path string) error {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		return os.WriteFile(path, []byte(source), 0o644)
	}}
}

// replaceSpan replaces the text from the only start through the next end.
func replaceSpan(start, end, with string) change {
	return func(source string) (string, error) {
		if n := strings.Count(source, start); n != 1 {
			return "", fmt.Errorf("found %q %d times, want once", start, n)
		}
		before, rest, _ := strings.Cut(source, start)
		_, after, found := strings.Cut(rest, end)
		if !found {
			return "", fmt.Errorf("found no %q after %q", end, start)
		}
		return before + with + after, nil
	}
}

func replace(old, with string) change { return replaceSpan(old, "", with) }

// endOfFunc is how gofmt closes a top-level function.
const endOfFunc = "\n}\n"

func replaceBody(signature, body string) change {
	return replaceSpan(signature+" {\n", endOfFunc, signature+" {\n\t"+body+endOfFunc)
}

func importLine(path string) string { return "\t\"" + path + "\"\n" }

func dropImports(paths ...string) change {
	var changes []change
	for _, path := range paths {
		changes = append(changes, replace(importLine(path), ""))
	}
	return func(source string) (string, error) { return applyAll(source, changes) }
}
