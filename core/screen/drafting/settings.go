package drafting

import (
	"slices"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/flight/sketch"
	"outbound/core/screen/scene"
)

// The steps of the lengths.
const (
	railStep = 0.01
	sizeStep = 0.005
)

// linesOf returns a page's lines. There is at least one.
func (s *Scene) linesOf(which page) []line {
	if body, ok := which.body(); ok {
		return s.bodyLines(body)
	}
	if dial, ok := which.dial(); ok {
		return s.dialLines(dial)
	}
	switch which {
	case berthPage:
		return append(s.railLines(&s.copy.Berth, len(s.copy.Bodies)), s.freeOrbitLine(&s.copy.Berth))
	case targetPage:
		return s.targetLines()
	case surveysPage:
		return s.surveyLines()
	case flightPage:
		return s.flightLines()
	case chartPage:
		return s.chartLines()
	case lawsPage:
		return s.lawsLines()
	}
	return s.shareLines()
}

func (s *Scene) shareLines() []line {
	return []line{
		buttonLine(text.FlyItFirst, true, func(scene.Tick) { s.due.test = true }),
		buttonLine(text.WriteName, true, s.beginName),
		buttonLine(text.WriteBriefing, true, func(t scene.Tick) {
			s.briefing.Begin(t.Printer.Say(text.Phrase(s.shown.Briefing)), legfile.MaxBriefing)
		}),
		buttonLine(text.CopyForChat, true, func(t scene.Tick) { t.Controls.Shortcut = input.Copy }),
	}
}

func (s *Scene) railLines(rail *orbit.Rail, parents int) []line {
	speed := func(p *text.Printer, rate float64) string { return s.railSpeed(p, rate, rail.Radius) }
	return []line{
		wholeLine(text.SetParent, &rail.Parent, choice(orbit.Origin, parents-1), s.bodyOr(text.OriginName)),
		realLine(text.SetRadius, &rail.Radius, even(railStep, legfile.Lengths), s.length),
		realLine(text.SetPhase, &rail.Phase, angles(), phase),
		realLine(text.SetRate, &rail.Rate, even(0.05, legfile.Signed), speed),
	}
}

func (s *Scene) freeOrbitLine(rail *orbit.Rail) line {
	rate := sketch.FreeRate(&s.copy.Leg, *rail)
	return buttonLine(text.MakeFree, rate != 0 && !sketch.IsFree(&s.copy.Leg, *rail), func(t scene.Tick) {
		rail.Rate = rate
		s.commitOrRefuse(t)
	})
}

func (s *Scene) bodyLines(index int) []line {
	body := &s.copy.Bodies[index]
	setKind := func(kind float64) { body.Kind = orbit.Kind(kind) }
	remove := func(t scene.Tick) {
		sketch.RemoveBody(&s.copy.Leg, index)
		s.commitOrRefuse(t)
	}
	aimAt := func(t scene.Tick) {
		s.copy.Target = index
		s.commitOrRefuse(t)
	}
	return slices.Concat(
		[]line{valueLine(text.SetKind, float64(body.Kind), choice(0, int(orbit.KindCount)-1), kindName, setKind)},
		s.railLines(&body.Rail, index),
		[]line{
			realLine(text.SetMass, &body.Mass, rising(0.001, legfile.Signed), percent),
			realLine(text.SetSize, &body.Radius, even(sizeStep, legfile.Sizes), s.length),
			s.hazardLine(body),
			buttonLine(text.MakeTarget, s.copy.Target != index, aimAt),
			s.freeOrbitLine(&body.Rail),
			buttonLine(text.Remove, len(s.copy.Bodies) > 1, remove),
		},
	)
}

// hazardLine starts at the body's surface, so that its first notch shows.
func (s *Scene) hazardLine(body *orbit.Body) line {
	outside := even(railStep, legfile.Range{Low: body.Radius, High: legfile.Lengths.High})
	surface, _ := outside.ends()
	hasZone := func(hazard float64) bool { return outside.rung(hazard) > surface }
	read := func(p *text.Printer, hazard float64) string {
		if hazard <= body.Radius {
			return p.Say(text.NoBody)
		}
		return s.length(p, hazard)
	}
	return valueLine(text.SetHazard, body.Lethal(), outside, read, func(hazard float64) {
		body.Hazard = 0
		if hasZone(hazard) {
			body.Hazard = hazard
		}
	})
}

