package flight

import (
	"slices"

	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// unreachableRings returns, as bits, the rings that take a module which is not fitted.
func (s *Scene) unreachableRings() (rings uint8) {
	for n, needs := range s.Leg.Needs {
		if needs != 0 && campaign.Modules(needs)&s.Modules == 0 {
			rings |= 1 << n
		}
	}
	return rings
}

// drawModuleNotes says what the fitted modules do as a chapter opens, when corrections begin, and after a clear what a ring takes that needs one.
func (s *Scene) drawModuleNotes(v scene.View, y float64) (below float64) {
	note := func(words string) {
		y = v.Canvas.Paragraph(words, gfx.Pt(ui.Margin, y), bannerWidth, ui.Caption())
	}
	opensChapter := len(s.Chapter.Legs) > 0 && s.Chapter.Legs[0].ID == s.ID
	for n, effect := range text.ModuleEffects {
		module := campaign.Modules(1 << n)
		if opensChapter && s.attempt.Misses == 0 && s.Modules&module != 0 {
			note(v.Printer.Say(effect, module.Names(v.Printer)))
		}
		if s.attempt.EverCleared() && s.Modules&module != 0 && slices.Contains(s.Leg.Needs[:], int(module)) {
			note(v.Printer.Say(text.ModuleRings[n]))
		}
	}
	if s.lessons.has(correcting) && s.attempt.Misses > 0 { // the chapter's opening has enough to read
		note(v.Printer.Say(text.CorrectingHelp))
	}
	if s.unreachableRings() != 0 && s.attempt.EverCleared() { // until then the column says enough
		note(v.Printer.Say(text.UnreachableHelp))
	}
	return y
}
