package drafting

import (
	"outbound/core/base/input"
	"outbound/core/screen/scene"
)

// errands take the leg elsewhere. They wait for a fit, which is about to change it.
type errands struct{ copy, test bool }

// runErrands carries out what has been asked for, or leaves it with the fit.
func (s *Scene) runErrands(t scene.Tick) {
	waiting := &s.solver.waiting
	switch {
	case s.solver.fitting:
		if t.Controls.Shortcut == input.Copy {
			t.Controls.Shortcut = input.NoShortcut
			waiting.copy = true
		}
		waiting.test = waiting.test || s.due.test
		s.due.test = false
	case s.due.copy:
		s.due.copy = false
		t.Controls.Shortcut = input.Copy
	case s.due.test:
		s.due.test = false
		s.solver.tested = true
		s.Test()
	}
}
