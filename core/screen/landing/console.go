package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/landing/descent"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// drawRules fills the console before the descent starts.
func (d *display) drawRules(v scene.View) {
	first := scene.Column(v.Screen, 0)
	v.Canvas.Text(v.Printer.Say(text.DescendRules, v.Printer.Fixed(d.site.Limit(), 1), v.Printer.Fixed(d.site.MaxTilt/exact.Degree, 0)), first.Add(gfx.Pt(0, 1)), ui.Figure())
	key := v.Prompts.Prompt
	controls := v.Printer.Say(v.Prompts.Wording(text.DescendKeys, text.DescendByMouse), key(input.Left), key(input.Right), key(input.Thrust))
	aim := text.AimByPin
	if d.windy() {
		aim = text.AimByPath
	}
	v.Canvas.Text(v.Printer.Join(controls, " ", v.Printer.Say(aim)), first.Add(gfx.Pt(0, 29)), ui.Body().In(ui.Ink.Alpha(0.8)))
	help := v.Printer.Say(text.AidHelp)
	switch {
	case v.Stakes != nil:
		help = v.Stakes.LandingTerms(v.Printer, d.site.Limit())
	case d.teaches():
		help = v.Printer.Say(text.MedalHelp)
	}
	v.Canvas.Text(help, first.Add(gfx.Pt(0, 52)), ui.Caption())
}

// drawVerdict says how the descent ended.
func (d *display) drawVerdict(v scene.View) {
	words, note := v.Printer.Say(text.Descents[d.lander.Outcome]), ""
	landed := d.lander.Outcome == descent.Landed
	const blameSeconds = 3
	blown := d.blownBy != nil && d.lander.Seconds()-d.blownAt < blameSeconds
	switch {
	case d.lander.Arrived():
		words = v.Printer.Say(text.Arrived)
		if d.flight.Aided() {
			note = v.Printer.Say(text.WithAid)
		}
	case landed && d.goal.named:
		note = v.Printer.Say(text.AwayBy, v.Printer.Fixed(math.Abs(d.toGoal(d.lander.BodyAngle())), 0))
	case d.sank():
		words = v.Printer.Say(text.Sank)
	case !landed && blown && d.blownBy.IsGeyser():
		note = v.Printer.Say(text.ByGeyser)
	case !landed && blown && -d.lander.Climb <= d.site.Limit(): // a gust does not make a fall too fast
		note = v.Printer.Say(text.ByGust)
	}
	drawJudgement(v, words, note, landed)
}

func drawJudgement(v scene.View, words, note string, good bool) {
	at := scene.Column(v.Screen, 0).Add(gfx.Pt(0, 24))
	if note != "" {
		at.Y -= 12
		v.Canvas.Text(note, at.Add(gfx.Pt(0, 27)), ui.Caption())
	}
	ui.Judgement(v.Canvas, words, at, ui.Figure(), good)
}

func (d *display) drawAward(v scene.View) {
	ui.Stat(v.Canvas, scene.Column(v.Screen, 1), v.Printer.Say(text.Touchdown), mps(v, d.lander.Speed()))
	v.Award(2, d.flight.Award, d.flight.Bar())
}

// drawContact gives the figures at the moment of contact, if there was one.
func (d *display) drawContact(v scene.View) {
	if d.lander.Outcome == descent.Lost {
		return
	}
	ui.Stat(v.Canvas, scene.Column(v.Screen, 2), v.Printer.Say(text.Touchdown), mps(v, d.lander.Speed()))
	ui.Stat(v.Canvas, scene.Column(v.Screen, 3), v.Printer.Say(text.TouchLimit), mps(v, d.site.Limit()))
	ui.Stat(v.Canvas, scene.Column(v.Screen, 4), v.Printer.Say(text.Tilt), v.Printer.Quantity(math.Abs(d.lander.Tilt)/exact.Degree, 0, "°"))
}
