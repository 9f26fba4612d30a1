package flight

import (
	"math"
	"slices"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/progress"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
)

// StuckAfter is how many misses it takes for the reach map to be offered.
const StuckAfter = 4

// advice returns the line above the console, and whether the player needs it now.
func (s *Scene) advice(c *chart.Chart) (words string, pressing bool) {
	v := c.View
	switch {
	case v.Stakes != nil && !v.Stakes.Open() && !s.underWay(): // there is nothing more to try
	case s.pointing > 0:
		return v.Printer.Say(text.DialsHelp), true
	case s.phase == Planning:
		return s.planningAdvice(c)
	case s.phase == Trimming:
		return s.trimAdvice(v.Printer), true
	case s.phase == Flying:
		return s.flyingAdvice(v)
	case s.phase == Arrived:
		return s.arrivalAdvice(c)
	}
	return "", false
}

func (s *Scene) flyingAdvice(v scene.View) (words string, pressing bool) {
	switch {
	case s.tracking.rescuable:
		return v.Printer.Say(v.Prompts.Wording(text.RescueHelp, text.RescueHelpByMouse), v.Prompts.Prompt(input.Correct)), true
	case s.preview.Arrives():
		return v.Printer.Say(text.OnCourseHelp), false
	case s.preview.Sure():
		return v.Printer.Say(text.OffCourseHelp), false
	}
	return v.Printer.Say(text.TrackingHelp), false
}

func (s *Scene) arrivalAdvice(c *chart.Chart) (words string, pressing bool) {
	v := c.View
	award := s.attempt.Award
	switch {
	case s.attempt.Revealed() && award.Medal == progress.Silver:
		return v.Printer.Say(text.SurveyedNote), false
	case s.goldIsOpen():
		return v.Printer.Say(s.Leg.GoldIdea), true
	case award.Pays:
		return v.Printer.Say(text.WattsHelp), s.Chapter.Number == 1
	}
	return "", false
}

func (s *Scene) planningAdvice(c *chart.Chart) (words string, pressing bool) {
	v := c.View
	left, right := v.Prompts.Prompt(input.Left), v.Prompts.Prompt(input.Right)
	up, down := v.Prompts.Prompt(input.Up), v.Prompts.Prompt(input.Down)
	switch {
	case s.reach.confirming > 0:
		return v.Printer.Say(text.SurveyWarning), true
	case s.reach.barren(s.sky):
		return s.routeAdvice(v), true
	case s.reach.clears(s.aim):
		return v.Printer.Say(text.OnGreen), true
	case s.reach.solved != nil:
		return v.Printer.Say(v.Prompts.Wording(text.ReachHelp, text.ReachHelpByMouse)), true
	case s.attempt.Nudged() && s.latest != nil:
		dial, notches := s.attempt.Nudge()
		return s.dialHint(v.Printer, dial, notches), true
	case s.suggestsMap() && v.Stakes == nil:
		return v.Printer.Say(v.Prompts.Wording(text.StuckHelp, text.StuckHelpByMouse), v.Prompts.Prompt(input.Survey)), true
	case s.latest != nil && s.remedyNow() != chart.Remedy{} && !s.teachesControls():
		return c.Say(s.remedyNow()), true
	case s.preview.Haze > 0 && s.replan.Words == text.LooksClose:
		return v.Printer.Say(text.HazeHelp), true
	case s.replan != chart.Remedy{} && s.aim != s.sky.Opening && s.showsOutlook() && !s.teachesControls():
		return c.Say(s.replan), true
	case s.lessons.has(aiming):
		return v.Printer.Say(v.Prompts.Wording(text.FirstHelp, text.FirstHelpByMouse), left, right, v.Prompts.Prompt(input.Confirm)), true
	case s.lessons.has(burningAgain), s.arrows == secondBurn() && !s.switchesBurns() && s.latest == nil:
		return v.Printer.Say(v.Prompts.Wording(text.SecondBurnHelp, text.SecondBurnHelpByMouse), left, right, up, down), true
	case s.lessons.has(switching) && s.untouched(orbit.Boost):
		return v.Printer.Say(v.Prompts.Wording(text.SwitchHelp, text.SwitchHelpByMouse), v.Prompts.Prompt(SwitchBurn)), true
	case s.lessons.has(powering):
		return v.Printer.Say(v.Prompts.Wording(text.PowerHelp, text.PowerHelpByMouse), up, down), true
	case s.lessons.has(waiting) && s.untouched(orbit.Wait):
		return v.Printer.Say(v.Prompts.Wording(text.TimeHelp, text.TimeHelpByMouse), v.Prompts.Prompt(input.Earlier), v.Prompts.Prompt(input.Later)), true
	case s.makesFirstPlan() && s.preview.Outlook.Reading.Taken:
		return v.Printer.Say(text.ReadingHelp, c.BodyName(s.preview.Outlook.Mark.Body)), false
	case s.makesFirstPlan() && v.Stakes == nil:
		return v.Printer.Say(text.TryItHelp), true
	case s.showsVerdict() && !s.attempt.Cleared():
		return v.Printer.Say(v.Prompts.Wording(text.ZoomHelp, text.ZoomHelpByMouse), v.Prompts.Prompt(input.Zoom)), false
	}
	return v.Printer.Say(v.Prompts.Wording(text.CoarseHelp, text.CoarseHelpByMouse), v.Prompts.Prompt(input.Coarse)), false
}

