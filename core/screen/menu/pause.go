package menu

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Pause lies over a stage that is standing still.
type Pause struct {
	Host   scene.Host
	Shares bool // the stage can be copied

	// Either may be unset, as while the player only watches.
	Retry     func()
	ExitLabel text.Phrase
	Exit      func()
}

func pauseCorner(screen gfx.Rect) gfx.Point { return screen.Centre().Add(gfx.Pt(-menuWidth/2, -120)) }

// Step runs the menu.
func (s *Pause) Step(t scene.Tick) {
	choices := list{t, pauseCorner(t.Screen)}
	resume := choices.item(text.Resume) || t.Controls.Pressed(input.Back)
	if s.Retry != nil && choices.item(text.Retry) {
		s.Retry()
		resume = true
	}
	if s.Exit != nil && choices.item(s.ExitLabel) {
		s.Exit()
	}
	if s.Shares {
		choices.shortcut(text.CopyStage, input.Copy)
	}
	if choices.item(text.Options) {
		s.Host.Cover(&options{host: s.Host, back: s})
	}
	if choices.item(text.ToTitle) {
		s.Host.Go(scene.Title.Place())
	}
	if choices.item(text.QuitGame) {
		s.Host.Quit()
	}
	if resume {
		s.Host.Cover(nil)
	}
}

// Draw dims the stage, and hides it behind the menu, where its labels would tangle with the choices.
func (*Pause) Draw(v scene.View) {
	v.Canvas.Cover(art.Void.Alpha(0.92))
	v.Canvas.Rect(gfx.Box(pauseCorner(v.Screen).X-ui.Margin, 0, menuWidth+2*ui.Margin, v.Screen.H), art.Void.Solid())
	v.Canvas.Text(v.Printer.Say(text.Paused), pauseCorner(v.Screen).Add(gfx.Pt(18, -42)), ui.Heading())
}
