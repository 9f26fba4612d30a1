package bot

import (
	"math"
	"slices"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

func (b *Bot) find(wanted func(ui.Button) bool) (ui.Button, bool) {
	buttons := slices.Collect(b.Game.Buttons())
	if i := slices.IndexFunc(buttons, wanted); i >= 0 && b.Game.Scene() != nil {
		return buttons[i], true
	}
	return ui.Button{}, false
}

func labelled(label string) func(ui.Button) bool {
	return func(button ui.Button) bool { return button.Label == label }
}

// Sees reports whether a button with the label can be pressed.
func (b *Bot) Sees(label string) bool {
	_, found := b.find(labelled(label))
	return found
}

func (b *Bot) await(label string) ui.Button {
	b.WaitFor("the button "+label, func() bool { return b.Sees(label) })
	button, _ := b.find(labelled(label))
	return button
}

// Click waits for the button with a label, and presses it with the device in hand.
func (b *Bot) Click(phrase text.Phrase, args ...string) {
	button := b.await(b.Game.Progress().Language.Say(phrase, args...))
	switch {
	case b.Device == Mouse || b.Device == KeyboardAndMouse:
		b.pointAt(button.Rect)
		b.Press(input.Click)
		b.Input.Mouse = gfx.Point{}
	case button.InMenu:
		b.focus(button)
		b.Press(input.Space)
	default:
		b.Press(button.Keys.First())
	}
}

// focus walks through a menu with the arrows.
func (b *Bot) focus(goal ui.Button) {
	b.Until("the focus on "+goal.Label, func() bool { return b.Game.Focused() == goal.Rect }, b.tapping(func() input.Keys {
		way := goal.Centre().Sub(b.Game.Focused().Centre())
		switch {
		case math.Abs(way.Y) < 1 && way.X < 0:
			return input.Left
		case math.Abs(way.Y) < 1:
			return input.Right
		case way.Y < 0:
			return input.Up
		}
		return input.Down
	}))
}
