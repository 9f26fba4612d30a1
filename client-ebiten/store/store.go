// Package store keeps the save and the replays in the user's data folder.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"time"

	"outbound/core/progress"
	"outbound/core/text"
	"outbound/core/wire"
)

const (
	saveName   = "outbound.save"
	backupName = "outbound.save.previous"
)

// Home returns the data folder, which need not exist yet.
func Home() string {
	if home := os.Getenv("OUTBOUND_HOME"); home != "" {
		return home
	}
	config, _ := os.UserConfigDir() // with no such folder, the working folder serves
	return filepath.Join(config, "OUTBOUND")
}

// Store writes in the background, so that a slow disk never holds up a frame.
type Store struct {
	home    string
	started string // names this run's files
	jobs    chan func() error
	done    chan struct{}
	failed  atomic.Bool
}

// Open starts a store. Nothing is written until there is something to keep.
func Open(home string, now time.Time) *Store {
	s := &Store{
		home: home, started: now.Format("20060102-150405-") + strconv.Itoa(os.Getpid()),
		jobs: make(chan func() error, 256), done: make(chan struct{}),
	}
	go func() {
		defer close(s.done)
		for job := range s.jobs {
			if persist(job) != nil {
				s.failed.Store(true)
			}
		}
	}()
	return s
}

// persist tries a write a few times: on Windows a virus scanner, or another copy of the
// game, can hold a file for a moment.
func persist(job func() error) (err error) {
	const tries, pause = 4, 40 * time.Millisecond
	for range tries {
		if err = job(); err == nil {
			return nil
		}
		time.Sleep(pause)
	}
	return err
}

// Close waits for every write.
func (s *Store) Close() {
	close(s.jobs)
	<-s.done
}

// Failed reports whether a write has failed since it was last asked.
func (s *Store) Failed() bool { return s.failed.Swap(false) }

func (s *Store) path(name string) string { return filepath.Join(s.home, name) }

func (s *Store) read(name string) (progress.Progress, error) {
	data, err := ReadUpTo(os.DirFS(s.home), name, wire.MaxSize)
	if err != nil {
		return progress.Progress{}, err
	}
	return progress.Decode(data)
}

func damaged(err error) bool {
	return errors.Is(err, wire.ErrDamaged) || errors.Is(err, wire.ErrForeign) || errors.Is(err, wire.ErrTooBig)
}

// setAside keeps a damaged save under a name that nothing will write to.
func (s *Store) setAside() error {
	return os.Rename(s.path(saveName), s.path("damaged-"+s.started+".save"))
}

// Load returns the saved progress, and what the player should be told about it, if anything.
func (s *Store) Load() (progress.Progress, *text.Phrase) {
	saved, err := s.read(saveName)
	if err == nil {
		return saved, nil
	}
	if errors.Is(err, wire.ErrNewer) {
		return saved, &text.SaveNewer
	}
	previous, previousErr := s.read(backupName)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return previous, nil
	case !damaged(err) || s.setAside() != nil:
		return previous, &text.SaveUnreadable
	case previousErr == nil:
		return previous, &text.SaveRestored
	}
	return previous, &text.SaveLost
}

// Save stores the progress, together with whatever another running copy has saved.
// A save that it cannot read, or that is from a newer version, is left alone.
func (s *Store) Save(p *progress.Progress) {
	ours := p.Clone()
	s.jobs <- func() error {
		switch theirs, err := s.read(saveName); {
		case err == nil:
			ours.Merge(theirs)
			if err := replace(s.path(backupName), theirs.Encode()); err != nil {
				return err
			}
		case errors.Is(err, wire.ErrNewer):
			return nil
		case damaged(err):
			if err := s.setAside(); err != nil {
				return err
			}
		case !errors.Is(err, fs.ErrNotExist):
			return err
		}
		return replace(s.path(saveName), ours.Encode())
	}
}

// Record stores a part of this run's replay. Parts count from 0.
func (s *Store) Record(part int, replay []byte) {
	name := s.started
	if part > 0 {
		name += "-" + strconv.Itoa(part+1)
	}
	s.jobs <- func() error { return replace(filepath.Join(s.home, "replays", name+".replay"), replay) }
}
