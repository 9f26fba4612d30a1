package main

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/screen/scene"
	"outbound/core/screen/story"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/headless/raster"
)

// fadeTicks is long enough for a screen to fade in.
const fadeTicks = scene.TickRate / 2

var designSize = image.Pt(gfx.DesignWidth, gfx.DesignHeight)

// twin is the same game, run in this process and given the same input. It says what to press and
// what the window should show next, so the check holds no picture or key sequence of its own.
type twin struct {
	*bot.Bot
	scout *bot.Bot // plays each script first, at the bot's own pace, to find its presses
	last  look
}

// gallery is shared, as its pictures take long to paint.
var gallery = art.NewGallery()

func newBot(saved progress.Progress, size image.Point) *bot.Bot {
	b := bot.New(saved.Clone(), size.X, size.Y)
	b.Game.Gallery = gallery
	return b
}

// newTwin sits down at a title that has just faded in from black.
func newTwin(saved progress.Progress, size image.Point) *twin {
	black := thin(image.NewRGBA(image.Rectangle{Max: size}))
	t := &twin{Bot: newBot(saved, size), scout: newBot(saved, size), last: look{black}}
	t.Wait(fadeTicks)
	return t
}

// press is one tick of a script in which something went down.
type press struct {
	input input.State
	wait  int // ticks from then until the next press, or the script's end
}

// step is a press, and what comes of it.
type step struct {
	input input.State
	sign  sign
	cues  []sound.Cue
	quits bool
}

// follow plays a script on a device, and lets the screen come to rest after each press.
func (t *twin) follow(play script, device bot.Device) ([]step, error) {
	t.scout.Device = device
	presses := findPresses(t.scout, play)
	if t.scout.Err != nil {
		return nil, fmt.Errorf("the bot %w", t.scout.Err)
	}
	if len(presses) == 0 {
		return nil, errors.New("the script presses nothing")
	}
	t.Device = device
	var steps []step
	for _, p := range presses {
		t.Input = p.input
		out := t.Game.Advance(1.0/scene.TickRate, p.input)
		next := step{input: p.input, cues: slices.Clone(out.Sound.Cues), quits: t.Game.Quitting()}
		if !next.quits {
			t.Wait(p.wait)
			t.WaitFor("a screen that waits", func() bool { return !endsByItself(t.Game.Scene()) })
			t.settle()
			next.sign = t.change()
		}
		steps = append(steps, next)
	}
	return steps, t.Err
}

// endsByItself reports the screens that are watched to their end, as a press meant to skip one might come after it.
// Nil is the fade between two screens.
func endsByItself(s scene.Scene) bool {
	_, liftOff := s.(*story.LiftOff)
	return liftOff || s == nil
}

// findPresses leaves out requests for a hint, as the bot repeats them until one has been worked out.
func findPresses(scout *bot.Bot, play script) (presses []press) {
	var padBefore input.Pad
	sceneBefore := scout.Game.Scene()
	scout.Watch = func() {
		pressed := scout.Input.Pressed&^input.Hint != 0 || scout.Input.Pad&^padBefore != 0
		needed := pressed && !endsByItself(sceneBefore)
		padBefore = scout.Input.Pad
		sceneBefore = scout.Game.Scene()
		if needed {
			presses = append(presses, press{input: scout.Input})
		} else if len(presses) > 0 {
			presses[len(presses)-1].wait++
		}
	}
	play(scout)
	scout.Watch = nil
	scout.Wait(settleTicks)
	return presses
}

// saveFor returns the progress that a script starts from. The bot marks stages as passed to reach later ones.
func saveFor(play script) progress.Progress {
	b := newBot(progress.Progress{}, designSize)
	var saved progress.Progress
	b.Watch = func() {
		if b.Input.Pressed != 0 {
			b.Err = errors.New("stopped at its first press")
			return
		}
		saved = b.Game.Progress().Clone()
	}
	play(b)
	return saved
}

// settleTicks lets a fade end and the camera come to rest.
const settleTicks = 3 * scene.TickRate

func (t *twin) settle() { t.Wait(settleTicks) }

// change returns the sign of what has happened since the last call. It looks for under
// three seconds, at uneven intervals so that nothing blinks in step with them.
func (t *twin) change() sign {
	before := t.last
	t.last = nil
	for _, ticks := range []int{0, 67, 106} {
		t.Wait(ticks)
		t.last = append(t.last, sketch(t.Bot))
	}
	return newSign(before, t.last)
}

// draw gives the picture that the headless client's `view` would.
func draw(b *bot.Bot) *image.RGBA {
	return raster.Render(b.Game.Draw(b.Input.Width, b.Input.Height))
}

// sketch gives what thin would leave of draw's picture, without drawing the other rows.
func sketch(b *bot.Bot) *image.RGBA {
	frame := *b.Game.Draw(b.Input.Width, b.Input.Height)
	frame.Height /= rowStep
	frame.Vertices = slices.Clone(frame.Vertices)
	for i := range frame.Vertices {
		const centre = 0.5 // of a pixel
		frame.Vertices[i].Y = (frame.Vertices[i].Y-centre)/rowStep + centre
	}
	return raster.Render(&frame)
}
