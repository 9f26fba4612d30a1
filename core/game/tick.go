package game

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/screen/scene"
	"outbound/core/view/ui"
)

func (g *Game) tick(in input.State) {
	g.readDevices(in)
	g.output.Sound.Engine = 0
	g.notice.step(g.screens.changing())
	g.screens.fade()
	if in.Unfocused || g.screens.changing() {
		g.devices.Release()
	}
	// Only the moment counts: a file dragged in opens while another window has the focus.
	lostFocus := in.Unfocused && !g.unfocused
	g.unfocused = in.Unfocused
	g.stepForemost(lostFocus)
	g.useClipboard(g.devices.Shortcut)
}

// stepForemost steps the screen in front. If that puts another in front, it is stepped
// too, with no keys, so that its buttons are there to be drawn.
func (g *Game) stepForemost(lostFocus bool) {
	s := &g.screens
	front := s.front
	front.Begin()
	g.stepText.Reset(g.progress.Language)
	t := scene.Tick{Controls: front, Screen: g.devices.Screen, Printer: &g.stepText, Mix: &g.output.Sound, Calm: g.progress.Calm, Stakes: s.visit.stakes}
	switch {
	case s.overlay != nil:
		s.overlay.Step(t)
	case g.interrupted(t, lostFocus) && !s.changing():
		s.cover(g.order.pause(s.visit))
	default:
		s.ticks++
		s.visit.scene.Step(t)
	}
	if s.front != front {
		g.stepForemost(false)
	}
}

// interrupted handles what takes the player out of a stage, and reports whether to pause.
func (g *Game) interrupted(t scene.Tick, lostFocus bool) bool {
	role := g.screens.visit.role
	switch role {
	case browsing:
		return false
	case idling:
		if t.Controls.Pressed(input.Anything) {
			g.order.Go(scene.Title.Place())
			t.Controls.Release()
		}
		return false
	}
	asked := t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Printer.Say(text.Menu), Keys: input.Pause})
	lostControl := lostFocus || t.Controls.PadLost
	return asked || lostControl && role == playing
}

// readDevices applies the player's bindings in stages only, so that menus always work alike.
func (g *Game) readDevices(in input.State) {
	g.devices.Keymap = input.Keymap{}
	if g.screens.overlay == nil && g.screens.visit.role != browsing {
		g.devices.Keymap = g.progress.Keymap
	}
	typist, ok := g.screens.foremost().(scene.Typist)
	g.devices.Typing = ok && typist.Types()
	if in.Pressed&input.F11 != 0 {
		g.progress.Fullscreen = !g.progress.Fullscreen
	}
	if in.Pressed&input.F2 != 0 {
		g.progress.SwitchLanguage()
	}
	in.Held &^= input.F11 | input.F2
	in.Pressed &^= input.F11 | input.F2
	g.devices.Update(in)
}
