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
func (s *Scene) forecasts() bool { return s.preview.Forecast > 0 && s.showsOutlook() }

// labelMiss says where the plan leads, and how the latest flight failed.
func (s *Scene) labelMiss(c *chart.Chart, area gfx.Rect) {
	if s.showsOutlook() && s.phase != Flying {
		c.LabelCrashAhead(&s.preview, area)
		c.LabelOutlook(&s.preview, area)
	}
	if s.showsVerdict() {
		c.LabelCrash(s.latest, area)
		c.LabelCrux(s.latest, area)
	}
}

// avoidButtons keeps labels from under the buttons on the chart, which are drawn later.
func (s *Scene) avoidButtons(c *chart.Chart) {
	avoid := func(from gfx.Rect, right float64) {
		radius := from.H / 2
		for x := from.X + radius; x < right; x += radius {
			c.Canvas.Avoid(gfx.Pt(x, from.Centre().Y), radius)
		}
	}
	leftmost := scene.Corner(c.Screen, 1)
	if c.Stakes != nil {
		leftmost = scene.Corner(c.Screen, 2)
	}
	avoid(leftmost, termsPlace(c.Screen).X)
	if s.phase == Planning && s.switchesBurns() {
		place := switchPlace(c.Screen, c.Stakes != nil)
		avoid(place, place.Right())
	}
}

// drawLabels writes the most needed first, as a label that finds no room is left out.
func (s *Scene) drawLabels(c *chart.Chart) {
	if c.Overview() < 1 {
		return
	}
	area := labelArea(c.Screen)
	s.avoidButtons(c)
	planning := s.phase == Planning
	if planning || s.phase == Trimming {
		c.AvoidPath(&s.preview.Track, float64(s.preview.Step))
	}
	s.labelMiss(c, area)
	c.LabelGoals(s.flying(), area)
	if planning || s.phase == Trimming {
		c.LabelPasses(&s.preview, area)
	}
	if s.showsLead() {
		c.LabelLead(s.leadBody, area)
	}
	if flyBy, passes := s.plannedFlyBy(); passes && s.zoom == onFlyBy {
		c.LabelBodyAt(flyBy, area)
	}
	if planning {
		c.LabelSecondBurn(&s.preview, area)
	}
	if s.phase != Arrived || s.reviewSettled() {
		c.LabelBodies(area)
	}
	if s.phase == Lost || s.underWay() || s.reviewSettled() {
		c.AvoidPath(s.latest.Track, float64(s.latest.Step))
		c.LabelFlyBys(s.latest, c.Now, area)
	}
}
