package main

import (
	"math"

	"outbound/sfxpipe/synth"
)

const (
	maxPeakDBFS = -1.0
	maxDC       = 0.005
	minLUFS     = -55.0
	maxEdge     = 0.002
	edgeFrames  = 4
)

// measurement describes a recording. Where the channels differ it holds the worse.
type measurement struct {
	seconds  float64
	peakDBFS float64
	dc       float64 // the size of the mean sample
	lufs     float64 // of the loudest 400 ms
	edge     float64 // the largest sample within edgeFrames of either end
}

func measure(frames []frame) measurement {
	m := measurement{seconds: float64(len(frames)) / synth.SampleRate, lufs: loudness(frames)}
	var peak float64
	for channel := range 2 {
		var mean float64
		for n, f := range frames {
			sample := float64(f[channel])
			mean += sample / float64(len(frames))
			peak = max(peak, math.Abs(sample))
			if n < edgeFrames || n >= len(frames)-edgeFrames {
				m.edge = max(m.edge, math.Abs(sample))
			}
		}
		m.dc = max(m.dc, math.Abs(mean))
	}
	m.peakDBFS = 20 * math.Log10(peak)
	return m
}

// faults names each limit that is not met. A NaN meets none.
func (m measurement) faults() []string {
	var faults []string
	for _, limit := range []struct {
		met   bool
		fault string
	}{
		{m.peakDBFS <= maxPeakDBFS, "clipping"},
		{m.dc < maxDC, "DC"},
		{m.lufs >= minLUFS, "silence"},
		{m.edge <= maxEdge, "click"},
	} {
		if !limit.met {
			faults = append(faults, limit.fault)
		}
	}
	return faults
}

// biquad is a second-order filter in transposed direct form II.
type biquad struct{ b0, b1, b2, a1, a2, z1, z2 float64 }

func (q *biquad) next(in float64) float64 {
	out := q.b0*in + q.z1
	q.z1, q.z2 = q.b1*in-q.a1*out+q.z2, q.b2*in-q.a2*out
	return out
}

// loudness is the greatest momentary loudness, with the 48 kHz K-weighting of ITU-R BS.1770.
func loudness(frames []frame) float64 {
	const window = synth.SampleRate * 400 / 1000
	power := make([]float64, len(frames))
	for channel := range 2 {
		shelf := biquad{b0: 1.53512485958697, b1: -2.69169618940638, b2: 1.19839281085285, a1: -1.69065929318241, a2: 0.73248077421585}
		highPass := biquad{b0: 1, b1: -2, b2: 1, a1: -1.99004745483398, a2: 0.99007225036621}
		for n, f := range frames {
			weighted := highPass.next(shelf.next(float64(f[channel])))
			power[n] += weighted * weighted
		}
	}
	var sum, loudest float64
	for n := range power {
		if sum += power[n]; n >= window {
			sum -= power[n-window]
		}
		loudest = max(loudest, sum)
	}
	return -0.691 + 10*math.Log10(loudest/window)
}
