package text

import (
	"math"
	"strconv"
	"strings"
)

// Fixed writes a number with the given decimals, thousands apart and a true minus sign.
func Fixed(value float64, decimals int) string {
	digits := strconv.FormatFloat(math.Abs(value), 'f', decimals, 64)
	whole, _, _ := strings.Cut(digits, ".")
	for at := len(whole) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	if value < 0 && strings.Trim(digits, "0.") != "" {
		return "−" + digits
	}
	return digits
}

// Signed is Fixed with a plus sign on what is above zero.
func Signed(value float64, decimals int) string {
	if value*math.Pow10(decimals) > 0.5 {
		return "+" + Fixed(value, decimals)
	}
	return Fixed(value, decimals)
}

// Count writes a whole number.
func Count(n int) string { return Fixed(float64(n), 0) }

// Padded writes a number that is not negative with leading zeros.
func Padded(n, width int) string {
	digits := strconv.Itoa(n)
	return strings.Repeat("0", max(width-len(digits), 0)) + digits
}

// Speed writes metres a second.
func Speed(mps float64) string {
	if math.Abs(mps) >= 100_000 {
		return Fixed(mps/1000, 1) + " km/s"
	}
	return Fixed(mps, 0) + " m/s"
}

// Distance writes kilometres in the unit that suits a chart of the given scale, so that
// figures on one chart can be compared.
func Distance(km, scaleKm float64) string {
	const au = 149_597_870.7
	switch {
	case scaleKm < 0.2*au:
		return Fixed(math.Round(km/100)*100, 0) + " km"
	case scaleKm < 20*au:
		return Fixed(km/au, 3) + " AU"
	}
	return Fixed(km/au, 1) + " AU"
}

// Duration writes seconds in the largest unit in which the given step still shows.
func (l Language) Duration(seconds, step float64) string {
	const minute, hour, day, year = 60, 3600, 86_400, 31_557_600
	unit, name := float64(minute), Minutes
	switch {
	case step >= year/10:
		unit, name = year, Years
	case step >= day/10:
		unit, name = day, Days
	case step >= hour/10:
		unit, name = hour, Hours
	}
	return l.Say(name, Fixed(seconds/unit, 1))
}
