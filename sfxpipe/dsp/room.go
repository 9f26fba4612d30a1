package dsp

import "math"

// roomDelays are in frames. Being primes, their echoes do not pile up.
var roomDelays = [4]int{557, 761, 1021, 1327}

// Room is the reverberation of a small, dead room: four damped delays that feed one another.
type Room struct {
	lines [len(roomDelays)]struct {
		samples [1 << 11]float64
		damped  float64
	}
	cursor uint
}

// Process adds the room's answer to a block. It differs between the ears, which gives every sound width.
func (r *Room) Process(block *Block) {
	const feedback, brightness, wet = 0.6, 0.3, 0.11
	const size = uint(len(r.lines[0].samples))
	for n, dry := range block {
		var echoes [len(roomDelays)]float64
		var sum float64
		for i := range r.lines {
			line := &r.lines[i]
			line.damped += (line.samples[(r.cursor-uint(roomDelays[i]))%size] - line.damped) * brightness
			if math.Abs(line.damped) < inaudible {
				line.damped = 0
			}
			echoes[i] = line.damped
			sum += line.damped
		}
		for i, echo := range echoes {
			// A Householder reflection spreads each echo over all four lines and keeps its energy.
			r.lines[i].samples[r.cursor%size] = dry[i%2] + feedback*(echo-sum/2)
		}
		r.cursor++
		block[n] = Frame{dry[0] + wet*(echoes[0]-echoes[3]), dry[1] + wet*(echoes[1]-echoes[2])}
	}
}
