// Package game is the whole of OUTBOUND as a pure machine: input and elapsed time go in;
// frames, sounds and things to save come out.
package game

import (
	"outbound/core/art"
	"outbound/core/gfx"
	"outbound/core/input"
	"outbound/core/progress"
	"outbound/core/replay"
	"outbound/core/route"
	"outbound/core/scene"
	"outbound/core/sound"
	"outbound/core/text"
	"outbound/core/ui"
)

const (
	fadeTicks    = 12
	noticeTicks  = 7 * scene.TickRate
	longestFrame = 0.2  // seconds; after a longer stall the game slows down instead of leaping
	paintTexels  = 5000 // of pictures, painted ahead in each frame
)

// Output is what the client must do after Advance.
type Output struct {
	Sound    sound.Mix
	Progress bool // Progress has changed
	Recorded bool // Takes has grown
	Quit     bool
}

// Game is the running game.
type Game struct {
	progress progress.Progress
	route    route.Route
	takes    []replay.Take

	scene      scene.Scene
	sceneTicks int
	next       func() scene.Scene // built once the screen is dark
	dark       int                // ticks into the fade
	watching   watching
	pause      *ui.Controls // the pause menu's, while it is open

	notice      text.Phrase
	noticeTicks int

	devices  ui.Devices
	controls *ui.Controls
	pressed  input.Keys // since the last tick
	owed     float64    // ticks' worth of time not yet stepped
	output   Output
	gallery  *art.Gallery
}

// New starts at the title.
func New(saved progress.Progress) *Game {
	g := &Game{progress: saved, route: route.New(), dark: fadeTicks}
	g.enter(g.title())
	return g
}

// Progress returns what should be saved.
func (g *Game) Progress() *progress.Progress { return &g.progress }

// Takes returns every attempt finished since the game started.
func (g *Game) Takes() []replay.Take { return g.takes }

// Scene returns the screen in front of the player, and nil during a change of screen.
func (g *Game) Scene() scene.Scene {
	if g.next != nil {
		return nil
	}
	return g.scene
}

// Paused reports whether the pause menu is open.
func (g *Game) Paused() bool { return g.pause != nil }

// Find returns where the button with a label is on the screen, in design units.
func (g *Game) Find(label string) (gfx.Rect, bool) {
	if g.pause != nil {
		return g.pause.Find(label)
	}
	return g.controls.Find(label)
}

// Notify shows a message for some seconds.
func (g *Game) Notify(message text.Phrase) { g.notice, g.noticeTicks = message, noticeTicks }

// Advance takes as many fixed ticks as the elapsed time calls for, so the game runs at one
// speed on every display. The Output is valid until the next call.
func (g *Game) Advance(seconds float64, in input.State) Output {
	g.output = Output{Sound: sound.Mix{Cues: g.output.Sound.Cues[:0], Engine: g.output.Sound.Engine}}
	g.pressed |= in.Pressed
	g.owed += min(seconds, longestFrame) * scene.TickRate
	const rounding = 1e-9
	ticks := int(g.owed + rounding)
	g.owed -= float64(ticks)
	for range ticks {
		in.Pressed, g.pressed = g.pressed, 0
		g.tick(in)
	}
	if worker, ok := g.scene.(scene.Worker); ok && ticks > 0 {
		worker.Work()
	}
	return g.output
}

func (g *Game) tick(in input.State) {
	g.devices.Update(in)
	g.output.Sound.Engine = 0
	g.noticeTicks = max(g.noticeTicks-1, 0)
	if g.next == nil {
		g.dark = max(g.dark-1, 0)
	} else if g.dark++; g.dark >= fadeTicks {
		g.enter(g.next())
	}
	if in.Unfocused || g.next != nil {
		g.devices.Release()
	}
	if g.pause != nil {
		g.stepPause()
		return
	}
	g.controls.Begin()
	t := scene.Tick{Controls: g.controls, Language: g.progress.Language, Mix: &g.output.Sound}
	if g.interrupted(t, in.Unfocused) && g.next == nil {
		g.pause = ui.NewControls(&g.devices, t.Mix)
		t.Release()
		g.stepPause()
		return
	}
	g.sceneTicks++
	g.scene.Step(t)
}

// show fades to another screen.
func (g *Game) show(build func() scene.Scene) {
	if g.next == nil {
		g.next = build
	}
}

func (g *Game) enter(s scene.Scene) {
	g.scene, g.sceneTicks, g.next, g.pause = s, 0, nil, nil
	g.controls = ui.NewControls(&g.devices, &g.output.Sound)
	g.devices.Release()
}

// Draw returns the frame for a window of the given size in pixels, valid until the next call.
func (g *Game) Draw(width, height int) *gfx.Frame {
	if g.gallery == nil {
		g.gallery = art.NewGallery()
	}
	g.gallery.Work(paintTexels)
	return g.gallery.Paint(width, height, g.paint)
}

func (g *Game) paint() {
	v := scene.View{Gallery: g.gallery, Language: g.progress.Language, Blend: max(g.owed, 0)}
	if g.pause != nil {
		v.Blend = 1
	}
	v.Clock = (float64(g.sceneTicks) + v.Blend) / scene.TickRate
	g.scene.Draw(v)
	if g.pause != nil {
		g.drawPause(v)
	} else {
		g.controls.Draw(v.Canvas)
	}
	v.Rect(v.Screen, gfx.RGB(0).Alpha(gfx.Ramp(float64(g.dark), 0, fadeTicks)))
	if g.noticeTicks > 0 {
		v.Opacity = gfx.Ramp(float64(g.noticeTicks), 0, 20)
		words, style := v.Say(g.notice), ui.Body().Aligned(gfx.Centre)
		width := v.Measure(words, style) + 48
		plate := gfx.Box((v.Screen.W-width)/2, 64, width, 46)
		v.Rect(plate, ui.Ground.Solid())
		v.Outline(plate, ui.Accent.Solid())
		v.Text(words, plate.Centre(), style)
	}
}
