package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"outbound/core/base/sound"
	"outbound/sfxpipe/synth"
)

// frame is a left and a right sample.
type frame = [2]float32

// record plays the script through the game's mixer at full volume, lets it ring out, and trims the digital silence from both ends.
func (t take) record() ([]frame, error) {
	const settleSeconds, ringOutSeconds = 0.2, 30 // the volumes take a moment to rise
	mixer := synth.NewMixer()
	script := slices.Concat(hold(sound.Mix{}, settleSeconds), t.script)
	var frames []frame
	encoded := make([]byte, tickFrames*synth.FrameBytes)
	for i, mix := range append(script, hold(sound.Mix{}, ringOutSeconds)...) {
		mix.MusicVolume, mix.EffectsVolume = 1, 1
		mixer.Play(mix)
		if _, err := mixer.Read(encoded); err != nil {
			return nil, fmt.Errorf("record %s: %w", t.name, err)
		}
		for f := range slices.Chunk(encoded, synth.FrameBytes) {
			frames = append(frames, frame{math.Float32frombits(binary.LittleEndian.Uint32(f)), math.Float32frombits(binary.LittleEndian.Uint32(f[4:]))})
		}
		if i > len(script) && i%ticksPerSecond == 0 && !slices.ContainsFunc(frames[len(frames)-synth.SampleRate:], sounds) {
			break
		}
	}
	for len(frames) > 0 && !sounds(frames[0]) {
		frames = frames[1:]
	}
	for len(frames) > 0 && !sounds(frames[len(frames)-1]) {
		frames = frames[:len(frames)-1]
	}
	return frames, nil
}

func sounds(f frame) bool { return f != frame{} }
