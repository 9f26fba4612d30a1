package starmap

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/chapters"
	"outbound/core/content/logbook"
	"outbound/core/content/text"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// DrawLabels names the legs and landings of the chapter on the screen, each with its medal,
// and rules the sky with the landing's distance.
func (f *Frame) DrawLabels() {
	for i := range f.Chart.stops {
		s := &f.Chart.stops[i]
		f.Canvas.Opacity = f.near(s)
		if f.Canvas.Opacity == 0 || !f.shows(s) {
			continue
		}
		if s.Optional && s.Aboard() && f.Flown == 0 { // the pull-back has no room for it
			f.labelRow(s)
		}
		if !s.open {
			continue
		}
		if s.Board != nil {
			f.labelBoard(s)
			continue
		}
		if s.Simulation != nil {
			f.labelSimulation(s)
			continue
		}
		at := f.At(s.at).Add(gfx.Pt(0, stopRadius+22))
		if s.Optional { // its way comes from below
			at = f.At(s.at).Add(gfx.Pt(0, -stopRadius-34))
		}
		name, style := f.Printer.Say(s.Name), ui.Caption().In(ui.Ink.Solid()).Aligned(gfx.Centre)
		half := f.Canvas.Measure(name, style) / 2
		overhang := exact.Clamp(at.X+half+ui.Margin-f.Screen.W, 0, half)
		f.Canvas.Text(name, at.Sub(gfx.Pt(overhang, 0)), style)
		if s.record.Cleared() {
			ui.Medal(f.Canvas, at.Add(gfx.Pt(0, 17)), 4.5, s.record.Best.Medal)
		}
		if s.Landing != nil {
			f.drawDistance(s)
		}
	}
	f.Canvas.Opacity = 1
}

// labelRow names a row of optional boards or simulations at its first, even before it opens.
func (f *Frame) labelRow(s *stop) {
	name, first := text.OptionalSimulators, 1
	if s.Board != nil {
		name, first = text.OptionalBoards, chapters.PathBoards
	}
	if s.Place == first {
		f.Canvas.Text(f.Printer.Say(name), f.At(s.at).Add(gfx.Pt(-stopRadius, -stopRadius-18)), ui.Caption())
	}
}

// labelBoard names the boards on the path, at the middle one.
func (f *Frame) labelBoard(s *stop) {
	if s.Place == chapters.PathBoards/2 {
		f.Canvas.Text(f.Printer.Say(text.RepairSet, f.Printer.Count(s.Chapter.Number)), f.At(s.at).Add(gfx.Pt(0, -stopRadius-20)), ui.Caption().In(ui.Ink.Solid()).Aligned(gfx.Centre))
	}
}

// labelSimulation names those on the path, and gives each its medal.
func (f *Frame) labelSimulation(s *stop) {
	at := f.At(s.at).Add(gfx.Pt(0, stopRadius+14))
	if !s.Optional {
		at.Y += 8
		f.Canvas.Text(f.Printer.Say(text.Simulator), at, ui.Caption().In(ui.Ink.Solid()).Aligned(gfx.Centre))
		at.Y += 17
	}
	if s.record.Cleared() {
		ui.Medal(f.Canvas, at, 4.5, s.record.Best.Medal)
	}
}

// drawDistance draws an arc round Earth through a stop, and says how far out that is.
func (f *Frame) drawDistance(s *stop) {
	const halfHeight, halfGap = 180, 62
	gapY := f.At(s.at).Y + 10 // the arc breaks for the stop, its name and its medal
	entry, _ := logbook.Of(s.ID)
	radius := f.At(s.at).Sub(f.Earth).Len()
	half := math.Asin(min(halfHeight/radius, 0.85))
	for along := -1.0; along <= 1; along += 0.0625 {
		at := f.Earth.Add(exact.Polar(radius, half*along))
		shown := exact.Clamp((math.Abs(at.Y-gapY)-halfGap)/20, 0, 1)
		f.Canvas.To(at, 1, ui.Accent.Alpha(0.35*shown*(1-0.8*along*along)))
	}
	f.Canvas.Stroke()
	top := f.Earth.Add(exact.Polar(radius, -half))
	f.Canvas.Text(f.Printer.LightTime(entry.Distance), top.Add(gfx.Pt(0, -12)), ui.Caption().Aligned(gfx.Centre))
}
