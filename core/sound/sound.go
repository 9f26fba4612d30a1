// Package sound names what the game asks to be heard. sfxpipe makes the samples.
package sound

// Cue is one sound effect.
type Cue uint8

// The cues.
const (
	Hover     Cue = iota // the focus moves to another button
	Press                // a button is chosen
	StepUp               // a value rises one step; repeats up to 20 times a second
	StepDown             // a value falls one step
	Refuse               // a value is at its limit
	Type                 // one character is typed; repeats up to 30 times a second
	Ignition             // a leg's departure burn
	Capture              // the target has caught the probe
	Miss                 // a flight ends without capture or impact
	AssistOn             // the landing assist takes the controls
	AssistOff            // it hands them back
	Touchdown            // a safe landing
	Crash                // an impact
	Radio                // a transmission opens
	CueCount             // how many cues there are
)

// Mix is what should be heard after some ticks.
type Mix struct {
	Cues   []Cue   // to start now
	Engine float32 // the continuous engine, from 0 (silent) to 1
}
