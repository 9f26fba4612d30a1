package main

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"outbound/core/input"
)

// keyboard maps physical keys, so the layout and the input method do not matter.
// Alt and Ctrl stay unbound: on Korean keyboards the right-hand ones switch to Hangul and Hanja.
var keyboard = func() map[ebiten.Key]input.Keys {
	keys := map[ebiten.Key]input.Keys{
		ebiten.KeyArrowLeft: input.Left, ebiten.KeyArrowRight: input.Right, ebiten.KeyArrowUp: input.Up, ebiten.KeyArrowDown: input.Down,
		ebiten.KeySpace: input.Space, ebiten.KeyEnter: input.Enter, ebiten.KeyNumpadEnter: input.Enter,
		ebiten.KeyEscape: input.Escape, ebiten.KeyTab: input.Tab, ebiten.KeyBackspace: input.Backspace,
		ebiten.KeyShiftLeft: input.Shift, ebiten.KeyShiftRight: input.Shift,
	}
	for n := range 26 {
		keys[ebiten.KeyA+ebiten.Key(n)] = input.Letter('A' + byte(n))
	}
	for n := range 10 {
		keys[ebiten.KeyDigit0+ebiten.Key(n)], keys[ebiten.KeyNumpad0+ebiten.Key(n)] = input.Digit(n), input.Digit(n)
	}
	return keys
}()

var mouse = map[ebiten.MouseButton]input.Keys{ebiten.MouseButtonLeft: input.Click, ebiten.MouseButtonRight: input.RightClick}

func readDevices(width, height int) input.State {
	state := input.State{Width: width, Height: height, Unfocused: !ebiten.IsFocused()}
	state.Mouse.X, state.Mouse.Y = ebiten.CursorPositionF()
	add := func(keys input.Keys, held, pressed bool) {
		if held {
			state.Held |= keys
		}
		if pressed {
			state.Pressed |= keys
		}
	}
	for key, keys := range keyboard {
		add(keys, ebiten.IsKeyPressed(key), inpututil.IsKeyJustPressed(key))
	}
	for button, keys := range mouse {
		add(keys, ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button))
	}
	return state
}
