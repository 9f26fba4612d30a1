package input

import (
	"cmp"
	"math"
)

// Queue carries input from frames, which come at any rate, to ticks. No press is lost when
// a frame has no tick, and none is seen twice when it has several.
type Queue struct {
	latest    State
	pressed   Keys // since the last tick
	numberPad Keys
	text      string
	hangulKey bool
	wheel     float64
	pad       Pad
	shortcut  Shortcut
	modified  Keys // pressed with a modifier, and not yet let go
	stick     stick
}

// Add takes in a frame's input.
func (q *Queue) Add(in State) {
	q.shortcut = cmp.Or(shortcutIn(in), q.shortcut)
	q.takeShortcuts(&in)
	in.Pad |= q.stick.direction(in.Stick)
	q.latest = in
	q.pressed |= in.Pressed
	q.numberPad |= in.NumberPad
	q.text += in.Text
	q.hangulKey = q.hangulKey || in.HangulKey
	q.wheel += in.Wheel
	q.pad |= in.Pad
}

// Next returns the input for one tick.
func (q *Queue) Next() State {
	in := q.latest
	in.Pressed = q.pressed
	in.NumberPad |= q.numberPad
	in.Text = q.text
	in.HangulKey = q.hangulKey
	in.Wheel, q.wheel = math.Modf(q.wheel) // a touchpad sends fractions
	in.Pad |= q.pad
	in.Shortcut = q.shortcut
	q.shortcut = NoShortcut
	q.pressed = 0
	q.numberPad = 0
	q.text = ""
	q.hangulKey = false
	q.pad = 0
	q.latest.CatchingUp = true
	return in
}

// takeShortcuts removes the keys that belong to a shortcut, and turns Alt+Enter into F11.
func (q *Queue) takeShortcuts(in *State) {
	var taken Keys
	switch in.Modifier {
	case Alt, Ctrl:
		taken = Anything &^ MouseButtons
		in.Text = ""
	case AltGr:
		taken = Enter
	}
	fullscreen := in.Pressed&taken&Enter != 0 && in.Modifier != Ctrl
	q.modified &= in.Held &^ in.Pressed
	q.modified |= in.Pressed & taken &^ Shift // Shift only modifies, so it may outlast the shortcut
	in.Held &^= taken | q.modified
	in.Pressed &^= taken
	if fullscreen {
		in.Pressed |= F11
	}
}
