package game_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/screen/repair"
	"outbound/core/screen/workshop"
	"outbound/core/view/gfx"
)

// azerty returns the French layout, and the key that has each of its letters.
func azerty() (*input.Layout, func(letter byte) input.Keys) {
	const places, legends = "QWERTYUIOPASDFGHJKL;ZXCVBNM", "AZERTYUIOPQSDFGHJKLMWXCVBN,"
	var typed [len(input.Characters)]string
	for i := range places {
		typed[strings.IndexByte(input.Characters, places[i])] = strings.ToLower(legends[i : i+1])
	}
	return input.NewLayout(typed), func(letter byte) input.Keys {
		return input.Character(strings.IndexByte(input.Characters, places[strings.IndexByte(legends, letter)]))
	}
}

// onBoard returns a player at the first board, and a count of the moves made.
func onBoard(t *testing.T) (b *bot.Bot, moves func() int) {
	b = at(t, "board-boot")
	s := on[*repair.Scene](t, b)
	return b, func() int { return s.Game().Turns() }
}

// promptOf returns the key that a button is labelled with.
func promptOf(b *bot.Bot, label text.Phrase) string {
	draw(b)
	labels := b.Game.Layout().Labels
	i := slices.IndexFunc(labels, func(l gfx.Label) bool { return l.Words == label.Ko })
	return labels[i-1].Words
}

func TestPromptedKeysWorkOnAZERTY(t *testing.T) {
	t.Parallel()
	b, moves := onBoard(t)
	layout, key := azerty()
	b.Input.Layout = layout
	b.Press(key('Z'))
	b.Press(key('Q'))
	if moves() != 2 {
		t.Fatalf("Z and Q make %d moves", moves())
	}
	undo := promptOf(b, text.Undo)
	b.Press(key(undo[0]))
	if moves() != 1 {
		t.Errorf("Undo is labelled %s, which leaves %d moves", undo, moves())
	}
}

func TestNameIsTypedAsTheLayoutHasIt(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	layout, key := azerty()
	b.Input.Layout = layout
	b.OpenEditor()
	s := on[*workshop.Scene](t, b)
	b.Press(input.Enter)
	for _, letter := range []byte("MAZE") {
		b.Press(key(letter))
	}
	quick := b.Input
	quick.Text = " b2" // all within one frame
	b.Game.Advance(1.0/60, quick)
	if name := s.Editor.Board.Name; name != "MAZE B2" {
		t.Errorf("the name is %q", name)
	}
}

func TestAltEnterIsFullScreenAndNothingElse(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	title := b.Game.Scene()
	b.Input.Modifier = input.Alt
	b.Hold(input.Enter)
	b.Input.Modifier = input.NoModifier
	for range 60 {
		b.Hold(input.Enter)
	}
	if !b.Game.Progress().Fullscreen || b.Game.Scene() != title {
		t.Errorf("full screen is %v, and the screen is %T", b.Game.Progress().Fullscreen, b.Game.Scene())
	}
}

func TestTremblingStickMovesOnce(t *testing.T) {
	t.Parallel()
	for _, pushes := range [][2]exact.Vec{{{X: 0.51}, {X: 0.49}}, {{X: 0.71, Y: 0.7}, {X: 0.7, Y: 0.71}}} {
		b, moves := onBoard(t)
		for tick := range 15 {
			b.Input.Stick = pushes[tick%2]
			b.Wait(1)
		}
		if moves() != 1 {
			t.Errorf("%v makes %d moves", pushes, moves())
		}
	}
}

func TestUnpluggingThePadInHandPauses(t *testing.T) {
	t.Parallel()
	for device, want := range map[bot.Device]bool{bot.Gamepad: true, bot.Keyboard: false} {
		b, _ := descending(t, input.Space)
		b.Device = device
		b.Input.Pads = 1
		b.Press(input.Left)
		unplugged := b.Input
		unplugged.Pads = 0
		b.Game.Advance(1.0/60, unplugged)
		if b.Game.Paused() != want {
			t.Errorf("with device %d in hand, paused is %v", device, b.Game.Paused())
		}
	}
}

