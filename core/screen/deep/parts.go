package deep

import (
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

func partName(p *text.Printer, part deepspace.Part) string { return p.Say(part.Spec().Name) }

func partLine(p *text.Printer, part deepspace.Part) string {
	spec := part.Spec()
	return p.Say(spec.Line, p.Count(spec.Gain), p.Count(spec.Limit))
}

// partColour sets an anomaly's parts apart.
func partColour(part deepspace.Part) gfx.Colour {
	if part.Strange() {
		return sortColours[deepspace.Anomaly].Solid()
	}
	return ui.Ink.Solid()
}

// drawPartCard describes a part, with the best medal that it has been carried to, if any.
func drawPartCard(v scene.View, part deepspace.Part, card gfx.Rect, medal progress.Medal) {
	ui.Plate(v.Canvas, card)
	corner := card.At(0, 0)
	drawPart(v, part, corner.Add(gfx.Pt(34, 26)), 38)
	v.Canvas.Text(partName(v.Printer, part), corner.Add(gfx.Pt(64, 26)), ui.Figure().In(partColour(part)))
	if medal > progress.NoMedal { // empty diamonds would be taken for the part's levels
		ui.Medal(v.Canvas, card.At(1, 0).Add(gfx.Pt(-34, 26)), 6, medal)
	}
	v.Canvas.Paragraph(partLine(v.Printer, part), corner.Add(gfx.Pt(16, 61)), card.W-28, ui.Body())
}

// drawPartRow describes a part in one line, rightwards from its icon.
func drawPartRow(v scene.View, part deepspace.Part, icon gfx.Point, ink gfx.Colour) {
	drawPart(v, part, icon, 20)
	v.Canvas.Text(partName(v.Printer, part), icon.Add(gfx.Pt(16, 0)), ui.Caption().In(partColour(part)))
	v.Canvas.Text(partLine(v.Printer, part), icon.Add(gfx.Pt(96, 0)), ui.Caption().In(ink))
}

// listed adds an item to a line of them.
func listed(p *text.Printer, line, item string) string {
	if line == "" || item == "" {
		return p.Join(line, item)
	}
	return p.Join(line, " · ", item)
}

func payoutFigure(p *text.Printer, paid expedition.Payout) string {
	if paid.Distance == 0 {
		return p.Say(text.FuelGained, p.Count(paid.Fuel))
	}
	return p.Say(text.LightYears, p.Signed(float64(paid.Distance), 0))
}

func payoutLine(p *text.Printer, payouts []expedition.Payout) (line string) {
	for _, paid := range payouts {
		line = listed(p, line, p.Join(partName(p, paid.Part), " ", payoutFigure(p, paid)))
	}
	return line
}

func streakHelp(p *text.Printer, s replay.Standing) string {
	ignitions := s.Misses + expedition.MissesLeft(s) + 1
	return p.Say(text.StreakHelp, p.Count(ignitions), p.Count(expedition.StreakStep(s.Modules)))
}

// drawStreak shows a streak and its bonus, leftwards from a point.
func drawStreak(v scene.View, s replay.Standing, right gfx.Point) {
	p := v.Printer
	for n := expedition.LongestStreak(s); n > 0; n-- {
		colour := ui.Faint
		if n <= s.Streak {
			colour = ui.Prize
		}
		right.X -= 16
		v.Canvas.Rect(gfx.Box(right.X+4, right.Y-7, 12, 14), colour.Solid())
	}
	v.Canvas.Text(p.Say(text.StreakPays, p.Count(expedition.StreakBonus(s))), right.Add(gfx.Pt(-8, 0)), ui.Body().Aligned(gfx.Right))
}
