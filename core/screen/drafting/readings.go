package drafting

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
)

// decimalsFor returns the fewest decimals that show a figure, or else its first three digits.
func decimalsFor(value float64, least int) int {
	const most = 7
	decimals := least
	for decimals < most {
		scaled := math.Abs(value) * math.Pow10(decimals)
		if scaled >= 100 || math.Abs(scaled-math.Round(scaled)) < 1e-6 {
			break
		}
		decimals++
	}
	return decimals
}

func figure(p *text.Printer, value float64) string { return p.Fixed(value, decimalsFor(value, 0)) }

// percent reads a mass as a share of 1. In kilograms it would be absurd, as a leg's planets are far heavier than life.
func percent(p *text.Printer, value float64) string { return p.Join(figure(p, 100*value), "%") }

// length reads as it does in flight, unless that is too coarse to show one notch.
func (s *Scene) length(p *text.Printer, value float64) string {
	km, scale := s.shown.Km, s.shown.ViewRadius*s.shown.Km
	if p.Distance(km*sizeStep/2, scale) == p.Distance(0, scale) {
		return kilometres(p, value*km)
	}
	return p.Distance(value*km, scale)
}

// railSpeed reads a rate as the speed along a rail. One with no radius has only its rate.
func (s *Scene) railSpeed(p *text.Printer, rate, radius float64) string {
	if radius == 0 {
		return p.Signed(rate, decimalsFor(rate, 2))
	}
	if rate > 0 {
		return p.Join("+", s.speed(p, rate*radius))
	}
	return s.speed(p, rate*radius)
}

func degrees(p *text.Printer, value float64) string { return p.Join(figure(p, value), "°") }

func phase(p *text.Printer, value float64) string {
	return p.Quantity(math.Mod(math.Round(exact.Wrap(value)/exact.Degree)+360, 360), 0, "°")
}

func kindName(p *text.Printer, value float64) string { return p.Name(orbit.Kind(value)) }

func metresASecond(p *text.Printer, mps float64) string {
	if math.Abs(mps) < 100 {
		return p.Join(figure(p, mps), " m/s")
	}
	return p.Speed(mps)
}

func kilometres(p *text.Printer, km float64) string {
	const au, lightYear = 149_597_870.7, 9.4607e12
	switch {
	case math.Abs(km) >= lightYear/10:
		return p.Join(figure(p, km/lightYear), " ly")
	case math.Abs(km) >= au/20:
		return p.Join(figure(p, km/au), " AU")
	}
	return p.Join(figure(p, km), " km")
}

// speed is a reading in the leg's own unit.
func (s *Scene) speed(p *text.Printer, value float64) string {
	return metresASecond(p, value*s.shown.Mps)
}

// duration reads steps as time, in a unit that shows a change of so many.
func (s *Scene) duration(notch float64) reading {
	return func(p *text.Printer, steps float64) string {
		return p.Duration(s.shown.Seconds(steps), s.shown.Seconds(notch))
	}
}

func (s *Scene) stepTime(p *text.Printer, _ float64) string { return p.Lapse(s.shown.Seconds(1)) }

// bodyName tells a second body of a kind by its number, as the leg's text does.
func (s *Scene) bodyName(p *text.Printer, body int) string {
	name := p.Name(s.shown.Bodies[body].Kind)
	if number := legfile.Ordinal(s.shown.Bodies, body); number > 1 {
		return p.Join(name, " ", p.Count(number))
	}
	return name
}

// bodyOr reads a body's index, with a name for −1.
func (s *Scene) bodyOr(none text.Phrase) reading {
	return func(p *text.Printer, value float64) string {
		if value < 0 {
			return p.Say(none)
		}
		return s.bodyName(p, int(value))
	}
}

// dialReading shows Wait and Moment in steps, as a notch may be a single one.
func (s *Scene) dialReading(p *text.Printer, dial int, value float64) string {
	switch dial {
	case orbit.Direction:
		return degrees(p, value)
	case orbit.Power, orbit.Boost:
		return s.speed(p, value)
	}
	return p.Say(text.InSteps, figure(p, value))
}
