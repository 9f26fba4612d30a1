package ui

import (
	"outbound/core/base/input"
	"outbound/core/view/gfx"
)

// Devices is one tick's input, with what has been held for how long.
type Devices struct {
	Prompts
	Typed   input.Keys // the keyboard's own keys that went down on this tick, by their places
	Entered string     // the characters that they typed
	// Shortcut is what the player asks for on this tick, by its keys or by a button that has it.
	Shortcut input.Shortcut
	PadLost  bool // the gamepad in hand was unplugged on this tick
	Screen   gfx.Rect
	Mouse    gfx.Point
	Wheel    int // notches turned away from the player on this tick
	Now      input.Moment

	previous   input.State
	mouseMoved bool
	mouseRoams bool // it moved within the window, from a place that was known
	anyPressed bool // since the game began
	held       input.Keys
	pressed    input.Keys
	ignored    input.Keys // held over from before a Release
	repeats    repeats
}

// Update takes in a tick's input.
func (d *Devices) Update(in input.State) {
	screen, scale := gfx.Fit(in.Width, in.Height)
	mouse := in.Mouse.Scale(1 / scale)
	d.mouseMoved = mouse != d.Mouse
	d.mouseRoams = d.mouseMoved && d.Mouse != gfx.Point{} && screen.Contains(d.Mouse) && screen.Contains(mouse)
	d.Screen = screen
	d.Mouse = mouse
	d.Wheel = int(in.Wheel)
	d.Now = in.Now
	d.layout = in.Layout
	d.Typed = in.Pressed
	d.Entered = in.Text
	d.Shortcut = in.Shortcut
	d.PadLost = d.InHand == Gamepad && in.Pads < d.previous.Pads

	padPressed := in.Pad &^ d.previous.Pad
	d.noteDevice(in.Pressed, padPressed)
	held := d.meaning(in.Held, in.NumberPad) | in.Pad.Keys()
	d.pressed = d.meaning(in.Pressed, in.NumberPad) | padPressed.Keys()
	d.ignored &= held &^ d.pressed
	d.held = (held | d.pressed) &^ d.ignored
	d.repeats.count(d.held, d.pressed, in.CatchingUp)
	d.previous = in
}

// noteDevice follows presses. Moving the mouse counts only before the first, as a desk gets knocked.
func (d *Devices) noteDevice(keys input.Keys, pad input.Pad) {
	switch {
	case pad != 0:
		d.InHand = Gamepad
	case keys&^input.MouseButtons != 0:
		d.InHand = Keyboard
	case keys != 0, d.mouseRoams && !d.anyPressed:
		d.InHand = Mouse
	}
	d.anyPressed = d.anyPressed || keys != 0 || pad != 0
}

func (d *Devices) meaning(keys, numberPad input.Keys) input.Keys {
	switch {
	case keys == 0:
		return 0
	case d.Typing:
		return d.KeyLayout().Lettered(keys)
	}
	keymap := d.KeyLayout().Keymap(d.Keymap)
	return keymap.Meaning(keys, numberPad)
}

// Release lets go of every key until it is pressed anew, so that one which closed a menu,
// or was down when the window lost focus, does nothing more. Shift only modifies, and stays.
func (d *Devices) Release() {
	d.ignored |= d.held &^ input.Coarse
	d.held &= input.Coarse
	d.pressed = 0
	d.Typed = 0
	d.Entered = ""
}

// Held reports whether any of the keys is down.
func (d *Devices) Held(keys input.Keys) bool { return d.held&keys != 0 }

// Pressed reports whether any of the keys went down on this tick.
func (d *Devices) Pressed(keys input.Keys) bool { return d.pressed&keys != 0 }

// Repeated is Pressed, and again at intervals while a key stays down.
func (d *Devices) Repeated(keys input.Keys) bool {
	return d.Pressed(keys) || d.Held(keys&d.repeats.due)
}
