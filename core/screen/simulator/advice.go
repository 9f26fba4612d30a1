package simulator

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
	"outbound/core/puzzle/search"
	"outbound/core/screen/chart"
	"outbound/core/screen/flight"
	"outbound/core/screen/scene"
	"outbound/core/view/ui"
)

// nearMiss is how many times the ring's radius a miss may be, and still be called near.
const nearMiss = 3

// drawAdvice writes the line above the console.
func (s *Scene) drawAdvice(c *chart.Chart) {
	v, a := c.View, s.Attempt
	switch {
	case s.Phase() == flight.Arrived && a.Award.Guided:
		v.Advise(v.Printer.Say(text.SolveAlone), true)
	case s.Phase() == flight.Arrived && len(a.Stage.Branches) > 0:
		v.Advise(v.Printer.Say(text.SimulationsOpen), true)
	case s.Phase() == flight.Arrived && a.Award.Pays && v.Stakes == nil:
		v.Advise(v.Printer.Say(text.PaysOnce), false)
	case s.Phase() != flight.Planning, v.Stakes != nil && !v.Stakes.Open():
	case s.hint.asked:
		s.drawHint(v)
	case a.World.Fault != laws.NoFault:
		bodies, blame := a.Model.Leg.Bodies, a.World.Blame
		warn(v, v.Printer.Say(text.LawFaults[a.World.Fault], s.name(v.Printer, bodies[blame[0]].Kind), s.name(v.Printer, bodies[blame[1]].Kind)))
	case a.Game.Overflowed():
		warn(v, v.Printer.Say(v.Prompts.Wording(text.Stopped, text.StoppedByMouse), v.Prompts.Prompt(input.Undo), v.Printer.Limit(a.Game.StoppedBy())))
	case s.nudge.Fresh:
		v.Advise(v.Printer.Say(text.ClueGiven), true)
	case s.words.frozen && !s.aiming:
		v.Advise(v.Printer.Say(text.LawsOutlast), true)
	default:
		v.Advise(s.advice(c))
	}
}

func warn(v scene.View, words string) {
	ui.Judgement(v.Canvas, words, scene.Help(v.Screen), ui.Body(), false)
}

// advice returns what to do next, and whether the player needs to be told.
func (s *Scene) advice(c *chart.Chart) (words string, pressing bool) {
	v, stage := c.View, &s.Attempt.Stage
	teaches := stage.Chapter.Number == 1 && stage.Place == 0 || v.Stakes != nil
	rewritten := s.Attempt.World.Laws != s.opening
	switch {
	case s.verdict.hopeless:
		return v.Printer.Say(text.PushOn), true
	case s.aiming && !rewritten && v.Stakes != nil:
		return v.Printer.Say(text.RewriteFirst), true
	case s.aiming && s.Attempt.Misses > 0:
		return s.afterMiss(c), true
	case s.Attempt.Misses > 0 && s.verdict.approves():
		return v.Printer.Say(text.LawsWillDo), true
	case teaches && !s.aiming && !rewritten:
		return v.Printer.Say(v.Prompts.Wording(text.PushFirst, text.PushFirstByMouse)), true
	case teaches && !s.aiming:
		return v.Printer.Say(v.Prompts.Wording(text.AimNext, text.AimNextByMouse), v.Prompts.Prompt(input.Confirm)), true
	case s.aiming:
		return v.Printer.Say(text.AimHelp), teaches
	}
	return v.Printer.Say(text.PushHelp), false
}

// afterMiss goes by how the latest flight failed.
func (s *Scene) afterMiss(c *chart.Chart) string {
	a := s.Attempt
	failure, _ := a.Track.Failure()
	remedy := s.chart.Remedy(c)
	advice := text.AfterWideMiss
	switch {
	case a.GivenUp:
		advice = text.AimHelp
	case failure == orbit.TooFast:
		advice = text.AfterFastHit
	case remedy != "" && a.Track.Nearest.Pos.Len() < nearMiss*a.Sky.CaptureRadius:
		return remedy
	case s.verdict.approves():
		advice = text.LawsWillDo
	}
	return c.Printer.Say(advice)
}

func (s *Scene) drawHint(v scene.View) {
	move, hinted := s.Hinted()
	status := s.hint.status()
	switch {
	case s.Approved():
		v.Advise(v.Printer.Say(text.LawsWillDo), true)
	case hinted && s.aiming:
		v.Advise(v.Printer.Say(text.LawsWillNotDo), true)
	case hinted:
		next := v.Printer.Say(v.Prompts.Wording(text.HintIs, text.HintIsByMouse), v.Prompts.Prompt(MoveKeys(move)), v.Printer.Count(len(s.hint.study.Moves())))
		v.Advise(v.Printer.Join(v.Printer.Say(text.LawsWillNotDo), " · ", next), true)
	case status == search.Solved:
		s.nudge.Offer(v, &s.Attempt.Stage, text.LawsWillNotDo)
	case status == search.Searching:
		ui.Busy(v.Canvas, v.Printer.Say(text.Thinking), scene.Help(v.Screen), v.Clock)
	case status == search.Impossible:
		warn(v, v.Printer.Say(v.Prompts.Wording(text.HintHopeless, text.HintHopelessByMouse), v.Prompts.Prompt(input.Undo)))
	default:
		v.Canvas.Text(v.Printer.Say(text.HintUnknown), scene.Help(v.Screen), ui.Body())
	}
}
