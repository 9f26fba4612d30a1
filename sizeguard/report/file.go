package report

import (
	"encoding/json"
	"fmt"
	"os"
)

// JSON is the report as scripts read it.
func (r Report) JSON() string { return indented(r) }

func indented[T Report | Baseline](value T) string {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		panic(err) // both are plain strings and integers
	}
	return string(data) + "\n"
}

// Save writes a file for Load.
func (r Report) Save(path string) error { return os.WriteFile(path, []byte(r.JSON()), 0o644) }

// Save writes a file for Load.
func (b Baseline) Save(path string) error { return os.WriteFile(path, []byte(indented(b)), 0o644) }

// Load reads a saved Report or Baseline.
func Load[T Report | Baseline](path string) (value T, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return value, err
	}
	if err := json.Unmarshal(data, &value); err != nil {
		return value, fmt.Errorf("%s: %w", path, err)
	}
	return value, nil
}
