package flight

import (
	"math"

	"outbound/core/gfx"
	"outbound/core/input"
	"outbound/core/orbit"
	"outbound/core/scene"
	"outbound/core/solve"
	"outbound/core/text"
	"outbound/core/ui"
)

// DialKeys returns the keys that lower and raise a dial. Direction rises anticlockwise, to the left.
func DialKeys(dial int) (less, more input.Keys) {
	switch dial {
	case orbit.Direction:
		return input.GoRight, input.GoLeft
	case orbit.Power:
		return input.GoDown, input.GoUp
	}
	return input.Earlier, input.Later
}

// dial returns a dial's stepper, and the sign that turns its notch into the stepper's.
// Direction is shown clockwise, so that its right-hand buttons turn right.
func (s *Scene) dial(screen gfx.Rect, language text.Language, dial int) (stepper ui.Stepper, sign int) {
	stepper = ui.Stepper{
		Rect:   stepperPlace(screen, dial),
		Label:  language.Say([...]text.Phrase{text.Direction, text.Power, text.IgnitionTime}[dial]),
		KeyCap: [...]string{"← →", "↓ ↑", "Q  E"}[dial],
		High:   s.sky.Dials[dial].Count - 1,
	}
	stepper.Less, stepper.More = DialKeys(dial)
	if dial != orbit.Direction {
		return stepper, 1
	}
	stepper.Less, stepper.More, stepper.Low, stepper.High = stepper.More, stepper.Less, -stepper.High, 0
	return stepper, -1
}

func (s *Scene) stepPlanning(t scene.Tick) {
	if s.Script != nil {
		if s.phaseTicks > lingerTicks/2 {
			s.plan = *s.Script
			s.ignite(t)
		}
		return
	}
	if s.rewind *= 0.85; math.Abs(s.rewind) < 0.05 {
		s.rewind = 0
	}
	s.clock = float64(s.sky.IgnitionStep(s.plan.Aim)) + s.rewind
	for dial := range s.plan.Aim {
		stepper, sign := s.dial(t.Screen, t.Language, dial)
		if notch := sign * s.plan.Aim[dial]; t.Step(stepper, &notch) {
			s.plan.Aim[dial] = sign * notch
			s.aimed()
			if dial == orbit.Wait && s.reach != nil {
				s.survey()
			}
		}
	}
	if t.Button(ui.Button{Rect: scene.Action(t.Screen, 0), Label: t.Say(text.Ignite), KeyCap: "Space", Keys: input.Confirm, Look: ui.Primary}) {
		s.ignite(t)
	}
}

func (s *Scene) survey() { s.reach = solve.NewReach(s.sky, s.plan.Aim[orbit.Wait]) }

func (s *Scene) stepFlying(t scene.Tick) {
	skip := t.Button(ui.Button{Rect: scene.Action(t.Screen, 0), Label: t.Say(text.Skip), KeyCap: "Space", Keys: input.Confirm})
	if t.Button(ui.Button{Rect: scene.Action(t.Screen, 1), Label: t.Say(text.PlaybackSpeed, text.Count(s.speed)), KeyCap: "Tab", Keys: input.Speed, On: s.speed > 1}) {
		s.speed = s.speed * 2 % 7 // 1, 2, 4, 1
	}
	if s.Script == nil {
		if t.Button(ui.Button{Rect: scene.Action(t.Screen, 2), Label: t.Say(text.Retry), KeyCap: "R", Keys: input.Retry}) {
			s.Retry()
			return
		}
		correct := ui.Button{Rect: scene.Action(t.Screen, 3), Label: t.Say(text.Correction), KeyCap: "C", Keys: input.Correct, Disabled: len(s.plan.Corrections) > 0}
		if s.sky.Trim > 0 && t.Button(correct) {
			s.trim = orbit.Correction{Step: int(s.clock)}
			s.clock, s.clockBefore = float64(s.trim.Step), float64(s.trim.Step)
			s.preview.Preview(s.sky, s.plan, s.trim.Step)
			s.enter(Trimming)
			return
		}
	}
	if skip {
		s.end(t)
		s.clockBefore = s.clock
		return
	}
	s.play(t)
}

func trimSteppers(screen gfx.Rect, language text.Language) (rightward, along ui.Stepper) {
	rightward = ui.Stepper{
		Rect: stepperPlace(screen, 0), Label: language.Say(text.TrimAcross), KeyCap: "← →",
		Less: input.GoLeft, More: input.GoRight, Low: -orbit.MaxTrim, High: orbit.MaxTrim,
	}
	along = rightward
	along.Rect, along.Label, along.KeyCap, along.Less, along.More = stepperPlace(screen, 1), language.Say(text.TrimAlong), "↓ ↑", input.GoDown, input.GoUp
	return rightward, along
}

func (s *Scene) stepTrimming(t scene.Tick) {
	rightward, along := trimSteppers(t.Screen, t.Language)
	right := -s.trim.Across
	turned, pushed := t.Step(rightward, &right), t.Step(along, &s.trim.Along)
	s.trim.Across = -right
	corrected := orbit.Plan{Aim: s.plan.Aim, Corrections: []orbit.Correction{s.trim}}
	if turned || pushed {
		s.preview.Preview(s.sky, corrected, s.trim.Step)
	}
	if t.Button(ui.Button{Rect: scene.Action(t.Screen, 1), Label: t.Say(text.Cancel), KeyCap: "C", Keys: input.Correct}) {
		s.enter(Flying)
	}
	idle := s.trim.Along == 0 && s.trim.Across == 0
	if t.Button(ui.Button{Rect: scene.Action(t.Screen, 0), Label: t.Say(text.Burn), KeyCap: "Space", Keys: input.Confirm, Look: ui.Primary, Disabled: idle}) {
		s.plan = corrected
		s.track.Fly(s.sky, s.plan)
		s.enter(Flying)
	}
}

func (s *Scene) stepArrived(t scene.Tick) {
	s.clock += stepsPerTick * math.Exp(-float64(s.phaseTicks)/12)
	if s.Script != nil {
		s.leaveWhenWatched(t, lingerTicks)
		return
	}
	if s.phaseTicks < settleTicks {
		return
	}
	onward := text.Next
	if s.Lands {
		onward = text.Land
	}
	switch t.Choose(true, onward) {
	case scene.Again:
		s.Retry()
	case scene.Onward:
		s.Onward()
	}
}

func (s *Scene) stepLost(t scene.Tick) {
	if s.Script != nil {
		s.leaveWhenWatched(t, 2*lostTicks)
	} else if s.phaseTicks > lostTicks || t.Pressed(input.Anything) {
		s.Retry()
	}
}

func (s *Scene) leaveWhenWatched(t scene.Tick, ticks int) {
	if t.Button(ui.Button{Rect: scene.Action(t.Screen, 0), Label: t.Say(text.Next), KeyCap: "Space", Keys: input.Confirm}) || s.phaseTicks == ticks {
		s.Onward()
	}
}

// stepTools declares the buttons that every phase has.
func (s *Scene) stepTools(t scene.Tick) {
	if t.Button(ui.Button{Rect: scene.Corner(t.Screen, 1), Label: t.Say(text.ZoomIn), KeyCap: "Z", Keys: input.Zoom, On: s.zoomed}) {
		s.zoomed = !s.zoomed
	}
	if s.Script == nil && s.reach == nil &&
		t.Button(ui.Button{Rect: s.surveyPlace(t.Screen), Label: t.Say(text.Survey), KeyCap: "M", Keys: input.Survey, Disabled: s.phase != Planning}) {
		s.survey()
	}
}
