package repair

import (
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/screen/scene"
)

// patience is how many inputs a player may give a board before they count as stuck.
const patience = 150

// Nudge is the line under a puzzle's name: its briefing, and for a player who is stuck a clue to its trick.
// The clue comes before any move, which gets a player through without showing why.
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

// Release shows the clue, if it is not yet shown.
func (n *Nudge) Release() {
	n.Fresh = n.clue != text.Phrase{}
	if n.Fresh {
		n.Line = text.Clue.With(n.clue)
		n.clue = text.Phrase{}
	}
}

// Offer is the answer to a free hint: the news of a clue, or else a verdict, and then what the next move would cost.
func (n *Nudge) Offer(v scene.View, stage *campaign.Stage, verdict text.Phrase) {
	if n.Fresh {
		verdict = text.ClueGiven
	}
	cost := text.HintMarks
	switch {
	case stage.Simulation != nil:
		cost = text.HintCaps
	case stage.Pays:
		cost = text.HintHalves
	}
	v.Advise(v.Printer.Say(cost, v.Printer.Say(verdict)), true)
}
