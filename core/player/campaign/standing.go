package campaign

import (
	"outbound/core/content/text"
	"outbound/core/player/progress"
)

// Standing is how much of a chapter, or of the voyage, has been done.
type Standing struct {
	Golds, Flights              int // of legs and landings
	SideRoutesFlown, SideRoutes int
	PuzzlesSolved, Puzzles      int // boards and simulations
}

func (s *Standing) add(stage *Stage, record progress.Record) {
	count := func(done, all *int, isDone bool) {
		*all++
		if isDone {
			*done++
		}
	}
	if !stage.Aboard() {
		count(&s.Golds, &s.Flights, record.Best.Medal == progress.Gold)
	}
	switch {
	case stage.Aboard():
		count(&s.PuzzlesSolved, &s.Puzzles, record.Cleared())
	case stage.Optional:
		count(&s.SideRoutesFlown, &s.SideRoutes, record.Cleared())
	}
}

// Words puts it in one line.
func (s Standing) Words(p *text.Printer) string {
	of := func(done, all int) string { return p.Join(p.Count(done), "/", p.Count(all)) }
	return p.Say(text.StandingLine, of(s.Golds, s.Flights), of(s.SideRoutesFlown, s.SideRoutes), of(s.PuzzlesSolved, s.Puzzles))
}

// AwaitsLiftOff reports whether the nth stage opens a later chapter, for which the probe has yet to leave the ground.
func (r Route) AwaitsLiftOff(p *progress.Progress, n int) bool {
	return n > 0 && r.OpensChapter(n) && n == r.Reached(p) && !p.Has(r[n].ID)
}

// Returning reports whether the voyage stands where the first release left it, part of the way.
func (r Route) Returning(p *progress.Progress) bool {
	reached := r.Reached(p)
	return reached < len(r) && p.Inherits(r[reached].ID)
}
