package flight

import (
	"cmp"

	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// via returns the body whose fly-by the leg is built round, if any.
func (s *Scene) via() int {
	if len(s.Leg.Assists) > 0 && s.leadBody == s.Leg.Assists[0] || s.Leg.HasHints() && s.leadBody != s.sky.Target {
		return s.leadBody
	}
	return chart.NoVia
}

// study marks up the flight that the attempt has ignited.
func (s *Scene) study() { s.latest = chart.StudyVia(s.attempt.Track, s.via()) }

// debrief works out what there is to learn from the flight that has just ended.
func (s *Scene) debrief() {
	s.remedy = s.remedyFor(s.latest, s.attempt.Plan)
	s.hinted = hinted{}
	if s.Leg.Kind == legs.TwoRoutes && !s.Homemade && s.attempt.Cleared() { // a player's routes are not proved
		s.routes = routesOf(s.latest.Track, s.attempt.ParTrack())
	}
}

// Advice returns what the screen says of an attempt's latest flight if that was a miss.
func Advice(a *attempt.Flight) text.Phrase {
	s := New(a, nil)
	s.aim = a.Plan.Aim
	s.study()
	s.debrief()
	if a.Cleared() {
		return text.Phrase{}
	}
	return cmp.Or(s.remedy.Turn.Words, s.remedy.Words)
}

// Outlook returns a function that gives what the chart shows of an aim before ignition, until its next call.
func Outlook(a *attempt.Flight) func(orbit.Aim) *chart.Preview {
	s := New(a, nil)
	return func(aim orbit.Aim) *chart.Preview {
		s.setAim(aim)
		return &s.preview
	}
}

// Offer skips the flight that an attempt has just ignited. If that stops at a correction, it returns
// the burn as its dials open, and a function that gives what the chart shows of a burn, until its next call.
func Offer(a *attempt.Flight) (orbit.Correction, func(orbit.Correction) *chart.Preview) {
	s := New(a, nil)
	s.setAim(a.Plan.Aim)
	s.study()
	s.beginTracking()
	if !s.stopsSkip() {
		return orbit.Correction{}, nil
	}
	return s.trimming.burn, func(burn orbit.Correction) *chart.Preview {
		s.trimming.burn = burn
		s.predictTrimmed()
		return &s.preview
	}
}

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

// goldIsOpen reports whether the leg has been cleared and can still be made gold, which is when its gold idea is told.
func (s *Scene) goldIsOpen() bool {
	return s.Leg.GoldIdea != text.Phrase{} && s.attempt.EverCleared() && !s.attempt.ParKnown()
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
