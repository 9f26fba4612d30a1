package main

import (
	"encoding/binary"
	"fmt"
	"slices"

	"outbound/core/sound"
	"outbound/sfxpipe/synth"
)

const ticksPerSecond = 60

var cueNames = [sound.CueCount]string{
	sound.Hover: "hover", sound.Press: "press", sound.StepUp: "step-up", sound.StepDown: "step-down",
	sound.Refuse: "refuse", sound.Type: "type", sound.Ignition: "ignition", sound.Capture: "capture",
	sound.Miss: "miss", sound.AssistOn: "assist-on", sound.AssistOff: "assist-off",
	sound.Touchdown: "touchdown", sound.Crash: "crash", sound.Radio: "radio",
	sound.Ping: "ping", sound.Alarm: "alarm", sound.Medal: "medal", sound.Swish: "swish",
	sound.Walk: "walk", sound.Shove: "shove", sound.Blocked: "blocked", sound.RuleFormed: "rule-formed",
	sound.RuleBroken: "rule-broken", sound.Transform: "transform", sound.Sink: "sink", sound.Destroy: "destroy",
	sound.Unlock: "unlock", sound.Solved: "solved", sound.Undo: "undo", sound.Hint: "hint",
	sound.Place: "place", sound.Erase: "erase",
}

// take is a named script of what the game asks for, one Mix a tick.
type take struct {
	name   string
	script []sound.Mix
}

// allTakes is each cue alone, then the sounds that last or repeat, then everything at once.
func allTakes() []take {
	var takes []take
	var everyCue []sound.Cue
	for cue := range sound.CueCount {
		everyCue = append(everyCue, cue)
		takes = append(takes, take{cueNames[cue], repeat(1, 1, cue)})
	}
	thrust := []sound.Mix{{Engine: 1}}
	pulse := append(slices.Repeat(thrust, 6), make([]sound.Mix, 6)...)
	return append(takes,
		take{"engine", slices.Repeat(thrust, 3*ticksPerSecond)},
		take{"engine-pulsed", slices.Repeat(pulse, 15)},
		take{"type-repeated", repeat(60, 2, sound.Type)},
		take{"step-up-repeated", repeat(40, 3, sound.StepUp)},
		take{"worst-mix", slices.Repeat([]sound.Mix{{Cues: everyCue, Engine: 1}}, 3*ticksPerSecond)},
	)
}

func repeat(times, ticksApart int, cue sound.Cue) []sound.Mix {
	period := make([]sound.Mix, ticksApart)
	period[0].Cues = []sound.Cue{cue}
	return slices.Repeat(period, times)
}

// frame is a left and a right sample.
type frame = [2]float32

// record plays the script through the game's mixer, lets it ring out, and trims the digital silence from both ends.
func (t take) record() ([]frame, error) {
	const ringOutTicks = 5 * ticksPerSecond
	mixer := synth.NewMixer()
	var frames []frame
	tick := make([]frame, synth.SampleRate/ticksPerSecond)
	for _, mix := range slices.Concat(t.script, make([]sound.Mix, ringOutTicks)) {
		mixer.Play(mix)
		if err := binary.Read(mixer, binary.LittleEndian, tick); err != nil {
			return nil, fmt.Errorf("record %s: %w", t.name, err)
		}
		frames = append(frames, tick...)
	}
	for len(frames) > 0 && frames[0] == (frame{}) {
		frames = frames[1:]
	}
	for len(frames) > 0 && frames[len(frames)-1] == (frame{}) {
		frames = frames[:len(frames)-1]
	}
	return frames, nil
}
