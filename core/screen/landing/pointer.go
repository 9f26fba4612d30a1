package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/screen/scene"
)

// pointsAtSky reports whether the player steers by the pointer. A press that began on a button never does.
func (s *Scene) pointsAtSky(t scene.Tick) bool {
	if t.Controls.Pressed(input.Click) {
		y := t.Controls.Mouse.Y
		s.pointed = y > scene.Corner(t.Screen, 0).Bottom() && y < scene.Console(t.Screen).Y
	}
	s.pointed = s.pointed && t.Controls.Held(input.Click)
	return s.pointed
}

// turnTowards returns the turn that brings the lander's nose round to the pointer, no faster than the keys would.
func (s *Scene) turnTowards(t scene.Tick) int8 {
	w := s.worldIn(scene.View{Screen: t.Screen, Calm: t.Calm, Blend: 1})
	craft := w.craft()
	way := t.Controls.Mouse.Sub(craft.At)
	leftward := exact.Wrap(craft.Heading - way.Angle())
	switch {
	case way.Len() < craft.Size/2, math.Abs(leftward) < s.site.TurnRate/s.site.TickRate:
		return 0
	case leftward > 0:
		return 1
	}
	return -1
}