func TestTapAfterALongFrameMovesOnce(t *testing.T) {
	t.Parallel()
	b, moves := onBoard(t)
	b.Input.Held, b.Input.Pressed = input.Right, input.Right
	b.Game.Advance(0.2, b.Input)
	for range 9 { // 150 ms
		b.Hold(input.Right)
	}
	b.Hold(0)
	if moves() != 1 {
		t.Errorf("it makes %d moves", moves())
	}
}

func TestNumberPadMovesButTypesASeed(t *testing.T) {
	t.Parallel()
	tap := func(b *bot.Bot, digit int) {
		b.Input.NumberPad = input.Digit(digit)
		b.Press(input.Digit(digit))
	}
	b := player(t, progress.Progress{})
	first := b.Game.Focused()
	tap(b, 2)
	if b.Game.Focused().Y <= first.Y {
		t.Error("2 does not move down the title's menu")
	}
	b, moves := onBoard(t)
	for _, digit := range []int{2, 4, 6, 8} {
		tap(b, digit)
	}
	if moves() != 4 {
		t.Errorf("2, 4, 6 and 8 make %d moves", moves())
	}
	b = at(t, "deep-seed")
	for _, digit := range []int{2, 4, 6, 8, 2, 4} {
		tap(b, digit)
	}
	b.Click(text.SetOut)
	if seed := b.Game.Progress().DeepSeed; seed != 246824 {
		t.Errorf("the seed is %d", seed)
	}
}

func TestHeldBumpSoundsOnce(t *testing.T) {
	t.Parallel()
	b, _ := onBoard(t)
	bumps := 0
	b.Watch = func() {
		if slices.Contains(b.Last.Sound.Cues, sound.Blocked) {
			bumps++
		}
	}
	for want := 1; want <= 2; want++ {
		for range 180 {
			b.Hold(input.Left)
		}
		b.Hold(0)
		if bumps != want {
			t.Fatalf("%d holds make %d sounds", want, bumps)
		}
	}
}

func TestRebindingThatSwapsSaysSo(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.Click(text.Options)
	b.Click(text.Same("H"))
	b.Press(input.Retry)
	if !says(b, text.Korean.Say(text.KeysSwapped, text.Retry.Ko, "H")) {
		t.Errorf("it says only %v", b.Game.Layout().Labels)
	}
}

// A button's own key is a label of one word, so only sentences are looked at.
func TestMousePlayerIsToldOfNoKey(t *testing.T) {
	t.Parallel()
	namesKey := regexp.MustCompile(`키[로를나]? |방향키|Space|Enter|Shift|[←→↑↓] `)
	sentences := func(b *bot.Bot) (found []string) {
		draw(b)
		for _, label := range b.Game.Layout().Labels {
			if strings.Contains(label.Words, " ") && namesKey.MatchString(label.Words) {
				found = append(found, label.Words)
			}
		}
		return found
	}
	for _, screen := range []string{"title", "deep-seed", "leg-apogee", "leg-rendezvous", "leg-jupiter", "handover-moon", "hint"} {
		b := at(t, screen)
		b.Press(input.Backspace)
		if sentences(b) == nil {
			t.Errorf("%s names no key to a player at the keyboard", screen)
		}
		b.Input.Mouse = gfx.Pt(1, 1)
		b.Press(input.Click)
		if found := sentences(b); found != nil {
			t.Errorf("%s says %q", screen, found)
		}
		for range 2 {
			draw(b)
			for _, fault := range layoutFaults(gfx.Box(0, 0, gfx.DesignWidth, gfx.DesignHeight), b.Game.Layout()) {
				t.Errorf("on %s, %s", screen, fault)
			}
			b.Game.Progress().SwitchLanguage()
			b.Wait(1)
		}
	}
}
