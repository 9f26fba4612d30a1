package ui

import (
	"math"

	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/view/gfx"
)

// Trigger is when a button fires.
type Trigger int

// The triggers.
const (
	OnPress Trigger = iota
	OnRepeat
	WhileHeld
)

// Button is something to click, with the keys that do the same.
type Button struct {
	gfx.Rect
	Label    string
	Note     string // at the right of a line of a menu
	Icon     Icon
	Keys     input.Keys     // the first is named beside the label
	Shortcut input.Shortcut // that it stands for, in place of Keys; the game carries it out
	Trigger  Trigger
	Look     Look
	InMenu   bool // arrow keys reach it, and Confirm presses it
	On       bool // a toggle's state
	Disabled bool
}

// shown is a button with how it looks just now.
type shown struct {
	Button
	prompt       string
	hover, flash float64
}

// Controls is one screen's buttons. A screen declares them every tick, learning whether
// each fired, and Draw shows those of the latest tick. A button is known by its rectangle.
type Controls struct {
	*Devices
	Focus int // among the menu buttons, in the order declared

	mix       *sound.Mix
	buttons   []shown
	before    []shown // the previous tick's
	menuCount int
	focused   gfx.Rect
	grabbed   gfx.Rect             // the button that a held click works
	heard     [sound.CueCount]bool // during the present press
}

// NewControls returns controls that read the devices and add their sounds to a mix.
func NewControls(devices *Devices, mix *sound.Mix) *Controls {
	return &Controls{Devices: devices, mix: mix}
}

// Begin starts a tick.
func (c *Controls) Begin() {
	c.moveFocus()
	c.buttons, c.before = c.before[:0], c.buttons
	c.menuCount = 0
	if !c.Held(input.Click) || c.Pressed(input.Click) { // a slow frame may hide the release between two clicks
		c.grabbed = gfx.Rect{}
	}
	if c.Pressed(input.Anything) || !c.Held(input.Anything) {
		clear(c.heard[:])
	}
}

// Button declares a button and reports whether it fires.
func (c *Controls) Button(b Button) bool {
	pointed := b.Contains(c.Mouse) && !b.Disabled
	keys := b.Keys
	lit := pointed
	if b.InMenu {
		if pointed && (c.mouseMoved || c.Pressed(input.Click)) {
			c.setFocus(c.menuCount)
		}
		lit = c.Focus == c.menuCount
		if lit {
			keys |= input.Confirm
			c.focused = b.Rect
		}
		c.menuCount++
	}
	slidOn := b.Trigger == WhileHeld && c.Held(input.Click)
	if pointed && (c.Pressed(input.Click) || slidOn) {
		c.grabbed = b.Rect
	}
	if c.grabbed == b.Rect {
		keys |= input.Click
	}
	if b.Disabled {
		keys = 0
	}
	fired := c.fires(b.Trigger, keys)
	if fired && b.Shortcut != input.NoShortcut {
		c.Shortcut = b.Shortcut
	}
	if fired && b.Trigger == OnPress {
		c.Play(sound.Press)
	}
	c.buttons = append(c.buttons, c.animate(b, lit, fired))
	return fired
}

func (c *Controls) fires(trigger Trigger, keys input.Keys) bool {
	switch trigger {
	case OnRepeat:
		return c.Repeated(keys)
	case WhileHeld:
		return c.Held(keys)
	}
	return c.Pressed(keys)
}

func (c *Controls) animate(b Button, lit, fired bool) shown {
	now := shown{Button: b}
	if b.Label != "" {
		now.prompt = c.Prompt(b.Keys)
	}
	if b.Shortcut != input.NoShortcut && c.InHand != Gamepad {
		now.prompt = b.Shortcut.Name()
		fired = c.Shortcut == b.Shortcut
	}
	for _, earlier := range c.before {
		if earlier.Rect == b.Rect {
			now.hover = earlier.hover * 0.75
			now.flash = earlier.flash * 0.8
		}
	}
	if lit {
		now.hover += 0.25
	}
	if fired {
		now.flash = 1
	}
	return now
}

// Play starts a sound.
func (c *Controls) Play(cue sound.Cue) { c.mix.Cues = append(c.mix.Cues, cue) }

// PlayOncePerPress starts a sound, unless the key that is being held has caused it already.
func (c *Controls) PlayOncePerPress(cue sound.Cue) {
	if !c.heard[cue] {
		c.heard[cue] = true
		c.Play(cue)
	}
}

// Buttons yields the buttons of the latest tick that can be pressed.
func (c *Controls) Buttons(yield func(Button) bool) {
	for _, b := range c.buttons {
		if !b.Disabled && !yield(b.Button) {
			return
		}
	}
}

// Focused returns where the menu's focus is.
func (c *Controls) Focused() gfx.Rect { return c.focused }

func (c *Controls) setFocus(focus int) {
	if focus != c.Focus {
		c.Focus = focus
		c.Play(sound.Hover)
	}
}

// moveFocus goes to the nearest menu button in the arrow's direction. Past the last one
// it comes round to the far side.
func (c *Controls) moveFocus() {
	direction := gfx.Pt(float64(c.Axis(input.Left, input.Right)), float64(c.Axis(input.Up, input.Down)))
	if direction == (gfx.Point{}) {
		return
	}
	const (
		asideCost  = 8   // a button in line beats a nearer one off to the side
		behindCost = 1e5 // any button ahead beats coming round
	)
	best := c.Focus
	least := math.Inf(1)
	i := -1
	for _, b := range c.buttons {
		if !b.InMenu {
			continue
		}
		i++
		offset := b.Centre().Sub(c.focused.Centre())
		ahead := offset.Dot(direction)
		cost := ahead + asideCost*math.Abs(offset.Cross(direction))
		if ahead < 0 {
			cost += behindCost
		}
		if math.Abs(ahead) > 1 && !b.Disabled && cost < least {
			best = i
			least = cost
		}
	}
	c.setFocus(best)
}

// Axis returns −1 or 1 as one of two sets of keys repeats, or else 0.
func (c *Controls) Axis(less, more input.Keys) int {
	switch {
	case c.Repeated(less):
		return -1
	case c.Repeated(more):
		return 1
	}
	return 0
}
