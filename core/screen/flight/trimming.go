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

func (s *Scene) beginTrimming() {
	step := int(s.playback.clock)
	s.trimming.burn = orbit.Correction{Step: step}
	s.trimming.uncorrected.Preview(s.sky, s.attempt.Plan, step)
	s.preview.Haze = 0
	s.preview.PredictVia(s.sky, s.attempt.Plan, step, s.via())
	s.playback.jump(float64(step))
	s.enter(Trimming)
}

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
		s.trimming.corrections = append(s.trimming.corrections[:0], s.attempt.Plan.Corrections...)
		s.trimming.corrections = append(s.trimming.corrections, *burn)
		s.preview.PredictVia(s.sky, orbit.Plan{Aim: s.aim, Corrections: s.trimming.corrections}, burn.Step, s.via())
	}
	cancel := ui.Button{Rect: scene.Action(t.Screen, 1), Label: t.Printer.Say(text.Cancel), Keys: input.Correct}
	if t.Controls.Button(cancel) || t.Controls.Pressed(padBack) {
		s.enter(Flying)
	}
	idle := burn.Along == 0 && burn.Across == 0
	if t.Controls.Button(ui.Button{Rect: scene.Action(t.Screen, 0), Label: s.burnLabel(t), Keys: input.Confirm, Look: ui.Primary, Disabled: idle}) {
		s.attempt.Correct(*burn)
		s.study()
		s.enter(Flying)
	}
}

// trimmedDeltaV returns the flight's Δv with the correction that is being set.
func (s *Scene) trimmedDeltaV() float64 {
	burn := s.trimming.burn
	return s.latest.DeltaV + math.Hypot(float64(burn.Along), float64(burn.Across))*s.sky.Trim
}

// burnLabel has the correction's price, where it takes an expedition's fuel.
func (s *Scene) burnLabel(t scene.Tick) string {
	if t.Stakes == nil {
		return t.Printer.Say(text.Burn)
	}
	extra := t.Stakes.Cost(s.attempt.Share(s.trimmedDeltaV())) - t.Stakes.Cost(s.attempt.Share(s.latest.DeltaV))
	return t.Printer.Say(text.CorrectFor, t.Printer.Count(extra))
}

func (s *Scene) drawTrimDials(v scene.View) {
	burn := s.trimming.burn
	rightward, along := trimSteppers(v.Screen, v.Printer)
	notch := s.sky.Trim * s.sky.Mps
	rightward.Draw(v.Canvas, v.Prompts, v.Printer.Speed(float64(-burn.Across)*notch), -burn.Across)
	along.Draw(v.Canvas, v.Prompts, v.Printer.Speed(float64(burn.Along)*notch), burn.Along)
	ui.Stat(v.Canvas, scene.Column(v.Screen, 4), v.Printer.Say(text.Spent), v.Printer.Speed(s.trimmedDeltaV()*s.sky.Mps))
}
