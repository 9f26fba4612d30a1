// Package scene is what every screen has in common. A screen changes only in Step, at a
// fixed rate, and Draw only reads it.
package scene

import (
	"outbound/core/base/sound"
	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/landing/descent"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// TickRate is how many times a second Step is called.
const TickRate = descent.TicksPerSecond

// Scene is one screen.
type Scene interface {
	Step(Tick)
	Draw(View)
}

// Worker is a Scene with long work. Work is called once a frame, with the frame's length in ticks,
// and takes about a quarter of that time. It is never given more than one tick, so a slow
// machine is not made slower by catching up.
type Worker interface{ Work(ticks float64) }

// Retrier is a Scene that can start its stage again.
type Retrier interface {
	Scene
	Retry()
}

// Closer is a Scene that must know when the player leaves it, or quits, so as to record what
// was under way. It must stay usable, as the player may think better of quitting.
type Closer interface{ Close() }

// Typist is a Scene that at times wants keys for themselves, not for what they are bound to.
type Typist interface{ Types() bool }

// Sharer is a Scene with a board or a leg that the player can copy.
type Sharer interface {
	// Shared returns its name, and the text that opens as it. With no text, there is nothing to copy.
	Shared() (name text.Phrase, data []byte)
}

// Tick is what a screen steps with.
type Tick struct {
	Controls *ui.Controls
	Printer  *text.Printer
	Screen   gfx.Rect // in design units
	Mix      *sound.Mix
	Calm     bool   // the player has asked for reduced motion
	Stakes   Stakes // nil outside an expedition
}

// View is what a screen draws with.
type View struct {
	Canvas  *gfx.Canvas
	Gallery *art.Gallery
	Printer *text.Printer
	Prompts *ui.Prompts
	Screen  gfx.Rect // in design units
	Calm    bool     // the player has asked for reduced motion
	Blend   float64  // how far the frame is from the previous tick to the latest
	Clock   float64  // seconds since the screen appeared
	Stakes  Stakes   // nil unless an expedition is being played
	Tank    Tank     // nil unless one is played or watched
}

// Sky draws the stars, held still for a player who wants less motion.
func (v View) Sky(sky art.Sky) {
	if v.Calm {
		sky.Drift, sky.Turn = gfx.Point{}, 0
	}
	if v.Tank != nil && sky.From == chapters.DeepSky {
		v.Tank.DrawSky(v, sky)
		return
	}
	v.Gallery.Stars(sky)
}
