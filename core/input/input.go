// Package input is what a client tells the game about its devices.
package input

import "outbound/core/exact"

// Keys is a set of keys and mouse buttons, by their place on a US keyboard.
type Keys uint64

// The keys that are not letters or digits.
const (
	Left Keys = 1 << iota
	Right
	Up
	Down
	Space
	Enter
	Escape
	Tab
	Shift
	Backspace
	Click
	RightClick
	digit0
	letterA = digit0 << 10
)

// Digit returns the key of a digit from 0 to 9.
func Digit(n int) Keys { return digit0 << n }

// Letter returns the key of a capital letter.
func Letter(char byte) Keys { return letterA << (char - 'A') }

// What the keys do.
const (
	GoLeft   = Left | letterA
	GoRight  = Right | letterA<<('D'-'A')
	GoUp     = Up | letterA<<('W'-'A')
	GoDown   = Down | letterA<<('S'-'A')
	Confirm  = Space | Enter
	Earlier  = letterA << ('Q' - 'A')
	Later    = letterA << ('E' - 'A')
	Retry    = letterA << ('R' - 'A')
	Assist   = letterA << ('F' - 'A')
	Correct  = letterA << ('C' - 'A')
	Survey   = letterA << ('M' - 'A')
	Zoom     = letterA << ('Z' - 'A')
	Thrust   = GoUp | Space | RightClick
	Speed    = Tab
	Coarse   = Shift
	Pause    = Escape
	Anything = ^Keys(0)
)

// State is the devices at one moment.
type State struct {
	Held          Keys
	Pressed       Keys      // went down since the last State, even if already up again
	Mouse         exact.Vec // in pixels
	Width, Height int       // of the window, in pixels
	Unfocused     bool
}
