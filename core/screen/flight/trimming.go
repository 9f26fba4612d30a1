package flight

import (
	"math"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// padBack is the gamepad's B, which at other times zooms.
const padBack = input.Back &^ input.Escape

// trimming is a mid-course correction that is being set.
type trimming struct {
	burn        orbit.Correction
	uncorrected orbit.Track // the preview without it
	corrections []orbit.Correction
}

func (s *Scene) beginTrimming(step int) {
	s.trimming.burn = orbit.Correction{Step: step}
	s.trimming.uncorrected.Preview(s.sky, s.attempt.Plan, step)
	s.predict(s.attempt.Plan, step)
	s.seekRescue(step)
	// A look at the dials while the outcome was still in doubt is not the offer.
	s.tracking.offered = s.tracking.offered || s.preview.Sure()
	s.playback.jump(float64(step))
	s.enter(Trimming)
}

func (s *Scene) predictTrimmed() {
	t := &s.trimming
	t.corrections = append(t.corrections[:0], s.attempt.Plan.Corrections...)
	t.corrections = append(t.corrections, t.burn)
	s.predict(orbit.Plan{Aim: s.aim, Corrections: t.corrections}, t.burn.Step)
}

func (t *trimming) idle() bool { return t.burn.Along == 0 && t.burn.Across == 0 }

func trimSteppers(screen gfx.Rect, p *text.Printer) (rightward, along ui.Stepper) {
	rightward = ui.Stepper{
		Rect: stepperPlace(screen, 0, 2), Label: p.Say(text.TrimAcross),
		Less: input.Left, More: input.Right, Low: -orbit.MaxTrim, High: orbit.MaxTrim,
	}
	along = ui.Stepper{
		Rect: stepperPlace(screen, 1, 2), Label: p.Say(text.TrimAlong),
		Less: input.Down, More: input.Up, Low: -orbit.MaxTrim, High: orbit.MaxTrim,
	}
	return rightward, along
}

func (s *Scene) stepTrimming(t scene.Tick) {
	burn := &s.trimming.burn
	rightward, along := trimSteppers(t.Screen, t.Printer)
	right := -burn.Across
	turned := t.Controls.Step(rightward, &right)
	pushed := t.Controls.Step(along, &burn.Along)
	burn.Across = -right
	if turned || pushed {
		s.pointing = 0
		s.predictTrimmed()
	}
	cancel := ui.Button{Rect: scene.Action(t.Screen, 1), Label: t.Printer.Say(text.Cancel), Keys: input.Correct}
	confirm := ui.Button{Rect: scene.Action(t.Screen, 0), Label: s.burnLabel(t), Keys: input.Confirm, Look: ui.Primary}
	if s.trimming.idle() {
		const guardTicks = 20 // so that a doubled press of Skip does not pass the offer by
		confirm = ui.Button{Rect: confirm.Rect, Label: t.Printer.Say(text.Skip), Keys: input.Confirm, Disabled: s.phaseTicks < guardTicks}
	}
	cancelled := t.Controls.Button(cancel) || t.Controls.Pressed(padBack)
	confirmed := t.Controls.Button(confirm)
	switch {
	case offerRetry(t):
		s.Retry()
	case cancelled:
		s.track(burn.Step + 1)
		s.enter(Flying)
	case confirmed && s.trimming.idle():
		s.skip(t)
	case confirmed:
		s.attempt.Correct(*burn)
		s.study()
		s.track(burn.Step + 1)
		s.enter(Flying)
	}
}

// trimAdvice says what the correction would do and, if it falls short, which dial leads towards a rescue.
func (s *Scene) trimAdvice(p *text.Printer) string {
	switch {
	case !s.preview.Sure():
		return p.Say(text.TrimEarly)
	case s.preview.Arrives() && s.trimming.idle():
		return p.Say(text.TrimNeedless)
	case s.preview.Arrives():
		return p.Say(text.TrimArrives)
	case s.tracking.rescuable:
		return p.Say(text.TrimRescues, p.Say(pushTowards(s.tracking.rescue, s.trimming.burn)))
	}
	return p.Say(text.TrimHelp, p.Count(s.attempt.CorrectionsLeft()))
}

// pushTowards names the larger part of what a correction lacks of the rescue.
func pushTowards(rescue, set orbit.Correction) text.Phrase {
	along, across := rescue.Along-set.Along, rescue.Across-set.Across
	switch max(along, -along, across, -across) {
	case along:
		return text.TrimFaster
	case -along:
		return text.TrimSlower
	case across:
		return text.TrimLeft
	}
	return text.TrimRight
}

// trimmedDeltaV returns the flight's Δv with the correction that is being set.
func (s *Scene) trimmedDeltaV() float64 {
	burn := s.trimming.burn
	return s.latest.DeltaV + math.Hypot(float64(burn.Along), float64(burn.Across))*s.sky.Trim
}

// burnLabel has the correction's price, where it takes an expedition's fuel.
func (s *Scene) burnLabel(t scene.Tick) string {
	if t.Stakes == nil || t.Stakes.Dry() {
		return t.Printer.Say(text.Burn)
	}
	extra := t.Stakes.Cost(s.attempt.Share(s.trimmedDeltaV())) - t.Stakes.Cost(s.attempt.Share(s.latest.DeltaV))
	return t.Printer.Say(text.CorrectFor, t.Printer.Count(extra+t.Stakes.CorrectionCost()))
}

func (s *Scene) drawTrimDials(v scene.View) {
	burn := s.trimming.burn
	rightward, along := trimSteppers(v.Screen, v.Printer)
	notch := s.sky.Trim * s.sky.Mps
	s.drawPointing(v, rightward.Rect)
	s.drawPointing(v, along.Rect)
	rightward.Draw(v.Canvas, v.Prompts, v.Printer.Speed(float64(-burn.Across)*notch), -burn.Across)
	along.Draw(v.Canvas, v.Prompts, v.Printer.Speed(float64(burn.Along)*notch), burn.Along)
	ui.Stat(v.Canvas, scene.Column(v.Screen, 4), v.Printer.Say(text.Spent), v.Printer.Speed(s.trimmedDeltaV()*s.sky.Mps))
}
