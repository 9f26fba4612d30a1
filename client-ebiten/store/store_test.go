package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"outbound/core/content/text"
	"outbound/core/player/codec"
	"outbound/core/player/editor"
	"outbound/core/player/progress"
	"outbound/core/puzzle"
)

// scratch is t.TempDir, except that a failure to clear it away fails no test. A write that
// Close gave up on may still be under way, and Wine 8 lacks the call that os.RemoveAll uses.
func scratch(t *testing.T) string {
	t.Helper()
	folder, err := os.MkdirTemp("", "outbound-store-") //nolint:usetesting // as said above
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

// home does not exist yet, and has a user's name in it.
func home(t *testing.T) string {
	t.Helper()
	return filepath.Join(scratch(t), "김 탐사", "OUTBOUND")
}

// open starts a store whose moment is short, so that tests of trouble are quick.
func open(home string) *Store {
	s := Open(home, time.Now())
	s.moment = 5 * time.Millisecond
	return s
}

// await fails the test if a condition never comes to hold. The limit is only against hanging.
func await(t *testing.T, what string, condition func() bool) {
	t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for !condition() {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
		time.Sleep(100 * time.Microsecond)
	}
}

func flush(t *testing.T, s *Store) {
	t.Helper()
	await(t, "the writes", s.writer.settled)
}

func quit(t *testing.T, s *Store) {
	t.Helper()
	flush(t, s)
	s.Close()
}

func awaitTrouble(t *testing.T, s *Store, want *text.Phrase) {
	t.Helper()
	await(t, "the report: "+want.En, func() bool {
		_, trouble := s.Pending()
		return trouble == want
	})
}

func win(s *Store, p *progress.Progress, stage string) {
	p.Edit(stage).Add(progress.Score{Medal: progress.Bronze})
	s.Save(p)
}

// play runs the game once: it loads, wins a stage and quits.
func play(t *testing.T, home, stage string) (loaded progress.Progress, notice *text.Phrase) {
	t.Helper()
	s := open(home)
	loaded, notice = s.Load()
	p := loaded.Clone()
	win(s, &p, stage)
	quit(t, s)
	return loaded, notice
}

// onDisk returns what the save holds.
func onDisk(t *testing.T, home string) *progress.Progress {
	t.Helper()
	file := readSaveFile(filepath.Join(home, saveName))
	if file.condition != whole {
		t.Fatalf("the save is in condition %d", file.condition)
	}
	return &file.progress
}

func newerSave() []byte {
	file := codec.Writer("OUTBOUND save\n", 99)
	digest := codec.Digest(file.Data)
	file.Hash(&digest)
	return file.Data
}

// keptAside returns what the files that match a pattern hold.
func keptAside(home, pattern string) (contents []string) {
	paths, _ := filepath.Glob(filepath.Join(home, pattern))
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		contents = append(contents, string(data))
	}
	return contents
}

func mustWrite(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := replace(path, data); err != nil {
		t.Fatal(err)
	}
}

func TestStartingWritesNothingAndTheFirstSaveWorks(t *testing.T) {
	folder := home(t)
	s := Open(folder, time.Now())
	_, notice := s.Load()
	files := s.Shelf().Files()
	s.Close()
	if _, err := os.Stat(folder); notice != nil || len(files) != 0 || !os.IsNotExist(err) {
		t.Fatalf("a first start gives the notice %v, the boards %v and the folder %v", notice, files, err)
	}
	play(t, folder, "moon")
	if loaded, notice := play(t, folder, "moon"); !loaded.Of("moon").Cleared() || notice != nil {
		t.Errorf("the second run loads %+v with the notice %v", loaded, notice)
	}
}

