package game

import (
	"outbound/core/content/text"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Layout returns where the latest frame has its text and boxes.
func (g *Game) Layout() gfx.Layout { return g.Gallery.Layout }

// Draw returns the frame for a window of the given size in pixels, valid until the next call.
func (g *Game) Draw(width, height int) *gfx.Frame {
	if g.Gallery == nil {
		g.Gallery = art.NewGallery()
	}
	return g.Gallery.Paint(width, height, g.paint)
}

func (g *Game) paint() {
	s := &g.screens
	g.drawText.Reset(g.progress.Language)
	v := scene.View{
		Canvas: g.Gallery.Canvas, Gallery: g.Gallery, Screen: g.Gallery.Screen,
		Printer: &g.drawText, Prompts: &g.devices.Prompts, Calm: g.progress.Calm, Blend: g.clock.blend(),
		Stakes: s.visit.stakes, Tank: s.visit.tank,
	}
	if s.overlay != nil {
		v.Blend = 1
	}
	v.Clock = (float64(s.ticks) + v.Blend) / scene.TickRate
	s.visit.scene.Draw(v)
	s.visit.provenance.draw(v)
	s.visit.par.draw(v)
	if s.overlay != nil {
		s.overlay.Draw(v)
	}
	if s.visit.role == idling { // any key leaves, so no button would do what it says
		v.Canvas.Text(v.Printer.Say(v.Prompts.Wording(text.AnyKey, text.AnyKeyByMouse)), scene.Action(v.Screen, 0).At(1, 0.5), ui.Figure().Aligned(gfx.Right).In(ui.Accent.Solid()))
	} else {
		s.front.Draw(v.Canvas)
	}
	darkness := gfx.Ramp(float64(s.dark), 0, fadeTicks)
	v.Canvas.Rect(v.Screen, gfx.RGB(0).Alpha(darkness))
	g.saving.draw(v)
	g.notice.draw(v, s.visit.scene)
}
