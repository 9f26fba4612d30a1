package progress

import "outbound/core/flight/orbit"

// Medal grades a clear.
type Medal int

// The medals. Any clear earns at least bronze.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

var medalWatts = [...]float64{Bronze: 0.4, Silver: 0.7, Gold: 1}

// Watts returns the transmitter power that the medal of a leg pays.
func (m Medal) Watts() float64 { return medalWatts[m] }

// Score is how well a stage was cleared. Speeds are in metres a second.
type Score struct {
	Medal     Medal
	DeltaV    float64
	Watts     float64 // transmitter power, of a leg or a landing
	Touchdown float64
	Aim       orbit.Aim // a flight's dials; zero in a save older than version 3
	Guided    bool      // a puzzle was solved on moves that hints showed
}

// beats reports whether a clear is better to keep than another: unaided, then stronger, then cheaper.
func (s Score) beats(other Score) bool {
	switch {
	case s.Guided != other.Guided:
		return other.Guided
	case s.Watts != other.Watts:
		return s.Watts > other.Watts
	}
	return s.DeltaV < other.DeltaV
}

// Bar is the Δv that each grade allows on one stage, in metres a second.
type Bar struct{ Par, Gold, Silver float64 }

// Medal grades a clear that spent deltaV.
func (b Bar) Medal(deltaV float64) Medal {
	switch {
	case deltaV <= b.Gold:
		return Gold
	case deltaV <= b.Silver:
		return Silver
	}
	return Bronze
}
