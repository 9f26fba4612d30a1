package main

import (
	"github.com/ebitengine/oto/v3"

	"outbound/sfxpipe/synth"
)

// bufferFrames is 50 ms of sound: short enough for a button to feel prompt.
const bufferFrames = synth.SampleRate / 20

// player stays referenced, because oto closes one that is collected.
var player *oto.Player

// openSpeaker returns a mixer that plays once the device is ready. It uses oto directly,
// because through Ebitengine's audio package a missing or unplugged device ends the game;
// here the mixer just goes unheard.
func openSpeaker() *synth.Mixer {
	mixer := synth.NewMixer()
	go func() {
		device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: synth.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE})
		if err != nil {
			return
		}
		<-ready
		player = device.NewPlayer(mixer)
		player.SetBufferSize(bufferFrames * synth.FrameBytes)
		player.Play()
	}()
	return mixer
}
