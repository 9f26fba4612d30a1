// Package bot plays the game through the same input as a person. The exe does not link it.
package bot

import (
	"errors"

	"outbound/core/game"
	"outbound/core/gfx"
	"outbound/core/input"
	"outbound/core/progress"
	"outbound/core/scene"
	"outbound/core/text"
)

// patience is how many ticks the bot waits for anything: longer than a descent can last.
const patience = 150 * scene.TickRate

// Bot is a player at a window. After its first failure it does nothing more.
type Bot struct {
	Game  *game.Game
	Ticks int
	Err   error
	Last  game.Output
	Input input.State // what stays the same between ticks: size, mouse and focus
}

// New sits down at the title.
func New(saved progress.Progress, width, height int) *Bot {
	return &Bot{Game: game.New(saved), Input: input.State{Width: width, Height: height}}
}

// Hold takes one tick with exactly these keys down.
func (b *Bot) Hold(keys input.Keys) {
	if b.Err != nil {
		return
	}
	b.Input.Held, b.Input.Pressed = keys, keys&^b.Input.Held
	b.Last = b.Game.Advance(1.0/scene.TickRate, b.Input)
	b.Ticks++
}

// Press taps keys.
func (b *Bot) Press(keys input.Keys) {
	b.Hold(keys)
	b.Hold(0)
}

// Wait takes some ticks with no key down.
func (b *Bot) Wait(ticks int) {
	for range ticks {
		b.Hold(0)
	}
}

// Until takes ticks, holding the keys that steer returns, until the condition holds.
func (b *Bot) Until(what string, condition func() bool, steer func() input.Keys) {
	for start := b.Ticks; b.Err == nil && !condition(); b.Hold(steer()) {
		if b.Ticks-start > patience {
			b.Err = errors.New("gave up waiting for " + what)
		}
	}
}

func handsOff() input.Keys { return 0 }

// Point waits for the button with a label, and moves the mouse to it.
func (b *Bot) Point(label string) {
	b.Until("the button "+label, func() bool {
		place, found := b.Game.Find(label)
		_, scale := gfx.Fit(b.Input.Width, b.Input.Height)
		b.Input.Mouse = place.Centre().Scale(scale)
		return found && b.Game.Scene() != nil
	}, handsOff)
}

// Click clicks the button with a label, and moves the mouse out of the way.
func (b *Bot) Click(label text.Phrase, args ...string) {
	b.Point(b.Game.Progress().Language.Say(label, args...))
	b.Press(input.Click)
	b.Input.Mouse = gfx.Point{}
}

// Await waits for a kind of screen. It reports false if the bot has failed.
func Await[S scene.Scene](b *Bot, what string) (screen S, ok bool) {
	b.Until(what, func() bool {
		screen, ok = b.Game.Scene().(S)
		return ok
	}, handsOff)
	return screen, b.Err == nil
}
