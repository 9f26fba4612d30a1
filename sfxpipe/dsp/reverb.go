package dsp

// Reverb is a ring of damped delays that feed one another.
type Reverb struct {
	lines                     []delayLine
	echoes                    []Samples // scratch, one for each line
	feedback, brightness, wet float64
}

// NewRoom returns a small, dead room.
func NewRoom() Reverb { return newReverb(0.6, 0.3, 0.11, 557, 761, 1021, 1327) }

// NewHall returns a large, dark space that rings for seconds.
func NewHall() Reverb {
	return newReverb(0.89, 0.45, 0.13, 1777, 2311, 2903, 3371, 3947, 4561, 5233, 6007)
}

// newReverb takes delays in frames. If they are primes, their echoes do not pile up.
func newReverb(feedback, brightness, wet float64, delays ...int) Reverb {
	r := Reverb{make([]delayLine, len(delays)), make([]Samples, len(delays)), feedback, brightness, wet}
	for i, frames := range delays {
		r.lines[i].ring = make([]float32, frames)
	}
	return r
}

// Process adds the space's answer to a block. It differs between the ears, which gives every sound width.
func (r *Reverb) Process(block *Block) {
	dry := *block
	var sum Samples
	for i := range r.lines {
		r.lines[i].read(&r.echoes[i], r.brightness)
		ear := i & 1
		wet := r.wet * float64(1-i&2) // every other line of an ear is inverted
		for n, echo := range &r.echoes[i] {
			sum[n] += echo
			block[n][ear] += wet * echo
		}
	}
	// A Householder reflection spreads each echo over all the lines and keeps its energy.
	share, feedback := 2/float64(len(r.lines)), r.feedback
	for i := range r.lines {
		echoes := &r.echoes[(i+1)%len(r.lines)]
		for n, echo := range echoes {
			echoes[n] = dry[n][i&1] + feedback*(echo-share*sum[n])
		}
		r.lines[i].write(echoes)
	}
}
