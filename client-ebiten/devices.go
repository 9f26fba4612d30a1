package main

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"outbound/core/base/exact"
	"outbound/core/base/input"
)

var mouse = map[ebiten.MouseButton]input.Keys{ebiten.MouseButtonLeft: input.Click, ebiten.MouseButtonRight: input.RightClick}

func readDevices(width, height int, layout *input.Layout) input.State {
	state := input.State{Layout: layout, Width: width, Height: height, Unfocused: !ebiten.IsFocused(), Now: moment(time.Now())}
	readKeyboard(&state)
	readMouse(&state)
	readPads(&state)
	return state
}

func moment(now time.Time) (digits input.Moment) {
	for _, part := range [...]int{now.Year() % 100, int(now.Month()), now.Day(), now.Hour(), now.Minute(), now.Second()} {
		digits = digits*100 + input.Moment(part)
	}
	return digits
}

func readMouse(state *input.State) {
	state.Mouse.X, state.Mouse.Y = ebiten.CursorPositionF()
	_, state.Wheel = ebiten.Wheel()
	for button, keys := range mouse {
		if ebiten.IsMouseButtonPressed(button) {
			state.Held |= keys
		}
		if inpututil.IsMouseButtonJustPressed(button) {
			state.Pressed |= keys
		}
	}
}

var padButtons = map[ebiten.StandardGamepadButton]input.Pad{
	ebiten.StandardGamepadButtonLeftLeft: input.PadLeft, ebiten.StandardGamepadButtonLeftRight: input.PadRight,
	ebiten.StandardGamepadButtonLeftTop: input.PadUp, ebiten.StandardGamepadButtonLeftBottom: input.PadDown,
	ebiten.StandardGamepadButtonRightBottom: input.PadA, ebiten.StandardGamepadButtonRightRight: input.PadB,
	ebiten.StandardGamepadButtonRightLeft: input.PadX, ebiten.StandardGamepadButtonRightTop: input.PadY,
	ebiten.StandardGamepadButtonFrontTopLeft: input.PadLeftBumper, ebiten.StandardGamepadButtonFrontTopRight: input.PadRightBumper,
	ebiten.StandardGamepadButtonFrontBottomLeft: input.PadLeftTrigger, ebiten.StandardGamepadButtonFrontBottomRight: input.PadRightTrigger,
	ebiten.StandardGamepadButtonCenterLeft: input.PadSelect, ebiten.StandardGamepadButtonCenterRight: input.PadStart,
}

// readPads merges every connected gamepad. Of their sticks, the one pushed furthest counts.
func readPads(state *input.State) {
	var room [8]ebiten.GamepadID
	for _, id := range ebiten.AppendGamepadIDs(room[:0]) {
		state.Pads++
		for button, meaning := range padButtons {
			if ebiten.IsStandardGamepadButtonPressed(id, button) {
				state.Pad |= meaning
			}
		}
		stick := exact.Vec{
			X: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
			Y: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
		}
		if stick.Len() > state.Stick.Len() {
			state.Stick = stick
		}
	}
}
