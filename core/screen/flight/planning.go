package flight

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// SwitchBurn moves the arrow keys between the two burns. Nothing is corrected before ignition, so its key is free.
const SwitchBurn = input.Correct

// arrowDials is the two dials that the arrow keys work, which are also the reach map's axes.
type arrowDials struct{ across, up int }

func firstBurn() arrowDials  { return arrowDials{orbit.Direction, orbit.Power} }
func secondBurn() arrowDials { return arrowDials{orbit.Moment, orbit.Boost} }

func (a arrowDials) has(dial int) bool { return dial == a.across || dial == a.up }

func (a arrowDials) turn(leg *orbit.Leg) bool {
	return leg.Dials[a.across].Turns() || leg.Dials[a.up].Turns()
}

// DialKeys returns the keys that lower and raise a dial. Direction rises anticlockwise, to the left.
func DialKeys(dial int) (less, more input.Keys) {
	switch dial {
	case orbit.Direction:
		return input.Right, input.Left
	case orbit.Moment:
		return input.Left, input.Right
	case orbit.Wait:
		return input.Earlier, input.Later
	}
	return input.Down, input.Up
}

// HasKeys reports whether a dial's keys work it just now. If not, SwitchBurn makes them.
func (s *Scene) HasKeys(dial int) bool { return dial == orbit.Wait || s.arrows.has(dial) }

func (s *Scene) switchesBurns() bool {
	return firstBurn().turn(s.sky.Leg) && secondBurn().turn(s.sky.Leg)
}

func (s *Scene) dialName(p *text.Printer, dial int) string {
	names := [orbit.DialCount]text.Phrase{text.Direction, text.Power, text.IgnitionTime, text.BurnMoment, text.BurnSize}
	if s.sky.HasSecondBurn() {
		names[orbit.Power] = text.FirstBurnSize
	}
	return p.Say(names[dial])
}

// stepper returns the control of the nth dial that turns, and the sign that makes the dial's notch the stepper's.
// Direction is shown clockwise, so that its right-hand buttons turn right.
func (s *Scene) stepper(screen gfx.Rect, p *text.Printer, n int) (stepper ui.Stepper, sign int) {
	dial := s.dials[n]
	last := s.sky.Dials[dial].Count - 1
	stepper = ui.Stepper{Rect: stepperPlace(screen, n, len(s.dials)), Label: s.dialName(p, dial), High: last}
	if s.HasKeys(dial) {
		stepper.Less, stepper.More = DialKeys(dial)
	}
	if dial != orbit.Direction {
		return stepper, 1
	}
	stepper.Less, stepper.More = stepper.More, stepper.Less
	stepper.Low, stepper.High = -last, 0
	return stepper, -1
}

// easeRewind brings the clock back to the ignition time after a flight.
func (s *Scene) easeRewind() {
	s.rewind *= 0.85
	if math.Abs(s.rewind) < 0.05 {
		s.rewind = 0
	}
	s.playback.clock = float64(s.sky.IgnitionStep(s.aim)) + s.rewind
}

func (s *Scene) stepPlanning(t scene.Tick) {
	s.easeRewind()
	if s.switchesBurns() {
		s.stepSwitch(t)
	}
	s.stepDials(t)
	s.stepReach(t)
	if t.Stakes != nil {
		s.offerLeave(t)
	}
	if s.offerIgnition(t, false) {
		s.attempt.Ignite(s.aim)
		s.launch(t)
	}
}

// offerLeave takes the key of the reach map, which an expedition does without.
func (s *Scene) offerLeave(t scene.Tick) {
	if t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 2), Label: t.Printer.Say(text.Back), Keys: input.Survey}) {
		s.Leave()
	}
}

// share returns the aim's Δv as a share of the most that the dials allow.
func (s *Scene) share() float64 { return s.attempt.Share(s.sky.Cost(s.aim)) }

// offerIgnition reports whether the player ignites. Where that costs fuel, a press that
// was meant to hurry the last miss along does not.
func (s *Scene) offerIgnition(t scene.Tick, disabled bool) bool {
	const repeatTicks = 180 // before the very aim that missed may be paid for again
	repeats := t.Stakes != nil && s.latest != nil && !s.reaimed() && s.phaseTicks < repeatTicks
	choice := t.Ignition(s.share(), disabled || repeats)
	if t.Stakes != nil && s.phaseTicks < settleTicks {
		return false
	}
	if choice == scene.Onward {
		s.onward()
	}
	return choice == scene.Again
}

