package simulator

import (
	"outbound/core/flight/laws"
	"outbound/core/player/attempt"
	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
	"outbound/core/screen/repair"
)

// hint finds the shortest way to laws under which the leg can be cleared, a little in each frame.
type hint struct {
	study *laws.Study // kept between questions, as it knows which laws will do
	asked bool        // for the present position
	fresh bool        // it was asked at the dials, and has not been answered there yet
}

func (h *hint) ask(a *attempt.Simulation) {
	if h.study == nil {
		h.study = laws.NewStudy(a.Model, repair.HintMemory)
	}
	h.study.Seek(a.Game)
	h.asked = true
}

func (h *hint) status() search.Status {
	if !h.asked {
		return search.Searching
	}
	return h.study.Status()
}

func (h *hint) work(ticks float64) {
	if h.status() == search.Searching {
		h.study.Work(ticks)
	}
}

func (h *hint) approves() bool { return h.status() == search.Solved && len(h.study.Moves()) == 0 }

func (h *hint) move() (puzzle.Move, bool) {
	if h.status() != search.Solved || h.approves() {
		return 0, false
	}
	return h.study.Moves()[0], true
}
