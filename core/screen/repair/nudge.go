package repair

import "outbound/core/content/text"

// patience is how many inputs a player may give a board before they count as stuck.
const patience = 150

// Nudge holds back a line that points at a board's trick. A hint gives only the next move,
// which gets a player through without showing why.
type Nudge struct {
	Line   text.Phrase
	inputs int
}

// Count notes a move, an undo or a restart.
func (n *Nudge) Count() { n.inputs++ }

// Release makes the line due at once, as when a hint is asked for.
func (n *Nudge) Release() { n.inputs = patience }

// Due reports whether there is a line, and the player should now see it.
func (n *Nudge) Due() bool { return n.inputs >= patience && n.Line != text.Phrase{} }
