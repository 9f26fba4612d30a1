package dsp

import "math"

// Filter is a two-pole Butterworth state-variable filter. It stays stable while its cutoff sweeps.
type Filter struct {
	gain, scale, damping float64
	band, low            float64 // the two integrators
}

// Tune sets the cutoff, which must be under half the sample rate.
func (f *Filter) Tune(hertz float64) {
	f.gain = math.Tan(math.Pi * hertz / SampleRate)
	f.scale = 1 / (1 + f.gain*(f.gain+math.Sqrt2))
	f.damping = (math.Sqrt2 + f.gain) * f.scale
}

// Split takes one sample and returns what lies below and above the cutoff.
func (f *Filter) Split(in float64) (low, high float64) {
	// Multiplied out, so that each sample waits on as few of the last one's sums as it can.
	high = (in-f.low)*f.scale - f.damping*f.band
	rise := f.gain*f.band + f.gain*f.gain*high
	low = f.low + rise
	f.band, f.low = f.band+2*f.gain*high, low+rise
	return low, high
}

// Settle ends an inaudible ring. A filter that can be left with no input needs it every block.
func (f *Filter) Settle() {
	if math.Abs(f.band)+math.Abs(f.low) < inaudible {
		f.band, f.low = 0, 0
	}
}