func (s *Scene) targetLines() []line {
	leg := s.copy
	lines := []line{
		wholeLine(text.SetTarget, &leg.Target, choice(0, len(leg.Bodies)-1), s.bodyOr(text.NoBody)),
		switchLine(text.SetGoal, leg.Holds(), text.Goals, func(holds bool) {
			leg.Hold = orbit.Hold{}
			if holds {
				leg.Hold = orbit.Hold{Radius: sketch.Round(2*leg.CaptureRadius, 2), Steps: max(leg.Steps/4, 1)}
			}
		}),
	}
	if leg.Holds() {
		return append(lines,
			realLine(text.SetBand, &leg.Hold.Radius, even(railStep, legfile.Lengths), s.length),
			realLine(text.SetWidth, &leg.CaptureRadius, even(sizeStep, legfile.Sizes), s.length),
			wholeLine(text.SetTurn, &leg.Hold.Steps, even(10, legfile.Durations), s.duration(10)),
		)
	}
	return append(lines,
		realLine(text.SetRing, &leg.CaptureRadius, even(sizeStep, legfile.Sizes), s.length),
		realLine(text.SetLimit, &leg.CaptureSpeed, even(0.02, legfile.Limits), s.speed),
		switchLine(text.SetRoutes, leg.Kind == legfile.TwoRoutes, text.NoOrYes, func(two bool) {
			leg.Kind = legfile.KindOf(&leg.Leg)
			if two {
				leg.Kind = legfile.TwoRoutes
			}
		}),
	)
}

// surveyLines ends with a ring of no body, which adds one. Giving a ring no body removes it.
func (s *Scene) surveyLines() (lines []line) {
	const none = -1
	leg := s.copy
	bodies := choice(none, len(leg.Bodies)-1)
	for n := range leg.Surveys {
		survey := &leg.Surveys[n]
		lines = append(lines,
			valueLine(text.SetSurvey, float64(survey.Body), bodies, s.bodyOr(text.NoBody), func(body float64) {
				survey.Body = int(body)
				if body == none {
					leg.Surveys = slices.Delete(leg.Surveys, n, n+1)
				}
			}),
			realLine(text.SetReach, &survey.Radius, even(sizeStep, legfile.Sizes), s.length),
			switchLine(text.SetOptional, survey.Optional, text.NoOrYes, func(optional bool) { survey.Optional = optional }),
		)
	}
	if len(leg.Surveys) == orbit.MaxSurveys {
		return lines
	}
	return append(lines, valueLine(text.SetSurvey, none, bodies, s.bodyOr(text.NoBody), func(body float64) {
		radius := sketch.Round(leg.Bodies[int(body)].Lethal()+0.06*leg.ViewRadius, 3)
		leg.Surveys = append(leg.Surveys, orbit.Survey{Body: int(body), Radius: radius})
	}))
}

func (s *Scene) dialLines(index int) []line {
	dial := &s.copy.Dials[index]
	gaps := legfile.Range{Low: legfile.MinInterval, High: legfile.Intervals.High}
	first, step := even(0.005, legfile.DialRange(index)), rising(0.0001, gaps)
	switch index {
	case orbit.Direction:
		first.step = 2
	case orbit.Wait, orbit.Moment:
		first.step = 10
		gaps.Low = 1
		step = even(2, gaps)
	}
	read := func(p *text.Printer, value float64) string { return s.dialReading(p, index, value) }
	atNotch := func(p *text.Printer, notch float64) string { return read(p, dial.At(int(notch))) }
	lines := []line{
		wholeLine(text.SetNotches, &dial.Count, even(1, legfile.Counts), figure),
		realLine(text.SetFirst, &dial.First, first, read),
	}
	if !dial.Turns() {
		return lines
	}
	return append(lines,
		realLine(text.SetStep, &dial.Step, step, read),
		wholeLine(text.SetOpening, &s.copy.Opening[index], choice(0, dial.Count-1), atNotch),
	)
}

func (s *Scene) flightLines() []line {
	leg := s.copy
	return []line{
		wholeLine(text.SetSteps, &leg.Steps, even(50, legfile.Durations), s.duration(40)),
		wholeLine(text.SetPreview, &leg.PreviewSteps, even(20, legfile.Delays), s.duration(20)),
		realLine(text.SetDt, &leg.Dt, rising(legfile.Instants.Low, legfile.Instants), s.stepTime),
		realLine(text.SetBounds, &leg.Bounds, even(0.05, legfile.Sizes), s.length),
		realLine(text.SetTrim, &leg.Trim, even(0.001, legfile.Speeds), s.speed),
	}
}

func (s *Scene) chartLines() []line {
	leg := s.copy
	return []line{
		realLine(text.SetView, &leg.ViewRadius, even(0.05, legfile.Views), s.length),
		realLine(text.SetViewX, &leg.ViewCentre.X, even(0.05, legfile.Places), s.length),
		realLine(text.SetViewY, &leg.ViewCentre.Y, even(0.05, legfile.Places), s.length),
		realLine(text.SetKm, &leg.Km, rising(1, legfile.Kilometres), kilometres),
		realLine(text.SetMps, &leg.Mps, rising(1, legfile.Mps), metresASecond),
	}
}

func (s *Scene) lawsLines() []line {
	leg := s.copy
	if leg.Laws == nil {
		return []line{buttonLine(text.AddLaws, true, func(t scene.Tick) {
			leg.Laws = sketch.FirstLaws(&leg.Leg)
			s.commitOrRefuse(t)
		})}
	}
	return []line{
		buttonLine(text.EditLaws, true, func(scene.Tick) { s.EditLaws(*leg.Laws) }),
		buttonLine(text.RemoveLaws, true, func(t scene.Tick) {
			leg.Laws = nil
			s.commitOrRefuse(t)
		}),
	}
}
