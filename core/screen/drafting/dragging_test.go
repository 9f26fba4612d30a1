package drafting

import (
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/flight/sketch"
	"outbound/core/player/editor"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

func TestWhatIsDraggedEndsUnderTheMouseAndOneUndoTakesItBack(t *testing.T) {
	var draft progress.LegDraft
	editor.NewLeg(&draft)
	draft.Text = strings.Replace(draft.Text, "flight", "wait from 200 by 20 notches 2\nflight", 1) // the chart is not at time 0
	start := draft.Text
	s := New(Setup{Editor: editor.NewLeg(&draft), Shelf: editor.MemoryShelf{}, Notify: func(message text.Phrase) { t.Error(message.En) }})
	var devices ui.Devices
	var mix sound.Mix
	var before input.Keys
	controls := ui.NewControls(&devices, &mix)
	tick := func(held input.Keys, mouse gfx.Point) {
		devices.Update(input.State{Width: gfx.DesignWidth, Height: gfx.DesignHeight, Mouse: mouse, Held: held, Pressed: held &^ before})
		before = held
		controls.Begin()
		s.Step(scene.Tick{Controls: controls, Screen: controls.Screen, Printer: new(text.Printer), Mix: &mix})
	}
	tick(0, gfx.Point{})
	world := s.camera.Shot(1).On(chartArea(controls.Screen).Centre())
	placeOf := func(which page) gfx.Point {
		return world.At(s.shown.RailAt(*railOn(s.shown, which), s.chartTime()).Pos)
	}

	for random := range exact.Rand(20) {
		which := [...]page{berthPage, bodyPage(1)}[random%2]
		to := world.At(exact.Polar(random.Range(0.3, 1), random.Range(-3, 3)))
		tick(input.Click, placeOf(which))
		if s.page != which || draft.Text != start {
			t.Fatalf("a click opens page %d, and leaves\n%s", s.page, draft.Text)
		}
		tick(input.Click, to.Add(gfx.Pt(30, 0)))
		tick(input.Click, to)
		tick(0, to)
		if miss := placeOf(which).Sub(to).Len(); miss > 6 || !sketch.IsFree(&s.shown.Leg, *railOn(s.shown, which)) {
			t.Errorf("it is %.0f from the mouse in\n%s", miss, draft.Text)
		}
		tick(input.Letter('Z'), to)
	}
}
