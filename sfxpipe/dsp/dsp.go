// Package dsp holds the parts that sounds are built from. None allocates once made, and one with no constructor starts from its zero value.
package dsp

const (
	// SampleRate is in frames per second.
	SampleRate = 48000
	// BlockFrames is how many frames are made at once. Pitches and filters are retuned between blocks.
	BlockFrames = 96
)

// Frame is a left and a right sample. Full scale is 1.
type Frame [2]float64

// Block is a short run of frames.
type Block [BlockFrames]Frame

// Samples is a block of one channel.
type Samples [BlockFrames]float64
