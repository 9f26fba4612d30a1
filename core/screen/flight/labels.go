package flight

import (
	"outbound/core/flight/orbit"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

func (s *Scene) showsLead() bool {
	return s.phase == Planning && s.sky.Dials[orbit.Wait].Turns() && s.zoom == wholeChart
}

// reaimed reports whether a dial has moved since the latest flight.
func (s *Scene) reaimed() bool { return s.aim != s.attempt.Plan.Aim }

// previewWasFlown reports whether the chart shows how the planned flight ends.
func (s *Scene) previewWasFlown() bool { return s.showsVerdict() && !s.reaimed() }

// forecasts reports whether the preview has an arrival speed to give that the latest flight has not.
func (s *Scene) forecasts() bool {
	return s.preview.Forecast > 0 && (s.phase == Trimming || s.phase == Planning && !s.previewWasFlown())
}

// labelMiss says what the preview will hit or how fast it will arrive, and how the latest flight failed.
func (s *Scene) labelMiss(c *chart.Chart, area gfx.Rect) {
	if s.phase == Planning || s.phase == Trimming {
		c.LabelCrashAhead(&s.preview, area)
	}
	if s.phase == Trimming || s.phase == Planning && !s.previewWasFlown() {
		c.LabelWide(&s.preview, area)
	}
	if s.forecasts() {
		c.LabelForecast(&s.preview, area)
		return // a plan that reaches the target has left the miss behind
	}
	if !s.showsVerdict() {
		return
	}
	if !s.crashSuperseded() {
		c.LabelCrash(s.latest, area)
	}
	c.LabelCrux(s.latest, area)
}

// avoidCornerButtons keeps labels from under the buttons at the top, which are drawn later.
func avoidCornerButtons(c *chart.Chart) {
	leftmost := scene.Corner(c.Screen, 1)
	if c.Stakes != nil {
		leftmost = scene.Corner(c.Screen, 2)
	}
	radius := leftmost.H / 2
	for x := leftmost.X + radius; x < termsPlace(c.Screen).X; x += radius {
		c.Canvas.Avoid(gfx.Pt(x, leftmost.Centre().Y), radius)
	}
}

// drawLabels writes the most needed first, as a label that finds no room is left out.
func (s *Scene) drawLabels(c *chart.Chart) {
	if c.Overview() < 1 {
		return
	}
	area := labelArea(c.Screen)
	avoidCornerButtons(c)
	planning := s.phase == Planning
	if planning {
		c.AvoidPath(&s.preview.Track, float64(s.preview.Step))
	}
	c.LabelGoals(s.flying(), area)
	s.labelMiss(c, area)
	described := false
	if planning || s.phase == Trimming {
		described = c.LabelPasses(&s.preview, area)
	}
	if s.showsLead() {
		c.LabelLead(s.leadBody, area)
	}
	flyBy, passes := s.plannedFlyBy()
	onPass := passes && s.zoom == onFlyBy
	if onPass {
		c.LabelBodyAt(flyBy, area)
	}
	if planning {
		c.LabelSecondBurn(&s.preview, area)
	}
	if s.phase != Arrived || s.reviewSettled() {
		c.LabelBodies(area)
	}
	if planning && !s.previewWasFlown() {
		c.LabelOnward(&s.preview, area)
	}
	// Pairing the target's dots is no help on the way to a fly-by, or once the flight's own miss is shown.
	direct := planning && s.via() < 0
	arrowsShown := s.showsVerdict() && s.latest.Failure == orbit.TooFast
	if direct && !s.previewWasFlown() && !arrowsShown {
		c.LabelBeats(&s.preview, area)
	}
	switch {
	case s.showsVerdict():
		c.AvoidPath(s.latest.Track, s.latest.Mark.Moment)
		if !planning { // or else they would be taken for the new plan's
			c.LabelFlyBys(s.latest, float64(s.latest.Step), area)
		}
		if !s.reaimed() {
			c.LabelGoalThen(s.latest, area)
		}
	case s.underWay() || s.reviewSettled():
		c.AvoidPath(s.latest.Track, float64(s.latest.Step))
		c.LabelFlyBys(s.latest, c.Now, area)
	}
	busy := onPass || described || s.forecasts() || s.showsVerdict() || s.sky.HasSecondBurn() || s.preview.Crashes()
	if direct && !busy {
		c.LabelBodyAhead(&s.preview, area)
	}
}
