package flight

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	confirmTicks = 4 * scene.TickRate // in which a second press reveals the map
	dotsForAMap  = 2                  // the player's own flights are plotted once there are this many
)

// reachMap is what is known of where the dials lead.
type reachMap struct {
	flown      []flown
	confirming int          // ticks left for the second press
	solved     *solve.Reach // nil unless the solver's map is open
	slice      slice        // that it was solved for
}

// flown is a flight without corrections that ran to its end.
type flown struct {
	aim    orbit.Aim
	result solve.Result
}

// slice is the settings that one map shows: every notch of two dials, with the rest held.
type slice struct {
	arrowDials
	held orbit.Aim
}

func sliceThrough(aim orbit.Aim, axes arrowDials) slice {
	aim[axes.across] = 0
	aim[axes.up] = 0
	return slice{axes, aim}
}

func (r *reachMap) note(plan orbit.Plan, track *orbit.Track) {
	if len(plan.Corrections) == 0 {
		r.flown = append(r.flown, flown{plan.Aim, solve.ResultOf(&track.Flight)})
	}
}

func (r *reachMap) solve(sky *orbit.Sky, through slice) {
	r.solved = solve.NewReach(sky, through.held, through.across, through.up)
	r.slice = through
}

// clears reports whether the solver's map shows that an aim on it arrives.
func (r *reachMap) clears(aim orbit.Aim) bool {
	if r.solved == nil {
		return false
	}
	result, _ := r.solved.At(aim[r.slice.across], aim[r.slice.up])
	return result.Outcome == orbit.Captured
}

// barren reports whether the solver has finished the map and found no clear on it.
func (r *reachMap) barren(sky *orbit.Sky) bool {
	if r.solved == nil || !r.solved.Done() {
		return false
	}
	for row := range sky.Dials[r.slice.up].Count {
		for column := range sky.Dials[r.slice.across].Count {
			if result, _ := r.solved.At(column, row); result.Outcome == orbit.Captured {
				return false
			}
		}
	}
	return true
}

func (s *Scene) mapIsFree() bool { return s.Homemade || s.attempt.ParKnown() }

// stepReach opens and closes the solver's map, which is only for a player who has tried. Where that costs the gold, it takes two presses.
func (s *Scene) stepReach(t scene.Tick) {
	r := &s.reach
	free := s.mapIsFree()
	earned := free || s.attempt.EverCleared() || s.attempt.Failures() >= StuckAfter
	if t.Stakes != nil || !earned {
		return
	}
	r.confirming = max(r.confirming-1, 0)
	label := text.Survey
	switch {
	case free:
		label = text.ReachMap
	case r.confirming > 0:
		label = text.SurveyConfirm
	}
	if t.Controls.Button(ui.Button{Rect: shelfPlace(t.Screen, 0), Label: t.Printer.Say(label), Keys: input.Survey, On: r.solved != nil || r.confirming > 0}) {
		switch {
		case r.solved != nil:
			r.solved = nil
		case free || r.confirming > 0:
			r.confirming = 0
			s.attempt.Reveal()
			r.solve(s.sky, sliceThrough(s.aim, s.arrows))
		default:
			r.confirming = confirmTicks
		}
	}
	if r.solved != nil {
		s.stepSolvedMap(t)
	}
}

func (s *Scene) stepSolvedMap(t scene.Tick) {
	if through := sliceThrough(s.aim, s.arrows); through != s.reach.slice {
		s.reach.solve(s.sky, through)
	}
	plot := plotPlace(t.Screen, t.Stakes != nil)
	if !t.Controls.Button(ui.Button{Rect: plot, Look: ui.Bare}) {
		return
	}
	aim := s.aim
	across, up := s.arrows.across, s.arrows.up
	aim[across] = s.column(notchAt(s.sky.Dials[across], (t.Controls.Mouse.X-plot.X)/plot.W))
	aim[up] = notchAt(s.sky.Dials[up], (plot.Bottom()-t.Controls.Mouse.Y)/plot.H)
	s.setAim(aim)
}

// notchAt returns the notch that lies a share of the way along a dial.
func notchAt(dial orbit.Dial, share float64) int {
	return min(max(int(share*float64(dial.Count)), 0), dial.Count-1)
}

// column turns a notch into a column of the map, or back. Direction rises to the left.
func (s *Scene) column(notch int) int {
	if s.arrows.across == orbit.Direction {
		return s.sky.Dials[orbit.Direction].Count - 1 - notch
	}
	return notch
}

func (s *Scene) cell(plot gfx.Rect, across, up int) gfx.Rect {
	w := plot.W / float64(s.sky.Dials[s.arrows.across].Count)
	h := plot.H / float64(s.sky.Dials[s.arrows.up].Count)
	return gfx.Box(plot.X+w*float64(s.column(across)), plot.Bottom()-h*float64(up+1), w, h)
}

