// Package bot plays the game through the same input as a person. The exe does not link it.
package bot

import (
	"errors"

	"outbound/core/base/input"
	"outbound/core/game"
	"outbound/core/player/editor"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
)

// patience is how many ticks the bot waits for anything: longer than a descent can last.
const patience = 150 * scene.TickRate

// noon is what the bot's clock always reads.
const noon input.Moment = 27_01_04_12_00_00

// Bot is a player at a window. After its first failure it does nothing more.
type Bot struct {
	Game   *game.Game
	Device Device
	Watch  func() // if set, called after every tick
	Ticks  int
	Err    error
	Last   game.Output
	Input  input.State // what stays the same between ticks: size, mouse and focus

	// Display, if set, advances the game by a tick, in place of a single frame at 60 Hz.
	Display func(input.State) game.Output
}

// New sits down at the title.
func New(saved progress.Progress, width, height int) *Bot {
	b := &Bot{Game: game.New(saved, editor.MemoryShelf{}, editor.MemoryShelf{}), Input: input.State{Width: width, Height: height, Now: noon}}
	b.Wait(1) // the buttons move to their places in this window
	return b
}

// Hold takes one tick with exactly these keys down, or what stands for them on the device in hand.
func (b *Bot) Hold(keys input.Keys) {
	if b.Err != nil {
		return
	}
	b.work(keys)
	if b.Display != nil {
		b.Last = b.Display(b.Input)
	} else {
		b.Last = b.Game.Advance(1.0/scene.TickRate, b.Input)
	}
	b.Ticks++
	if b.Watch != nil {
		b.Watch()
	}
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

// WaitFor takes ticks with no key down until the condition holds.
func (b *Bot) WaitFor(what string, condition func() bool) {
	b.Until(what, condition, func() input.Keys { return 0 })
}

// Await waits for a kind of screen, passing any arrivals, lift-offs and maps before it. It reports false if the bot has failed.
func Await[S scene.Scene](b *Bot, what string) (screen S, ok bool) {
	b.Until(what, func() bool {
		screen, ok = b.Game.Scene().(S)
		return ok
	}, b.tapping(b.passStory))
	return screen, b.Err == nil
}
