package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	glowSteps = 400 // of a wake that glow
	tailSteps = 150 // of a finished flight that are shown in full after its crux
)

// pen is a line's width and colour at its two ends.
type pen struct {
	firstWidth, lastWidth float64
	first, last           gfx.Colour
}

func even(width float64, colour gfx.Colour) pen { return pen{width, width, colour, colour} }

// trace adds a stretch of a track to the canvas's path.
func (c *Chart) trace(track *orbit.Track, from, to float64, p pen) {
	const leastSpan, mostSpan, mostParts = 3, 9, 16 // between points, in design units, and in one step
	from = max(from, float64(track.First))
	to = min(to, float64(track.Step))
	if from > to {
		return
	}
	add := func(step float64, at gfx.Point) {
		along := (step - from) / max(to-from, 1)
		c.Canvas.To(at, exact.Lerp(p.firstWidth, p.lastWidth, along), p.first.Mix(p.last, along))
	}
	last := c.pathAt(track, from)
	add(from, last)
	for step := from; step < to; {
		next := min(math.Floor(step)+1, to)
		at := c.pathAt(track, next)
		span := at.Sub(last).Len()
		if span > mostSpan && c.Canvas.Sees(at, span) {
			parts := min(math.Ceil(span/mostSpan), mostParts)
			for part := 1.0; part < parts; part++ {
				between := exact.Lerp(step, next, part/parts)
				add(between, c.pathAt(track, between))
			}
		}
		if span >= leastSpan || next == to {
			add(next, at)
			last = at
		}
		step = next
	}
}

// pathAt returns where a point of a track is drawn.
func (c *Chart) pathAt(track *orbit.Track, step float64) gfx.Point {
	return c.World.At(Position(track, step).Add(c.carried(step)))
}

// Position returns where the probe is at any moment. Between steps it follows a curve that
// fits the velocities at both, as straight lines would show their corners in a close-up.
func Position(track *orbit.Track, step float64) exact.Vec {
	whole := math.Floor(step)
	from := track.At(whole)
	if step == whole || step < float64(track.First) || step > float64(track.Step) {
		return from.Pos
	}
	to := track.At(whole + 1)
	t := step - whole
	bulge := from.Vel.Sub(to.Vel).Scale(track.Sky.Dt * t * (1 - t) / 2)
	return from.Pos.Lerp(to.Pos, t).Add(bulge)
}

// DrawGhost shows an earlier flight, the fainter the more flights ago it was.
func (c *Chart) DrawGhost(f *Flown, ago int) {
	strength := c.Overview()
	c.trace(f.Track, 0, f.Mark.Moment, even(1, ui.Dim.Alpha(strength*0.5/float64(ago))))
	c.Canvas.Dash(4)
	c.Canvas.Disc(c.pathAt(f.Track, f.Mark.Moment), 2, ui.Dim.Alpha(0.7*strength))
}

// DrawAlternative shows the way that the probe would go from a step on, without a burn.
func (c *Chart) DrawAlternative(track *orbit.Track, from float64) {
	c.trace(track, from, float64(track.Step), even(1.2, ui.Dim.Solid()))
	c.Canvas.Dash(4)
}

// DrawWake shows a flight as far as it has come.
func (c *Chart) DrawWake(track *orbit.Track, colour gfx.RGB) {
	bold := 1 + c.closeUp.Share
	c.trace(track, c.Now-glowSteps, c.Now, pen{4, 16 * bold, gfx.Colour{}, colour.Light(0.35)})
	c.Canvas.Glow()
	c.trace(track, 0, c.Now, pen{1, 2 * bold, colour.Alpha(0.4), colour.Solid()})
	c.Canvas.Stroke()
	if c.closeUp.Share > 0 {
		c.drawCloseWake(track)
	}
}

// DrawWhole shows all of a flight that has arrived, with the bodies that it passed as they stood then.
func (c *Chart) DrawWhole(f *Flown) {
	c.trace(f.Track, 0, float64(f.Step), even(1.8, ui.Good.Alpha(0.85)))
	c.Canvas.Stroke()
	c.Canvas.Disc(c.pathAt(f.Track, float64(f.First)), 3.5, ui.Good.Solid())
	for _, flyBy := range f.FlyBys {
		if !IsDive(flyBy) {
			c.drawOutline(flyBy.Body, float64(flyBy.Step), ui.Ink.Alpha(0.8))
		}
	}
}

// LabelPoint rings a point of a track in a colour, and writes beside it.
func (c *Chart) LabelPoint(words string, track *orbit.Track, step float64, colour gfx.RGB, area gfx.Rect) {
	at := c.pathAt(track, step)
	c.Canvas.Ring(at, markRoom, 1.5, colour.Solid())
	c.Canvas.Avoid(at, markRoom+4)
	c.floatOutward(words, at, markRoom, area, ui.Caption().In(colour.Solid()))
}
