package game

import (
	"cmp"

	"outbound/core/content/text"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// saving is how the client's writes stand.
type saving struct {
	pending bool
	trouble *text.Phrase // stays set until nothing is pending
}

// SetSaving tells the game, before an Advance, whether anything that it has asked to be
// stored is not yet on disk. Trouble says why, once that has lasted too long.
func (g *Game) SetSaving(pending bool, trouble *text.Phrase) {
	g.saving.pending = pending
	switch {
	case trouble != nil && trouble != g.saving.trouble:
		g.saving.trouble = trouble
		if !g.Quitting() { // that screen says it
			g.Notify(*trouble)
		}
	case !pending && g.saving.trouble != nil:
		g.saving.trouble = nil
		g.Notify(text.SavedAtLast)
	}
}

// InStage reports whether a stage is being played, or may be about to show: after a fade, or if the player does not quit after all.
func (g *Game) InStage() bool {
	return g.screens.visit.role == playing || g.screens.changing() || g.Quitting()
}

func (s *saving) cause() text.Phrase { return *cmp.Or(s.trouble, &text.SaveSlow) }

// draw marks every screen, in its bottom margin, for as long as there is trouble.
func (s *saving) draw(v scene.View) {
	if s.trouble == nil {
		return
	}
	const height, padding = 20, 10
	words, style := v.Printer.Say(text.NotSaved), ui.Caption().In(ui.Ground.Solid())
	width := v.Canvas.Measure(words, style) + 2*padding
	plate := gfx.Box(v.Screen.W-ui.Margin-width, v.Screen.H-(ui.Margin+height)/2, width, height)
	v.Canvas.Hide(plate, ui.Ink.Solid())
	v.Canvas.Text(words, plate.Centre(), style.Aligned(gfx.Centre))
}
