package store

import (
	"errors"
	"os"

	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/codec"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// RecordExpedition stores a run's replay, under a name that lasts from its first day to its last.
// It leaves alone one that another copy of the game has taken further, or that a newer version has written.
func (s *Store) RecordExpedition(run progress.Expedition) {
	var p text.Printer
	name := p.Join("expedition-", p.Padded(run.Seed, deepspace.SeedDigits), "-", p.Padded(run.Began, 1))
	path := s.replayPath(name)
	s.writer.submit(name, func() error {
		data, _ := codec.ReadUpTo(os.Open, path, codec.MaxSize) // what cannot be read leads nothing
		stored := progress.Expedition{Replay: string(data)}
		if stored.Replay != s.recorded && (isNewer(data) || stored.Leads(run)) {
			return nil
		}
		err := replace(path, []byte(run.Replay))
		if err == nil {
			s.recorded = run.Replay
		}
		return err
	})
}

func isNewer(recorded []byte) bool {
	_, err := replay.Decode(recorded)
	return errors.Is(err, codec.ErrNewer)
}
