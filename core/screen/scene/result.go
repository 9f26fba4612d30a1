package scene

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/player/progress"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Choice is what the player does once a stage has ended.
type Choice int

// The choices.
const (
	Undecided Choice = iota
	Again
	Onward
)

// Choose declares the buttons under a result. Confirm goes onward after a clear, and
// tries again after a failure. An expedition may fly on from a failure, and never goes back to a clear.
func (t Tick) Choose(cleared bool, onward text.Phrase) Choice {
	again := ui.Button{Rect: Action(t.Screen, 1), Label: t.Printer.Say(text.Retry), Keys: input.Retry}
	leave := ui.Button{Rect: Action(t.Screen, 0), Label: t.Printer.Say(onward), Keys: input.Confirm, Look: ui.Primary}
	switch {
	case !cleared && !t.Closed():
		again.Rect = leave.Rect
		again.Look = ui.Primary
		again.Keys |= input.Confirm
		leave = ui.Button{Rect: Action(t.Screen, 1), Label: t.Printer.Say(text.FlyOn), Keys: input.Survey}
	case !cleared && t.Stakes.Dry():
		leave.Label = t.Printer.Say(text.TankDry)
	}
	if !t.Closed() && t.Controls.Button(again) {
		return Again
	}
	mayLeave := cleared || t.Stakes != nil
	if mayLeave && t.Controls.Button(leave) {
		return Onward
	}
	return Undecided
}

// Award draws a clear's figures in the console, from the given column on. The zero bar leaves gold's column empty.
func (v View) Award(column int, award attempt.Award, bar progress.Bar) {
	if v.Stakes != nil {
		v.Stakes.DrawGains(v, column)
		return
	}
	ui.Stat(v.Canvas, Column(v.Screen, column), v.Printer.Say(text.Spent), v.Printer.Speed(award.DeltaV))
	if bar.Gold > 0 {
		ui.Stat(v.Canvas, Column(v.Screen, column+1), v.Printer.Say(text.GoldAt), v.Printer.Speed(bar.Gold))
	}
	v.Power(Column(v.Screen, column+2), award)
	medal := Column(v.Screen, column+3)
	ui.Stat(v.Canvas, medal, v.Printer.Say(text.Medals[award.Medal]), "")
	ui.Medal(v.Canvas, medal.Add(gfx.Pt(31, 36)), 10, award.Medal)
	if award.Left > 0 {
		v.Canvas.Text(v.Printer.Say(text.GoldAdds, v.Printer.Fixed(award.Left, 1)), medal.Add(gfx.Pt(0, 59)), ui.Caption().In(ui.Prize.Solid()))
	}
}

// Power draws the transmitter power that a clear added, if it pays any, over what the next reward still needs.
func (v View) Power(topLeft gfx.Point, award attempt.Award) {
	if !award.Pays {
		return
	}
	gain := v.Printer.Say(text.NoMorePower)
	if award.Gained > 0 {
		gain = v.Printer.Join(v.Printer.Signed(award.Gained, 1), " W")
	}
	ui.Stat(v.Canvas, topLeft, v.Printer.Say(text.Transmitter), gain)
	below := topLeft.Add(gfx.Pt(0, 59))
	if award.Line {
		v.Canvas.Text(v.Printer.Say(text.LineEarned), below, ui.Caption().In(ui.Prize.Solid()))
	} else if award.ToGoal > 0 {
		v.Canvas.Text(v.Printer.Say(text.ToNextLine, v.Printer.Fixed(award.ToGoal, 1)), below, ui.Caption())
	}
}
