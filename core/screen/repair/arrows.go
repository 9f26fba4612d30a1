package repair

import (
	"outbound/core/base/input"
	"outbound/core/puzzle"
	"outbound/core/screen/circuit"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// strideTicks pass between the steps of a walk.
const strideTicks = 4

// Arrows are the four direction buttons, and the walk that a click on the board starts.
type Arrows struct {
	walk  []puzzle.Move // the steps that are left
	turns int           // of the game after the latest step: any other input changes that, and ends the walk
	rest  int           // ticks until the next step
}

// Offer declares the buttons at the left of the console, with a suggested one lit, and takes a walk's next step.
// It returns the place of a button beside them.
func (a *Arrows) Offer(t scene.Tick, game *puzzle.Game, board *circuit.Board, suggested puzzle.Move, hinted bool, play func(puzzle.Move)) (next gfx.Rect) {
	if move, ok := board.Towards(t.Controls.Mouse); ok && t.Controls.Pressed(input.Click) {
		x, y, _ := board.CellAt(t.Controls.Mouse)
		*a = Arrows{walk: game.WalkTowards(x, y), turns: game.Turns()}
		if len(a.walk) == 0 {
			a.walk = []puzzle.Move{move}
		}
	}
	a.stride(game, play)
	place := scene.Console(t.Screen).Inset(ui.Padding)
	place.W = place.H
	for _, move := range [...]puzzle.Move{puzzle.Left, puzzle.Up, puzzle.Down, puzzle.Right} {
		if t.Controls.Button(ui.Button{Rect: place, Icon: ui.Arrows + ui.Icon(move), Keys: MoveKeys(move), Trigger: ui.OnRepeat, On: hinted && move == suggested}) {
			play(move)
		}
		place.X += place.W + buttonGap
	}
	return place
}

func (a *Arrows) stride(game *puzzle.Game, play func(puzzle.Move)) {
	if game.Turns() != a.turns {
		a.walk = nil
	}
	a.rest--
	if len(a.walk) == 0 || a.rest > 0 {
		return
	}
	play(a.walk[0])
	*a = Arrows{walk: a.walk[1:], turns: game.Turns(), rest: strideTicks}
}
