package dsp

import "math"

// Filter is a two-pole Butterworth state-variable filter. It stays stable while its cutoff sweeps.
type Filter struct {
	gain, scale float64
	band, low   float64 // the two integrators
}

// Tune sets the cutoff, which must be under half the sample rate.
func (f *Filter) Tune(hertz float64) {
	f.gain = math.Tan(math.Pi * hertz / SampleRate)
	f.scale = 1 / (1 + f.gain*(f.gain+math.Sqrt2))
}

// Split takes one sample and returns what lies below and above the cutoff.
func (f *Filter) Split(in float64) (low, high float64) {
	high = (in - (math.Sqrt2+f.gain)*f.band - f.low) * f.scale
	band := f.gain*high + f.band
	low = f.gain*band + f.low
	f.band, f.low = 2*band-f.band, 2*low-f.low
	return low, high
}
