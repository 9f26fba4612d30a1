package flight

import (
	"outbound/core/content/text"
	"outbound/core/player/progress"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

func (s *Scene) drawConsole(c *chart.Chart) {
	v := c.View
	ui.Plate(v.Canvas, scene.Console(v.Screen))
	switch s.phase {
	case Planning:
		s.drawDials(v)
	case Trimming:
		s.drawTrimDials(v)
	case Flying:
		s.drawLog(v, c.Now, 0)
	default:
		ui.Judgement(v.Canvas, s.verdict(c), scene.Column(v.Screen, 0).Add(gfx.Pt(0, 24)), ui.Figure(), s.phase == Arrived)
		if s.phase == Lost {
			s.drawLog(v, float64(s.attempt.End), 3)
		}
	}
}

// drawAward gives a clear's figures. Par is among them only once the player has matched it or seen the map.
func (s *Scene) drawAward(v scene.View) {
	var bar progress.Bar
	if s.attempt.ParKnown() {
		bar = s.attempt.Bar
	}
	v.Award(2, s.attempt.Award, bar)
	least, most := s.attempt.ToGold()
	if bar.Gold > 0 || most == 0 || v.Stakes != nil {
		return
	}
	share := v.Printer.Say(text.ShareBetween, v.Printer.Count(least), v.Printer.Count(most))
	if least == 0 {
		share = v.Printer.Say(text.ShareUpTo, v.Printer.Count(most))
	}
	ui.Stat(v.Canvas, scene.Column(v.Screen, 3), v.Printer.Say(text.ToGold), share)
}

// duration writes a time on the leg's clock.
func (s *Scene) duration(p *text.Printer, steps float64) string {
	const finest = 40 // the clock's unit is one in which this many steps still show
	return p.Duration(s.sky.Seconds(steps), s.sky.Seconds(finest))
}

func (s *Scene) drawLog(v scene.View, now float64, column int) {
	ui.Stat(v.Canvas, scene.Column(v.Screen, column), v.Printer.Say(text.Elapsed), s.duration(v.Printer, now-float64(s.latest.First)))
	ui.Stat(v.Canvas, scene.Column(v.Screen, column+1), v.Printer.Say(text.TimeLimit), s.duration(v.Printer, float64(s.sky.Steps)))
	ui.Stat(v.Canvas, scene.Column(v.Screen, column+2), v.Printer.Say(text.Spent), v.Printer.Speed(s.latest.DeltaV*s.sky.Mps))
}
