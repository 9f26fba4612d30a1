package simulator

import (
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/screen/chart"
	"outbound/core/screen/flight"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Draw draws the screen.
func (s *Scene) Draw(v scene.View) { s.draw(v, false) }

func (s *Scene) draw(v scene.View, watched bool) {
	area := chartArea(v.Screen)
	c := s.chart.Chart(v, area)
	c.Aliases = &s.aliases
	world := s.Attempt.World
	unruled := c // the stars go by the target, and must not turn when a law moves it
	unruled.Leg = s.Attempt.Model.Leg
	unruled.DrawStars(s.Attempt.Stage.Chapter.Sky)
	fadeFromBoard(v, 240) // wide, or a nebula would end in a straight edge
	c.DrawBodies()
	s.drawMarks(&c)
	hasProbe := world.Count(laws.You) == 1
	if s.Phase() == flight.Planning && hasProbe {
		drawFan(&c)
	}
	s.chart.DrawFlight(&c, world.Count(laws.Win) == 1, hasProbe)

	s.drawBoard(v)
	shadeColumn(v)
	stage := &s.Attempt.Stage
	v.Banner(stage.Heading, stage.Name, s.nudge.Line, boardArea(v.Screen).W)
	s.chart.DrawTerms(&c, hasProbe)
	s.drawLaws(v)
	s.drawConsole(&c, watched)
	if s.Phase() == flight.Planning {
		s.drawFocus(v)
	}
	if !watched {
		s.drawAdvice(&c)
	}
	if hasProbe {
		s.chart.LabelMiss(&c, area)
	}
	s.labelBodies(&c, area)
	s.drawForces(&c, area)
}

// drawBoard hides the sky on the board's side, and dims the board while the chart has the keys.
func (s *Scene) drawBoard(v scene.View) {
	side, dark := boardSide(v.Screen), art.Void.Solid()
	v.Canvas.Rect(side, dark)
	fadeFromBoard(v, 26)
	s.board.DrawAlone(v, side, dark)
	if move, ok := s.Hinted(); ok {
		s.board.Suggest(v, move)
	}
	v.Canvas.Rect(side, art.Void.Alpha(0.18*s.shade))
}

// fadeFromBoard darkens what has been drawn, less and less for some width beyond the board's side.
func fadeFromBoard(v scene.View, width float64) {
	side := boardSide(v.Screen)
	v.Canvas.Band([2]gfx.Point{side.At(1, 0), side.At(1, 1)}, art.Void.Solid(), [2]gfx.Point{{X: side.W + width}, {X: side.W + width, Y: side.H}}, gfx.Colour{})
}

// shadeColumn keeps paths and bodies from showing through the terms and the laws.
func shadeColumn(v scene.View) {
	const fade, seam = 26, 1 // the two shades overlap, or a bright line shows between them
	left, dark := lawsArea(v.Screen).X-gap/2, art.Void.Alpha(0.94)
	side := gfx.Box(left, 0, v.Screen.W-left, v.Screen.H)
	v.Canvas.Rect(side, dark)
	v.Canvas.Band([2]gfx.Point{{X: left + seam}, {X: left + seam, Y: side.H}}, dark, [2]gfx.Point{{X: left - fade}, {X: left - fade, Y: side.H}}, gfx.Colour{})
}

func (s *Scene) drawConsole(c *chart.Chart, watched bool) {
	if s.aiming || watched {
		s.chart.DrawConsole(c, watched)
	} else {
		ui.Plate(c.Canvas, scene.Console(c.Screen))
	}
}

// drawFocus brackets whichever of the board and the chart has the keys. The brackets slide between them.
func (s *Scene) drawFocus(v scene.View) {
	const arm = 22
	board, sky := s.board.Plate(v.Blend).Inset(-12), chartArea(v.Screen)
	if v.Tank != nil { // its plate reaches into the chart's lower corner
		sky.H -= scene.TankHeight + gap - adviceRoom
	}
	for corner := range 4 {
		x, y := float64(corner%2), float64(corner/2)
		at := board.At(x, y).Lerp(sky.At(x, y), s.shade)
		v.Canvas.Polyline(2.5, ui.Ink.Solid(), at.Add(gfx.Pt(arm*(1-2*x), 0)), at, at.Add(gfx.Pt(0, arm*(1-2*y))))
	}
	if s.aiming {
		v.Canvas.Text(v.Printer.Say(text.KeysOnChart), sky.At(0, 0).Add(gfx.Pt(arm+8, 0)), ui.Caption().In(ui.Ink.Solid()))
	}
}
