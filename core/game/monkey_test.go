package game_test

import (
	"bytes"
	"flag"
	"runtime"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/game"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/screen/menu"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

var (
	monkeyTicks = flag.Int("monkey", 60_000, "ticks of random input, shared among all screens")
	monkeySeed  = flag.Int("monkey-seed", 0, "another number gives other input")
)

// monkey presses, points, resizes, looks away, changes device, copies, pastes and drops its own replay, all at random.
func monkey(t *testing.T, b *bot.Bot, random *exact.Rand, ticks int) {
	t.Helper()
	likely := []input.Keys{input.Left, input.Right, input.Up, input.Down, input.Space, input.Click, input.Click, 0, 0}
	var held input.Keys
	var clipboard string
	for tick := range ticks {
		b.Input.Modifier, b.Input.HangulKey = input.NoModifier, false
		b.Input.Wheel = 0
		odds, drawn := 1000, tick%50 == 0
		if tick/40%3 == 1 { // a burst, in which keys arrive on the very tick after a menu has changed
			odds, drawn = 170, tick%10 == 0
		}
		switch roll := random.Intn(odds); {
		case roll < 100:
			held = likely[random.Intn(len(likely))] | held&input.Shift
		case roll < 140:
			held ^= 1 << random.Intn(62)
		case roll < 145:
			b.Input.Wheel = float64(random.Intn(7) - 3)
		case roll < 200:
			b.Input.Mouse = gfx.Pt(random.Float()*float64(b.Input.Width), random.Float()*float64(b.Input.Height))
		case roll < 202:
			b.Input.Unfocused = !b.Input.Unfocused && random.Intn(4) == 0
		case roll < 203:
			b.Input.Width, b.Input.Height = 1+random.Intn(2000), 1+random.Intn(1200)
		case roll < 205:
			b.Device = [...]bot.Device{bot.KeyboardAndMouse, bot.KeyboardAndMouse, bot.Gamepad}[random.Intn(3)]
			b.Input.Pads = random.Intn(2)
		case roll < 207:
			b.Input.HangulKey = true
		case roll < 209:
			b.Input.Modifier, held = input.Ctrl, input.Letter("CCV"[random.Intn(3)])
		case roll < 210 && random.Intn(4) == 0:
			b.Game.Open(replay.Encode(b.Game.Takes()))
		}
		b.Hold(held)
		b.Input.Clipboard = answer(b.Last, &clipboard)
		drawn = drawn || b.Input.Pressed != 0 // what a key leaves behind may last only a few ticks
		if drawn && !finite(draw(b)) {
			t.Fatalf("at tick %d the frame of %T holds a number that is not finite", tick, b.Game.Scene())
		}
	}
	b.Input.Unfocused, b.Input.Modifier, b.Input.HangulKey, b.Input.Clipboard = false, input.NoModifier, false, input.Clipboard{}
	b.Input.Wheel = 0
}

// answer does what the game has asked of a clipboard.
func answer(out game.Output, clipboard *string) input.Clipboard {
	switch {
	case out.Copy != "":
		*clipboard = out.Copy
		return input.Clipboard{Outcome: input.Copied}
	case out.Paste:
		return input.Clipboard{Outcome: input.Pasted, Text: *clipboard}
	}
	return input.Clipboard{}
}

// goHome backs out of any screen by Escape and the way to the title.
func goHome(b *bot.Bot) {
	b.Device, b.Input.Width, b.Input.Height = bot.Mouse, gfx.DesignWidth, gfx.DesignHeight
	b.Wait(2)
	for range 40 {
		if _, home := b.Game.Scene().(*menu.Title); home && !b.Game.Paused() {
			return
		}
		if toTitle := b.Game.Progress().Language.Say(text.ToTitle); b.Sees(toTitle) {
			b.Click(text.ToTitle)
		} else {
			b.Device = bot.Keyboard
			b.Press(input.Escape)
			b.Device = bot.Mouse
		}
		b.Wait(scene.TickRate / 2)
	}
}

// mustReadBack checks the save and the replay that the game would write.
func mustReadBack(t *testing.T, b *bot.Bot) {
	t.Helper()
	saved, err := progress.Decode(b.Game.Progress().Encode())
	if err != nil || !bytes.Equal(saved.Encode(), b.Game.Progress().Encode()) {
		t.Errorf("the save does not read back: %v", err)
	}
	if run := expedition.Resume(&saved); run != nil && run.Ended() != saved.Expedition.Ended {
		t.Errorf("the expedition would be cut short after %d takes", len(run.Takes))
	}
	if takes, err := replay.Decode(replay.Encode(b.Game.Takes())); err != nil || replay.Verify(takes).Take != 0 {
		t.Errorf("the replay does not verify: %v", err)
	}
}

func TestRandomInputBreaksNothing(t *testing.T) {
	for len(galleries) > 0 { // those that earlier tests left would count as this game's memory
		<-galleries
	}
	screens, largest := bot.Screens(), uint64(0)
	for n, screen := range screens {
		t.Run(screen.Name, func(t *testing.T) {
			b, random := player(t, progress.Progress{}), exact.Rand(*monkeySeed*len(screens)+n)
			screen.Reach(b)
			monkey(t, b, &random, *monkeyTicks/len(screens))
			goHome(b)
			if _, home := b.Game.Scene().(*menu.Title); !home {
				t.Errorf("there is no way out of %T", b.Game.Scene())
			}
			mustReadBack(t, b)
			b.Game.Settle() // a search under way gives its memory back when it ends
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			largest = max(largest, memory.HeapAlloc)
			runtime.KeepAlive(b)
		})
	}
	t.Logf("at most %d MB stayed in use", largest>>20)
	if largest > 80<<20 {
		t.Errorf("%d MB stayed in use", largest>>20)
	}
}
