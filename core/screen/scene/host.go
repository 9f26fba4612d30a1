package scene

import (
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

// Host is all that a screen may ask of the game.
type Host interface {
	// Progress is saved whenever it has changed.
	Progress() *progress.Progress
	// Go fades to another screen.
	Go(Place)
	// Play fades to a stage that is played by itself, and afterwards to another screen.
	Play(stage campaign.Stage, then Place)
	// Cover puts a menu over the screen, which then stands still. Nil takes it away.
	Cover(Scene)
	// Notify shows a message for some seconds.
	Notify(text.Phrase)
	Quit()
}

// Place is somewhere to go.
type Place struct {
	Screen Screen
	At     int // the intro's page, the voyage's stage, the tile that a list starts on, a seed, or the stop last seen
}

// Screen names one of the game's screens.
type Screen int

// The screens.
const (
	Title Screen = iota
	Intro
	LiftOff // into the chapter that a stage opens
	Voyage  // a stage of the route, or after the last the final log
	Wreck   // what follows the final log
	Map
	Voyages
	Trials
	Repairs
	Editor
	LegEditor
	DeepSpace // where an expedition is chosen
	DeepSeed
	DeepStop // the run's present stop, or its end
	Credits
	Demonstration
)

// Place returns the screen as it first opens.
func (s Screen) Place() Place { return Place{Screen: s} }
