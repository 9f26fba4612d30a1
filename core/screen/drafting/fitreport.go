package drafting

import (
	"outbound/core/content/text"
	"outbound/core/screen/chart"
	"outbound/core/screen/desk"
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
		c.Canvas.DashedRing(was, 9, 1.5, 8, 0, ui.Ink.Solid())
		c.Canvas.Line(was, is, 1, ui.Ink.Alpha(0.5))
	}
	area := chartArea(c.Screen).Inset(8)
	c.Canvas.Paragraph(s.fitReport(c.Printer, body), gfx.Pt(desk.AdviceLeft, area.Y), area.Right()-desk.AdviceLeft, ui.Caption().In(ui.Ink.Solid()))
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

// fitReport lists each figure that the fit has changed.
func (s *Scene) fitReport(p *text.Printer, body int) string {
	words := p.Say(text.FitChanged, s.bodyName(p, body))
	add := func(label text.Phrase, was, is string) {
		if was != is {
			words = p.Join(words, " · ", p.Say(label), " ", was, " → ", is)
		}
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
	return words
}
