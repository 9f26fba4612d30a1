package repair

import (
	"math/bits"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/puzzle/search"
	"outbound/core/screen/circuit"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Draw draws the screen.
func (s *Scene) Draw(v scene.View) {
	s.drawPosition(v)
	if s.game.Won() {
		s.drawFewest(v)
		s.adviseWinner(v)
	} else {
		s.drawAdvice(v)
	}
}

func (s *Scene) drawPosition(v scene.View) {
	s.board.Draw(v)
	if move, ok := s.Hinted(); ok {
		s.board.Suggest(v, move)
	}
	stage := s.Attempt.Stage
	v.Banner(stage.Heading, stage.Name, s.nudge.Line, circuit.Area(v.Screen).W)
	v.DrawTank(0, s.game.Won())
	s.panel.draw(v)
	ui.Plate(v.Canvas, scene.Console(v.Screen))
	if s.game.Won() {
		s.drawWin(v)
	}
}

// The figures of a module board are too wide for the console's usual columns.
const turnsAt, modulesAt, fittedAt = 160, 250, 430

// drawFewest writes under the moves of a win how few would have done, for as many modules.
func (s *Scene) drawFewest(v scene.View) {
	if fewest := s.fewest(); fewest > 0 {
		v.Canvas.Text(v.Printer.Say(text.FewestTurns, v.Printer.Count(fewest)), scene.Column(v.Screen, 0).Add(gfx.Pt(turnsAt, 59)), ui.Caption())
	}
}

func (s *Scene) modulesOn() int { return bits.OnesCount(uint(campaign.ActiveModules(s.game))) }

func (s *Scene) drawWin(v scene.View) {
	left := scene.Column(v.Screen, 0)
	ui.Judgement(v.Canvas, v.Printer.Say(text.Repaired), left.Add(gfx.Pt(0, 24)), ui.Figure(), true)
	ui.Stat(v.Canvas, left.Add(gfx.Pt(turnsAt, 0)), v.Printer.Say(text.Turns), v.Printer.Count(s.game.Turns()))
	if v.Stakes != nil {
		v.Stakes.DrawGains(v, 2)
	}
	if !s.Attempt.Stage.FitsModules() {
		v.Power(scene.Column(v.Screen, 2), s.Attempt.Award)
		return
	}
	ui.Stat(v.Canvas, left.Add(gfx.Pt(modulesAt, 0)), v.Printer.Say(text.SwitchedOn), v.Printer.Say(text.ModulesOf, v.Printer.Count(s.modulesOn()), v.Printer.Count(campaign.ModuleCount)))
	fitted := s.Attempt.Award.Fitted
	if fitted == 0 {
		return
	}
	ui.Stat(v.Canvas, left.Add(gfx.Pt(fittedAt, 0)), v.Printer.Say(text.Fitted), fitted.Names(v.Printer))
}

// adviseWinner says what is left to gain.
func (s *Scene) adviseWinner(v scene.View) {
	award := s.Attempt.Award
	var advice string
	switch {
	case award.Guided:
		advice = v.Printer.Say(text.SolveAlone)
	case award.Fitted != 0:
		advice = v.Printer.Say(text.ExtrasOpen)
	default:
		return
	}
	if award.Fitted != 0 && bits.OnesCount(uint(award.Fitted)) < campaign.ModuleCount {
		advice = v.Printer.Say(text.MoreModules, advice)
	}
	v.Advise(advice, true)
}

func (s *Scene) drawAdvice(v scene.View) {
	stage := s.Attempt.Stage
	switch {
	case s.game.Overflowed() && s.game.Turns() == 0: // there is nothing to undo
		ui.Judgement(v.Canvas, v.Printer.Limit(s.game.StoppedBy()), scene.Help(v.Screen), ui.Body(), false)
	case s.game.Overflowed():
		s.urgeUndo(v, text.Stopped, text.StoppedByMouse)
	case s.hint.asked:
		s.drawHint(v)
	case s.lost:
		s.urgeUndo(v, text.NoYou, text.NoYouByMouse)
	case !s.game.HasYou():
		v.Advise(v.Printer.Say(text.Coasting), true)
	case s.nudge.Fresh:
		v.Advise(v.Printer.Say(text.ClueGiven), true)
	case s.game.Turns() == 0 && stage.Board != nil && stage.Place == 0 && v.Stakes == nil:
		v.Advise(v.Printer.Say(text.RepairStory, v.Printer.Say(stage.Chapter.Fault)), true)
	default:
		v.Advise(v.Printer.Say(text.BoardHelp), false)
	}
}

func (s *Scene) drawHint(v scene.View) {
	at := scene.Help(v.Screen)
	move, hinted := s.Hinted()
	switch {
	case hinted:
		words := v.Printer.Say(v.Prompts.Wording(text.HintIs, text.HintIsByMouse), v.Prompts.Prompt(MoveKeys(move)), v.Printer.Count(len(s.hint.job.Moves())))
		if s.hint.aim == everyModule {
			words = v.Printer.Say(text.TowardsAll, words)
		}
		v.Canvas.Text(words, at, ui.Body().In(ui.Accent.Solid()))
	case s.hint.is(search.Solved):
		s.nudge.Offer(v, &s.Attempt.Stage, text.Winnable)
	case s.hint.is(search.Searching) && s.hint.thought < hintTicks:
		ui.Busy(v.Canvas, v.Printer.Say(text.Thinking), at, v.Clock)
	case s.hint.is(search.Searching):
		ui.Busy(v.Canvas, v.Printer.Say(text.StillThinking), at, v.Clock)
	case s.hint.is(search.Impossible) && s.hint.aim == everyModule:
		s.urgeUndo(v, text.NotAllModules, text.NotAllModulesByMouse)
	case s.hint.is(search.Impossible):
		s.urgeUndo(v, text.HintHopeless, text.HintHopelessByMouse)
	default:
		v.Canvas.Text(v.Printer.Say(text.HintUnknown), at, ui.Body())
	}
}

// urgeUndo says why the player must go back. The phrase may name the key, and the limit that the board has met.
func (s *Scene) urgeUndo(v scene.View, byKeys, byMouse text.Phrase) {
	words := v.Printer.Say(v.Prompts.Wording(byKeys, byMouse), v.Prompts.Prompt(input.Undo), v.Printer.Limit(s.game.StoppedBy()))
	ui.Judgement(v.Canvas, words, scene.Help(v.Screen), ui.Body(), false)
}
