package game_test

import (
	"cmp"
	"hash/fnv"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"outbound/core/base/input"
	"outbound/core/content/sites"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/screen/flight"
	"outbound/core/screen/landing"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// galleries saves painting the pictures anew for every test.
var galleries = make(galleryPool, 64)

type galleryPool chan *art.Gallery

func (p galleryPool) Get() *art.Gallery {
	select {
	case gallery := <-p:
		return gallery
	default:
		return art.NewGallery()
	}
}

// Put drops a gallery for which there is no room, as many cores may have more in use at once than the pool holds.
func (p galleryPool) Put(gallery *art.Gallery) {
	select {
	case p <- gallery:
	default:
	}
}

func TestAFullPoolDoesNotHoldUpATest(t *testing.T) {
	pool, first := make(galleryPool, 1), new(art.Gallery)
	pool.Put(first)
	pool.Put(new(art.Gallery))
	if pool.Get() != first {
		t.Error("the pool has lost its gallery")
	}
}

// player sits down at a fresh title, and fails the test if the bot has lost its way by the end.
func player(tb testing.TB, saved progress.Progress) *bot.Bot {
	tb.Helper()
	b := bot.New(saved, gfx.DesignWidth, gfx.DesignHeight)
	b.Game.Gallery = galleries.Get()
	tb.Cleanup(func() {
		galleries.Put(b.Game.Gallery)
		if b.Err != nil {
			tb.Errorf("the bot %v", b.Err)
		}
	})
	return b
}

// at returns a player at one of the named screens.
func at(tb testing.TB, name string) *bot.Bot {
	tb.Helper()
	b := player(tb, progress.Progress{})
	reach(b, name)
	return b
}

func reach(b *bot.Bot, name string) {
	screens := bot.Screens()
	screens[slices.IndexFunc(screens, func(s bot.Screen) bool { return s.Name == name })].Reach(b)
}

func on[S scene.Scene](tb testing.TB, b *bot.Bot) S {
	tb.Helper()
	screen, ok := bot.Await[S](b, "the screen")
	if !ok {
		tb.FailNow()
	}
	return screen
}

// toMars is the leg with every planning tool.
func toMars(tb testing.TB) (*bot.Bot, *flight.Scene) {
	tb.Helper()
	b := player(tb, progress.Progress{})
	b.Resume(slices.IndexFunc(campaign.New(), func(s campaign.Stage) bool { return s.Lands() && s.Chapter.Number == 2 }) - 1)
	s := on[*flight.Scene](tb, b)
	b.Wait(1)
	return b, s
}

func draw(b *bot.Bot) *gfx.Frame { return b.Game.Draw(b.Input.Width, b.Input.Height) }

// picture hashes where the frame's vertices inside an area are.
func picture(b *bot.Bot, area gfx.Rect) uint64 {
	hash := fnv.New64a()
	for _, v := range draw(b).Vertices {
		if area.Contains(gfx.Pt(float64(v.X), float64(v.Y))) {
			hash.Write(unsafe.Slice((*byte)(unsafe.Pointer(&v)), 8))
		}
	}
	return hash.Sum64()
}

func says(b *bot.Bot, words string) bool {
	draw(b)
	return slices.ContainsFunc(b.Game.Layout().Labels, func(l gfx.Label) bool { return l.Words == words })
}

// mentions reports whether any line on the screen has the words in it.
func mentions(b *bot.Bot, words string) bool {
	draw(b)
	return slices.ContainsFunc(b.Game.Layout().Labels, func(l gfx.Label) bool { return strings.Contains(l.Words, words) })
}

// isLit reports whether a button with the label is on.
func isLit(b *bot.Bot, label text.Phrase) bool {
	return slices.ContainsFunc(slices.Collect(b.Game.Buttons()), func(button ui.Button) bool { return button.On && button.Label == label.Ko })
}

// reopened returns a player at the title of a game that has read another's save.
func reopened(t *testing.T, b *bot.Bot) *bot.Bot {
	t.Helper()
	saved, err := progress.Decode(b.Game.Progress().Encode())
	if err != nil {
		t.Fatal(err)
	}
	next := player(t, saved)
	next.Device = b.Device
	return next
}

func descending(t *testing.T, key input.Keys) (*bot.Bot, *landing.Scene) {
	t.Helper()
	b := player(t, progress.Progress{})
	b.OpenTrial(sites.Europa, 1)
	s := on[*landing.Scene](t, b)
	b.Press(key)
	return b, s
}

func finite(frame *gfx.Frame) bool {
	return !slices.ContainsFunc(frame.Vertices, func(v gfx.Vertex) bool {
		return !(math.Abs(float64(v.X+v.Y+v.U+v.V+v.R+v.G+v.B+v.A)) < 1e9)
	})
}

// mustDrawSanely fails on a frame with a number that is not finite, or with too many vertices to show in time.
func mustDrawSanely(t *testing.T, b *bot.Bot) {
	t.Helper()
	const mostVertices = 400_000
	if frame := draw(b); !finite(frame) || len(frame.Vertices) > mostVertices {
		t.Fatalf("%T draws %d vertices, finite: %v", b.Game.Scene(), len(frame.Vertices), finite(frame))
	}
}

// loneDrone is a board on which the drone can only step to and fro.
const loneDrone = "OUTBOUND board 1\nsize 3x2\nDRONE IS YOU\n. drone .\n"

// storedReplay returns a replay that an earlier release wrote.
func storedReplay(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("../player/replay/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// finishedSave returns the first release's save of a whole voyage.
func finishedSave(t *testing.T) progress.Progress {
	t.Helper()
	data, readErr := os.ReadFile("../player/progress/testdata/v1-finished.save")
	saved, decodeErr := progress.Decode(data)
	if err := cmp.Or(readErr, decodeErr); err != nil {
		t.Fatal(err)
	}
	return saved
}