// makesFirstPlan reports whether the player has begun to turn the dials of a leg that is new to them.
func (s *Scene) makesFirstPlan() bool {
	return s.latest == nil && s.aim != s.sky.Opening && !s.attempt.EverCleared()
}

// planRemedy says how to mend a plan. Until the first flight, shape and timing are left for the player
// to work out, except on the leg that teaches them.
func (s *Scene) planRemedy() chart.Remedy {
	outlook := &s.preview.Outlook
	explains := s.latest != nil || s.lessons.has(leading)
	if s.preview.Crashes() && !outlook.Reading.Taken || outlook.Reading.Met() || outlook.Reading.Taken && explains {
		return s.remedyFor(&outlook.Flown, orbit.Plan{Aim: s.aim})
	}
	return chart.Remedy{}
}

// remedyFor says how to mend the flight of a plan.
func (s *Scene) remedyFor(f *chart.Flown, plan orbit.Plan) chart.Remedy {
	remedy := f.Remedy(plan, &s.spare)
	if remedy.Words == text.PassNotHit && s.attempt.HasPar() {
		return f.Dodge(plan, s.Leg.Par, &s.spare)
	}
	return remedy
}

// remedyNow is about whatever the chart shows: the latest flight, or the plan that has taken its place.
func (s *Scene) remedyNow() chart.Remedy {
	if s.showsVerdict() {
		return s.remedy
	}
	return s.replan
}

// suggestsMap does so as its button appears, to a player whom it could bring a better medal.
func (s *Scene) suggestsMap() bool {
	return s.attempt.Misses == StuckAfter && !s.mapIsFree() && s.attempt.Best().Medal < progress.Silver
}

// teachesControls reports whether the leg has a new control that the player has yet to touch.
func (s *Scene) teachesControls() bool {
	return s.lessons.has(powering) && s.untouched(orbit.Power) || s.lessons.has(waiting) && s.untouched(orbit.Wait) ||
		s.lessons.has(burningAgain|switching) && s.untouched(orbit.Boost)
}

func (s *Scene) untouched(dial int) bool { return s.aim[dial] == s.sky.Opening[dial] }

// hinted is the latest hint's move, and what it is for. Finding that out takes a flight, so it is kept.
type hinted struct {
	dial, notches int
	purpose       text.Phrase
}

// dialHint says which way to move a dial from the latest flight, and why.
func (s *Scene) dialHint(p *text.Printer, dial, notches int) string {
	if s.hinted.dial != dial || s.hinted.notches != notches {
		moved := s.attempt.Plan.Aim
		moved[dial] += min(max(notches, -1), 1)
		s.hinted = hinted{dial, notches, s.latest.PurposeOf(orbit.Plan{Aim: moved}, &s.spare)}
	}
	words := text.DialHints[dial].Raise
	if notches < 0 {
		words = text.DialHints[dial].Lower
	}
	return p.Say(words, s.dialName(p, dial), p.Say(s.hinted.purpose))
}

// hint gives the departure angle that the briefing holds back or, once that is right, the next dial to move.
// It keeps quiet while a nudge or the reach map shows a nearer clear.
func (s *Scene) hint(v scene.View) string {
	dial, notches := s.attempt.Hint()
	switch {
	case notches == 0 || s.latest == nil || s.attempt.Nudged() || s.reach.solved != nil:
		return ""
	case dial != orbit.Wait:
		return s.dialHint(v.Printer, dial, notches)
	}
	words, degrees := text.LeaveAhead, chart.LeadDegrees(s.sky.Leg, s.leadBody, float64(s.sky.IgnitionStep(s.Leg.Safe)))
	if degrees < 0 {
		words = text.LeaveBehind
	}
	return v.Printer.Say(words, v.Printer.Name(s.sky.Bodies[s.leadBody].Kind), v.Printer.Fixed(math.Abs(degrees), 0))
}

// routeAdvice leads from an empty map to par's, one dial at a time.
func (s *Scene) routeAdvice(v scene.View) string {
	n := slices.IndexFunc(s.dials, func(dial int) bool { return !s.arrows.has(dial) && s.aim[dial] != s.Leg.Par[dial] })
	if n < 0 || !s.attempt.HasPar() {
		return v.Printer.Say(text.ReachHelp)
	}
	dial := s.dials[n]
	return v.Printer.Say(text.NoRouteHere, s.dialName(v.Printer, dial), s.reading(v.Printer, dial, s.Leg.Par[dial]))
}
