package drafting

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/legfile"
	"outbound/core/flight/sketch"
)

// ladder is the values that a line's buttons reach. They are round, so that the leg's text stays short.
// A value from a file may lie between two rungs, and stays there until it is changed.
type ladder struct {
	legfile.Range
	step  float64 // between rungs, if they are evenly spaced
	least float64 // otherwise the first rung on either side of 0, a power of ten
	wraps bool    // past one end of the range lies the other
}

func even(step float64, r legfile.Range) ladder { return ladder{Range: r, step: step} }

// rising is for a figure that matters in proportion: each rung is about a tenth above the last.
func rising(least float64, r legfile.Range) ladder { return ladder{Range: r, least: least} }

func choice(first, last int) ladder {
	return even(1, legfile.Range{Low: float64(first), High: float64(last)})
}

func angles() ladder { return ladder{Range: legfile.Signed, step: 2 * exact.Degree, wraps: true} }

// decade is the rungs from one power of ten to the next.
var decade = [...]float64{10, 11, 12, 13, 15, 16, 18, 20, 22, 24, 27, 30, 33, 36, 39, 43, 47, 51, 56, 62, 68, 75, 82, 91}

func (l ladder) value(rung int) float64 {
	switch {
	case l.wraps:
		return sketch.Round(exact.Wrap(l.step*float64(rung)), 4)
	case l.step > 0:
		return exact.Clamp(sketch.Round(l.step*float64(rung), 4), l.Low, l.High)
	case rung < 0:
		return max(-l.above(-rung), l.Low)
	}
	return exact.Clamp(l.above(rung), l.Low, l.High)
}

func (l ladder) above(rung int) float64 {
	if rung == 0 {
		return 0
	}
	digits := decade[(rung-1)%len(decade)]
	exponent := (rung-1)/len(decade) + int(math.Round(math.Log10(l.least))) - 1
	if exponent < 0 {
		return digits / math.Pow10(-exponent) // a quotient is rounded as the typed figure would be
	}
	return digits * math.Pow10(exponent)
}

// rung returns the nearest to a value.
func (l ladder) rung(value float64) int {
	if l.wraps {
		value = exact.Wrap(value)
	}
	if l.step > 0 {
		return int(math.Round(value / l.step))
	}
	rung := 0
	for l.above(rung)+l.above(rung+1) < 2*math.Abs(value) {
		rung++
	}
	if value < 0 {
		return -rung
	}
	return rung
}

func (l ladder) nearest(value float64) float64 { return l.value(l.rung(value)) }

// ends returns the lowest rung and the highest.
func (l ladder) ends() (low, high int) {
	if l.wraps {
		return math.MinInt16, math.MaxInt16
	}
	return l.rung(l.Low), l.rung(l.High)
}
