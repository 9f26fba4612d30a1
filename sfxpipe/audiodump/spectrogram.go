package main

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/dsp/window"

	"outbound/sfxpipe/synth"
)

// spectrogram draws 200 columns a second, and nine octaves up from 40 Hz. Black is -100 dBFS and white is -10.
// A take of over 20 s gets 16 columns a second, and a longer window that tells its notes apart.
func spectrogram(frames []frame) image.Image {
	const (
		lowestHertz, octaves = 40, 9
		blackDBFS, whiteDBFS = -100, -10
	)
	windowFrames, hopFrames, rowsPerOctave := 2048, synth.SampleRate/200, 28
	if len(frames) > 20*synth.SampleRate {
		windowFrames, hopFrames, rowsPerOctave = 8192, synth.SampleRate/16, 60
	}
	picture := image.NewRGBA(image.Rect(0, 0, len(frames)/hopFrames+1, octaves*rowsPerOctave))
	transform := fourier.NewFFT(windowFrames)
	for x := range picture.Rect.Dx() {
		samples := make([]float64, windowFrames)
		for i := range samples {
			if n := x*hopFrames + i - windowFrames/2; n >= 0 && n < len(frames) {
				samples[i] = float64(frames[n][0]+frames[n][1]) / 2
			}
		}
		bins := transform.Coefficients(nil, window.Hann(samples))
		binAt := func(row int) int {
			return int(math.Round(lowestHertz * math.Exp2(float64(row)/float64(rowsPerOctave)) * float64(windowFrames) / synth.SampleRate))
		}
		for row := range picture.Rect.Dy() {
			var strongest float64
			for _, bin := range bins[binAt(row):max(binAt(row)+1, binAt(row+1))] {
				strongest = max(strongest, cmplx.Abs(bin))
			}
			dbfs := 20 * math.Log10(strongest/float64(windowFrames/4))
			picture.SetRGBA(x, picture.Rect.Dy()-1-row, heat((dbfs-blackDBFS)/(whiteDBFS-blackDBFS)))
		}
	}
	return picture
}

// heat runs from black at 0, through red and yellow, to white at 1.
func heat(level float64) color.RGBA {
	channel := func(third float64) uint8 { return uint8(255 * max(0, min(3*level-third, 1))) }
	return color.RGBA{R: channel(0), G: channel(1), B: channel(2), A: 255}
}
