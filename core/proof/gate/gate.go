// Package gate checks that every body can be landed on from every kind of arrival.
package gate

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/sites"
	"outbound/core/landing/descent"
	"outbound/core/landing/pilot"
)

// MaxSeconds is how long the assist may take to land.
const MaxSeconds = 45

// handoverRadii restates the law, so that a change to it fails the gate.
const handoverRadii = 2.2

// Arrival returns the velocity at the capture ring, in fractions of the capture speed limit,
// that should lead to the trial's entry. It restates the capture rule backwards, so that
// a change to the capture burn fails the gate.
func Arrival(t sites.Trial) (across, inward float64) {
	arrival := exact.Vec{X: t.Entry.Tangential, Y: t.Entry.Inward}.Scale(0.5/t.Entry.Speed() + 0.25)
	return arrival.X, arrival.Y
}

// Cell is one entry at one body, flown three ways.
type Cell struct {
	Body  sites.Body
	Entry string
	Want  descent.Entry

	// The handover as measured on the lander, in body radii and circular speeds.
	Radius, Tangential, Inward float64

	// The lander at the end of each flight.
	Assist, Human, HandsOff descent.Lander
}

// OK reports whether the cell holds.
func (c Cell) OK() bool { return c.Reason() == "" }

// Reason says why the cell fails, and is empty when it holds.
func (c Cell) Reason() string {
	switch {
	case !near(c.Radius, handoverRadii):
		return "handover at the wrong height"
	case !near(c.Tangential, c.Want.Tangential) || !near(c.Inward, c.Want.Inward):
		return "handover at the wrong speed"
	case c.Assist.Outcome != descent.Landed:
		return "the assist does not land"
	case c.Assist.Fuel <= 0:
		return "the assist empties the tank"
	case c.Assist.Seconds() > MaxSeconds:
		return "the assist takes too long"
	case c.Human.Outcome != descent.Landed:
		return "the lagged pilot does not land"
	case c.HandsOff.Outcome == descent.Landed:
		return "it lands hands off"
	}
	return ""
}

func near(got, want float64) bool { return math.Abs(got-want) < 1e-9 }

// Check flies every trial at every body, ordered by body.
func Check() []Cell { return CheckWith(func() pilot.Pilot { return new(pilot.Assist) }) }

// CheckWith is Check with a new pilot of the caller's in the assist's seat for each cell.
func CheckWith(newAssist func() pilot.Pilot) []Cell {
	var cells []Cell
	for body := range sites.Count {
		for _, trial := range sites.Trials() {
			site := sites.ForEntry(body, trial.Entry)
			start := descent.Handover(site, descent.CaptureBurn(Arrival(trial)))
			cells = append(cells, Cell{
				Body: body, Entry: trial.Name, Want: trial.Entry,
				Radius:     start.Radius / site.Radius,
				Tangential: start.Tangential() / site.CircularSpeed(),
				Inward:     -start.Climb / site.CircularSpeed(),
				Assist:     pilot.Fly(start, newAssist()),
				Human:      pilot.Fly(start, new(pilot.Human)),
				HandsOff:   pilot.Fly(start, new(pilot.None)),
			})
		}
	}
	return cells
}
