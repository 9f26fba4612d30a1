package store

import (
	"cmp"
	"strconv"

	"outbound/core/content/text"
	"outbound/core/player/progress"
)

// Save stores the progress, together with whatever another copy of the game has saved.
func (s *Store) Save(p *progress.Progress) {
	latest := p.Clone()
	s.latest.Store(&latest)
	s.writer.submit(saveName, func() error { return s.exclusively(s.save) })
}

// exclusively runs a job while neither CatchUp nor another copy of the game is at the save.
func (s *Store) exclusively(job func() error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return locked(s.path(lockName), job)
}

// read brings stored up to date, and clears away what would be lost by saving.
func (s *Store) read() (saveFiles, error) {
	files := readSaveFiles(s.home)
	if err := files.obstacle(); err != nil {
		return files, err
	}
	if files.save.condition == whole || s.start == fromGuess && files.previous.condition == whole {
		s.stored = files.best()
	} else {
		s.stored.Merge(files.previous.progress) // its options and draft are older than those known
	}
	if s.start == fromGuess {
		s.start = saveFound
		s.foundNotice = cmp.Or(files.notice(), &text.SaveFound)
	}
	if files.previous.useless() {
		_ = s.setAside(&files.previous) // if it stays, save leaves it alone
	}
	if files.save.useless() {
		if err := s.setAside(&files.save); err != nil {
			return files, err
		}
	}
	return files, nil
}

func (s *Store) setAside(file *saveFile) error {
	s.setAsideCount++
	return file.setAside(s.started + "-" + strconv.Itoa(s.setAsideCount))
}

func (s *Store) save() error {
	files, err := s.read()
	if err != nil {
		return err
	}
	if files.save.wasSetAside {
		s.notice.Store(&text.SaveSetAside)
	} else if files.previous.wasSetAside {
		s.notice.Store(&text.PreviousSetAside)
	}
	ours := s.latest.Load()
	merged := ours.Clone()
	merged.Rebase(s.base, s.stored)
	if err := s.mergeDrafts(&merged); err != nil {
		return err
	}
	data := merged.Encode()
	if _, err := progress.Decode(data); err != nil { // a fault of the game's must not replace a good save
		return err
	}
	if files.save.condition == whole && files.previous.replaceable() {
		_ = replace(files.previous.path, files.save.data) // a held spare must not hold up the save
	}
	if err := replace(files.save.path, data); err != nil {
		return err
	}
	s.base = *ours
	s.stored = merged
	return nil
}