func TestDamagedSaveFallsBackAndIsKeptAside(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"emptied":     func([]byte) []byte { return nil },
		"zeroed":      func(data []byte) []byte { return make([]byte, len(data)) },
		"cut short":   func(data []byte) []byte { return data[:len(data)-3] },
		"bad version": func(data []byte) []byte { return bytes.Replace(data, []byte("save\n"), []byte("save\n\x42"), 1) },
	} {
		folder := home(t)
		play(t, folder, "moon")
		play(t, folder, "mars")
		intact, _ := os.ReadFile(filepath.Join(folder, saveName))
		mustWrite(t, filepath.Join(folder, saveName), damage(intact))
		if loaded, notice := play(t, folder, "europa"); !loaded.Of("moon").Cleared() || notice != &text.SaveRestored {
			t.Errorf("%s: it loads %+v with the notice %v", name, loaded, notice)
		}
		aside, _ := filepath.Glob(filepath.Join(folder, "damaged-*"))
		if len(aside) != 1 {
			t.Fatalf("%s: kept aside %v", name, aside)
		}
		if kept, _ := os.ReadFile(aside[0]); !bytes.Equal(kept, damage(intact)) {
			t.Errorf("%s: the file kept aside has changed", name)
		}
	}
}

func TestDamagedOnlySaveIsOwnedUpTo(t *testing.T) {
	folder := home(t)
	mustWrite(t, filepath.Join(folder, saveName), []byte("junk"))
	if _, notice := play(t, folder, "moon"); notice != &text.SaveLost {
		t.Errorf("the notice is %v", notice)
	}
}

func TestNewerSaveIsNeverOverwritten(t *testing.T) {
	folder := home(t)
	mustWrite(t, filepath.Join(folder, saveName), newerSave())
	s := open(folder)
	p, notice := s.Load()
	win(s, &p, "moon")
	awaitTrouble(t, s, &text.SaveNewer)
	s.Close()
	if after, _ := os.ReadFile(filepath.Join(folder, saveName)); notice != &text.SaveNewer || !bytes.Equal(after, newerSave()) {
		t.Errorf("the notice is %v and the save %q", notice, after)
	}
}

func TestUselessPreviousSaveIsKeptAsideAndOwnedUpTo(t *testing.T) {
	for _, c := range []struct {
		previous []byte
		withSave bool
		pattern  string
		notice   *text.Phrase
	}{
		{[]byte("junk"), false, "damaged-*", &text.SaveLost},
		{[]byte("junk"), true, "damaged-*", &text.PreviousSetAside},
		{newerSave(), false, "newer-*", &text.OnlyNewerLeft},
		{newerSave(), true, "newer-*", &text.PreviousSetAside},
	} {
		folder := home(t)
		if c.withSave {
			play(t, folder, "moon")
		}
		mustWrite(t, filepath.Join(folder, previousName), c.previous)
		_, notice := play(t, folder, "mars")
		_, later := play(t, folder, "europa")
		kept := keptAside(folder, c.pattern)
		if notice != c.notice || later != nil || !slices.Equal(kept, []string{string(c.previous)}) {
			t.Errorf("%+v: the notices are %v and %v, and it kept %q", c, notice, later, kept)
		}
	}
}

func TestSaveThatIsDamagedInPlayTakesNothingBack(t *testing.T) {
	folder := home(t)
	play(t, folder, "moon")
	s := open(folder)
	p, _ := s.Load()
	p.Calm = true
	p.Draft = draftNamed("latest", 1)
	s.Save(&p)
	flush(t, s)
	mustWrite(t, filepath.Join(folder, saveName), []byte("junk"))
	win(s, &p, "mars")
	quit(t, s)
	saved := onDisk(t, folder)
	if !saved.Calm || saved.Draft.Board.Name != "latest" || s.Notice() != &text.SaveSetAside || len(keptAside(folder, "damaged-*")) != 1 {
		t.Errorf("the save holds %+v", saved)
	}
}

func draftNamed(name string, revision int) progress.Draft {
	return progress.Draft{Board: puzzle.Board{Name: name, Width: 2, Height: 2}, Filing: progress.Filing{Unsaved: true, Revision: revision}}
}

