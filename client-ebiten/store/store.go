// Package store keeps the save, the replays, the boards and the legs in the user's data folder.
// What it is given stays pending until it is on disk.
package store

import (
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"outbound/core/content/text"
	"outbound/core/player/progress"
)

const (
	replaysFolder = "replays"
	boardsFolder  = "boards"
	legsFolder    = "legs"

	// moment is how long a virus scanner, a sync client or another copy of the game may hold
	// a file before the player hears of it.
	moment = time.Second

	// slowMoments is how many of those a write that has not failed may take. A busy disk often needs two.
	slowMoments = 10
)

// Home returns the data folder, which need not exist yet.
func Home() string {
	if home := os.Getenv("OUTBOUND_HOME"); home != "" {
		return home
	}
	config, _ := os.UserConfigDir() // with no such folder, the working folder serves
	return filepath.Join(config, "OUTBOUND")
}

// Store is the data folder during one run of the game. Only Load and Close wait for the disk.
type Store struct {
	home    string
	started string // names this run's files
	moment  time.Duration
	writer  *writer
	notice  atomic.Pointer[text.Phrase]
	latest  atomic.Pointer[progress.Progress] // that the game has asked to save

	recorded string // the expedition's replay that was written last; only the writer uses it

	mutex         sync.Mutex        // is held through each save, and guards the rest
	base          progress.Progress // the game's, when the disk last had all of it
	stored        progress.Progress // the disk's, when it was last read or written
	setAsideCount int

	// For catching up with a save that could not be read at the start.
	start           start
	loadedRevisions [len(progress.Slots)]int // of the drafts
	foundNotice     *text.Phrase
}

// Open starts a store. Nothing is written until there is something to keep.
func Open(home string, now time.Time) *Store {
	return &Store{home: home, started: Stamp(now), moment: moment, writer: newWriter()}
}

// Stamp is DATE-TIME-PID, for a file's name. time.Format would add 2 KB to the exe.
func Stamp(now time.Time) string {
	year, month, day := now.Date()
	hour, minute, second := now.Clock()
	date := strconv.Itoa(year*10000 + int(month)*100 + day)
	clock := strconv.Itoa(1000000 + hour*10000 + minute*100 + second)[1:] // with its leading zeroes
	return date + "-" + clock + "-" + strconv.Itoa(os.Getpid())
}

func (s *Store) path(name string) string { return filepath.Join(s.home, name) }

// Record stores a part of this run's replay. Parts count from 0.
func (s *Store) Record(part int, replay []byte) {
	name := s.started
	if part > 0 {
		name += "-" + strconv.Itoa(part+1)
	}
	s.writer.submit(name, func() error { return replace(s.replayPath(name), replay) })
}

func (s *Store) replayPath(name string) string {
	return filepath.Join(s.home, replaysFolder, name+".replay")
}

// Pending reports whether anything is not yet on disk, and why if that has lasted too long.
func (s *Store) Pending() (pending bool, trouble *text.Phrase) {
	oldest, pending := s.writer.oldest()
	patience := s.moment
	if oldest.err == nil {
		patience *= slowMoments
	}
	if !pending || time.Since(oldest.since) < patience {
		return pending, nil
	}
	return true, explain(oldest.err)
}

// Retry tries the pending writes now. They are also tried every second.
func (s *Store) Retry() { s.writer.hurry() }

// Notice returns what has happened to the files since it was last asked, if the player should know.
func (s *Store) Notice() *text.Phrase { return s.notice.Swap(nil) }

// Close gives the pending writes a last moment, and then gives up on them.
func (s *Store) Close() { s.writer.close(s.moment) }
