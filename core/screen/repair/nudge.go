package repair

import "outbound/core/content/text"

// patience is how many inputs a player may give a board before they count as stuck.
const patience = 150

// Nudge is the line under a puzzle's name: its briefing, and for a player who is stuck a clue to its trick.
// The first hint gives only that, as the next move gets a player through without showing why.
type Nudge struct {
	Line  text.Phrase
	Fresh bool // the clue has only just come

	clue   text.Phrase // until it is shown
	inputs int
}

// NewNudge starts on the briefing. The clue may be empty.
func NewNudge(briefing, clue text.Phrase) Nudge { return Nudge{Line: briefing, clue: clue} }

// Count notes a move, an undo or a restart.
func (n *Nudge) Count() {
	n.inputs++
	n.Fresh = false
	if n.inputs == patience {
		n.Release()
	}
}

// Release shows the clue, and reports whether that is news.
func (n *Nudge) Release() bool {
	n.Fresh = n.clue != text.Phrase{}
	if n.Fresh {
		n.Line = text.Clue.With(n.clue)
		n.clue = text.Phrase{}
	}
	return n.Fresh
}
