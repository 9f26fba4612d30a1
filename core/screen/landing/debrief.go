package landing

import (
	"outbound/core/content/text"
	"outbound/core/landing/descent"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// finding is one line of a debrief.
type finding struct {
	label  text.Phrase
	figure string
	ink    gfx.RGB
}

func watts(p *text.Printer, power float64) string { return p.Join(p.Signed(power, 1), " W") }

// findings appends the figures that a landing is judged by.
func (d *display) findings(v scene.View, list []finding) []finding {
	pad, _ := d.lander.Pad()
	if award := d.flight.Award; award.Pays && award.Gained > 0 && pad.Score > 0 {
		list = append(list,
			finding{text.MedalPower, watts(v.Printer, campaign.LandingWatts(award.Medal, 0)), ui.Ink},
			finding{text.PadPower, watts(v.Printer, campaign.LandingWatts(progress.NoMedal, pad.Score)), ui.Ink})
	}
	if !d.lander.Arrived() || v.Stakes != nil { // thrift counts only at the destination, and an expedition has no medals
		return list
	}
	speed := func(label text.Phrase, value float64, ink gfx.RGB) {
		if value >= 0.1 {
			list = append(list, finding{label, mps(v, value), ink})
		}
	}
	tally := d.flight.Tally
	speed(text.NewBest, tally.Beaten, ui.Prize)
	if best := d.flight.Best(); best != d.lander.Used() {
		speed(text.BestSoFar, best, ui.Ink)
	}
	speed(text.OverGold, d.lander.Used()-d.flight.Bar().Gold, ui.Ink)
	speed(text.PlumeSaved, tally.Lifted, ui.Ink)
	if d.flight.Award.Medal != progress.Gold {
		speed(text.SpentSlow, tally.Crept, ui.Ink)
	}
	return list
}

// tip returns the one thing to do differently, if there is any.
func (d *display) tip(v scene.View) text.Phrase {
	outcome := d.lander.Outcome
	switch {
	case outcome == descent.Lost, d.flight.Award.Medal == progress.Gold:
		return text.Phrase{}
	case outcome != descent.Landed && d.lander.Fuel == 0:
		return text.TipDry
	case outcome == descent.Toppled:
		return text.TipUpright
	case outcome == descent.TooFast && !d.hitWall() && d.flight.Tally.Crept > 0:
		return text.TipKeepSlow
	case outcome == descent.TooFast && !d.hitWall():
		return text.TipSooner
	case outcome != descent.Landed:
		return text.TipGround
	case v.Stakes != nil:
		return text.Phrase{}
	case !d.lander.Arrived() && d.flight.Assist() != nil:
		return text.TipAssist
	case !d.lander.Arrived() && d.windy():
		return text.TipAimInGale
	case !d.lander.Arrived():
		return text.TipAim
	}
	over := d.lander.Used() - d.flight.Bar().Gold
	switch {
	case over <= 0:
		return text.TipUnaided
	case over < d.flight.Tally.Crept && over < d.flight.Bar().Par/4:
		return text.TipLater
	}
	return d.record.BoldWay
}

// hitWall reports whether the descent ended against the side or the roof of something, where no braking helps.
func (d *display) hitWall() bool { return d.lander.Climb > -d.site.Limit()/2 }

// drawDebrief says where the fuel went, and what to do better.
func (d *display) drawDebrief(v scene.View) {
	const pitch = 26
	var room [7]finding
	list := d.findings(v, room[:0])
	tip, style := v.Printer.Say(d.tip(v)), ui.Caption().In(ui.Prize.Solid())
	height := float64(len(list)) * pitch
	if tip != "" {
		height += v.Canvas.ParagraphHeight(tip, asideWidth-2*ui.Padding, style) + 6
	}
	if height == 0 {
		return
	}
	opacity := v.Canvas.Opacity
	v.Canvas.Opacity *= gfx.Ramp(float64(d.phaseTicks), settleTicks/2, settleTicks)
	plate := gfx.Box(ui.Margin, ui.Margin+62, asideWidth, height+ui.Padding) // in the sky, where it hides no landmark
	ui.Plate(v.Canvas, plate)
	next := gfx.Pt(plate.X+ui.Padding, plate.Y+ui.Padding/2+pitch/2)
	for _, f := range list {
		v.Canvas.Text(v.Printer.Say(f.label), next, ui.Caption().In(f.ink.Alpha(0.8)))
		v.Canvas.Text(f.figure, gfx.Pt(plate.Right()-ui.Padding, next.Y), ui.Body().In(f.ink.Solid()).Tabular().Aligned(gfx.Right))
		next.Y += pitch
	}
	v.Canvas.Paragraph(tip, next, asideWidth-2*ui.Padding, style)
	v.Canvas.Opacity = opacity
}