func (s *Scene) stepSwitch(t scene.Tick) {
	label, other := text.ToSecondBurn, secondBurn()
	if s.arrows == secondBurn() {
		label, other = text.ToFirstBurn, firstBurn()
	}
	if t.Controls.Button(ui.Button{Rect: switchPlace(t.Screen, t.Stakes != nil), Label: t.Printer.Say(label), Keys: SwitchBurn}) {
		s.arrows = other
	}
}

func (s *Scene) stepDials(t scene.Tick) {
	aim := s.aim
	for n, dial := range s.dials {
		stepper, sign := s.stepper(t.Screen, t.Printer, n)
		notch := sign * aim[dial]
		if !t.Controls.Step(stepper, &notch) {
			continue
		}
		aim[dial] = sign * notch
		// A click on the other burn's dial brings the keys and the reach map along.
		if firstBurn().has(dial) {
			s.arrows = firstBurn()
		} else if secondBurn().has(dial) {
			s.arrows = secondBurn()
		}
	}
	if aim != s.aim {
		s.pointing = 0
		s.setAim(aim)
	}
}

func (s *Scene) drawDials(v scene.View) {
	for n, dial := range s.dials {
		stepper, sign := s.stepper(v.Screen, v.Printer, n)
		if s.switchesBurns() && s.arrows.has(dial) {
			v.Canvas.Gradient(gfx.Box(stepper.X-8, scene.Console(v.Screen).Y, stepper.W+16, 60), ui.Accent.Light(0.13), gfx.Colour{})
			v.Canvas.Rect(gfx.Box(stepper.X-8, scene.Console(v.Screen).Y, stepper.W+16, 2), ui.Accent.Solid())
		}
		if dial == orbit.Direction && s.sky.Berth.Rate != 0 {
			stepper.Label = v.Printer.Join(stepper.Label, " · ", v.Printer.Say(effectOf(s.sky.Dials[dial].At(s.aim[dial]))))
		}
		s.drawPointing(v, stepper.Rect)
		stepper.Draw(v.Canvas, v.Prompts, s.reading(v.Printer, dial, s.aim[dial]), sign*s.aim[dial])
	}
}

// effectOf says what a burn does to the probe's speed, by its degrees from the way that the probe is going.
func effectOf(degrees float64) text.Phrase {
	const sideways = 0.25 // the most of a burn that is along the motion
	along := math.Cos(degrees * exact.Degree)
	switch {
	case along > sideways:
		return text.SpeedsUp
	case along < -sideways:
		return text.SlowsDown
	}
	return text.Sideways
}

// bearing writes a direction in degrees clockwise: from straight ahead or, if the middle
// of its dial points well back, from straight back. So the figure never jumps as the dial turns.
func bearing(p *text.Printer, degrees, middle float64) string {
	const halfTurn = 180
	halfTurns := math.Round(middle / halfTurn)
	if math.Abs(middle-halfTurn*halfTurns) > halfTurn/3 {
		halfTurns = 2 * math.Round(middle/(2*halfTurn))
	}
	words := p.Join(p.Signed(degrees-halfTurn*halfTurns, 1), "°")
	if int(halfTurns)%2 == 0 {
		return words
	}
	return p.Say(text.Backwards, words)
}

func (s *Scene) reading(p *text.Printer, dial, notch int) string {
	value := s.sky.Dials[dial].At(notch)
	switch dial {
	case orbit.Direction:
		return bearing(p, -value, -(s.sky.Dials[dial].First+s.sky.Dials[dial].Last())/2)
	case orbit.Power:
		return p.Speed(value * s.sky.Mps)
	case orbit.Boost:
		return p.SignedSpeed(value * s.sky.Mps)
	}
	time := p.Duration(s.sky.Seconds(value), s.sky.Seconds(s.sky.Dials[dial].Step))
	if dial == orbit.Moment {
		return p.Say(text.AfterIgnition, time)
	}
	return p.Join("T+", time)
}
