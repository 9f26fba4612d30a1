package editor

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

// ErrTaken is why a new file cannot have a name.
var ErrTaken = errors.New("another file has that name")

// BinPrefix starts the name of every file in a shelf's bin.
const BinPrefix = "bin/"

// Shelf holds the user's files by name. It has no way to destroy one.
type Shelf interface {
	Folder() string // where the player can find them
	Files() []string
	Binned() []string
	Read(file string) ([]byte, error)
	Write(file string, data []byte) error
	// Create is Write for a new file. If the name is taken, it fails with ErrTaken.
	Create(file string, data []byte) error
	// Move gives a file another name. If that is taken, it fails with ErrTaken.
	Move(from, to string) error
}

// MemoryShelf is a Shelf for bots and tests, which has no files on disk.
type MemoryShelf map[string][]byte

// Folder is nowhere.
func (MemoryShelf) Folder() string { return "" }

// Files returns the names outside the bin, in order.
func (m MemoryShelf) Files() []string { return m.list(false) }

// Binned returns the names in the bin, in order.
func (m MemoryShelf) Binned() []string { return m.list(true) }

func (m MemoryShelf) list(binned bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m)), func(file string) bool {
		return strings.HasPrefix(file, BinPrefix) != binned
	})
}

// Read returns a file.
func (m MemoryShelf) Read(file string) ([]byte, error) {
	if data, ok := m[file]; ok {
		return data, nil
	}
	return nil, errors.New("no such file")
}

// Write stores a file.
func (m MemoryShelf) Write(file string, data []byte) error {
	m[file] = data
	return nil
}

// Create stores a new file.
func (m MemoryShelf) Create(file string, data []byte) error {
	if _, taken := m[file]; taken {
		return ErrTaken
	}
	return m.Write(file, data)
}

// Move gives a file another name.
func (m MemoryShelf) Move(from, to string) error {
	data, err := m.Read(from)
	if err != nil {
		return err
	}
	if err := m.Create(to, data); err != nil {
		return err
	}
	delete(m, from)
	return nil
}
