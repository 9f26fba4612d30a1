package flight

import (
	"outbound/core/content/text"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// reviewing reports whether an arrival has pulled back to show the whole flight.
func (s *Scene) reviewing() bool { return s.phase == Arrived && s.phaseTicks > reviewTicks }

// review rises from 0 to 1 as it does.
func (s *Scene) review(blend float64) float64 {
	return gfx.Ramp(float64(s.phaseTicks-reviewTicks)+blend, 0, settleTicks)
}

// reviewSettled reports whether the camera has come to rest there. Until then labels would jump about.
func (s *Scene) reviewSettled() bool {
	return s.reviewing() && s.phaseTicks > reviewTicks+2*settleTicks
}

// labelSaving points at the part of the flight that par does more cheaply.
func (s *Scene) labelSaving(c *chart.Chart) {
	if s.reviewSettled() && s.hasSaving() && s.saving.moment >= 0 {
		c.LabelPoint(c.Printer.Say(text.SaveHere), s.latest.Track, float64(s.saving.moment), ui.Prize, labelArea(c.Screen))
	}
}

// drawPrinciple names the idea that the player has just used.
func (s *Scene) drawPrinciple(v scene.View) {
	const inset = 14
	principle := s.Leg.Principle
	if principle.Name == (text.Phrase{}) {
		return
	}
	top := s.belowBriefing(v) + gap
	v.Canvas.Opacity = gfx.Ramp(float64(s.phaseTicks)+v.Blend, settleTicks, 2*settleTicks)
	v.Canvas.Text(v.Printer.Say(principle.Name), gfx.Pt(ui.Margin+inset, top+4), ui.Figure().In(ui.Accent.Solid()))
	bottom := v.Canvas.Paragraph(v.Printer.Say(principle.Says), gfx.Pt(ui.Margin+inset, top+34), bannerWidth-2*inset, ui.Body())
	v.Canvas.Rect(gfx.Box(ui.Margin, top-8, 2, bottom-top-4), ui.Accent.Solid())
	v.Canvas.Opacity = 1
}
