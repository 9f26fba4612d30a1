package drafting

import (
	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/flight/sketch"
	"outbound/core/player/editor"
	"outbound/core/screen/desk"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

func (s *Scene) stepAdding(t scene.Tick, place gfx.Rect) bool {
	add := ui.Button{
		Rect: place, Label: t.Printer.Say(text.AddBody), Keys: t.Controls.KeyOrPad(input.Letter('A'), input.PadRightTrigger),
		Disabled: len(s.shown.Bodies) == orbit.MaxBodies,
	}
	if !t.Controls.Button(add) {
		return false
	}
	s.Editor.EndStroke()
	sketch.AddBody(&s.copy.Leg)
	s.commitOrRefuse(t)
	return true
}

// stepDealing offers a new leg laid out at random, which is then tuned.
func (s *Scene) stepDealing(t scene.Tick, place gfx.Rect) bool {
	deal := ui.Button{
		Rect: place, Label: t.Printer.Say(text.DealSky), Keys: t.Controls.KeyOrPad(input.Letter('R'), 0),
		InMenu: s.onCommands, On: s.desk.Next == desk.Build,
	}
	if !t.Controls.Button(deal) {
		return false
	}
	random := exact.Rand(int(t.Controls.Now) + s.revision<<40)
	leg := editor.StarterLeg()
	sketch.Deal(leg, &random)
	if s.dealt == s.revision { // the last deal holds nothing of the player's, so it needs no file
		s.Editor.EndStroke()
		s.copy = leg
		s.commitAsItIs()
	} else if !s.Open(leg, "") {
		return false
	}
	s.dealt = s.revision
	s.solver.fitting = true
	return true
}
