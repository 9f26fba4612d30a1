package store

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"outbound/core/player/codec"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/puzzle"
)

// runThrough returns a run whose takes leave it at some distances.
func runThrough(distances []int) progress.Expedition {
	var takes []replay.Take
	for _, distance := range distances {
		recorder := replay.NewRecorder(replay.ExpeditionPrefix, puzzle.Board{Width: 3, Height: 3})
		recorder.Give(replay.Restart)
		take := recorder.Take()
		take.Standing.Distance = distance
		takes = append(takes, take)
	}
	return progress.Expedition{Began: 1, Seed: 7, Replay: string(replay.Encode(takes))}
}

func TestAnExpeditionsReplayIsNotCutShortByACopyThatIsBehind(t *testing.T) {
	for name, c := range map[string]struct {
		first, second []int
		replaced      bool
	}{
		"it goes on":           {[]int{0, 5}, []int{0, 5, 5}, true},
		"as long, less far":    {[]int{5, 9}, []int{5, 5}, false},
		"a take behind":        {[]int{0, 5}, []int{0}, false},
		"more takes, less far": {[]int{5, 9, 9}, []int{5, 5, 5, 5}, false},
		"fewer takes, further": {[]int{5, 5, 5, 5}, []int{5, 9}, true},
	} {
		home := scratch(t)
		var path string
		for _, distances := range [][]int{c.first, c.second} {
			s := Open(home, time.Now())
			s.moment = time.Minute
			s.RecordExpedition(runThrough(distances))
			s.Close()
			path = s.replayPath("expedition-000007-1")
		}
		want := c.first
		if c.replaced {
			want = c.second
		}
		if got, err := os.ReadFile(path); string(got) != runThrough(want).Replay {
			t.Errorf("%s: the file is not the run through %v: %v", name, want, err)
		}
	}
}

func TestANewerVersionsReplayOfTheSameRunIsLeftAlone(t *testing.T) {
	s := open(home(t))
	path, newer := s.replayPath("expedition-000007-1"), codec.Writer("OUTBOUND replay\n", 99).Data
	mustWrite(t, path, newer)
	s.RecordExpedition(runThrough([]int{5}))
	quit(t, s)
	if got, err := os.ReadFile(path); !slices.Equal(got, newer) {
		t.Errorf("the file holds %q: %v", got, err)
	}
}

func TestAFlightThatIsGivenUpTakesBackItsDistance(t *testing.T) {
	folder := home(t)
	s := open(folder)
	p, _ := s.Load()
	for _, distances := range [][]int{{5, 9}, {5, 5}} {
		p.Expedition = runThrough(distances)
		s.Save(&p)
		s.RecordExpedition(p.Expedition)
		flush(t, s)
	}
	s.Close()
	recorded, err := os.ReadFile(s.replayPath("expedition-000007-1"))
	if onDisk(t, folder).Expedition != p.Expedition || string(recorded) != p.Expedition.Replay {
		t.Errorf("the save or the replay keeps the distance: %v", err)
	}
}

func TestTwoCopiesLoseNoExpedition(t *testing.T) {
	through := func(began int, distances ...int) progress.Expedition {
		run := runThrough(distances)
		run.Began = began
		return run
	}
	ended := through(1, 5)
	ended.Ended = true
	type runs = []progress.Expedition
	for name, c := range map[string]struct {
		saves runs // by the two copies in turn, which both start from through(1, 5)
		want  runs // the present one, and then those that wait
	}{
		"the later is behind":     {runs{through(1, 5, 9), through(1, 5, 5)}, runs{through(1, 5, 9)}},
		"the later is ahead":      {runs{through(1, 5, 5), through(1, 5, 9)}, runs{through(1, 5, 9)}},
		"the later ends it":       {runs{through(1, 5, 9), ended}, runs{through(1, 5, 9)}},
		"the later does not play": {runs{through(2, 3), through(1, 5)}, runs{through(2, 3)}},
		"the later begins anew":   {runs{through(1, 5, 9), through(2, 3)}, runs{through(2, 3), through(1, 5, 9)}},
		"the earlier began anew":  {runs{through(2, 3), through(1, 5, 9)}, runs{through(1, 5, 9), through(2, 3)}},
		"both begin anew":         {runs{through(2, 3), through(3, 4)}, runs{through(3, 4), through(2, 3)}},
		"both go on in turn":      {runs{through(2, 3), through(3, 4), through(2, 3, 6)}, runs{through(2, 3, 6), through(3, 4)}},
		"one gives its own up":    {runs{through(2, 3), through(3, 4), through(4, 1)}, runs{through(4, 1), through(3, 4)}},
		"an ended one is let go":  {runs{ended, through(2, 3)}, runs{through(2, 3)}},
	} {
		folder := home(t)
		mustWrite(t, filepath.Join(folder, saveName), (&progress.Progress{Expedition: through(1, 5)}).Encode())
		stores := [2]*Store{open(folder), open(folder)}
		var games [2]progress.Progress
		for n, s := range stores {
			games[n], _ = s.Load()
		}
		for turn, run := range c.saves {
			games[turn%2].Expedition = run
			stores[turn%2].Save(&games[turn%2])
			flush(t, stores[turn%2])
		}
		for _, s := range stores {
			s.Close()
		}
		saved := onDisk(t, folder)
		if !slices.Equal(append(runs{saved.Expedition}, saved.Waiting...), c.want) {
			t.Errorf("%s: the save has the run begun at %d, and %d waiting", name, saved.Expedition.Began, len(saved.Waiting))
		}
	}
}
