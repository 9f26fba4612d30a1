package puzzle

import "slices"

// The history keeps the pieces of recent turns, and of every checkpointGap-th older one.
// Undo replays the gaps, so a long game costs little more than its moves.
const checkpointGap = 128

// restart stands in the history like a move.
const restart = Wait + 1

// Game is a position with its history.
type Game struct {
	Position
	initial []piece
	history []past
	spare   []piece
	turns   int
}

// past is an input and the state that it was given in.
type past struct {
	pieces          []piece // nil if it has to be replayed
	turns           int32
	input           Move
	won, overflowed bool
}

// New starts a board: it reads the sentences, but nothing happens until the first turn.
// Things outside the board are left out, and a kind that has no object is taken as a word.
func New(b Board) *Game {
	g := &Game{initial: make([]piece, 1, len(b.Things)+1)}
	width, height := min(b.Width, MaxSide), min(b.Height, MaxSide)
	for _, t := range b.Things {
		var it piece
		if t.X >= 0 && t.X < width && t.Y >= 0 && t.Y < height && t.Kind < KindCount {
			it = newPiece(t.Kind, t.Word || !t.Kind.IsObject(), cellAt(t.X, t.Y), t.Facing)
		}
		g.initial = append(g.initial, it)
	}
	g.start(width, height, g.initial)
	return g
}

// Step takes a turn and reports whether anything changed; if not, there is nothing to undo.
// A turn that overflows leaves the things as they were. After that or a win, only Undo and Restart act.
func (g *Game) Step(m Move) bool {
	g.events = g.events[:0]
	return m <= Wait && !g.won && !g.overflowed && g.advance(m)
}

// Restart goes back to the start as a step that can be undone, and reports whether anything changed.
func (g *Game) Restart() bool {
	g.events = g.events[:0]
	return g.advance(restart)
}

func (g *Game) advance(input Move) bool {
	before := past{append(g.spare[:0], g.pieces...), int32(g.turns), input, g.won, g.overflowed}
	g.recording = input != restart
	g.apply(input, before.pieces)
	g.recording = false
	if g.won == before.won && g.overflowed == before.overflowed && slices.Equal(g.pieces, before.pieces) &&
		(input != restart || g.turns == 0) {
		g.spare = before.pieces
		return false
	}
	if g.turns++; input == restart {
		g.turns = 0
	}
	g.history, g.spare = append(g.history, before), nil
	if old := len(g.history) - 2*checkpointGap; old > 0 && old%checkpointGap != 0 {
		g.spare, g.history[old].pieces = g.history[old].pieces, nil
	}
	return true
}

func (g *Game) apply(input Move, before []piece) {
	if input == restart {
		g.restore(g.initial)
		return
	}
	if g.play(input); g.overflowed {
		g.restore(before)
		g.overflowed, g.events = true, g.events[:0]
	}
}

// Undo takes back the last Step or Restart that changed anything, and reports whether there was one.
func (g *Game) Undo() bool {
	g.events = g.events[:0]
	last := len(g.history) - 1
	if last < 0 {
		return false
	}
	known := last
	for g.history[known].pieces == nil {
		known--
	}
	g.restore(g.history[known].pieces)
	for ; known < last; known++ {
		g.apply(g.history[known].input, g.history[known].pieces)
		g.history[known+1].pieces = slices.Clone(g.pieces)
	}
	then := g.history[last]
	g.won, g.overflowed, g.turns = then.won, then.overflowed, int(then.turns)
	g.history[last] = past{}
	g.history, g.spare = g.history[:last], then.pieces
	return true
}

// Turns counts the turns that lead from the start, or the last restart, to this position.
func (g *Game) Turns() int { return g.turns }

// Events returns what happened in the last Step, in order. The slice lasts until the next Step, Undo or Restart.
func (g *Game) Events() []Event { return g.events }
