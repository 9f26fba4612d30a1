package main

import (
	"encoding/binary"
	"math"

	"outbound/sfxpipe/synth"
)

// encodeWAV uses 16-bit PCM, which every player opens.
func encodeWAV(frames []frame) []byte {
	const pcm, channels, bits = 1, 2, 16
	const frameBytes = channels * bits / 8
	le, size := binary.LittleEndian, uint32(len(frames)*frameBytes)
	wav := le.AppendUint32([]byte("RIFF"), 36+size)
	wav = le.AppendUint32(append(wav, "WAVEfmt "...), 16)
	wav = le.AppendUint16(le.AppendUint16(wav, pcm), channels)
	wav = le.AppendUint32(le.AppendUint32(wav, synth.SampleRate), synth.SampleRate*frameBytes)
	wav = le.AppendUint16(le.AppendUint16(wav, frameBytes), bits)
	wav = le.AppendUint32(append(wav, "data"...), size)
	for _, f := range frames {
		for _, sample := range f {
			wav = le.AppendUint16(wav, uint16(int16(math.Round(float64(max(-1, min(sample, 1)))*math.MaxInt16))))
		}
	}
	return wav
}
