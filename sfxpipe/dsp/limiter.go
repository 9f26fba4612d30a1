package dsp

import "math"

// Ceiling is -1.5 dBFS, which leaves room under -1 dBFS for a device's resampling to overshoot.
const Ceiling = 0.8413

// Limiter keeps every sample within Ceiling. It looks one block ahead, so it turns down before a peak and never clips it.
type Limiter struct {
	held    Block
	heldCut float64 // the least cut that the held block needs
	cut     float64 // one minus the gain
}

// Process swaps a block for the one before it, limited.
func (l *Limiter) Process(block *Block) {
	const recovery = BlockFrames / (0.4 * SampleRate) // gain regained in a block
	peak := Ceiling
	for _, frame := range block {
		peak = max(peak, math.Abs(frame[0]), math.Abs(frame[1]))
	}
	needed := 1 - Ceiling/peak
	// The cut suffices for the held block at both its ends, and so all along the ramp between them.
	from, to := l.cut, max(l.heldCut, needed, l.cut-recovery)
	for n, frame := range &l.held {
		gain := 1 - from - (to-from)*float64(n+1)/BlockFrames
		l.held[n], block[n] = block[n], Frame{frame[0] * gain, frame[1] * gain}
	}
	l.heldCut, l.cut = needed, to
}
