package drafting

import (
	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/flight/sketch"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

// drag is the body or probe under the mouse, and a click on it that is still held.
type drag struct {
	over, held bool
	page       page
	from       gfx.Point // where the click began
	moved      bool      // far enough not to be a mere click
}

// chartTime is the step that the chart shows.
func (s *Scene) chartTime() float64 { return float64(s.shown.IgnitionStep(s.shown.Opening)) }

// railOn returns the rail of a body's page, or the berth's.
func railOn(leg *legfile.Leg, which page) *orbit.Rail {
	if body, ok := which.body(); ok {
		return &leg.Bodies[body].Rail
	}
	return &leg.Berth
}

// middleOf returns where the middle of a rail is on the chart.
func (s *Scene) middleOf(rail orbit.Rail) exact.Vec {
	if rail.Parent == orbit.Origin {
		return exact.Vec{}
	}
	return s.shown.BodyAt(rail.Parent, s.chartTime()).Pos
}

// pointedAt returns the page of the nearest thing under the mouse.
func (s *Scene) pointedAt(world *gfx.View, mouse gfx.Point) (found page, ok bool) {
	const leastReach = 24
	nearest := 0.0
	for which := berthPage; which <= s.lastPage(); which++ {
		reach := float64(leastReach)
		if body, isBody := which.body(); isBody {
			reach = max(reach, s.shown.Bodies[body].Radius*world.Scale)
		}
		away := world.At(s.shown.RailAt(*railOn(s.shown, which), s.chartTime()).Pos).Sub(mouse).Len()
		if away < reach && (!ok || away < nearest) {
			found, nearest, ok = which, away, true
		}
	}
	return found, ok
}

// stepDragging opens the page of what is clicked on the chart, and moves it with the mouse.
func (s *Scene) stepDragging(t scene.Tick) {
	const slack = 4
	area, mouse := chartArea(t.Screen), t.Controls.Mouse
	world := s.camera.Shot(1).On(area.Centre())
	if !s.drag.held {
		s.drag = drag{from: mouse}
		s.drag.page, s.drag.over = s.pointedAt(&world, mouse)
		s.drag.over = s.drag.over && area.Contains(mouse)
	}
	if s.drag.over && t.Controls.Pressed(input.Click) {
		s.drag.held = true
		s.turnTo(s.drag.page)
		t.Controls.Play(sound.Press)
	}
	s.drag.held = s.drag.held && t.Controls.Held(input.Click) && s.drag.page == s.page
	s.drag.moved = s.drag.moved || mouse.Sub(s.drag.from).Len() > slack
	if !s.drag.held || !s.drag.moved {
		return
	}
	inside := gfx.Pt(exact.Clamp(mouse.X, area.X, area.Right()), exact.Clamp(mouse.Y, area.Y, area.Bottom()))
	offset := inside.Sub(area.Centre()).Scale(1 / world.Scale)
	s.moveTo(t, world.Centre.Add(exact.Vec{X: offset.X, Y: -offset.Y}))
}

// moveTo changes the open page's rail so that it passes through a place now. What stands at the origin stays there.
func (s *Scene) moveTo(t scene.Tick, place exact.Vec) {
	rail, before := railOn(s.copy, s.page), *railOn(s.shown, s.page)
	if before.Radius == 0 {
		return
	}
	offset := place.Sub(s.middleOf(before))
	rail.Radius = max(even(railStep, legfile.Lengths).nearest(offset.Len()), railStep)
	sketch.Settle(s.copy, s.shown) // the rate may follow the radius
	rail.Phase = angles().nearest(offset.Angle() - rail.Rate*s.shown.Dt*s.chartTime())
	if *rail != before && !s.commitAsItIs() {
		t.Controls.PlayOncePerPress(sound.Refuse)
	}
}
