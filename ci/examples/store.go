package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A store is a folder of results, each named after a hash of what it was made from. It lets a run resume.
type store string

func openStore() (store, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "outbound", "examples")
	return store(dir), os.MkdirAll(dir, 0o755)
}

func hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// key stands for several things at once.
func key(parts ...string) string { return hash(fmt.Appendf(nil, "%q", parts)) }

// get returns a result, and makes it if it is not there.
func (s store) get(name string, produce func() ([]byte, error)) ([]byte, error) {
	data, err := os.ReadFile(filepath.Join(string(s), name))
	if !errors.Is(err, fs.ErrNotExist) {
		return data, err
	}
	data, err = produce()
	if err != nil {
		return nil, err
	}
	return data, s.put(name, data)
}

// put goes through a draft, so that an interrupted run leaves no half result.
func (s store) put(name string, data []byte) error {
	file := filepath.Join(string(s), name)
	draft := fmt.Sprintf("%s.%d", file, os.Getpid())
	if err := os.WriteFile(draft, data, 0o644); err != nil {
		return err
	}
	return os.Rename(draft, file)
}
