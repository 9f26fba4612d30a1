package workshop

import (
	"slices"
	"testing"

	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/player/editor"
	"outbound/core/player/progress"
	"outbound/core/puzzle"
	"outbound/core/screen/circuit"
	"outbound/core/screen/desk"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// bench steps the screen by itself.
type bench struct {
	*Scene
	devices  ui.Devices
	controls *ui.Controls
	printer  text.Printer
	mix      sound.Mix
	held     input.Keys
}

func newBench(draft progress.Draft) *bench {
	b := &bench{Scene: New(Setup{Editor: editor.New(&draft), Shelf: editor.MemoryShelf{}})}
	b.controls = ui.NewControls(&b.devices, &b.mix)
	b.tick(0, gfx.Point{})
	return b
}

func (b *bench) tick(held input.Keys, mouse gfx.Point) {
	b.devices.Update(input.State{Width: gfx.DesignWidth, Height: gfx.DesignHeight, Mouse: mouse, Held: held, Pressed: held &^ b.held})
	b.held = held
	b.controls.Begin()
	b.printer.Reset(text.English)
	b.Step(scene.Tick{Controls: b.controls, Screen: b.controls.Screen, Printer: &b.printer, Mix: &b.mix})
}

// drag moves through the middles of cells, one a tick.
func (b *bench) drag(button input.Keys, path ...cell) {
	for _, at := range path {
		b.tick(button, b.CellRect(at.x, at.y).Centre())
	}
	b.tick(0, gfx.Point{})
}

func emptyDraft(width, height int) progress.Draft {
	return progress.Draft{Board: puzzle.Board{Width: width, Height: height}}
}

func TestFastDragPaintsEveryCellOnItsWay(t *testing.T) {
	for name, c := range map[string]struct {
		path []cell
		want int
	}{
		"to the row's end":             {[]cell{{0, 2}, {12, 2}}, 13},
		"past its end":                 {[]cell{{0, 2}, {40, 2}}, 13},
		"past its start":               {[]cell{{12, 2}, {-9, 2}}, 13},
		"past a corner":                {[]cell{{0, 0}, {20, 20}}, 8},
		"round and in at the far side": {[]cell{{0, 0}, {-2, 0}, {-2, 5}, {30, 5}}, 14},
		"from outside":                 {[]cell{{-1, 2}, {12, 2}}, 0},
	} {
		b := newBench(emptyDraft(13, 8))
		b.drag(input.Click, c.path...)
		if all, inside := len(b.Editor.Board.Things), len(b.Editor.Visible().Things); all != c.want || inside != c.want {
			t.Errorf("a drag %s paints %d cells, %d of them on the board; want %d", name, all, inside, c.want)
		}
		b.drag(input.RightClick, c.path...)
		if left := len(b.Editor.Board.Things); left != 0 {
			t.Errorf("erasing %s leaves %d", name, left)
		}
		b.tick(input.Letter('Z'), gfx.Point{})
		if back := len(b.Editor.Board.Things); back != c.want {
			t.Errorf("one undo brings back %d of the cells erased %s", back, name)
		}
	}
}

func TestDragPaintsNothingThatAZoomHides(t *testing.T) {
	b := newBench(emptyDraft(puzzle.MaxSide, puzzle.MaxSide))
	b.tick(0, b.CellRect(0, 0).Centre())
	b.tick(input.Tab, b.CellRect(0, 0).Centre())
	for range scene.TickRate {
		b.tick(0, gfx.Point{})
	}
	b.drag(input.Click, cell{0, 0}, cell{puzzle.MaxSide - 1, 0})
	area := circuit.Area(b.devices.Screen)
	for x := range puzzle.MaxSide {
		painted := slices.ContainsFunc(b.Editor.Board.Things, func(thing puzzle.Thing) bool { return thing.X == x })
		if shows := area.Contains(b.CellRect(x, 0).Centre()); painted != shows {
			t.Errorf("cell %d shows: %v, and is painted: %v", x, shows, painted)
		}
	}
}

func TestPaletteReachesEverySwatchHoweverManyThereAre(t *testing.T) {
	b := newBench(emptyDraft(4, 4))
	if want := len(puzzle.Objects) + int(puzzle.KindCount); len(b.palette.swatches) != want {
		t.Fatalf("it has %d swatches, want %d", len(b.palette.swatches), want)
	}
	// Blank filler pushes the real ones onto later pages.
	all := b.palette.swatches
	b.palette.swatches = append(make([]puzzle.Thing, swatchesAPage+7), all...)
	for _, thing := range all {
		for range b.palette.pages() {
			if _, shows := b.SwatchRect(b.devices.Screen, thing); !shows {
				b.tick(PageKey, gfx.Point{})
				b.tick(0, gfx.Point{})
			}
		}
		place, _ := b.SwatchRect(b.devices.Screen, thing)
		b.tick(input.Click, place.Centre())
		b.tick(0, place.Centre())
		if b.palette.brush != thing || place.Bottom() > brushNameAt(b.devices.Screen).Y {
			t.Errorf("a click on %+v at %v picks %+v", thing, place, b.palette.brush)
		}
	}
}

func (b *bench) press(keys ...input.Keys) {
	for _, key := range keys {
		b.tick(key, gfx.Point{})
		b.tick(0, gfx.Point{})
	}
}

func TestKeysAlonePaintChooseEraseAndResize(t *testing.T) {
	b := newBench(emptyDraft(5, 5))
	has := func(want ...puzzle.Thing) {
		t.Helper()
		if got := b.Editor.Board.Things; !slices.Equal(got, want) {
			t.Fatalf("the board has %+v, want %+v", got, want)
		}
	}
	wall := puzzle.Thing{Kind: puzzle.Wall, X: 2, Y: 2}
	b.tick(input.Space, gfx.Point{})
	b.press(input.Space | input.Right)
	has(wall, puzzle.Thing{Kind: puzzle.Wall, X: 3, Y: 2})
	b.press(input.Backspace)
	has(wall)

	b.press(PaletteKey, input.Right, input.Space)
	has(wall)
	next := b.palette.swatches[b.palette.indexOf(wall)+1]
	b.press(input.Down, input.Space)
	has(wall, puzzle.Thing{Kind: next.Kind, X: 3, Y: 3})

	b.press(input.Shift|input.Right, input.Shift|input.Up)
	if board := b.Editor.Board; board.Width != 6 || board.Height != 4 {
		t.Errorf("the grid is %d×%d", board.Width, board.Height)
	}
}

func TestTheGuideFollowsTheSolver(t *testing.T) {
	b := newBench(progress.Draft{})
	next := func(want desk.Step) {
		t.Helper()
		for b.tick(0, gfx.Point{}); !b.solver.judged; b.tick(0, gfx.Point{}) {
			b.Work(1)
		}
		if b.desk.Next != want {
			t.Errorf("the next step is %d, want %d", b.desk.Next, want)
		}
	}
	next(desk.Build)
	b.Editor.Erase(11, 1)
	next(desk.Mend)
	b.Editor.Place(puzzle.Thing{Kind: puzzle.Win, Word: true, X: 11, Y: 2}, false)
	next(desk.Test)
}
