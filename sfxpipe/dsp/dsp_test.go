package dsp

import (
	"math"
	"math/cmplx"
	"testing"

	"outbound/core/exact"
)

func oneSecond(next func() float64) []float64 {
	samples := make([]float64, SampleRate)
	for n := range samples {
		samples[n] = next()
	}
	return samples
}

// amplitudeAt is one bin of a Fourier transform.
func amplitudeAt(samples []float64, hertz float64) float64 {
	var sum complex128
	for n, sample := range samples {
		sum += cmplx.Rect(sample, 2*math.Pi*hertz*float64(n)/SampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func TestSineIsPure(t *testing.T) {
	o := Oscillator{Hertz: 441}
	for n, got := range oneSecond(o.Next) {
		if want := math.Sin(2 * math.Pi * 441 * float64(n+1) / SampleRate); math.Abs(got-want) > 1e-4 {
			t.Fatalf("sample %d is %v, want %v", n, got, want)
		}
	}
}

func TestSawKeepsItsOvertonesAndLosesItsAliases(t *testing.T) {
	const pitch = 1700
	o := Oscillator{Wave: Saw, Hertz: pitch}
	samples := oneSecond(o.Next)
	if got := amplitudeAt(samples, 2*pitch); math.Abs(got-1/math.Pi) > 0.01 {
		t.Errorf("second harmonic is %v, want 1/π", got)
	}
	// A plain ramp folds its 27th harmonic down to 2,100 Hz at 0.024.
	if got := amplitudeAt(samples, SampleRate-27*pitch); got > 1e-4 {
		t.Errorf("alias is %v", got)
	}
}

func TestFilterHasAButterworthResponse(t *testing.T) {
	const cutoff = 400
	for _, hertz := range []float64{100, cutoff, 1600} {
		o, f := Oscillator{Hertz: hertz}, Filter{}
		f.Tune(cutoff)
		lows := oneSecond(func() float64 { low, _ := f.Split(o.Next()); return low })
		highs := oneSecond(func() float64 { _, high := f.Split(o.Next()); return high })
		ratio := hertz * hertz / (cutoff * cutoff)
		low, high, want := amplitudeAt(lows, hertz), amplitudeAt(highs, hertz), 1/math.Hypot(1, ratio)
		if math.Abs(low-want) > 0.005 || math.Abs(high-want*ratio) > 0.005 {
			t.Errorf("%v Hz: low %v and high %v, want %v and %v", hertz, low, high, want, want*ratio)
		}
	}
}

func TestEnvelopeGoesFromSilenceToSilenceWithoutAStep(t *testing.T) {
	e := Envelope{Attack: 0.01, Decay: 0.1}
	var last, peak float64
	for n := -10; n < SampleRate/5; n++ {
		level := e.At(float64(n) / SampleRate)
		if math.Abs(level-last) > 0.004 {
			t.Fatalf("steps from %v to %v at frame %d", last, level, n)
		}
		last, peak = level, max(peak, level)
	}
	if last != 0 || math.Abs(peak-1) > 1e-6 {
		t.Errorf("peaks at %v and ends at %v", peak, last)
	}
}

func TestRoomAnswersInStereoAndFallsSilent(t *testing.T) {
	var room Room
	var width float64
	block := Block{{1, 1}}
	for range SampleRate / BlockFrames {
		room.Process(&block)
		for _, frame := range block {
			width = max(width, math.Abs(frame[0]-frame[1]))
		}
		block = Block{}
	}
	if room.Process(&block); width < 0.01 || block != (Block{}) {
		t.Errorf("the ears differ by %v; after a second it gives %v", width, block[0])
	}
}

func TestLimiterTurnsDownSmoothlyAndRecovers(t *testing.T) {
	const loudBlocks, allBlocks = 500, 800
	var limiter Limiter
	random := exact.Rand(1)
	var before Block
	gain := 1.0
	for i := range allBlocks {
		reach := 0.5
		if i < loudBlocks && random.Intn(10) == 0 {
			reach = random.Range(1, 30)
		}
		var block Block
		for n := range block {
			block[n] = Frame{random.Range(0.1, reach), -random.Range(0.1, reach)}
		}
		given := block
		limiter.Process(&block)
		for n := 0; i > 0 && n < BlockFrames; n++ {
			next := block[n][0] / before[n][0]
			if max(block[n][0], -block[n][1]) > Ceiling+1e-9 || math.Abs(next-gain) > 1.0/BlockFrames {
				t.Fatalf("block %d gives %v, as the gain goes from %v to %v", i, block[n], gain, next)
			}
			gain = next
		}
		before = given
	}
	if gain != 1 {
		t.Errorf("gain on quiet sound is %v", gain)
	}
}
