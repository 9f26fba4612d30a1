package placement

import (
	"os"
	"path/filepath"
	"testing"
)

var (
	opening   = Placement{X: 320, Y: 120, Size: Size{1280, 720}}
	resized   = Placement{Monitor: 1, X: 40, Y: 60, Size: Size{900, 600}}
	maximised = Placement{Monitor: 1, Y: 23, Size: Size{1920, 1017}, Maximised: true}
)

func (m *Memory) stay(p Placement) {
	for range openingLooks {
		m.Look(p)
	}
}

func TestFirstWindowFitsSmallScreens(t *testing.T) {
	const titleAndTaskBars = 80
	// The last is 1366×768 at 125%.
	for _, screen := range []Size{{1920, 1080}, {1366, 768}, {1280, 720}, {1024, 768}, {1092, 614}} {
		size := FirstSize(screen)
		if size.Width > screen.Width || size.Height > screen.Height-titleAndTaskBars || size.Width < 800 {
			t.Errorf("on %v the window is %v", screen, size)
		}
	}
}

func TestStartingAndQuittingWritesNothing(t *testing.T) {
	home := filepath.Join(t.TempDir(), "data")
	for looks := range 3 * openingLooks {
		m := NewMemory(home, Placement{Size: opening.Size})
		m.Look(Placement{X: 1, Size: opening.Size}) // before the system has placed it
		for range looks {
			m.Look(opening)
		}
		m.Keep()
	}
	if _, err := os.Stat(home); err == nil {
		t.Error("the data folder was made")
	}
}

func TestChangesAreRecalled(t *testing.T) {
	home := filepath.Join(t.TempDir(), "사용자")
	expect := func(when string, want Placement) {
		t.Helper()
		if got, ok := Recall(home); !ok || got != want {
			t.Fatalf("%s it recalls %+v, %v; want %+v", when, got, ok, want)
		}
	}
	m := NewMemory(home, opening)
	m.stay(opening)
	m.stay(resized)
	expect("after a resize", resized)

	growing := maximised
	growing.Maximised = false // the size can change before the state
	m.Look(growing)
	m.stay(maximised)
	want := resized
	want.Maximised = true
	expect("after maximising", want)

	m = NewMemory(home, want)
	m.stay(maximised)
	m.Keep()
	expect("after a maximised run", want)

	m.Look(opening)
	m.Keep()
	expect("after a change just before quitting", opening)
}

func TestTornFileIsNoPlacement(t *testing.T) {
	home := t.TempDir()
	m := NewMemory(home, opening)
	m.stay(opening)
	m.stay(resized)
	path := filepath.Join(home, fileName)
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for length := range whole {
		if err := os.WriteFile(path, whole[:length], 0o644); err != nil {
			t.Fatal(err)
		}
		if got, ok := Recall(home); ok {
			t.Errorf("%d of its bytes give %+v", length, got)
		}
	}
}

func TestPlacementMustStillFitItsMonitor(t *testing.T) {
	first := Size{1920, 1080}
	if got, ok := resized.On([]Size{first, first}); !ok || got != resized {
		t.Errorf("on the same monitors it is %+v, %v", got, ok)
	}
	if got, ok := resized.On([]Size{first, {920, 610}}); !ok || got.X != 20 || got.Y != 10 || got.Size != resized.Size {
		t.Errorf("on a smaller monitor it is %+v, %v", got, ok)
	}
	for _, monitors := range [][]Size{{first}, {first, {800, 600}}} {
		if got, ok := resized.On(monitors); ok {
			t.Errorf("on %v it is %+v", monitors, got)
		}
	}
}

func FuzzAnyFileLeavesTheWindowOnItsMonitor(f *testing.F) {
	f.Add([]byte("\x02\x00\x14\x14\x80\x14\xa0\x0b\x00"))
	folder, screen := f.TempDir(), Size{1920, 1080}
	f.Fuzz(func(t *testing.T, data []byte) {
		if err := os.WriteFile(filepath.Join(folder, fileName), append([]byte(magic), data...), 0o644); err != nil {
			t.Fatal(err)
		}
		recalled, known := Recall(folder)
		if !known {
			return
		}
		p, fits := recalled.On([]Size{screen})
		if fits && (min(p.X, p.Y) < 0 || p.X+p.Width > screen.Width || p.Y+p.Height > screen.Height) {
			t.Errorf("it opens at %+v", p)
		}
	})
}
