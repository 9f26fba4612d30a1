package workshop

import (
	"slices"

	"outbound/core/content/text"
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
	"outbound/core/screen/desk"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// restTicks is how long the board must be left alone before the solver starts on it.
const restTicks = scene.TickRate / 3

// solver judges the draft in the background.
type solver struct {
	board   puzzle.Board // without its name
	rested  int
	job     *search.Job // nil until the board has rested
	judged  bool
	trivial bool // its solution moves no word
	tested  bool // the maker has gone to play it
}

// follow starts again, unless only the board's name has changed.
func (s *solver) follow(board puzzle.Board) {
	if board.Width != s.board.Width || board.Height != s.board.Height || !slices.Equal(board.Things, s.board.Things) {
		*s = solver{board: board}
	}
}

func (s *solver) step() {
	s.rested++
	if s.rested == restTicks {
		s.job = search.New(puzzle.New(s.board), repair.HintMemory)
	}
	if s.job != nil && !s.judged && s.job.Status() != search.Searching {
		s.judged = true
		s.trivial = s.job.Status() == search.Solved && !movesAWord(s.board, s.job.Moves())
	}
}

// solved reports whether the job has a solution worth showing, which it may still be shortening.
func (s *solver) solved() bool {
	return s.job.Status() == search.Solved || len(s.job.Moves()) > 0 && !s.job.Rough()
}

func (s *solver) has(kind puzzle.Kind, word bool) bool {
	return slices.ContainsFunc(s.board.Things, func(thing puzzle.Thing) bool { return thing.Kind == kind && thing.Word == word })
}

func movesAWord(board puzzle.Board, moves []puzzle.Move) bool {
	game := puzzle.New(board)
	words := func() []puzzle.Thing {
		return slices.DeleteFunc(slices.Clone(game.Things()), func(thing puzzle.Thing) bool { return !thing.Word })
	}
	atStart := words()
	for _, move := range moves {
		game.Step(move)
		if !slices.Equal(words(), atStart) {
			return true
		}
	}
	return false
}

// Work runs the solver.
func (s *Scene) Work(ticks float64) {
	if s.solver.job != nil {
		s.solver.job.Work(int(ticks * search.TickWork))
	}
}

// nextStep returns what the maker should do now. A board too deep for the solver is left to their own test.
func (s *Scene) nextStep(t scene.Tick) desk.Step {
	switch {
	case s.OfLaws || s.solver.job == nil:
		return desk.Await
	case s.solver.trivial && !s.solver.tested:
		return desk.Build
	case s.solver.job.Status() == search.Impossible:
		return desk.Mend
	}
	return s.desk.Onward(t, s.solver.tested)
}

func (s *Scene) advice(p *text.Printer) string {
	switch {
	case s.OfLaws:
		return p.Say(text.LawsGoBack, p.Say(text.Back))
	case s.desk.Next == desk.Await:
		return ""
	case s.desk.Next == desk.Build && s.solver.has(puzzle.Wall, false) && !s.solver.has(puzzle.Stop, true):
		return p.Say(text.WallsNeedARule)
	case s.desk.Next == desk.Build:
		return p.Say(text.BuildBoard)
	case s.desk.Next == desk.Mend:
		return p.Say(text.MendBoard)
	}
	return s.desk.Advice(p)
}

// drawVerdict writes under the board's name.
func (s *Scene) drawVerdict(v scene.View) {
	at := gfx.Pt(ui.Margin, 98)
	switch job := s.solver.job; {
	case job == nil:
	case s.solver.solved():
		verdict := text.Solvable
		if job.Shortest() {
			verdict = text.SolvableBest
		}
		ui.Judgement(v.Canvas, v.Printer.Say(verdict, v.Printer.Count(len(job.Moves()))), at, ui.Body(), true)
	case job.Status() == search.Searching:
		ui.Busy(v.Canvas, v.Printer.Say(text.Thinking), at, v.Clock)
	case job.Status() == search.Impossible:
		ui.Judgement(v.Canvas, v.Printer.Say(text.Unsolvable), at, ui.Body(), false)
	default:
		v.Canvas.Text(v.Printer.Say(text.HintUnknown), at, ui.Body())
	}
}
