package main

import (
	"slices"

	"outbound/core/base/sound"
	"outbound/sfxpipe/score"
	"outbound/sfxpipe/synth"
)

const (
	ticksPerSecond = 60
	tickFrames     = synth.SampleRate / ticksPerSecond
)

// class is a group of sounds that should be about as loud as each other. The zero class asks for nothing.
type class struct {
	name string
	lufs float64
}

var (
	faint   = class{"faint", -42}
	tick    = class{"tick", -36}
	signal  = class{"signal", -28}
	outcome = class{"outcome", -21}
	blast   = class{"blast", -15}
	music   = class{"music", -22}
)

var cues = [sound.CueCount]struct {
	name  string
	class class
}{
	sound.Hover:      {"hover", faint},
	sound.Type:       {"type", faint},
	sound.Swish:      {"swish", faint},
	sound.StepUp:     {"step-up", tick},
	sound.StepDown:   {"step-down", tick},
	sound.Ping:       {"ping", tick},
	sound.Walk:       {"walk", tick},
	sound.Undo:       {"undo", tick},
	sound.Place:      {"place", tick},
	sound.Erase:      {"erase", tick},
	sound.Send:       {"send", signal},
	sound.Static:     {"static", signal},
	sound.LiftOff:    {"lift-off", outcome},
	sound.Press:      {"press", signal},
	sound.Refuse:     {"refuse", signal},
	sound.AssistOn:   {"assist-on", signal},
	sound.AssistOff:  {"assist-off", signal},
	sound.Radio:      {"radio", signal},
	sound.Gust:       {"gust", signal},
	sound.Geyser:     {"geyser", signal},
	sound.Beacon:     {"beacon", outcome},
	sound.Alarm:      {"alarm", signal},
	sound.Shove:      {"shove", signal},
	sound.Blocked:    {"blocked", signal},
	sound.RuleFormed: {"rule-formed", signal},
	sound.RuleBroken: {"rule-broken", signal},
	sound.Transform:  {"transform", signal},
	sound.Sink:       {"sink", signal},
	sound.Destroy:    {"destroy", signal},
	sound.Unlock:     {"unlock", signal},
	sound.Hint:       {"hint", signal},
	sound.Surveyed:   {"surveyed", signal},
	sound.SecondBurn: {"second-burn", outcome},
	sound.FlyBy:      {"fly-by", outcome},
	sound.TurnHeld:   {"turn-held", outcome},
	sound.Capture:    {"capture", outcome},
	sound.Miss:       {"miss", outcome},
	sound.Touchdown:  {"touchdown", outcome},
	sound.Medal:      {"medal", outcome},
	sound.Solved:     {"solved", outcome},
	sound.Ignition:   {"ignition", blast},
	sound.Crash:      {"crash", blast},
}

var pieceNames = [sound.PieceCount]string{
	sound.Title: "title", sound.Chapter1: "chapter-1", sound.Chapter2: "chapter-2",
	sound.Chapter3: "chapter-3", sound.Chapter4: "chapter-4", sound.Ending: "ending",
}

// take is a named script of what the game asks for, one Mix a tick.
type take struct {
	name        string
	script      []sound.Mix
	class       class
	seamSeconds float64 // when it starts over, counted from its first sound; 0 if it does not
}

// allTakes is each cue alone, each piece once round and over its seam, the sounds that last or repeat, and everything at once.
func allTakes() []take {
	var takes []take
	worst := sound.Mix{Engine: 1, Music: sound.Title}
	for cue := range sound.CueCount {
		worst.Cues = append(worst.Cues, cue)
		takes = append(takes, take{name: cues[cue].name, script: repeat(1, 1, cue), class: cues[cue].class})
	}
	var changes []sound.Mix
	for piece := sound.Title; piece < sound.PieceCount; piece++ {
		loop := score.Of(piece).Seconds
		takes = append(takes, take{"music-" + pieceNames[piece], hold(sound.Mix{Music: piece}, loop+5), music, loop})
		heardFor := 6.0
		if piece%2 == 0 {
			heardFor = 1 // so it is cut off in mid-fade
		}
		changes = append(changes, hold(sound.Mix{Music: piece}, heardFor)...)
	}
	return append(takes,
		take{name: "music-changing", script: changes, class: music},
		take{name: "engine", script: hold(sound.Mix{Engine: 1}, 3)},
		take{name: "engine-pulsed", script: slices.Repeat(append(hold(sound.Mix{Engine: 1}, 0.1), hold(sound.Mix{}, 0.1)...), 15)},
		take{name: "type-repeated", script: repeat(60, 2, sound.Type)},
		take{name: "step-up-repeated", script: repeat(40, 3, sound.StepUp)},
		take{name: "walk-repeated", script: repeat(30, 4, sound.Walk)},
		take{name: "ping-repeated", script: repeat(16, 7, sound.Ping)},
		take{name: "worst-mix", script: hold(worst, 6)},
	)
}

func hold(mix sound.Mix, seconds float64) []sound.Mix {
	return slices.Repeat([]sound.Mix{mix}, int(seconds*ticksPerSecond))
}

func repeat(times, ticksApart int, cue sound.Cue) []sound.Mix {
	period := make([]sound.Mix, ticksApart)
	period[0].Cues = []sound.Cue{cue}
	return slices.Repeat(period, times)
}
