package editor

import (
	"bytes"
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"outbound/core/base/hangul"
)

// Extension ends the name of every file on a shelf.
const Extension = ".txt"

// Format is what a shelf needs to know about the things in its files.
type Format struct {
	// Prefix starts the files that the editor makes. It keeps them from having one of
	// Windows's device names, such as CON.
	Prefix string
	// Name returns the name of the thing in a file, if the file holds one thing that can be read.
	Name func(data []byte) (name string, single bool)
	// Renamed returns that thing as the editor writes it, under a name.
	Renamed func(data []byte, name string) []byte
}

// stem turns a name into the start of a file's, changing only what Windows does not allow there.
func (f Format) stem(name string) string {
	safe := strings.Map(func(char rune) rune {
		if unicode.IsControl(char) || strings.ContainsRune(`<>:"/\|?*`, char) {
			return '-'
		}
		return char
	}, name)
	return strings.TrimRight(f.Prefix+safe, "- .")
}

// Label returns what a file goes by: the name of its one thing, or else its own. The detail is
// what else its own name says, such as the number that tells it from others of the same name.
func (f Format) Label(file string, data []byte) (name, detail string) {
	stem := hangul.Compose(stemOf(file))
	name, single := f.Name(data)
	if !single {
		return strings.TrimPrefix(stem, f.Prefix), ""
	}
	rest, found := strings.CutPrefix(stem, f.stem(name))
	if found && rest == "" {
		return name, ""
	}
	if found && rest[0] == '-' {
		return name, rest[1:]
	}
	return name, stem + path.Ext(file)
}

// stemOf returns a file's name without the bin's prefix or the extension.
func stemOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// InOrder sorts files by name in any letter case, each before its numbered namesakes, and returns them.
func InOrder(files []string) []string {
	slices.SortFunc(files, func(a, b string) int {
		return strings.Compare(strings.ToUpper(stemOf(a)), strings.ToUpper(stemOf(b)))
	})
	return files
}

// takeName calls claim with the first name with the stem that is free in any letter case, and returns it.
func takeName(taken []string, stem string, claim func(file string) error) (string, error) {
	for n := 1; ; n++ {
		file := stem + Extension
		if n > 1 {
			file = stem + "-" + strconv.Itoa(n) + Extension
		}
		if slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, file) }) {
			continue
		}
		err := claim(file)
		if err == nil {
			return file, nil
		}
		if !errors.Is(err, ErrTaken) { // another copy of the game may have just taken the name
			return "", err
		}
	}
}

// addFile writes a new file with the stem.
func addFile(shelf Shelf, stem string, data []byte) (string, error) {
	return takeName(shelf.Files(), stem, func(file string) error { return shelf.Create(file, data) })
}

// findFile returns the file with the stem that holds exactly the data, or "".
func findFile(shelf Shelf, stem string, data []byte) string {
	for _, file := range shelf.Files() {
		if !strings.HasPrefix(file, stem) {
			continue
		}
		present, err := shelf.Read(file)
		if err == nil && bytes.Equal(present, data) {
			return file
		}
	}
	return ""
}
