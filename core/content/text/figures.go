package text

import (
	"math"
	"strconv"
	"strings"
)

// In seconds.
const minute, hour, day, year = 60, 3600, 86_400, 31_557_600

// Fixed writes a number with the given decimals, thousands apart and a true minus sign.
func (p *Printer) Fixed(value float64, decimals int) string {
	const largest = 1e15
	scaled := int(min(math.Abs(value)*math.Pow10(decimals)+0.5, largest))
	digits := p.Padded(scaled, decimals+1)
	whole, start := len(digits)-decimals, len(p.buffer)
	if value < 0 && scaled > 0 {
		p.Join("−")
	}
	for i := range len(digits) {
		if i == whole {
			p.Join(".")
		} else if i > 0 && i < whole && (whole-i)%3 == 0 {
			p.Join(",")
		}
		p.Join(digits[i : i+1])
	}
	return p.since(start)
}

// Signed is Fixed with a plus sign on what is above zero.
func (p *Printer) Signed(value float64, decimals int) string {
	digits := p.Fixed(value, decimals)
	if value > 0 && strings.Trim(digits, "0.") != "" {
		return p.Join("+", digits)
	}
	return digits
}

// Count writes a whole number.
func (p *Printer) Count(n int) string { return p.Fixed(float64(n), 0) }

// Padded writes a number that is not negative, with leading zeros up to a width.
func (p *Printer) Padded(n, width int) string {
	var room [20]byte
	digits, start := strconv.AppendInt(room[:0], int64(n), 10), len(p.buffer)
	for range width - len(digits) {
		p.Join("0")
	}
	p.buffer = append(p.buffer, digits...)
	return p.since(start)
}

// Quantity writes a number and its unit.
func (p *Printer) Quantity(value float64, decimals int, unit string) string {
	return p.Join(p.Fixed(value, decimals), unit)
}

// Speed writes metres a second.
func (p *Printer) Speed(mps float64) string {
	if math.Abs(mps) >= 1_000_000 {
		return p.Quantity(mps/1000, 1, " km/s")
	}
	return p.Quantity(mps, 0, " m/s")
}

// Distance writes kilometres in the unit that suits a chart of the given scale, so that
// figures on one chart can be compared.
func (p *Printer) Distance(km, scaleKm float64) string {
	const au = 149_597_870.7
	switch {
	case scaleKm < 0.2*au:
		return p.Quantity(math.Round(km/100)*100, 0, " km")
	case scaleKm < 20*au:
		return p.Quantity(km/au, 3, " AU")
	}
	return p.Quantity(km/au, 1, " AU")
}

// Duration writes seconds in the largest unit in which the given step still shows.
func (p *Printer) Duration(seconds, step float64) string {
	unit, name := float64(minute), Minutes
	switch {
	case step >= year/10:
		unit, name = year, Years
	case step >= day/10:
		unit, name = day, Days
	case step >= hour/10:
		unit, name = hour, Hours
	}
	return p.Say(name, p.Fixed(seconds/unit, 1))
}

// Lapse writes seconds in the largest unit of which there is at least one, to about two figures.
func (p *Printer) Lapse(seconds float64) string {
	unit, name := 1.0, Seconds
	switch {
	case seconds >= 1e6*year && p.Language == Korean:
		unit, name = 1e4*year, ManyYears
	case seconds >= 1e6*year:
		unit, name = 1e6*year, ManyYears
	case seconds >= year:
		unit, name = year, Years
	case seconds >= 2*day:
		unit, name = day, Days
	case seconds >= 2*hour:
		unit, name = hour, Hours
	case seconds >= minute:
		unit, name = minute, Minutes
	}
	decimals := 0
	if tenths := math.Round(10 * seconds / unit); tenths < 100 && int(tenths)%10 != 0 {
		decimals = 1
	}
	return p.Say(name, p.Fixed(seconds/unit, decimals))
}

// LightTime writes a distance as the time that light takes.
func (p *Printer) LightTime(seconds float64) string { return p.Say(ByLight, p.Lapse(seconds)) }
