package flight

import (
	"math"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// zoom is what the player has asked to see closely.
type zoom int

const (
	wholeChart zoom = iota
	onCrux          // or on the probe, when no finished flight is on show
	onFlyBy
)

func (s *Scene) stepCamera(t scene.Tick) {
	area := chartArea(t.Screen)
	if s.offerZoom(t) {
		s.zoom = s.nextZoom()
	}
	s.camera.Follow(s.goal(area, t.Calm), s.probe(s.playback.clock).Pos, t.Calm)
}

func (s *Scene) offerZoom(t scene.Tick) bool {
	button := ui.Button{Rect: scene.Corner(t.Screen, 1), Label: t.Printer.Say(text.ZoomIn), Keys: input.Zoom, On: s.zoom != wholeChart}
	correcting := s.phase == Trimming || s.phase == Flying && s.phaseTicks == 0
	button.Disabled = correcting && t.Controls.InHand == ui.Gamepad // whose B cancels the correction
	return t.Controls.Button(button)
}

// nextZoom goes from the whole chart to the miss, the fly-by and back, leaving out what is not there.
func (s *Scene) nextZoom() zoom {
	_, passes := s.plannedFlyBy()
	switch {
	case s.zoom == wholeChart && (s.showsVerdict() || !passes):
		return onCrux
	case s.zoom != onFlyBy && passes:
		return onFlyBy
	}
	return wholeChart
}

// plannedFlyBy returns the first fly-by of the preview, or else of the latest flight.
func (s *Scene) plannedFlyBy() (flyBy orbit.FlyBy, found bool) {
	switch {
	case s.phase != Planning:
	case len(s.preview.FlyBys) > 0:
		return s.preview.FlyBys[0], true
	case s.latest != nil && len(s.latest.FlyBys) > 0:
		return s.latest.FlyBys[0], true
	}
	return orbit.FlyBy{}, false
}

// goal is where the camera is heading.
func (s *Scene) goal(area gfx.Rect, calm bool) gfx.Shot {
	whole := chart.Whole(s.sky.Leg, area)
	probe := s.probe(s.playback.clock).Pos
	target := s.sky.BodyAt(s.sky.Target, s.playback.clock).Pos
	switch {
	case s.reviewing():
		return whole
	case s.phase == Arrived && !calm:
		if s.sky.Holds() {
			_, outer := s.sky.Band()
			return chart.Frame(target, outer/0.8, area)
		}
		return chart.Frame(target, s.sky.CaptureRadius/0.62, area)
	case s.zoom != wholeChart:
		return s.zoomedGoal(area)
	case s.phase != Planning && !calm && !s.sky.Holds():
		closing := gfx.Ramp(probe.Sub(target).Len()/s.sky.CaptureRadius, 5, 1)
		return gfx.Shot{Centre: whole.Centre.Lerp(probe, 0.15+0.35*closing+0.3*s.closing()), Zoom: whole.Zoom + math.Log(1.04+0.3*closing+0.7*s.closing())}
	}
	return whole
}

func (s *Scene) zoomedGoal(area gfx.Rect) gfx.Shot {
	usual := s.sky.ViewRadius / 3
	if flyBy, found := s.plannedFlyBy(); found && s.zoom == onFlyBy {
		body := s.sky.BodyAt(flyBy.Body, float64(flyBy.Step)).Pos
		return chart.Frame(body, max(usual*0.75, 1.5*flyBy.Distance), area)
	}
	if !s.showsVerdict() {
		return chart.Frame(s.probe(s.playback.clock).Pos, usual, area)
	}
	crux := s.latest.Mark
	probe := s.latest.At(crux.Moment).Pos
	switch {
	case s.latest.Crashed():
		return chart.Frame(s.latest.Pos, usual, area)
	case s.sky.Holds() && crux.Ring == nil:
		return chart.Frame(probe, usual, area)
	}
	return chart.Frame(probe.Lerp(s.sky.BodyAt(crux.Body, crux.Moment).Pos, 0.5), max(usual, 0.7*crux.Distance), area)
}
