package drafting

import (
	"outbound/core/content/text"
	"outbound/core/screen/chart"
	"outbound/core/screen/desk"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// drawFit shows what a fit has changed, until the next edit. A dashed ring marks where the maker had put the target.
func (s *Scene) drawFit(c *chart.Chart) {
	if s.beforeFit == nil {
		return
	}
	body := s.fittedBody()
	was, is := c.World.At(s.beforeFit.BodyAt(body, c.Now).Pos), c.BodyAt(body, c.Now)
	if was != is {
		const radius = 9
		c.Canvas.DashedRing(was, radius, 1.5, 8, 0, ui.Ink.Solid())
		c.Canvas.Line(was, is, 1, ui.Ink.Alpha(0.5))
		c.Canvas.Avoid(was, radius)
	}
	s.drawChanges(c.View, body)
}

// fittedBody returns the body that the fit has moved, as laws can make any body the target, or else the leg's own target.
func (s *Scene) fittedBody() int {
	for n, body := range s.shown.Bodies {
		if body.Rail != s.beforeFit.Bodies[n].Rail {
			return n
		}
	}
	return s.shown.Target
}

// drawChanges lists each figure that the fit has changed, and breaks its lines only between them.
func (s *Scene) drawChanges(v scene.View, body int) {
	const gap = 18
	area, p, style := chartArea(v.Screen).Inset(8), v.Printer, ui.Caption()
	at := gfx.Pt(desk.AdviceLeft, fitReportTop)
	v.BackLine(at.Add(gfx.Pt(0, fitReportPitch/2)), area.Right()-at.X)
	at.X += v.Canvas.Text(p.Say(text.FitChanged, s.bodyName(p, body)), at, style) + gap
	style = style.In(ui.Ink.Solid())
	add := func(label text.Phrase, was, is string) {
		if was == is {
			return
		}
		words := p.Join(p.Say(label), " ", was, " → ", is)
		if at.X+v.Canvas.Measure(words, style) > area.Right() {
			at = gfx.Pt(desk.AdviceLeft, at.Y+fitReportPitch)
		}
		at.X += v.Canvas.Text(words, at, style) + gap
	}
	before, after := s.beforeFit, s.shown
	from, to := before.Bodies[body].Rail, after.Bodies[body].Rail
	ring := text.SetRing
	if after.Holds() {
		ring = text.SetWidth
	}
	add(text.SetRadius.Label, s.length(p, from.Radius), s.length(p, to.Radius))
	add(text.SetPhase.Label, phase(p, from.Phase), phase(p, to.Phase))
	add(text.SetRate.Label, s.railSpeed(p, from.Rate, from.Radius), s.railSpeed(p, to.Rate, to.Radius))
	add(text.SetBand.Label, s.length(p, before.Hold.Radius), s.length(p, after.Hold.Radius))
	add(ring.Label, s.length(p, before.CaptureRadius), s.length(p, after.CaptureRadius))
	add(text.SetLimit.Label, s.speed(p, before.CaptureSpeed), s.speed(p, after.CaptureSpeed))
	add(text.BerthPage, phase(p, before.Berth.Phase), phase(p, after.Berth.Phase))
}
