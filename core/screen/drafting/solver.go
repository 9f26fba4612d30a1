package drafting

import (
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/flight/rating"
	"outbound/core/flight/sketch"
	"outbound/core/screen/desk"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// solver rates the draft in the background, and on request looks for a fair place for its target.
type solver struct {
	rated   string // the text of the rated leg, without its words
	rating  *rating.Rating
	par     *orbit.Track // nil until the rating has one
	tested  bool         // the maker has gone to fly it
	fitting bool
	fit     *rating.Fit // begins once the rating is done
	waiting errands     // are dropped if the fit is given up
}

// follow starts again, unless only the leg's words have changed.
func (s *solver) follow(leg *legfile.Leg) {
	flown := legfile.Leg{Leg: leg.Leg, Laws: leg.Laws}
	if rated := string(legfile.Format(&flown)); rated != s.rated {
		*s = solver{rated: rated, rating: rating.New(&flown)}
	}
}

func (s *solver) toggleFit() {
	s.fitting = !s.fitting
	s.fit = nil
	s.waiting = errands{}
}

// endFit lets go what has waited for it.
func (s *Scene) endFit() {
	s.due = s.solver.waiting
	s.solver.toggleFit()
}

// Rating returns the solver's word on the draft, which may not be done.
func (s *Scene) Rating() *rating.Rating { return s.solver.rating }

// Fitting reports whether a place for the target is being looked for.
func (s *Scene) Fitting() bool { return s.solver.fitting }

// Work runs the solver.
func (s *Scene) Work(ticks float64) {
	if s.solver.fit != nil {
		s.solver.fit.Work(ticks)
	} else {
		s.solver.rating.Work(ticks)
	}
}

// stepSolver takes in what Work has found.
func (s *Scene) stepSolver(t scene.Tick) {
	solver := &s.solver
	rated := solver.rating
	if !rated.Done() {
		return
	}
	if solver.par == nil && rated.Clear > 0 {
		solver.par = new(orbit.Track)
		solver.par.Fly(orbit.NewSky(rated.Flown), orbit.Plan{Aim: rated.Par})
	}
	switch {
	case !solver.fitting:
	case rated.Verdict == rating.Fair:
		if s.dealt != s.revision {
			s.Notify(text.AlreadyFair)
		}
		s.endFit()
	case solver.fit == nil:
		solver.fit = rating.NewFit(rated)
	case !solver.fit.Done():
	case solver.fit.Result == nil:
		s.Notify(text.NoFairPlace)
		t.Controls.Play(sound.Refuse)
		s.endFit()
	default:
		before, wasDealt := s.shown, s.dealt == s.revision
		s.copy.Leg = sketch.Clone(solver.fit.Result).Leg
		s.endFit()
		s.Editor.EndStroke()
		switch accepted := s.commitAsItIs(); {
		case wasDealt:
			s.dealt = s.revision
		case accepted:
			s.beforeFit = before
		}
		s.Editor.EndStroke()
		t.Controls.Play(sound.Medal)
	}
}

// drawVerdict writes at the left of the console.
func (s *Scene) drawVerdict(v scene.View) {
	const pitch = 21
	rated := s.solver.rating
	at := scene.Console(v.Screen).Inset(ui.Padding).At(0, 0).Add(gfx.Pt(0, 10))
	room := desk.Left(v.Screen) - at.X
	switch {
	case rated.Done() && s.solver.fitting:
		ui.Busy(v.Canvas, v.Printer.Say(text.Fitting), at, v.Clock)
		return
	case !rated.Done() && s.shown.Laws != nil:
		ui.Busy(v.Canvas, v.Printer.Say(text.SolvingLaws), at, v.Clock)
		return
	case !rated.Done():
		ui.Busy(v.Canvas, v.Printer.Say(text.Solving, v.Printer.Quantity(100*rated.Progress(), 0, "%")), at, v.Clock)
		return
	}
	ui.Judgement(v.Canvas, v.Printer.Say(text.LegVerdicts[rated.Verdict]), at, ui.Body(), rated.Verdict == rating.Fair)
	share := v.Printer.Join(figure(v.Printer, 100*rated.Share), "%")
	style := ui.Caption().In(ui.Ink.Solid())
	v.Canvas.Clipped(v.Printer.Say(text.ShareOf, v.Printer.Count(s.shown.Settings()), v.Printer.Count(rated.Clear), share), at.Add(gfx.Pt(0, pitch+4)), room, style)
	v.Canvas.Clipped(s.parLine(v), at.Add(gfx.Pt(0, 2*pitch+4)), room, style)
}

func (s *Scene) parLine(v scene.View) (words string) {
	rated := s.solver.rating
	gap := ""
	if rated.Clear > 0 {
		words = v.Printer.Say(text.ParIs, s.speed(v.Printer, s.shown.Cost(rated.Par)))
		gap = " · "
	}
	if s.shown.Laws == nil {
		return words
	}
	sets := text.LawSetsOf
	if rated.CutShort {
		sets = text.LawSetsCut
	}
	return v.Printer.Join(words, gap, v.Printer.Say(sets, v.Printer.Count(rated.LawSets), v.Printer.Count(rated.ClearingSets)))
}
