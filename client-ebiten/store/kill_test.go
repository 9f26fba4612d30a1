package store

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"outbound/core/base/exact"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
)

// The variables that make the test program a process to be killed.
const (
	saverHome = "OUTBOUND_TEST_SAVER"
	saverRun  = "OUTBOUND_TEST_RUN" // when its expedition began, if it flies one
)

// saveForever is the process that gets killed. It prints the number of each round that is on disk.
func saveForever(folder string) {
	for {
		s := Open(folder, time.Now())
		p, _ := s.Load()
		p.Draft.Revision++
		p.DeepSeed, p.MusicLowered = p.Draft.Revision, p.Draft.Revision%progress.VolumeSteps
		s.Save(&p)
		err := s.Shelf().Write("board.txt", boardfile.Format(puzzle.Board{Name: strconv.Itoa(p.DeepSeed), Width: 64, Height: 64}))
		s.Close()
		if pending, _ := s.Pending(); err == nil && !pending {
			fmt.Println(p.DeepSeed)
		}
	}
}

// distanceOf returns how far a run has gone in a save, where it may be waiting.
func distanceOf(p *progress.Progress, began int) int {
	for _, run := range append(p.Waiting, p.Expedition) {
		if takes, _ := replay.Decode([]byte(run.Replay)); run.Began == began {
			return takes[0].Standing.Distance
		}
	}
	return 0
}

// flyForever is such a process too. It takes one expedition on, and prints each distance that is on disk.
func flyForever(folder string, began int) {
	s := Open(folder, time.Now())
	p, _ := s.Load()
	for distance := distanceOf(&p, began) + 1; ; distance++ {
		p.Waiting = slices.DeleteFunc(slices.Clone(append(p.Waiting, p.Expedition)), func(run progress.Expedition) bool { return run.Began == began })
		p.Expedition = runThrough([]int{distance})
		p.Expedition.Began = began
		s.Save(&p)
		s.RecordExpedition(p.Expedition)
		for !s.writer.settled() {
			time.Sleep(time.Millisecond)
		}
		fmt.Println(distance)
	}
}

func TestMain(m *testing.M) {
	folder := os.Getenv(saverHome)
	if began, err := strconv.Atoi(os.Getenv(saverRun)); err == nil {
		flyForever(folder, began)
	} else if folder != "" {
		saveForever(folder)
	}
	m.Run()
}

// startSaver waits for the first number that the process prints. Killing it returns the last.
func startSaver(t *testing.T, variables ...string) (kill func() (promised int)) {
	t.Helper()
	saver := exec.Command(os.Args[0])
	saver.Env = append(os.Environ(), variables...)
	output, _ := saver.StdoutPipe()
	if err := saver.Start(); err != nil {
		t.Fatal(err)
	}
	rounds := bufio.NewScanner(output)
	more := rounds.Scan()
	return func() (promised int) {
		_ = saver.Process.Kill()
		for ; more; more = rounds.Scan() {
			promised, _ = strconv.Atoi(rounds.Text())
		}
		_ = saver.Wait() // it reports the kill
		return promised
	}
}

func TestKillingTwoCopiesLosesNeitherExpedition(t *testing.T) {
	folder, random := home(t), exact.Rand(1)
	for round := range 10 {
		var kills [2]func() int
		for n := range kills {
			kills[n] = startSaver(t, saverHome+"="+folder, saverRun+"="+strconv.Itoa(n+1))
		}
		var promised [2]int
		for n, kill := range kills {
			time.Sleep(time.Duration(random.Intn(8000)) * time.Microsecond)
			promised[n] = kill()
		}
		for n, want := range promised {
			data, _ := os.ReadFile(filepath.Join(folder, replaysFolder, fmt.Sprintf("expedition-000007-%d.replay", n+1)))
			recorded := progress.Progress{Expedition: progress.Expedition{Began: n + 1, Replay: string(data)}}
			saved := distanceOf(onDisk(t, folder), n+1)
			if want == 0 || min(saved, distanceOf(&recorded, n+1)) < want {
				t.Fatalf("round %d: run %d had gone %d, and the save has %d", round, n+1, want, saved)
			}
		}
	}
}

func TestKillingTheProcessNeverTearsAFile(t *testing.T) {
	folder, random := home(t), exact.Rand(1)
	for kill := range 100 {
		end := startSaver(t, saverHome+"="+folder)
		time.Sleep(time.Duration(random.Intn(4000)) * time.Microsecond)
		promised := end()

		s := Open(folder, time.Now())
		p, notice := s.Load()
		data, _ := s.Shelf().Read("board.txt")
		quit(t, s)
		if left := slices.Concat(keptAside(folder, "writing-*"), keptAside(folder, "*/writing-*")); len(left) > 0 {
			t.Fatalf("kill %d: %d half-written files are left after a start", kill, len(left))
		}
		if notice != nil || promised == 0 || p.DeepSeed < promised || p.MusicLowered != p.DeepSeed%progress.VolumeSteps {
			t.Fatalf("kill %d, after round %d: it loads %+v with the notice %v", kill, promised, p, notice)
		}
		if board, err := boardfile.Parse(data); err != nil || board.Height != 64 {
			t.Fatalf("kill %d: the board does not open: %v", kill, err)
		}
	}
}

func TestSweepSparesLiveWritesAndThePlayersFiles(t *testing.T) {
	folder := home(t)
	for _, name := range []string{"writing-1", "replays/writing-2", "boards/writing-3", "boards/writing-notes.txt"} {
		mustWrite(t, filepath.Join(folder, name), []byte(name))
	}
	live := filepath.Join(folder, "writing-4")
	mustWrite(t, live, []byte("live"))
	release := holdLock(t, live)
	s := open(folder)
	s.Load()
	quit(t, s)
	release()
	left := slices.Concat(keptAside(folder, "writing-*"), keptAside(folder, "*/writing-*"))
	if !slices.Equal(left, []string{"live", "boards/writing-notes.txt"}) {
		t.Errorf("it left %q", left)
	}
}
