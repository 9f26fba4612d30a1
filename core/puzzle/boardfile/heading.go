package boardfile

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"outbound/core/base/chat"
	"outbound/core/puzzle"
)

// readHeading reads the header, and the name and the size in either order. It returns the lines after them.
func readHeading(ls lines) (board puzzle.Board, rest lines, err *Error) {
	if ls[0].version() != version {
		return board, nil, ls[0].refuse(NewerVersion, ls[0].Text)
	}
	named := false
	for rest = ls[1:]; len(rest) > 0; rest = rest[1:] {
		name, isName := rest[0].name()
		switch {
		case isName && !named:
			named = true
			board.Name = name
			err = rest[0].checkName(name)
		case board.Width == 0:
			err = rest[0].readSize(&board)
		default:
			return board, rest, nil
		}
		if err != nil {
			return board, nil, err
		}
	}
	if board.Width == 0 {
		return board, nil, ls.last().refuse(BadSize, "")
	}
	return board, nil, nil
}

func (l line) version() string { return l.Version(header) }

func (l line) name() (name string, ok bool) { return l.Prose("name", "이름") }

func (l line) isName() bool {
	_, ok := l.name()
	return ok
}

func (l line) checkName(name string) *Error {
	switch {
	case strings.ContainsRune(name, utf8.RuneError):
		return l.refuse(NotText, "")
	case chat.Clip(name, MaxName) != name:
		return l.refuse(NameTooLong, name)
	}
	return nil
}

func (l line) size() (width, height int, ok bool) {
	l.Whole = chat.Without(l.Text, " ") // unlike in a name, spaces and the marks of a chat mean nothing here
	value, found := l.After("size", "크기")
	if !found {
		return 0, 0, false
	}
	figures := strings.Trim(value, " :"+chat.Emphasis)
	across, down, _ := strings.Cut(chat.Replace(figures, "X", "x", "×", "x", "*", "x", "by", "x"), "x")
	width, _ = strconv.Atoi(across)
	height, _ = strconv.Atoi(down)
	return width, height, min(width, height) > 0
}

func (l line) isSize() bool {
	_, _, ok := l.size()
	return ok
}

func (l line) readSize(board *puzzle.Board) *Error {
	width, height, ok := l.size()
	switch {
	case !ok:
		return l.refuse(BadSize, l.Text)
	case max(width, height) > puzzle.MaxSide:
		return l.refuse(BoardTooBig, l.Text)
	}
	board.Width = width
	board.Height = height
	return nil
}
