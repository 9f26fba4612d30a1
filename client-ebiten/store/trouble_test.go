package store

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"outbound/core/content/text"
	"outbound/core/player/codec"
	"outbound/core/player/progress"
	"outbound/core/puzzle"
)

func holdLock(t *testing.T, path string) (release func()) {
	t.Helper()
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o644)
	if err != nil || !tryLock(file) {
		t.Fatal("the lock cannot be taken:", err)
	}
	return func() { file.Close() }
}

func TestFolderThatCannotBeWrittenIsReported(t *testing.T) {
	blocker := filepath.Join(scratch(t), "file")
	mustWrite(t, blocker, nil)
	s := open(filepath.Join(blocker, "OUTBOUND"))
	defer s.Close()
	p, _ := s.Load()
	win(s, &p, "moon")
	awaitTrouble(t, s, &text.SaveFailed)
}

func TestProgressThatWouldNotReadBackIsReportedAndReplacesNothing(t *testing.T) {
	folder := home(t)
	play(t, folder, "moon")
	s := open(folder)
	defer s.Close()
	p, _ := s.Load()
	p.Edit("mars").Add(progress.Score{Medal: progress.Gold, Watts: math.NaN()})
	s.Save(&p)
	awaitTrouble(t, s, &text.SaveFailed)
	if !onDisk(t, folder).Of("moon").Cleared() {
		t.Error("the earlier save is gone")
	}
}

func TestHeldLockIsReportedAndHoldsUpOnlyTheSave(t *testing.T) {
	folder := home(t)
	play(t, folder, "moon")
	release := holdLock(t, filepath.Join(folder, lockName))
	s := open(folder)
	p, _ := s.Load()
	win(s, &p, "mars")
	s.Record(0, []byte("take"))
	awaitTrouble(t, s, &text.SaveLocked)
	await(t, "the replay", func() bool { return len(keptAside(folder, "replays/*.replay")) == 1 })
	release()
	quit(t, s)
	if pending, _ := s.Pending(); pending || !onDisk(t, folder).Of("mars").Cleared() {
		t.Error("the win is not saved")
	}
}

func TestCloseReturnsThoughTheDiskHangs(t *testing.T) {
	s, hang := open(home(t)), make(chan error)
	defer close(hang)
	s.writer.submit("hang", func() error { return <-hang })
	var closed atomic.Bool
	go func() {
		s.Close()
		closed.Store(true)
	}()
	await(t, "Close", closed.Load)
	awaitTrouble(t, s, &text.SaveSlow)
}

func TestSlowWriteGetsMorePatienceThanAFailingOne(t *testing.T) {
	for failure, want := range map[error]*text.Phrase{nil: nil, errLocked: &text.SaveLocked} {
		waiting := &job{since: time.Now().Add(-2 * time.Minute), err: failure}
		s := Store{moment: time.Minute, writer: &writer{jobs: []*job{waiting}}}
		if pending, trouble := s.Pending(); !pending || trouble != want {
			t.Errorf("after two moments with error %v: pending %v, trouble %v", failure, pending, trouble)
		}
	}
}

func TestHeldPreviousSaveHoldsUpNothing(t *testing.T) {
	folder := home(t)
	play(t, folder, "moon")
	play(t, folder, "mars")
	defer hold(t, filepath.Join(folder, previousName))()
	if _, notice := play(t, folder, "europa"); notice != nil || !onDisk(t, folder).Of("europa").Cleared() {
		t.Errorf("the win is not saved, with the notice %v", notice)
	}
}

// twoSaves leaves a save that differs from the previous one in progress, options and draft.
func twoSaves(t *testing.T) (folder string) {
	t.Helper()
	folder = home(t)
	s := open(folder)
	p, _ := s.Load()
	p.Draft = draftNamed("older", 1)
	win(s, &p, "moon")
	flush(t, s)
	p.Language = text.English
	p.DeepSeed = 815
	p.Draft = draftNamed("latest", 2)
	p.Edit("moon").Add(progress.Score{})
	p.Edit("moon").Entry.Inward = 0.25
	win(s, &p, "mars")
	quit(t, s)
	return folder
}

func isLatest(p *progress.Progress) bool {
	return p.Of("mars").Cleared() && p.Of("moon").Entry.Inward == 0.25 && p.Language == text.English && p.DeepSeed == 815
}

func TestStartWaitsForASaveThatIsHeldForAMoment(t *testing.T) {
	folder := twoSaves(t)
	release := hold(t, filepath.Join(folder, saveName))
	var releasing sync.WaitGroup
	defer releasing.Wait()
	releasing.Go(func() {
		time.Sleep(60 * time.Millisecond)
		release()
	})
	s := open(folder)
	s.moment = time.Minute // so that a busy machine cannot fail the test
	defer s.Close()
	if p, notice := s.Load(); !isLatest(&p) || notice != nil {
		t.Errorf("it loads %+v with the notice %v", p, notice)
	}
}

