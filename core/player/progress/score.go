package progress

import (
	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
)

// Medal grades a clear.
type Medal int

// The medals. Any clear earns at least bronze.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// Score is how well a stage was cleared. Speeds are in metres a second.
type Score struct {
	Medal     Medal
	DeltaV    float64
	Watts     float64 // transmitter power from the fuel saved; if negative, what a puzzle withholds
	Touchdown float64
	Aim       orbit.Aim // a flight's dials; zero in a save older than version 3
}

// Guided reports whether a puzzle was solved on moves that hints showed. Any unaided solution has more Watts, and so replaces it.
func (s Score) Guided() bool { return s.Watts < 0 }

// Bar is the Δv that each grade allows on one stage, in metres a second.
type Bar struct{ Par, Gold, Silver, Tank float64 }

// Score grades a clear that spent deltaV, on a stage that gives watts at par.
func (b Bar) Score(deltaV, watts float64) Score {
	score := Score{Medal: Bronze, DeltaV: deltaV, Watts: watts * exact.Clamp((b.Tank-deltaV)/(b.Tank-b.Par), 0, 1)}
	switch {
	case deltaV <= b.Gold:
		score.Medal = Gold
	case deltaV <= b.Silver:
		score.Medal = Silver
	}
	return score
}