func TestTwoCopiesAtOnceKeepEachOthersProgress(t *testing.T) {
	folder := home(t)
	stores, copies := [2]*Store{Open(folder, time.Now()), Open(folder, time.Now())}, [2]progress.Progress{}
	var both sync.WaitGroup
	for n, s := range stores {
		both.Go(func() {
			for stage := range 30 {
				copies[n].Edit(fmt.Sprint(n, "/", stage)).Add(progress.Score{Medal: progress.Gold})
				s.Save(&copies[n])
			}
		})
	}
	both.Wait()
	quit(t, stores[0])
	quit(t, stores[1])
	if loaded, notice := play(t, folder, "moon"); len(loaded.Records) != 60 || notice != nil {
		t.Errorf("%d of 60 records are left, with the notice %v", len(loaded.Records), notice)
	}
}

func TestTwoCopiesEditingLoseNeitherDraft(t *testing.T) {
	folder := home(t)
	stores := [3]*Store{Open(folder, time.Now()), Open(folder, time.Now()), Open(folder, time.Now())}
	for _, s := range stores {
		s.Load()
	}
	for n, draft := range [3]progress.Draft{
		draftNamed("first", 50),
		draftNamed("second", 20),
		{}, // this copy never opened the editor
	} {
		stores[n].Save(&progress.Progress{Draft: draft})
		quit(t, stores[n])
	}
	loaded, _ := play(t, folder, "moon")
	shelf := stores[0].Shelf()
	if loaded.Draft.Board.Name != "second" || len(shelf.Files()) != 1 {
		t.Fatalf("the draft is %+v and the shelf holds %v", loaded.Draft, shelf.Files())
	}
	if data, _ := shelf.Read(shelf.Files()[0]); !bytes.Contains(data, []byte("first")) {
		t.Errorf("the shelf holds %q", data)
	}
}

func TestShelfWritesOnlyInsideItsFolder(t *testing.T) {
	shelf := Shelf(filepath.Join(scratch(t), "boards"))
	for _, file := range []string{"../escape.txt", "inner/board.txt", "/board.txt", ""} {
		if shelf.Write(file, nil) == nil {
			t.Errorf("%q was written", file)
		}
	}
	if err := shelf.Write("board-연못.txt", []byte("x")); err != nil || !slices.Equal(shelf.Files(), []string{"board-연못.txt"}) {
		t.Errorf("the shelf holds %v: %v", shelf.Files(), err)
	}
}

func TestTwoCopiesKeepEachOthersOptionsAndCountEachAttemptOnce(t *testing.T) {
	folder := home(t)
	play(t, folder, "moon")
	first, second := open(folder), open(folder)
	p, _ := first.Load()
	q, _ := second.Load()
	p.Calm = true
	q.MusicLowered = 4
	for range 2 {
		win(first, &p, "moon")
		flush(t, first)
		win(second, &q, "moon")
		flush(t, second)
	}
	first.Close()
	second.Close()
	if saved := onDisk(t, folder); !saved.Calm || saved.MusicLowered != 4 || saved.Of("moon").Attempts != 5 {
		t.Errorf("the save holds %+v", saved)
	}
}

func TestShelfNeverCreatesOverAFile(t *testing.T) {
	shelf := Shelf(scratch(t))
	first := shelf.Create("board.txt", []byte("first"))
	second := shelf.Create("board.txt", []byte("second"))
	if all := keptAside(string(shelf), "*"); first != nil || !errors.Is(second, editor.ErrTaken) || !slices.Equal(all, []string{"first"}) {
		t.Errorf("the folder holds %q after %v and %v", all, first, second)
	}
}

func TestAStampIsTheDateTheTimeAndTheProcess(t *testing.T) {
	for _, now := range []time.Time{time.Date(2027, 1, 4, 0, 5, 9, 0, time.UTC), time.Date(2031, 12, 31, 23, 59, 59, 0, time.UTC)} {
		if got, want := Stamp(now), now.Format("20060102-150405-")+strconv.Itoa(os.Getpid()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
