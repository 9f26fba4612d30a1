package boardfile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"outbound/core/base/chat"
	"outbound/core/puzzle"
)

// readBoard reads a board from its header to its last row.
func readBoard(ls lines) (puzzle.Board, *Error) {
	board, rows, err := readHeading(ls)
	if err != nil {
		return board, err
	}
	var things []typed
	for y, row := range rows {
		if y == board.Height {
			return board, row.refuse(TooManyRows, chat.Tidy(row.Text))
		}
		things, err = row.appendThings(things, y, board.Width)
		if err != nil {
			return board, err
		}
	}
	if len(rows) < board.Height {
		return board, ls.last().refuse(TooFewRows, "")
	}
	for _, t := range things {
		board.Things = append(board.Things, t.Thing)
	}
	if doubt, found := firstDoubt(board, things); found {
		return board, rows[doubt.Y].refuse(WordOrObject, doubt.token)
	}
	return board, nil
}

func (l line) appendThings(things []typed, y, width int) ([]typed, *Error) {
	if strings.ContainsRune(l.Text, utf8.RuneError) {
		return nil, l.refuse(NotText, "")
	}
	cells := l.cells()
	for x, cell := range cells {
		if cell == emptyCell {
			continue
		}
		for token := range strings.SplitSeq(cell, "+") {
			t := readToken(token)
			switch {
			case t.spelling == unknown:
				return nil, l.refuse(UnknownThing, cell)
			case t.badFacing:
				return nil, l.refuse(BadFacing, token)
			case len(things) == puzzle.MaxThings:
				return nil, l.refuse(TooManyThings, token)
			}
			t.X, t.Y = x, y
			things = append(things, t)
		}
	}
	return things, l.checkWidth(len(cells), width)
}

func (l line) checkWidth(cells, width int) *Error {
	switch {
	case cells < width:
		return l.refuse(RowTooShort, chat.Tidy(l.Text))
	case cells > width:
		return l.refuse(RowTooLong, chat.Tidy(l.Text))
	}
	return nil
}

// ellipsis is what some editors make of three dots.
const ellipsis = "…"

// rejoin takes the spaces out of a cell.
func rejoin(text string) string {
	return chat.Replace(chat.Tidy(text), " +", "+", "+ ", "+", " / ", "/", " /", "/", "[ ", "[", " ]", "]")
}

// cells splits a row. A Korean particle or a sign is a cell of its own, even if it is typed against its neighbour.
func (l line) cells() []string {
	var cells []string
	row := strings.ReplaceAll(strings.Join(l.Fields(), " "), ellipsis, " . . . ")
	for field := range strings.FieldsSeq(rejoin(row)) {
		parts := strings.Fields(rejoin(chat.Replace(field, operatorsApart...)))
		if allKnown(parts) {
			cells = append(cells, parts...)
		} else {
			cells = append(cells, field)
		}
	}
	return cells
}

func allKnown(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool {
		return cell != emptyCell && slices.Contains(spellingsIn(cell), unknown)
	})
}

func spellingsIn(cell string) (spellings []spelling) {
	for token := range strings.SplitSeq(cell, "+") {
		spellings = append(spellings, readToken(token).spelling)
	}
	return spellings
}