func TestSaveThatIsReadLateComesOutRight(t *testing.T) {
	const (
		saveMissing = 1 << iota // and it is the previous one that is held
		played                  // before it can be read
		edited                  // likewise
		savedFirst              // before the game catches up
		everyMixture
	)
	for mixture := range everyMixture {
		has := func(flag int) bool { return mixture&flag != 0 }
		folder := twoSaves(t)
		held := filepath.Join(folder, saveName)
		if has(saveMissing) {
			previous := filepath.Join(folder, previousName)
			if err := os.Rename(held, previous); err != nil {
				t.Fatal(err)
			}
			held = previous
		}
		release := hold(t, held)
		s := open(folder)
		p, notice := s.Load()
		if notice != &text.SaveUnreadable || s.CatchUp(&p) {
			t.Fatalf("%04b: it starts with the notice %v", mixture, notice)
		}

		wantDraft, wantShelf, wantAttempts := "latest", 0, 2
		if has(edited) {
			p.Draft = draftNamed("meanwhile", p.Draft.Revision+1)
			wantDraft, wantShelf = "meanwhile", 1
		}
		if has(played) {
			p.Calm = true
			p.Edit("moon").Add(progress.Score{})
			p.Edit("europa").Add(progress.Score{Medal: progress.Gold})
			wantAttempts++
		}
		if has(edited | played) {
			s.Save(&p)
			awaitTrouble(t, s, &text.SaveUnreadable)
		}
		resume := func() {}
		if !has(savedFirst) {
			resume = readButDoNotSave(t, s, release)
		} else {
			release()
			flush(t, s)
		}
		await(t, "the game to catch up", func() bool { return s.CatchUp(&p) })
		resume()
		if s.Notice() == nil {
			t.Errorf("%04b: nothing is said", mixture)
		}
		s.Save(&p)
		quit(t, s)

		for where, got := range map[string]*progress.Progress{"game": &p, "save": onDisk(t, folder)} {
			keptPlay := got.Calm == has(played) && got.Of("europa").Cleared() == has(played)
			if !isLatest(got) || !keptPlay || got.Of("moon").Attempts != wantAttempts || got.Draft.Board.Name != wantDraft {
				t.Errorf("%04b: the %s holds %+v", mixture, where, got)
			}
		}
		if shelved := keptAside(folder, "boards/*latest.txt"); len(shelved) != wantShelf || len(s.Shelf().Files()) != wantShelf {
			t.Errorf("%04b: the shelf holds %v", mixture, s.Shelf().Files())
		}
	}
}

// readButDoNotSave lets the store read a held save, and holds up its writes until resume.
func readButDoNotSave(t *testing.T, s *Store, release func()) (resume func()) {
	t.Helper()
	stalled, resumed := make(chan struct{}), make(chan struct{})
	s.writer.submitChore("stall", func() error {
		close(stalled)
		<-resumed
		return nil
	})
	<-stalled
	release()
	if err := s.review(); err != nil {
		t.Fatal(err)
	}
	return func() { close(resumed) }
}

func TestSaveThatIsNeverReadIsLeftAsItWas(t *testing.T) {
	folder := twoSaves(t)
	release := hold(t, filepath.Join(folder, saveName))
	s := open(folder)
	p, _ := s.Load()
	win(s, &p, "europa")
	awaitTrouble(t, s, &text.SaveUnreadable)
	s.Close()
	s.mutex.Lock() // stands for the end of the process
	release()
	if loaded, notice := play(t, folder, "moon"); !isLatest(&loaded) || loaded.Draft.Board.Name != "latest" || notice != nil {
		t.Errorf("the next run loads %+v with the notice %v", loaded, notice)
	}
}

func TestDraftWithAnUnknownWordWaitsForAVersionThatKnowsIt(t *testing.T) {
	folder := home(t)
	future := progress.Progress{Draft: draftNamed("future", 1)}
	future.Draft.Board.Things = []puzzle.Thing{{Kind: puzzle.Active, Word: true}}
	future.Edit("moon").Add(progress.Score{Medal: progress.Gold})
	// A list of one thing starts with its length and the thing's kind.
	known := binary.AppendVarint([]byte{2}, int64(puzzle.Active))
	unknown := binary.AppendVarint([]byte{2}, int64(puzzle.KindCount))
	body := future.Encode()
	body = bytes.Replace(body[:len(body)-8], known, unknown, 1)
	mustWrite(t, filepath.Join(folder, saveName), binary.LittleEndian.AppendUint64(body, uint64(codec.Digest(body))))

	s := open(folder)
	p, notice := s.Load()
	if !p.Of("moon").Cleared() || notice != &text.DraftUnread || len(p.UnreadDrafts) != 1 {
		t.Fatalf("it loads %+v with the notice %v", p, notice)
	}
	p.Draft = draftNamed("mine", 1)
	s.Save(&p)
	quit(t, s)
	saved := onDisk(t, folder)
	if !reflect.DeepEqual(saved.UnreadDrafts, p.UnreadDrafts) || saved.Draft.Board.Name != "mine" {
		t.Fatalf("the save holds %+v", saved)
	}

	// The version that knows the word is played by changing the word to one that this one knows.
	saved.UnreadDrafts[0] = bytes.Replace(saved.UnreadDrafts[0], unknown, known, 1)
	mustWrite(t, filepath.Join(folder, saveName), saved.Encode())
	play(t, folder, "mars")
	shelved := keptAside(folder, "boards/board-future.txt")
	if len(shelved) != 1 || !strings.Contains(shelved[0], "ACTIVE") || len(onDisk(t, folder).UnreadDrafts) != 0 {
		t.Errorf("the shelf holds %q", shelved)
	}
}
