package ui

import (
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/view/gfx"
)

// CoarseStep is how many notches a coarse button moves.
const CoarseStep = 5

// Stepper is a value with fine buttons on both sides, and coarse ones if its range has room for their step.
type Stepper struct {
	gfx.Rect
	Label      string // without one it is only its buttons, and has no track to click
	Less, More input.Keys
	Low, High  int
}

// StepperHeight is the height that a Stepper is drawn for.
const StepperHeight = 72

// Step declares a stepper's buttons, moves the notch, and reports whether it changed.
func (c *Controls) Step(s Stepper, notch *int) bool {
	const width, height, gap = 26, 34, 3
	move := c.trackClick(s, *notch)
	if s.Contains(c.Mouse) {
		move += c.Wheel
	}
	hasCoarse := s.High-s.Low >= CoarseStep
	for _, b := range [4]struct {
		icon    Icon
		x       float64
		keys    input.Keys
		notches int
	}{
		{MuchLess, s.X, s.Less, -CoarseStep}, {Less, s.X + width + gap, s.Less, -1},
		{More, s.Right() - 2*width - gap, s.More, 1}, {MuchMore, s.Right() - width, s.More, CoarseStep},
	} {
		coarse := b.icon == MuchLess || b.icon == MuchMore
		if coarse && !hasCoarse {
			continue
		}
		// The keys work the coarse buttons while Shift is held, and the fine ones otherwise.
		if hasCoarse && coarse != c.Held(input.Coarse) {
			b.keys = 0
		}
		if c.Button(Button{Rect: gfx.Box(b.x, s.Y+24, width, height), Icon: b.icon, Keys: b.keys, Trigger: OnRepeat, Disabled: s.Low == s.High}) {
			move += b.notches
		}
	}
	before := *notch
	*notch = min(max(before+move, s.Low), s.High)
	switch {
	case *notch > before:
		c.Play(sound.StepUp)
	case *notch < before:
		c.Play(sound.StepDown)
	case move != 0 && c.Pressed(input.Anything):
		c.Play(sound.Refuse)
	}
	return *notch != before
}

// trackClick returns how many notches lie between the mark and a click on the track. The mark cannot be dragged.
func (c *Controls) trackClick(s Stepper, notch int) int {
	track := gfx.Box(s.X, s.Y+62, s.W, 16) // clear of the buttons, so that missing one moves nothing
	if s.Label == "" || !track.Contains(c.Mouse) || !c.Pressed(input.Click) {
		return 0
	}
	clicked := s.Low + int(float64(s.High-s.Low)*(c.Mouse.X-s.X)/s.W+0.5)
	return clicked - notch
}

// Draw draws a stepper's label, reading and place in its range.
func (s Stepper) Draw(c *gfx.Canvas, prompts *Prompts, reading string, notch int) {
	c.Text(s.Label, gfx.Pt(s.X, s.Y+8), Caption())
	figure := Body().Aligned(gfx.Centre)
	if s.Low == s.High {
		c.Text(reading, gfx.Pt(s.Centre().X, s.Y+41), figure.In(Dim.Solid()))
		return
	}
	width := c.Text(prompts.Prompt(s.More), gfx.Pt(s.Right(), s.Y+8), Caption().Aligned(gfx.Right))
	c.Text(prompts.Prompt(s.Less), gfx.Pt(s.Right()-width-8, s.Y+8), Caption().Aligned(gfx.Right))
	c.Text(reading, gfx.Pt(s.Centre().X, s.Y+41), figure)
	c.Rect(gfx.Box(s.X, s.Y+68, s.W, 1), Faint.Solid())
	c.Rect(gfx.Box(s.X+(s.W-3)*float64(notch-s.Low)/float64(s.High-s.Low), s.Y+64, 3, 9), Accent.Solid())
}
