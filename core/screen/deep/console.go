package deep

import (
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/replay"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// drawDistance counts up to the light years so far, and sets them against the goals and the best other run's.
func (s *Stop) drawDistance(v scene.View) {
	p, at := v.Printer, scene.Column(v.Screen, 0)
	shown := s.run.Distance - int(float64(s.here().Gained)*gfx.Ramp(s.behind(v.Blend), 0.1, 1))
	v.Canvas.Text(p.Join(p.Say(text.Travelled), " · ", p.Say(text.StopCount, p.Count(s.run.Stop))), at.Add(gfx.Pt(0, -4)), ui.Caption())
	v.Canvas.Text(lightYears(p, shown), at.Add(gfx.Pt(0, 24)), ui.Heading().Tabular())
	bar := goalBar{goals: s.run.Goals, distance: shown}
	if s.cheer < cheerTicks {
		bar.flash = float64(s.cheer) / cheerTicks
	}
	if c := &s.choices[s.focus]; !c.landing && c.open(s.run) && s.refit == nil {
		bar.gain = expedition.Gain(s.run.Standing, c.Destination)
	}
	bar.draw(v, gfx.Box(at.X+180, at.Y+23, 230, 6))
	bar.drawStanding(v, at.Add(gfx.Pt(180, 0)), bar.flash > 0)
	v.Canvas.Text(bar.toGo(p), at.Add(gfx.Pt(180, 53)), ui.Caption().In(ui.Ink.Alpha(0.8)))
	rival := rivalOf(s.host.Progress(), s.run.Score())
	switch {
	case rival == 0:
	case shown > rival:
		v.Canvas.Text(p.Say(text.NewRecord), at.Add(gfx.Pt(0, 53)), ui.Caption().In(ui.Prize.Solid()))
	default:
		v.Canvas.Text(p.Say(text.BestIs, lightYears(p, rival)), at.Add(gfx.Pt(0, 53)), ui.Caption())
	}
}

func (s *Stop) drawTank(v scene.View) {
	p, console := v.Printer, scene.Console(v.Screen)
	bar := gfx.Box(console.X+460, console.Y+42, console.W-944, 16)
	c := &s.choices[s.focus]
	if s.refit != nil {
		tank{fuel: s.run.Fuel, parts: s.run.Modules}.draw(v, bar, ui.Figure())
		return
	}
	t := c.tank(s.run)
	t.draw(v, bar, ui.Figure())
	note := bar.At(0, 1).Add(gfx.Pt(0, 21))
	switch {
	case !c.open(s.run):
		ui.Judgement(v.Canvas, p.Say(text.CannotPay), note, ui.Caption(), false)
	case c.Sort == deepspace.Wreck:
		v.Canvas.Text(p.Say(text.TankRepaired, p.Count(t.filled())), note, ui.Caption().In(ui.Ink.Alpha(0.8)))
	case !c.landing:
		v.Canvas.Text(p.Say(text.TankAfter, p.Count(t.left())), note, ui.Caption().In(ui.Ink.Alpha(0.8)))
	}
	if t.gain > 0 && c.Sort == deepspace.World {
		v.Canvas.Text(p.Say(text.TankFilled, p.Count(t.filled())), note.Add(gfx.Pt(bar.W, 0)), ui.Caption().In(fuelColour.Solid()).Aligned(gfx.Right))
	}
}

// drawSlots lists the parts. One that would pay on the choice in focus shows that figure too.
func (s *Stop) drawSlots(v scene.View) {
	p, at := v.Printer, scene.Console(v.Screen).At(1, 0).Add(gfx.Pt(-450, 17))
	for n := range deepspace.Slots {
		switch {
		case n < len(s.parts):
			drawPartRow(v, s.parts[n], at, ui.Dim.Solid())
			for _, paid := range s.choices[s.focus].payouts {
				if paid.Part == s.parts[n] && s.refit == nil {
					v.Canvas.Text(payoutFigure(p, paid), at.Add(gfx.Pt(440, 0)), ui.Caption().In(ui.Prize.Solid()).Aligned(gfx.Right))
				}
			}
		case s.run.Edition > replay.FirstEdition:
			v.Canvas.Ring(at, 6, 1, ui.Faint.Solid())
			v.Canvas.Text(p.Say(text.EmptySlot), at.Add(gfx.Pt(16, 0)), ui.Caption().In(ui.Dim.Alpha(0.5)))
		}
		at.Y += 21
	}
}
