package orbit

import "math"

// The dials of an Aim.
const (
	Direction = iota // degrees anticlockwise from the berth's direction of travel
	Power            // Δv of the first burn
	Wait             // whole steps before ignition
	Moment           // whole steps from ignition to the second burn
	Boost            // Δv of the second burn along the motion; negative against it
	DialCount
)

// Dial is the evenly spaced values that a pair of buttons can reach.
type Dial struct {
	First, Step float64
	Count       int
}

// Unused is a dial that stays at zero.
func Unused() Dial { return Dial{Count: 1} }

// OneBurn returns the dials of a leg without a second burn.
func OneBurn(direction, power, wait Dial) [DialCount]Dial {
	return [DialCount]Dial{direction, power, wait, Unused(), Unused()}
}

// Turns reports whether the leg has this control. A dial with one notch is not shown.
func (d Dial) Turns() bool { return d.Count > 1 }

// At returns the value at a notch.
func (d Dial) At(notch int) float64 { return d.First + float64(d.Step*float64(notch)) }

// Last returns the value at the highest notch.
func (d Dial) Last() float64 { return d.At(d.Count - 1) }

// Aim is the notch that each dial stands on.
type Aim [DialCount]int

// NotchesTo returns how many notches the dials must turn, in all, to reach another aim.
func (a Aim) NotchesTo(other Aim) (notches int) {
	for dial := range a {
		notches += max(a[dial]-other[dial], other[dial]-a[dial])
	}
	return notches
}

// Middle returns the aim with every dial halfway along.
func (l *Leg) Middle() (aim Aim) {
	for n := range aim {
		aim[n] = l.Dials[n].Count / 2
	}
	return aim
}

// Settings returns how many different aims the dials can reach.
func (l *Leg) Settings() int {
	settings := 1
	for _, dial := range l.Dials {
		settings *= dial.Count
	}
	return settings
}

// Setting returns the nth aim. Direction varies fastest and Boost slowest.
func (l *Leg) Setting(n int) Aim {
	var aim Aim
	for i, dial := range l.Dials {
		aim[i] = n % dial.Count
		n /= dial.Count
	}
	return aim
}

// Index is the inverse of Setting.
func (l *Leg) Index(aim Aim) int {
	n := 0
	for i := DialCount - 1; i >= 0; i-- {
		n = n*l.Dials[i].Count + aim[i]
	}
	return n
}

// Reaches reports whether every notch of the aim exists.
func (l *Leg) Reaches(aim Aim) bool {
	for i, dial := range l.Dials {
		if aim[i] < 0 || aim[i] >= dial.Count {
			return false
		}
	}
	return true
}

// IgnitionStep returns the step of the leg's clock at which the aim ignites.
func (l *Leg) IgnitionStep(aim Aim) int { return int(l.Dials[Wait].At(aim[Wait])) }

// HasSecondBurn reports whether the leg's plan has a second burn.
func (l *Leg) HasSecondBurn() bool { return l.Dials[Boost].Turns() || l.Dials[Boost].First != 0 }

// DialsInUse returns how many of the dials describe an aim on this leg: the second burn's only if it has one.
func (l *Leg) DialsInUse() int {
	if l.HasSecondBurn() {
		return DialCount
	}
	return Moment
}

// BurnStep returns the step of the leg's clock at whose start the second burn is made.
func (l *Leg) BurnStep(aim Aim) int {
	return l.IgnitionStep(aim) + int(l.Dials[Moment].At(aim[Moment]))
}

// Cost returns the Δv of an aim's burns. It is all spent at ignition, however the flight ends.
func (l *Leg) Cost(aim Aim) float64 {
	return l.Dials[Power].At(aim[Power]) + math.Abs(l.Dials[Boost].At(aim[Boost]))
}

// TopCost returns the Δv of the dearest aim.
func (l *Leg) TopCost() float64 {
	boost := l.Dials[Boost]
	return l.Dials[Power].Last() + max(math.Abs(boost.First), math.Abs(boost.Last()))
}

// Notches returns a difference in Δv as the nearest whole number of the Power dial's steps.
func (l *Leg) Notches(deltaV float64) int {
	step := l.Dials[Power].Step
	if step == 0 {
		return 0
	}
	return int(math.Floor(deltaV/step + 0.5))
}
