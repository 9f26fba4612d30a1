package dsp

import "outbound/core/exact"

// Wave is an oscillator's shape.
type Wave uint8

// The waves. Each swings between -1 and 1.
const (
	Sine  Wave = iota
	Saw        // band-limited
	Noise      // white; it has no pitch
)

// Oscillator makes one wave.
type Oscillator struct {
	Wave  Wave
	Hertz float64
	Seed  exact.Rand // for Noise
	phase float64    // in turns
}

// Next returns one sample.
func (o *Oscillator) Next() float64 {
	if o.Wave == Noise {
		return 2*o.Seed.Float() - 1
	}
	step := o.Hertz * (1.0 / SampleRate)
	if o.phase += step; o.phase >= 1 {
		o.phase--
	}
	if o.Wave == Saw {
		return saw(o.phase, step)
	}
	return sine(o.phase)
}

// sine is a polynomial with exact zeros at the half turns. It is several times quicker than math.Sin.
func sine(phase float64) float64 {
	x := 1 - 2*phase
	xx := x * x
	return x * (1 - xx) * (3.1415212 + xx*(-2.0247731+xx*(0.5174913-xx*0.0636898)))
}

// saw rounds off the samples beside the jump (polyBLEP), whose overtones would otherwise alias.
func saw(phase, step float64) float64 {
	ramp := 2*phase - 1
	switch {
	case phase < step:
		near := 1 - phase/step
		return ramp + near*near
	case phase > 1-step:
		near := 1 - (1-phase)/step
		return ramp - near*near
	}
	return ramp
}
