// Package game is the whole of OUTBOUND as a pure machine: input and elapsed time go in;
// frames, sounds and things to save come out. It holds the loop and the order of screens.
package game

import (
	"iter"

	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/player/editor"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Output is what the client must do after Advance.
type Output struct {
	Sound    sound.Mix
	Progress bool // Progress has changed
	Recorded bool // Takes has grown
	Quit     bool

	// The client answers either of these in the Clipboard of a later input.
	Copy  string // to put on the clipboard
	Paste bool   // read the clipboard
}

// Game is the running game.
type Game struct {
	Gallery  *art.Gallery // made by the first Draw if it is nil; games that take turns may share one
	Shelf    editor.Shelf // where the user's boards are kept
	LegShelf editor.Shelf // and their legs

	progress progress.Progress
	run      replay.Run
	reported reported
	saving   saving

	order   order
	screens screens
	notice  notice
	dropped droppedFile
	copied  text.Phrase // the name of what was last sent to the clipboard

	clock              clock
	queue              input.Queue
	devices            ui.Devices
	unfocused          bool
	stepText, drawText text.Printer
	output             Output
}

// reported is how things stood at the latest Output.
type reported struct {
	progress progress.Mark
	takes    int
}

// New starts at the title.
func New(saved progress.Progress, boards, legs editor.Shelf) *Game {
	g := &Game{Shelf: boards, LegShelf: legs, progress: saved}
	g.reported.progress = saved.Mark()
	g.order = newOrder(g)
	g.screens = newScreens(&g.devices, &g.output.Sound, g.order.visit(scene.Title.Place()))
	g.tick(input.State{Width: gfx.DesignWidth, Height: gfx.DesignHeight})
	return g
}

// Progress returns what should be saved.
func (g *Game) Progress() *progress.Progress { return &g.progress }

// Takes returns the attempts in the present part of this run's replay.
func (g *Game) Takes() []replay.Take { return g.run.Takes }

// Part returns which part that is, from 0.
func (g *Game) Part() int { return g.run.Part }

// Scene returns the screen in front of the player, and nil during a change of screen.
func (g *Game) Scene() scene.Scene {
	if g.screens.changing() {
		return nil
	}
	return g.screens.visit.scene
}

// Paused reports whether a menu lies over the screen.
func (g *Game) Paused() bool { return g.screens.overlay != nil }

// Buttons yields what the player can press.
func (g *Game) Buttons() iter.Seq[ui.Button] { return g.screens.front.Buttons }

// Focused returns where the menu's focus is, in design units.
func (g *Game) Focused() gfx.Rect { return g.screens.front.Focused() }

// Notify shows a message for some seconds.
func (g *Game) Notify(message text.Phrase) { g.notice.show(message) }

// Advance takes as many fixed ticks as the elapsed time calls for, so the game runs at one
// speed on every display. The Output is valid until the next call.
func (g *Game) Advance(seconds float64, in input.State) Output {
	g.output = Output{Sound: sound.Mix{Cues: g.output.Sound.Cues[:0], Engine: g.output.Sound.Engine}}
	g.hearClipboard(in.Clipboard)
	g.queue.Add(in)
	for range g.clock.advance(seconds) {
		g.tick(g.queue.Next())
	}
	g.screens.visit.work(min(seconds*scene.TickRate, 1))
	g.report()
	g.quitOnceSaved()
	return g.output
}

func (g *Game) report() {
	now := reported{g.progress.Mark(), g.run.Count()}
	g.output.Progress = now.progress != g.reported.progress
	g.output.Recorded = now.takes != g.reported.takes
	g.reported = now

	g.output.Sound.Music = g.screens.music
	g.output.Sound.MusicVolume = progress.Volume(g.progress.MusicLowered)
	g.output.Sound.EffectsVolume = progress.Volume(g.progress.EffectsLowered)
}
