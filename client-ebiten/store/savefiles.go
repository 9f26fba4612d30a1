package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"outbound/core/content/text"
	"outbound/core/player/codec"
	"outbound/core/player/progress"
)

const (
	saveName     = "outbound.save"
	previousName = "outbound.save.previous"
	lockName     = "outbound.lock"
)

var errUnreadable = errors.New("the save cannot be read")

// condition is how a save file was found.
type condition int

const (
	whole condition = iota
	missing
	damaged
	newer
	unreadable // for now: what it holds is unknown
)

// saveFile is a save as it was found. Its progress is empty unless it is whole.
type saveFile struct {
	path        string
	condition   condition
	data        []byte
	progress    progress.Progress
	wasSetAside bool
}

func readSaveFile(path string) saveFile {
	data, err := codec.ReadUpTo(os.Open, path, codec.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return saveFile{path: path, condition: missing}
	}
	if err != nil {
		return saveFile{path: path, condition: unreadable}
	}
	saved, err := progress.Decode(data)
	if errors.Is(err, codec.ErrNewer) {
		return saveFile{path: path, condition: newer}
	}
	if err != nil {
		return saveFile{path: path, condition: damaged}
	}
	return saveFile{path: path, condition: whole, data: data, progress: saved}
}

// useless reports whether the file was read and this version can make nothing of it.
func (f saveFile) useless() bool { return f.condition == damaged || f.condition == newer }

// replaceable reports whether the file can be written over with nothing unknown lost.
func (f saveFile) replaceable() bool { return f.condition == whole || f.condition == missing }

// setAside moves the file to a name that says why, and that nothing will write to.
func (f *saveFile) setAside(label string) error {
	reason := "damaged-"
	if f.condition == newer {
		reason = "newer-"
	}
	if err := os.Rename(f.path, filepath.Join(filepath.Dir(f.path), reason+label+".save")); err != nil {
		return err
	}
	f.condition = missing
	f.wasSetAside = true
	return nil
}

// saveFiles is the save and the one before it.
type saveFiles struct{ save, previous saveFile }

func readSaveFiles(home string) saveFiles {
	return saveFiles{readSaveFile(filepath.Join(home, saveName)), readSaveFile(filepath.Join(home, previousName))}
}

// best returns the latest progress that could be read.
func (f saveFiles) best() progress.Progress {
	if f.save.condition == whole {
		return f.save.progress
	}
	return f.previous.progress
}

// obstacle says why best may not be the latest there is. While there is one, nothing may be written.
func (f saveFiles) obstacle() error {
	switch {
	case f.save.condition == whole:
		return nil
	case f.save.condition == newer:
		return codec.ErrNewer
	case f.save.condition == unreadable || f.previous.condition == unreadable:
		return errUnreadable
	}
	return nil
}

// notice returns what to tell a player who starts from best, if anything.
func (f saveFiles) notice() *text.Phrase {
	save, previous := f.save.condition, f.previous.condition
	switch {
	case f.obstacle() != nil:
		return explain(f.obstacle())
	case save == whole && f.previous.useless():
		return &text.PreviousSetAside
	case save == whole, save == missing && previous == missing:
		return nil
	case save == missing && previous == whole:
		return &text.SaveMissing
	case previous == whole:
		return &text.SaveRestored
	case previous == newer:
		return &text.OnlyNewerLeft
	}
	return &text.SaveLost
}

// explain tells the player why a write is not getting through.
func explain(err error) *text.Phrase {
	switch {
	case err == nil:
		return &text.SaveSlow
	case errors.Is(err, codec.ErrNewer):
		return &text.SaveNewer
	case errors.Is(err, errUnreadable):
		return &text.SaveUnreadable
	case errors.Is(err, errLocked):
		return &text.SaveLocked
	}
	return &text.SaveFailed
}
