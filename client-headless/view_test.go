package main

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestViewDrawsWhatItLists(t *testing.T) {
	list, _ := headless(t, holds, "view", "--list")
	names, folder := strings.Fields(list), t.TempDir()
	if len(names) < 20 {
		t.Fatalf("it lists only %v", names)
	}
	pictures := map[string]bool{}
	for _, language := range []string{"ko", "en"} {
		path := filepath.Join(folder, language+".png")
		headless(t, holds, "view", "--size", "400x300", "--lang", language, "--sheet", path+".sheet", "-o", path, "trials")
		data, _ := os.ReadFile(path)
		if config, err := png.DecodeConfig(strings.NewReader(string(data))); err != nil || config.Width != 400 || config.Height != 300 {
			t.Errorf("the picture is %+v: %v", config, err)
		}
		pictures[string(data)] = true
	}
	if len(pictures) != 2 {
		t.Error("both languages give the same picture")
	}
}
