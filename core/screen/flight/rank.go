package flight

import (
	"slices"

	"outbound/core/content/text"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// rankBars touch and are thin, so that they read as one curve, and counting them does not count the notches down to par.
const rankBars = 95

// drawRank shows where a clear stands among all the settings that arrive, cheapest on the left.
// The curve has the colours of the medals that they earn.
func (s *Scene) drawRank(v scene.View) {
	if !s.ranked(v) {
		return
	}
	award := s.attempt.Award
	standing := s.attempt.Standing(award.DeltaV)
	plate := rankPlace(v.Screen, v.Stakes != nil)
	ui.Plate(v.Canvas, plate)
	inside := plate.Inset(12)
	line := func(y float64) gfx.Point { return inside.At(0, 0).Add(gfx.Pt(0, y)) }
	v.Canvas.Text(v.Printer.Say(text.Rank, v.Printer.Count(standing.Rank)), line(10), ui.Figure())
	v.Canvas.Text(v.Printer.Say(text.RankAmong, v.Printer.Count(standing.Among)), line(34), ui.Caption())
	v.Canvas.Text(s.prizeRanks(v), line(53), ui.Caption().In(ui.Ink.Solid()))
	v.Canvas.Text(v.Printer.Say(text.LessFuel), inside.At(0, 1).Add(gfx.Pt(0, -5)), ui.Caption())
	v.Canvas.Text(v.Printer.Say(text.MoreFuel), inside.At(1, 1).Add(gfx.Pt(0, -5)), ui.Caption().Aligned(gfx.Right))
	s.drawCurve(v, gfx.Box(inside.X, inside.Y+76, inside.W, inside.H-94), standing.Bin)
}

// ranked reports whether some clears are cheaper than others, and earn more for it.
func (s *Scene) ranked(v scene.View) bool {
	return len(s.Leg.Arrivals) > 1 && (v.Stakes == nil || v.Stakes.ThriftBonus() > 0)
}

// prizeRanks says how far down the ranking the prizes go.
func (s *Scene) prizeRanks(v scene.View) string {
	last := v.Printer.Count(s.attempt.SilverRank())
	if v.Stakes != nil {
		return v.Printer.Say(text.ThriftRanks, last, v.Printer.Count(v.Stakes.ThriftBonus()))
	}
	return v.Printer.Say(text.MedalRanks, last)
}

func (s *Scene) drawCurve(v scene.View, plot gfx.Rect, ownBin int) {
	const goldBars = 2 // and not a whole notch, which would be a ruler
	arrivals := s.Leg.Arrivals
	barOf := func(bin int) int { return bin * (rankBars - 1) / (len(arrivals) - 1) }
	lastSilver := barOf(s.attempt.Standing(s.attempt.Bar.Silver).Bin)
	grown := gfx.Ramp(float64(s.phaseTicks)+v.Blend, 0, settleTicks)
	tallest := float64(slices.Max(arrivals))
	width := plot.W / rankBars
	for bar := range rankBars {
		colour := ui.MedalColours[progress.Bronze].Alpha(0.5)
		switch {
		case bar < goldBars:
			colour = ui.MedalColours[progress.Gold].Solid()
		case bar <= lastSilver+1:
			colour = ui.MedalColours[progress.Silver].Alpha(0.7)
		}
		height := 3 + (plot.H-3)*grown*countAt(arrivals, float64(bar)/(rankBars-1))/tallest
		place := gfx.Box(plot.X+width*float64(bar), plot.Bottom()-height, width, height)
		v.Canvas.Rect(place, colour)
		if bar == barOf(ownBin) {
			tip := place.At(0.5, 0).Add(gfx.Pt(0, -3))
			v.Canvas.Polygon(ui.Ink.Solid(), tip, tip.Add(gfx.Pt(-5, -7)), tip.Add(gfx.Pt(5, -7)))
		}
	}
}

// countAt reads a histogram a share of the way along, between its bins.
func countAt(bins []int32, share float64) float64 {
	at := share * float64(len(bins)-1)
	lower := int(at)
	upper := min(lower+1, len(bins)-1)
	return float64(bins[lower]) + float64(bins[upper]-bins[lower])*(at-float64(lower))
}
