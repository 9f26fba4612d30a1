package repair

import (
	"slices"

	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
)

const (
	// HintMemory caps the hint's search, in bytes.
	HintMemory = 64 << 20

	hintTicks = 55 // by which a hint says what it knows
)

// aim is what a hint leads to.
type aim int

const (
	anyWin aim = iota
	everyModule
)

// hint searches for the next move, a little in each frame.
type hint struct {
	job     *search.Job
	aim     aim
	asked   bool    // for the present position
	thought float64 // ticks spent on it
}

func hasEveryModule(position *puzzle.Position) bool {
	return !slices.ContainsFunc(puzzle.Modules, func(module puzzle.Kind) bool { return !position.Active(module) })
}

// ask starts a search from the present position.
func (h *hint) ask(game *puzzle.Game, aim aim) {
	switch {
	case h.job != nil && h.aim == aim:
		h.job = h.job.Again(game)
	case aim == everyModule:
		h.job = search.NewWith(game, HintMemory, search.Options{Goal: hasEveryModule})
	default:
		h.job = search.New(game, HintMemory)
	}
	h.aim = aim
	h.asked = true
	h.thought = 0
}

// is reports whether the player has asked, and the search stands so.
func (h *hint) is(status search.Status) bool { return h.asked && h.job.Status() == status }

func (h *hint) work(ticks float64) {
	if !h.is(search.Searching) {
		return
	}
	h.job.Work(int(ticks * search.TickWork))
	h.thought += ticks
	if h.thought >= hintTicks && !h.job.Rough() {
		h.job.Settle() // a longer way now beats the shortest later
	}
}

func (h *hint) move() (puzzle.Move, bool) {
	if !h.is(search.Solved) || len(h.job.Moves()) == 0 {
		return 0, false
	}
	return h.job.Moves()[0], true
}
