package search

// explorer is one of the searches that take turns over one store.
type explorer uint8

const (
	byStepper explorer = iota
	byHauler
	byTinkerer
	explorerCount
)

// shares divides the work among the explorers.
type shares struct {
	spent [explorerCount]int // weighted
	turn  explorer
	since int // the work spent before that turn
}

// On a board of more cells than smallBoard, the stepper gets a third as much work as each of the others.
const smallBoard = 200

// nextExplorer charges the one whose turn has ended, and returns the one that is furthest behind.
func (j *Job) nextExplorer() explorer {
	s := &j.shares
	work := j.spent() - s.since
	if width, height := j.probe.Size(); s.turn == byStepper && width*height > smallBoard {
		work *= 3
	}
	s.spent[s.turn] += work
	s.since = j.spent()
	s.turn = byStepper
	if j.stage == exploring && s.spent[byHauler] < s.spent[s.turn] {
		s.turn = byHauler
	}
	// Most of the tinkerer's ideas are sentences.
	if j.stage != glancing && !j.options.KeepSentences && s.spent[byTinkerer] < s.spent[s.turn] {
		s.turn = byTinkerer
	}
	return s.turn
}
