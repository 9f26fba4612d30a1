package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"outbound/core/game"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// inventory is when each file and folder was last written. A file that came and went still
// shows, in its folder's time.
type inventory map[string]int64

func takeInventory(roots ...string) (inventory, error) {
	files := inventory{}
	for _, root := range roots {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			info, err := entry.Info()
			if err == nil {
				files[path] = info.ModTime().UnixNano()
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (now inventory) writtenSince(before inventory) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(now)), func(path string) bool { return now[path] == before[path] })
}

func savePath(home string) string { return filepath.Join(home, "outbound.save") }

func readSave(home string) (progress.Progress, error) {
	data, err := os.ReadFile(savePath(home))
	if err != nil {
		return progress.Progress{}, err
	}
	return progress.Decode(data)
}

// recordsAClear checks a data folder against a twin that has cleared one stage: the save has it
// cleared too, and the replay is the twin's, byte for byte.
func recordsAClear(home string, played *game.Game) (stage string, err error) {
	takes := played.Takes()
	if len(takes) == 0 {
		return "", errors.New("the twin has played no stage")
	}
	stage = takes[len(takes)-1].Stage
	saved, err := readSave(home)
	if err != nil {
		return "", err
	}
	if record := saved.Of(stage); !record.Cleared() {
		return "", fmt.Errorf("the save does not have %q cleared: %+v", stage, record)
	}
	recording, err := readSoleFile(home, "replays/*.replay")
	if err != nil {
		return "", err
	}
	if !bytes.Equal(recording, replay.Encode(takes)) {
		return "", fmt.Errorf("the replay of %q is not the twin's", stage)
	}
	return stage, nil
}

// readSoleFile reads the one file in a folder that matches a pattern.
func readSoleFile(folder, pattern string) ([]byte, error) {
	files := os.DirFS(folder)
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	if len(names) != 1 {
		return nil, fmt.Errorf("there should be one %s, and there are %q", pattern, names)
	}
	return fs.ReadFile(files, names[0])
}

// written lists what has changed since the start: beside the exe, in the data folder, and on
// drive C, which holds the temp folders and the user's profile.
func (p *player) written() []string { return p.inventory().writtenSince(p.atStart) }

func (p *player) inventory() inventory {
	files, err := takeInventory(p.scratch, p.Wine.DriveC())
	p.must(err)
	return files
}

func (p *player) wroteNothing() {
	paths := p.written()
	p.require(len(paths) == 0, "the game wrote to %q", paths)
	holds("nothing written, among %d files and folders", len(p.atStart))
}

func (p *player) keptAClear() {
	stage, err := recordsAClear(p.home(), p.twin.Game)
	p.must(err)
	holds("the save in %q has %q cleared, and the replay is the twin's, byte for byte", filepath.Base(p.home()), stage)
}
