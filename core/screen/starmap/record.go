package starmap

import (
	"outbound/core/base/input"
	"outbound/core/content/logbook"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// powerPlace returns the gauge's place, which has the promising stage's button at its foot.
func powerPlace(screen gfx.Rect) gfx.Rect {
	const width = 298
	return gfx.Box(scene.Corner(screen, 0).Right()-width, 66, width, 62)
}

// drawPower shows the transmitter's power, and how near its next reward is.
func (m *Map) drawPower(v scene.View) {
	watts, short := m.tally.Watts, m.tally.ToGoal()
	power := ui.Gauge{Label: v.Printer.Say(text.Transmitter), Reading: v.Printer.Quantity(watts, 1, " W"), To: watts / (watts + short)}
	reward := text.ToLogLine
	if watts >= m.tally.FullWatts() {
		reward = text.ToAnswer
	}
	if short > 0 {
		power.Note = v.Printer.Say(reward, v.Printer.Fixed(short, 1))
	}
	power.Draw(v.Canvas, powerPlace(v.Screen))
}

// drawStanding shows how much of the chapter is done, and what more golds would bring.
func (m *Map) drawStanding(v scene.View) {
	at := gfx.Pt(ui.Margin, ui.Margin+98)
	v.Canvas.Text(m.tally.Chapters[m.chapter().Number-1].Words(v.Printer), at, ui.Caption().In(ui.Accent.Solid()))
	hidden := v.Printer.Say(text.LineDecoded, v.Printer.Say(text.WreckRecord[m.chapter().Number-1]))
	if golds := m.tally.GoldsToLine(m.chapter().Number); golds > 0 {
		hidden = v.Printer.Say(text.GoldsToLine, v.Printer.Count(golds))
	}
	at.Y += 22
	v.Canvas.Text(hidden, at, ui.Caption().In(ui.Prize.Solid()))
}

// advise gives the news, if there is any, and otherwise the controls.
func (m *Map) advise(v scene.View) {
	switch {
	case m.returning && m.chosen == m.furthest():
		v.Advise(v.Printer.Say(text.WelcomeBack), true)
	case m.liftsOff(m.chosen) && m.chapter().Number == 1:
		v.Advise(v.Printer.Say(text.DeepOpens), true)
	default:
		help := v.Prompts.Wording(text.MapHelp, text.MapHelpByMouse)
		v.Advise(v.Printer.Say(help, v.Prompts.Prompt(input.Left), v.Prompts.Prompt(input.Right), v.Prompts.Prompt(input.Earlier), v.Prompts.Prompt(input.Later)), false)
	}
}

func (m *Map) drawRecord(v scene.View, s *stop) {
	ui.Plate(v.Canvas, scene.Console(v.Screen))
	at := scene.Column(v.Screen, 0)
	room := chapterPlace(v.Screen, 1).X - 10 - at.X
	width := v.Canvas.Text(v.Printer.Say(s.Name), at.Add(gfx.Pt(0, 6)), ui.Figure())
	v.Canvas.Clipped(m.summary(v, s), at.Add(gfx.Pt(width+16, 8)), room-width-16, ui.Caption())
	v.Canvas.Clipped(m.remark(v, s), at.Add(gfx.Pt(0, 38)), room, ui.Body().In(ui.Ink.Alpha(0.8)))
}

// summary says what sort of stop it is, and the best result there.
func (m *Map) summary(v scene.View, s *stop) string {
	words := v.Printer.Say(s.Heading)
	switch {
	case !s.record.Cleared():
		return words
	case s.Board != nil:
		words = v.Printer.Join(words, " · ", s.Verdict(v.Printer, m.host.Progress()))
	default:
		words = v.Printer.Join(words, " · ", v.Printer.Say(text.Medals[s.record.Best.Medal]), " · ", v.Printer.Speed(s.record.Best.DeltaV))
	}
	if s.Pays {
		words = v.Printer.Join(words, " · ", v.Printer.Quantity(s.Watts(s.record), 1, " W"))
	}
	if left := s.WattsLeft(s.record); left > 0 && !s.Aboard() {
		words = v.Printer.Join(words, " · ", v.Printer.Say(text.GoldAdds, v.Printer.Fixed(left, 1)))
	}
	return words
}

// remark is the line that was logged at a stop, or else what there is to gain.
func (m *Map) remark(v scene.View, s *stop) string {
	entry, logged := logbook.Of(s.ID)
	switch {
	case m.liftsOff(m.chosen):
		return v.Printer.Say(v.Prompts.Wording(text.LayoverHelp, text.LayoverHelpByMouse), v.Prompts.Prompt(input.Left))
	case logged && s.record.Cleared():
		return v.Printer.Say(entry.Line)
	case logged:
		return v.Printer.Say(text.NotCleared)
	case s.FitsModules() && s.record.Passed():
		return v.Printer.Join(v.Printer.Say(text.Fitted), " · ", campaign.Earned(s.record).Names(v.Printer))
	case s.Simulation != nil && s.Pays && !s.record.Cleared():
		return v.Printer.Say(text.SimulationPays, v.Printer.Fixed(campaign.BoardWatts, 1))
	case s.Simulation != nil:
		return v.Printer.Say(s.Simulation.Briefing)
	case s.Pays && !s.record.Cleared():
		return v.Printer.Say(text.PaysWatts, v.Printer.Fixed(campaign.BoardWatts, 1))
	}
	return v.Printer.Say(s.Board.Briefing)
}
