package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/sites"
	"outbound/core/content/text"
	"outbound/core/landing/descent"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// world draws the body and the lander for one frame, in the body's turning frame.
type world struct {
	scene.View
	d       *display
	view    gfx.View
	angle   float64 // the lander's, between ticks
	at      exact.Vec
	tilt    float64
	near    float64 // 0 from orbit, 1 close to the ground
	detail  float64 // the same for small things, which come later
	look    *sites.Look
	soil    soil
	seconds float64   // on the hazards' clock, which runs on after the descent
	opacity float64   // the canvas's, to go back to
	blast   gfx.Point // where the exhaust meets the ground
	glare   float64   // how brightly it lights it
}

// worldIn places the camera and the lander for a frame.
func (d *display) worldIn(v scene.View) world {
	w := world{View: v, d: d, look: &d.record.Look, soil: soilOf(&d.record.Look)}
	w.angle = exact.Lerp(d.before.BodyAngle(), d.lander.BodyAngle(), v.Blend)
	w.at = exact.Polar(exact.Lerp(d.before.Radius, d.lander.Radius, v.Blend), w.angle)
	w.tilt = d.before.Tilt + exact.Wrap(d.lander.Tilt-d.before.Tilt)*v.Blend
	shot := d.camera.Shot(v.Blend)
	shot.Centre = w.at.Add(exact.Polar(shot.Centre.Y, w.angle))
	shot.Roll = w.angle - math.Pi/2
	w.view = shot.On(w.middle(shot).Add(w.jolt()))
	return w
}

// draw draws everything but what the console holds.
func (d *display) draw(v scene.View, withLegend bool) {
	w := d.worldIn(v)
	w.near = gfx.Ramp(w.view.Scale, 2.1, 3.5)
	w.detail = gfx.Ramp(w.view.Scale, 3.5, 5)
	w.seconds = exact.Lerp(d.before.Seconds(), d.lander.Seconds(), v.Blend) + w.downSeconds()
	w.opacity = v.Canvas.Opacity
	w.aimBlast()

	v.Sky(art.Sky{Roll: w.look.Sky.Roll, Turn: exact.Lerp(d.before.Angle, d.lander.Angle, v.Blend), Band: w.look.Sky.Band, From: d.flight.Stage.Chapter.Sky})
	w.drawNeighbour()
	w.drawGround()
	w.drawDestination()
	w.drawPads()
	w.drawRocks()
	w.drawShadow()
	w.drawFlows()
	if d.phase != Down {
		w.drawForecast()
	}
	w.drawParticles()
	w.drawLander()
	if d.phase != Down {
		w.drawAim(w.craft())
		w.drawCallouts(w.craft())
	}

	// A retry puts the lander back in orbit, so the world fades in instead of jumping.
	v.Canvas.Rect(v.Screen, art.Void.Alpha(gfx.Ramp(float64(d.ticks)+v.Blend, 20, 0)))
	v.Shade()
	v.Banner(d.flight.Stage.Heading, d.flight.Stage.Name, text.Phrase{}, 0)
	w.drawBriefing()
	v.DrawTank(0, d.phase == Down)
	w.drawPanels()
	ui.Plate(v.Canvas, scene.Console(v.Screen))
	if withLegend {
		d.drawLegend(v)
	}
	w.drawLabels()
}

// middle returns where the camera's centre is shown. It moves right, so that the instruments hide
// neither a destination on the left nor a cave's mouth.
func (w *world) middle(shot gfx.Shot) gfx.Point {
	scale, aside := math.Exp(shot.Zoom), 0.0
	if w.d.goal.named {
		aside = gfx.Ramp(math.Sin(w.d.goal.angle-w.angle)*w.d.site.Radius*scale, 120, 400)
	}
	if _, cave := w.d.site.Porch(); cave {
		aside = max(aside, gfx.Ramp(scale, 1, 2.8))
	}
	return w.Screen.Centre().Add(gfx.Pt(aside*sideWidth/2, 0))
}

// drawBriefing fades as the ground comes near, and gives way to what is found there.
// The banner would put a dark stroke behind it, which stains a daylit sky.
func (w *world) drawBriefing() {
	words, shown := w.d.record.Briefing, 0.9*(1-w.near)
	if w.d.lander.Arrived() {
		words, shown = w.d.flight.Stage.Landing.Finding, gfx.Ramp(w.downSeconds(), 0.5, 1.2)
	} else if w.d.phase == Down { // the debrief takes its place
		return
	}
	if w.d.goal.named && shown > 0 { // a take of the first release has none of what it speaks of
		w.Canvas.Paragraph(w.Printer.Say(words), gfx.Pt(ui.Margin, ui.Margin+70), 420, ui.Body().In(ui.Ink.Alpha(shown)))
	}
}

func (w *world) downSeconds() float64 {
	if w.d.phase != Down {
		return 0
	}
	return (float64(w.d.phaseTicks) + w.Blend) / scene.TickRate
}

// drawPanels draws the instruments, which after a landing fade to leave the view.
// The first landing's briefing has enough to read without them.
func (w *world) drawPanels() {
	if w.d.phase == Ready && w.d.teaches() {
		return
	}
	if w.d.lander.Outcome == descent.Landed {
		w.Canvas.Opacity *= gfx.Ramp(w.downSeconds(), 1, 0.3)
	}
	if w.Canvas.Opacity > 0 {
		w.d.drawInstruments(w.View)
	}
	w.Canvas.Opacity = w.opacity
}
