package bot

import (
	"cmp"

	"outbound/core/base/input"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Device is what the bot has in its hands.
type Device int

// The devices. With both keyboard and mouse, it clicks in menus and flies by the keys.
const (
	KeyboardAndMouse Device = iota
	Keyboard
	Mouse
	Gamepad
)

// work sets the devices so as to do what the keys would.
func (b *Bot) work(keys input.Keys) {
	var held input.Keys
	b.Input.Pad = 0
	switch {
	case b.Device == Gamepad:
		b.Input.Pads = 1
		for ; keys != 0; keys &^= keys.First() {
			button, _ := input.PadFor(keys.First())
			b.Input.Pad |= button
		}
	case b.Device == Mouse && keys != input.Click:
		held = b.clicksFor(keys)
	default:
		held = keys
	}
	b.Input.Pressed = held &^ b.Input.Held
	b.Input.Held = held
	b.Input.Text = b.typedBy(b.Input.Pressed)
}

// typedBy returns the characters that keys type on the bot's keyboard.
func (b *Bot) typedBy(keys input.Keys) (typed string) {
	layout := cmp.Or(b.Input.Layout, input.US)
	for n := range input.Characters {
		if keys&input.Character(n) != 0 {
			typed += layout.Name(input.Character(n))
		}
	}
	if keys&input.Space != 0 {
		typed += " "
	}
	return typed
}

// clicksFor points at the button that has the keys. Thrust has the right button to itself.
func (b *Bot) clicksFor(keys input.Keys) (clicks input.Keys) {
	for button := range b.Game.Buttons() {
		if button.Keys == input.Thrust && keys&input.Up != 0 {
			clicks |= input.RightClick
		} else if button.Keys&keys != 0 {
			before := b.Input.Mouse
			b.pointAt(button.Rect)
			// Another button needs a click of its own, unless a held click can slide on to it.
			if button.Trigger == ui.WhileHeld || b.Input.Mouse == before || b.Input.Held&input.Click == 0 {
				clicks |= input.Click
			}
		}
	}
	return clicks
}

func (b *Bot) pointAt(place gfx.Rect) {
	_, scale := gfx.Fit(b.Input.Width, b.Input.Height)
	b.Input.Mouse = place.Centre().Scale(scale)
}

// tapping lets go between the keys that next chooses.
func (b *Bot) tapping(next func() input.Keys) func() input.Keys {
	return func() input.Keys {
		if b.Input.Held != 0 || b.Input.Pad != 0 {
			return 0
		}
		return next()
	}
}
