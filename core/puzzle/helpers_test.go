package puzzle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
)

// board reads rows of the board format, parted by newlines or by bars.
func board(tb testing.TB, text string) puzzle.Board {
	tb.Helper()
	rows := strings.Split(strings.ReplaceAll(strings.TrimSpace(text), "|", "\n"), "\n")
	b, err := boardfile.Parse(fmt.Appendf(nil, "OUTBOUND board 1\nsize %dx%d\n%s", len(strings.Fields(rows[0])), len(rows), strings.Join(rows, "\n")))
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

// play takes the moves r, u, l, d and s, and z to undo.
func play(game *puzzle.Game, moves string) *puzzle.Game {
	for _, letter := range moves {
		if m, known := puzzle.MoveLettered(letter); known {
			game.Step(m)
		} else {
			game.Undo()
		}
	}
	return game
}

// transposed mirrors a board in its diagonal, which keeps every sentence.
func transposed(b puzzle.Board) puzzle.Board {
	mirror := puzzle.Board{Width: b.Height, Height: b.Width}
	for _, t := range b.Things {
		t.X, t.Y, t.Facing = t.Y, t.X, transposedMove(t.Facing)
		mirror.Things = append(mirror.Things, t)
	}
	return mirror
}

func transposedMove(m puzzle.Move) puzzle.Move {
	return [...]puzzle.Move{puzzle.Down, puzzle.Left, puzzle.Up, puzzle.Right, puzzle.Wait}[m]
}

// listing describes things without their IDs or order.
func listing(things []puzzle.Thing) string {
	var lines []string
	for _, t := range things {
		name := t.Kind.String()
		if t.Word {
			name = strings.ToUpper(name)
		}
		lines = append(lines, fmt.Sprintf("%d,%d:%s/%c", t.X, t.Y, name, t.Facing.Letter()))
	}
	slices.Sort(lines)
	return strings.Join(lines, " ")
}

// ruleList gives the rules in alphabetical order, the cancelled ones in brackets.
func ruleList(game *puzzle.Game) string {
	var lines []string
	for _, rule := range game.Rules() {
		line := rule.Sentence()
		if rule.Cancelled {
			line = "[" + line + "]"
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return strings.Join(lines, ", ")
}
