// Package input is what a client tells the game about its devices, and what their buttons mean.
package input

import "outbound/core/base/exact"

// State is the devices at one moment.
type State struct {
	Held      Keys
	Pressed   Keys // went down since the last State, even if already up again
	NumberPad Keys // which of those digits are the number pad's
	Modifier  Modifier
	Text      string  // the characters typed since the last State, in order
	HangulKey bool    // the key that switches between Hangul and Latin went down
	Layout    *Layout // nil stands for US

	Pad   Pad
	Stick exact.Vec // the left one, from −1 to 1, with Y down
	Pads  int       // how many are plugged in

	Mouse         exact.Vec // in pixels
	Wheel         float64   // notches turned away from the player since the last State; a Queue gives only whole ones
	Width, Height int       // of the window, in pixels
	Unfocused     bool

	Clipboard Clipboard // in the frame in which it answers
	Now       Moment

	// These are set by a Queue.
	Shortcut   Shortcut
	CatchingUp bool // on every tick of a frame but the first
}

// Moment is the player's date and time, as the digits YYMMDDhhmmss.
type Moment int

// Day returns the digits YYMMDD.
func (m Moment) Day() int { return int(m / 1_000_000) }

// Modifier is a key that makes shortcuts of the keys held with it.
type Modifier int

// The modifiers. AltGr types characters, so its one shortcut is Alt+Enter.
const (
	NoModifier Modifier = iota
	Alt
	Ctrl
	AltGr
)
