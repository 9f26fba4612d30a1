package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// CloseUp is a fly-by as it is seen by someone who travels with the body. From there the
// path bends round it, which on the chart it need not, as the body has moved on.
type CloseUp struct {
	orbit.FlyBy
	Steps float64 // that the probe takes to fly its closest distance
	Share float64 // from 0, the chart, to 1, the close-up

	side exact.Vec // from the body to the closest point
}

// closeBodyShare is how much of the closest distance the body fills at least. No chart has its bodies to scale.
const closeBodyShare = 0.72

// NewCloseUp prepares the view of one of a track's fly-bys.
func NewCloseUp(track *orbit.Track, flyBy orbit.FlyBy) CloseUp {
	probe := track.At(float64(flyBy.Step))
	body := track.Sky.BodyAt(flyBy.Body, float64(flyBy.Step))
	speed := probe.Vel.Sub(body.Vel).Len()
	return CloseUp{FlyBy: flyBy, Steps: flyBy.Distance / (speed * track.Sky.Dt), side: probe.Pos.Sub(body.Pos)}
}

// MoveIn blends the chart's view with a close-up that fills an area. Call it before drawing.
func (c *Chart) MoveIn(closeUp CloseUp, area gfx.Rect) {
	if closeUp.Share == 0 {
		return
	}
	c.closeUp = closeUp
	body := c.Leg.BodyAt(closeUp.Body, c.Now).Pos
	near := Frame(body.Add(closeUp.side.Scale(0.2)), 1.05*closeUp.Distance, area)
	// The body's place on the canvas is what moves evenly. A blend of the centres would throw it off the screen.
	farOffset := c.World.Centre.Sub(body).Scale(c.World.Scale)
	nearOffset := near.Centre.Sub(body).Scale(math.Exp(near.Zoom))
	zoom := exact.Lerp(c.World.Zoom, near.Zoom, closeUp.Share)
	centre := body.Add(farOffset.Lerp(nearOffset, closeUp.Share).Scale(math.Exp(-zoom)))
	c.World = gfx.Shot{Centre: centre, Zoom: zoom}.On(area.Centre())
}

// Overview is the opacity of whatever has no place in a close-up.
func (c *Chart) Overview() float64 { return gfx.Ramp(c.closeUp.Share, 0.5, 0) }

// carried returns how far a close-up moves the point of a path that belongs to a step.
func (c *Chart) carried(step float64) exact.Vec {
	if c.closeUp.Share == 0 {
		return exact.Vec{}
	}
	then := c.Leg.BodyAt(c.closeUp.Body, step).Pos
	return c.Leg.BodyAt(c.closeUp.Body, c.Now).Pos.Sub(then).Scale(c.closeUp.Share)
}

func (c *Chart) shownRadius(body int) float64 {
	radius := c.Leg.Bodies[body].Radius
	if body != c.closeUp.Body {
		return radius
	}
	share := closeBodyShare
	if kind := c.Leg.Bodies[body].Kind; kind == orbit.Saturn || kind == orbit.BlackHole {
		share /= 1.6 // room for the rings or the disc
	}
	return exact.Lerp(radius, max(radius, share*c.closeUp.Distance), c.closeUp.Share)
}

// drawCloseWake makes the newest of the wake burn white, with beads at even times that spread as the probe speeds up.
func (c *Chart) drawCloseWake(track *orbit.Track) {
	share := c.closeUp.Share
	length := 4 * c.closeUp.Steps
	c.trace(track, c.Now-length, c.Now, pen{20, 70, gfx.Colour{}, ui.Accent.Light(0.22 * share)})
	c.Canvas.Glow()
	c.trace(track, c.Now-length, c.Now, pen{1, 2.5, gfx.Colour{}, ui.Ink.Alpha(share)})
	c.Canvas.Stroke()
	beat := c.closeUp.Steps / 4
	for step := math.Ceil(max(c.Now-length, float64(track.First))/beat) * beat; step < c.Now; step += beat {
		c.Gallery.Spark(c.pathAt(track, step), 16, ui.Ink.Light(0.8*share*(1-(c.Now-step)/length)))
	}
}

// DrawInset shows the whole leg small beside a close-up, so that the orbit can be seen to change from an earlier one.
func (c Chart) DrawInset(earlier, now Ellipse, probe exact.Vec, place gfx.Rect) {
	const room = 22 // in which an orbit that leaves the chart fades, short of the caption
	hub, found := hubOf(c.Leg)
	if !found {
		return
	}
	c.World = Whole(c.Leg, place.Inset(room)).On(place.Centre())
	shade := art.Void.Alpha(0.92) // or a sun behind it would hide it
	c.Canvas.Halo(place.Centre(), 0, 0.6*place.W, shade, shade)
	c.Canvas.Halo(place.Centre(), 0.6*place.W, place.W, shade, gfx.Colour{})
	c.drawRail(c.Leg.Bodies[c.Leg.Target].Rail)
	c.Canvas.Disc(c.BodyAt(hub, c.Now), 4, ui.Ink.Solid())
	c.Canvas.Ring(c.BodyAt(c.Leg.Target, c.Now), 5, 1.5, ui.Accent.Solid())
	c.DrawEllipse(earlier, ui.Dim.Alpha(0.7))
	c.DrawEllipse(now, leadColour.Solid())
	c.Gallery.Spark(c.World.At(probe), 18, ui.Ink.Light(1))
	c.Canvas.Text(c.Printer.Say(text.OrbitChange), place.At(0.5, 0).Add(gfx.Pt(0, -room)), ui.Caption().In(leadColour.Solid()).Aligned(gfx.Centre))
}
