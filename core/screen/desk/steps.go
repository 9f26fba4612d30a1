package desk

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Step is a thing to do on the way from a new draft to one that has been shared. The button for the next one is lit.
type Step int

// The steps. Each editor has its own words for Build and Mend.
const (
	Await Step = iota // the solver
	Build
	Mend
	Test
	Name
	Share
	Shared
)

// Onward returns the next step for a draft that the solver has passed. A gamepad cannot type a name.
func (d *Desk) Onward(t scene.Tick, tested bool) Step {
	switch {
	case d.copied > d.Editor.Filed().Revision:
		return Shared
	case !tested:
		return Test
	case d.Editor.Name() == "" && t.Controls.InHand != ui.Gamepad:
		return Name
	}
	return Share
}

// NoteCopy comes after every button that may ask for a copy.
func (d *Desk) NoteCopy(t scene.Tick) {
	if t.Controls.Shortcut == input.Copy {
		d.copied = d.Editor.Filed().Revision + 1
	}
}

// Advice words the next step, from Test on.
func (d *Desk) Advice(p *text.Printer) string {
	switch d.Next {
	case Test:
		return p.Say(text.NextTest, p.Say(d.TestLabel))
	case Name:
		return p.Say(text.NextName, p.Say(text.Rename))
	case Share:
		return p.Say(text.NextShare, p.Say(text.Copy))
	}
	return p.Say(text.AllShared)
}

// AdviceLeft is where the advice begins, clear of the heading.
const AdviceLeft = 300

// DrawAdvice writes along the top of the screen.
func DrawAdvice(v scene.View, words string) {
	const gap = 16
	corner := scene.Corner(v.Screen, 1)
	at := gfx.Pt(AdviceLeft, corner.Centre().Y)
	v.BackLine(at, v.Canvas.Measure(words, ui.Body()))
	v.Canvas.Paragraph(words, at, corner.X-gap-AdviceLeft, ui.Body().In(ui.Accent.Solid()))
}
