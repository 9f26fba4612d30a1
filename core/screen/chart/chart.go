// Package chart draws a leg from above: its bodies and rails, the probe, and paths through
// them. It keeps no state but a camera, and knows nothing of attempts or scores.
package chart

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/chapters"
	"outbound/core/flight/orbit"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// noGo is the colour of a zone that ends a flight.
const noGo gfx.RGB = 0xc58cff

// leadColour is that of the lead angle.
const leadColour gfx.RGB = 0x7fd8d0

// Chart draws one frame. Its methods paint in the order in which they are called.
type Chart struct {
	scene.View
	Leg         *orbit.Leg
	World       gfx.View
	Now         float64  // the leg's clock, in steps
	Nameless    bool     // bodies are called by their class, as in Deep Space
	Unreachable uint8    // bit n is set if the nth ring takes a module that the probe lacks
	Plan        *Preview // if set, a ring that it meets is drawn there, and not where its body is now

	Aliases *[orbit.KindCount]orbit.Kind // if set, the kind whose name each kind goes by

	closeUp CloseUp
}

// BodyAt returns where a body is on the canvas at a step of the leg's clock.
func (c *Chart) BodyAt(body int, step float64) gfx.Point {
	return c.World.At(c.Leg.BodyAt(body, step).Pos)
}

// DrawStars fills the screen with the sky as it is seen from a chapter.
func (c *Chart) DrawStars(from chapters.Sky) {
	drift := c.World.Centre.Scale(40 / c.Leg.ViewRadius)
	c.Sky(art.Sky{Drift: gfx.Pt(-drift.X, drift.Y), Roll: float64(c.Leg.Bodies[c.Leg.Target].Kind), Band: 0.45, From: from})
}

// DrawBodies draws every body on its rail.
func (c *Chart) DrawBodies() {
	c.Canvas.Opacity = c.Overview()
	for i := range c.Leg.Bodies {
		c.drawRail(c.Leg.Bodies[i].Rail)
	}
	c.Canvas.Opacity = 1
	for i := range c.Leg.Bodies {
		c.drawBody(i)
	}
}

// drawRail brightens the track behind a body, which shows the way that it goes.
func (c *Chart) drawRail(rail orbit.Rail) {
	if rail.Radius == 0 || rail.Rate == 0 {
		return
	}
	centre := c.World.At(exact.Vec{})
	if rail.Parent != orbit.Origin {
		centre = c.BodyAt(rail.Parent, c.Now)
	}
	radius := rail.Radius * c.World.Scale
	c.Canvas.Ring(centre, radius, 1, ui.Faint.Alpha(0.95))

	const points = 32
	angle := c.World.Angle(rail.Phase + rail.Rate*c.Leg.Dt*c.Now)
	sweep := math.Copysign(min(1.2, 260/radius), rail.Rate)
	for i := range points + 1 {
		behind := float64(i) / points
		c.Canvas.To(centre.Add(exact.Polar(radius, angle+sweep*behind)), 1.5, ui.Dim.Alpha(0.7*(1-behind)))
	}
	c.Canvas.Stroke()
}

// sunward returns the direction of the nearest star, or of the top left where there is none.
func (c *Chart) sunward(at gfx.Point) float64 {
	nearest := gfx.Pt(-1e6, -0.7e6)
	for i, body := range c.Leg.Bodies {
		to := c.BodyAt(i, c.Now).Sub(at)
		if art.Shines(body.Kind) && to.Len() < nearest.Len() {
			nearest = to
		}
	}
	return nearest.Angle()
}

func (c *Chart) drawBody(i int) {
	body := c.Leg.Bodies[i]
	at := c.BodyAt(i, c.Now)
	radius := c.shownRadius(i) * c.World.Scale
	if hasZone(body) {
		zone := max(body.Hazard*c.World.Scale, radius)
		c.Canvas.Halo(at, radius, zone, gfx.Colour{}, noGo.Light(0.13*c.Overview()))
		c.Canvas.Ring(at, zone, 1, noGo.Alpha(0.6*c.Overview()))
	}
	c.Canvas.Avoid(at, Glare(body)*radius)
	c.Gallery.Body(art.Globe{Kind: body.Kind, Centre: at, Radius: radius, Turned: 0.3 - c.Clock*0.015, Sunward: c.sunward(at)})
}

// Glare returns out to how many radii a body is too bright to write over.
func Glare(body orbit.Body) float64 {
	switch {
	case body.Kind == orbit.BlackHole:
		return 2.6
	case art.Shines(body.Kind):
		return 1.6
	}
	return 1
}

func hasZone(body orbit.Body) bool { return body.Hazard > body.Radius }

// drawOutline shows where a body is at another moment.
func (c *Chart) drawOutline(body int, step float64, colour gfx.Colour) {
	c.Canvas.Ring(c.BodyAt(body, step), c.outlineRadius(body), 1, colour)
	c.Canvas.Avoid(c.BodyAt(body, step), c.outlineRadius(body))
}

// drawPhantom is drawOutline with the body's own face, faint, so that it needs no name.
func (c *Chart) drawPhantom(body int, step float64) {
	at := c.BodyAt(body, step)
	opacity := c.Canvas.Opacity
	c.Canvas.Opacity *= 0.55 / math.Sqrt(Glare(c.Leg.Bodies[body]))
	c.Gallery.Body(art.Globe{Kind: c.Leg.Bodies[body].Kind, Centre: at, Radius: c.Leg.Bodies[body].Radius * c.World.Scale, Sunward: c.sunward(at)})
	c.Canvas.Opacity = opacity
	c.drawOutline(body, step, ui.Ink.Alpha(0.7))
}

func (c *Chart) outlineRadius(body int) float64 {
	return max(c.Leg.Bodies[body].Lethal()*c.World.Scale, 3)
}
