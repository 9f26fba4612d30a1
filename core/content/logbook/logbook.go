// Package logbook is what the probe writes at each arrival, and what Earth answers.
package logbook

import (
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// In seconds, which also measure distances by the time that light takes.
const (
	minute = 60
	hour   = 60 * minute
	year   = 31_557_600
)

// Entry is one arrival.
type Entry struct {
	Coast    float64 // seconds from the arrival before to the start of this leg
	Due      float64 // the age of the voyage, in seconds, where the story fixes it
	Distance float64 // from Earth, in light seconds
	Line     text.Phrase
	Reply    text.Phrase // empty if none comes
	Passed   orbit.Kind  // a body on the way that the picture shows in place of the target; never the Sun, which is zero
}

// Answered reports whether Earth replies.
func (e Entry) Answered() bool { return e.Reply != text.Phrase{} }

// LooksBack reports whether the picture is of a body that was passed.
func (e Entry) LooksBack() bool { return e.Passed != orbit.Sun }

// Delay returns how many seconds a reply takes: the line's way home, and its own way back.
func (e Entry) Delay() float64 { return 2 * e.Distance }

// Of returns the entry for a stage, if it has one.
func Of(stage string) (Entry, bool) {
	entry, ok := entries[stage]
	return entry, ok
}