// drawReach plots the two dials that have the arrow keys: the player's own flights, or on request the solver's.
func (s *Scene) drawReach(v scene.View) {
	if s.reach.solved == nil && len(s.reach.flown) < dotsForAMap {
		return
	}
	plot := plotPlace(v.Screen, v.Tank != nil)
	across, up := s.arrows.across, s.arrows.up
	v.Canvas.Gradient(plot, gfx.RGB(0x0a142c).Alpha(0.85), gfx.RGB(0x060b1a).Alpha(0.85))
	if s.reach.solved != nil {
		s.drawSolved(v, plot)
	}
	v.Canvas.Outline(plot, ui.Faint.Solid())
	axis := ui.Caption().In(ui.Ink.Alpha(0.7))
	if s.sky.Dials[up].Turns() {
		v.Canvas.Text(s.dialName(v.Printer, up), gfx.Pt(plot.X, plot.Y-11), axis)
	}
	if s.sky.Dials[across].Turns() {
		v.Canvas.Text(s.dialName(v.Printer, across), gfx.Pt(plot.Right(), plot.Bottom()+11), axis.Aligned(gfx.Right))
	}
	title := gfx.Pt(plot.X, plot.Y-32)
	if s.sky.Dials[orbit.Wait].Turns() {
		s.drawTimesTried(v, title)
		title.Y -= 21
	}
	if s.reach.solved == nil {
		v.Canvas.Text(v.Printer.Say(text.OwnFlights), title, ui.Caption().In(ui.Ink.Solid()))
	}

	aimed := s.cell(plot, s.aim[across], s.aim[up]).Centre()
	v.Canvas.Rect(gfx.Box(plot.X, aimed.Y-0.5, plot.W, 1), ui.Ink.Alpha(0.3))
	v.Canvas.Rect(gfx.Box(aimed.X-0.5, plot.Y, 1, plot.H), ui.Ink.Alpha(0.3))
	if s.reach.solved == nil { // on the solver's map, marks and a dark rim would hide the green cells
		s.drawTried(v, plot)
		v.Canvas.Ring(aimed, 5.5, 3, ui.Ground.Solid())
	}
	cursor := ui.Ink
	if s.reach.clears(s.aim) {
		cursor = ui.Good
	}
	v.Canvas.Ring(aimed, 5.5, 1.3, cursor.Solid())
}

func (s *Scene) drawTried(v scene.View, plot gfx.Rect) {
	across, up := s.arrows.across, s.arrows.up
	for _, tried := range s.reach.flown {
		at := s.cell(plot, tried.aim[across], tried.aim[up]).Centre()
		colour := tried.colour()
		switch {
		case sliceThrough(tried.aim, s.arrows) != sliceThrough(s.aim, s.arrows):
			v.Canvas.Ring(at, 2.5, 1, colour)
		case tried.result.Outcome == orbit.Captured:
			v.Canvas.Disc(at, 6, ui.Ground.Solid())
			ui.Mark(v.Canvas, at, 4, true)
		default:
			v.Canvas.Disc(at, 4, ui.Ground.Solid())
			v.Canvas.Disc(at, 3, colour)
		}
	}
}

// drawTimesTried plots the player's flights along the ignition time, which is never an axis of the map.
func (s *Scene) drawTimesTried(v scene.View, left gfx.Point) {
	const inset = 10
	from := left.X + v.Canvas.Text(v.Printer.Say(text.IgnitionTime), left, ui.Caption().In(ui.Ink.Alpha(0.7))) + inset
	width := left.X + sideWidth - inset/2 - from
	place := func(aim orbit.Aim) gfx.Point {
		return gfx.Pt(from+width*float64(aim[orbit.Wait])/float64(s.sky.Dials[orbit.Wait].Count-1), left.Y)
	}
	v.Canvas.Rect(gfx.Box(from, left.Y-0.5, width, 1), ui.Ink.Alpha(0.3))
	for _, tried := range s.reach.flown {
		v.Canvas.Disc(place(tried.aim), 3, tried.colour())
	}
	v.Canvas.Ring(place(s.aim), 5.5, 1.3, ui.Ink.Solid())
}

func (f flown) colour() gfx.Colour { return nearness(f.result).Mix(ui.Ink.Solid(), 0.25) }

func (s *Scene) drawSolved(v scene.View, plot gfx.Rect) {
	for up := range s.sky.Dials[s.arrows.up].Count {
		for across := range s.sky.Dials[s.arrows.across].Count {
			if result, known := s.reach.solved.At(across, up); known {
				v.Canvas.Rect(s.cell(plot, across, up), nearness(result))
			}
		}
	}
}

// nearness is green for a clear, and otherwise a blue that fades with distance.
// The blue stays well below the green in brightness.
func nearness(result solve.Result) gfx.Colour {
	if result.Outcome == orbit.Captured {
		return ui.Good.Solid()
	}
	return gfx.RGB(0x0a1226).Solid().Mix(gfx.RGB(0x4d86e8).Solid(), 1/max(result.Nearest, 1))
}
