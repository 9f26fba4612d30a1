// Package boardfile reads and writes boards as text that survives being pasted into a chat.
package boardfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"outbound/core/puzzle"
)

// Limits, besides those of package puzzle.
const (
	MaxBytes = 512 << 10
	MaxName  = 40 // characters
)

const (
	header    = "OUTBOUND board"
	version   = "1"
	emptyCell = "."
	maxColumn = 8 // a wider cell does not widen its column
)

var facings = [...]string{puzzle.Right: "right", puzzle.Up: "up", puzzle.Left: "left", puzzle.Down: "down"}

// Parse reads the first board or Keke map in data. Any error is an *Error.
// The things come row by row, and have no IDs.
func Parse(data []byte) (puzzle.Board, error) {
	var board puzzle.Board
	if err := parse(data, &board); err != nil {
		return puzzle.Board{}, err
	}
	return board, nil
}

func parse(data []byte, board *puzzle.Board) *Error {
	if len(data) > MaxBytes {
		return &Error{Cause: FileTooBig}
	}
	// A line of underscores in the talk before a board is no map, so the header is sought first.
	l := newLines(data)
	start := *l
	for l.next() {
		_, number, _ := strings.Cut(tidy(l.text), header+" ")
		if number == version {
			return l.readBoard(board)
		}
		if number != "" && strings.Trim(number, "0123456789") == "" {
			return l.refuse(NewerVersion, l.text)
		}
	}
	for *l = start; l.next(); {
		if isKekeFrame(l.text) {
			return l.readKeke(board)
		}
	}
	start.next()
	return start.refuse(NotABoard, start.text)
}

func (l *lines) readBoard(board *puzzle.Board) *Error {
	l.next()
	if l.text == "name" || strings.HasPrefix(l.text, "name ") {
		_, name, _ := strings.Cut(l.whole, "name")
		board.Name = tidy(name)
		if strings.ContainsRune(name, utf8.RuneError) {
			return l.refuse(NotText, "")
		}
		if clip(board.Name) != board.Name {
			return l.refuse(NameTooLong, board.Name)
		}
		l.next()
	}
	if err := l.readSize(board); err != nil {
		return err
	}
	for y := range board.Height {
		if !l.next() {
			return l.refuse(TooFewRows, "")
		}
		if err := l.readRow(board, y); err != nil {
			return err
		}
	}
	// Talk may follow a board, but a further row means that the size is wrong.
	if l.next() && l.readRow(&puzzle.Board{Width: board.Width}, 0) == nil {
		return l.refuse(TooManyRows, l.text)
	}
	return nil
}

func (l *lines) readSize(board *puzzle.Board) *Error {
	size, found := strings.CutPrefix(strings.ReplaceAll(l.text, " ", ""), "size")
	width, height, _ := strings.Cut(strings.ReplaceAll(size, string(rune(timesSign)), "x"), "x")
	board.Width, _ = strconv.Atoi(width)
	board.Height, _ = strconv.Atoi(height)
	switch {
	case !found || min(board.Width, board.Height) < 1:
		return l.refuse(BadSize, l.text)
	case max(board.Width, board.Height) > puzzle.MaxSide:
		return l.refuse(BoardTooBig, l.text)
	}
	return nil
}

func (l *lines) readRow(board *puzzle.Board, y int) *Error {
	// Some editors join three dots into one character.
	cells := strings.Fields(strings.ReplaceAll(l.text, string(rune(ellipsis)), " . . . "))
	for x, stack := range cells {
		if stack == emptyCell {
			continue
		}
		for token := range strings.SplitSeq(stack, "+") {
			name, way, turned := strings.Cut(token, "/")
			kind, known := puzzle.KindNamed(strings.ToLower(name))
			word := name == wordName(kind)
			facing := slices.Index(facings[:], way)
			switch {
			case !known || !word && (!kind.IsObject() || name != kind.String()):
				return l.refuse(UnknownThing, stack)
			case turned && facing < 0:
				return l.refuse(BadFacing, token)
			case len(board.Things) == puzzle.MaxThings:
				return l.refuse(TooManyThings, token)
			}
			board.Things = append(board.Things, puzzle.Thing{Kind: kind, Word: word, X: x, Y: y, Facing: puzzle.Move(max(facing, 0))})
		}
	}
	return l.checkWidth(len(cells), board)
}

func (l *lines) checkWidth(cells int, board *puzzle.Board) *Error {
	switch {
	case cells < board.Width:
		return l.refuse(RowTooShort, tidy(l.text))
	case cells > board.Width:
		return l.refuse(RowTooLong, tidy(l.text))
	}
	return nil
}

// tidy leaves single spaces, between words only.
func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

func wordName(k puzzle.Kind) string { return strings.ToUpper(k.String()) }

// Format writes a board with its columns lined up. It leaves out things that lie outside the board,
// and fits the name on one line of MaxName characters.
func Format(board puzzle.Board) []byte {
	text := header + " " + version + "\n"
	name := strings.ReplaceAll(strings.Map(plain, board.Name), string(utf8.RuneError), "?")
	if name = tidy(clip(tidy(name))); name != "" {
		text += "name " + name + "\n"
	}
	out := []byte(text + "size " + strconv.Itoa(board.Width) + "x" + strconv.Itoa(board.Height) + "\n")
	cells, columns := make([]string, board.Width*board.Height), make([]int, board.Width)
	for _, t := range board.Things {
		if t.X < 0 || t.X >= board.Width || t.Y < 0 || t.Y >= board.Height {
			continue
		}
		stack := &cells[t.Y*board.Width+t.X]
		if *stack != "" {
			*stack += "+"
		}
		*stack += token(t)
		columns[t.X] = max(columns[t.X], min(len(*stack), maxColumn))
	}
	for i, stack := range cells {
		if stack == "" {
			stack = emptyCell
		}
		gap := "\n"
		if x := i % board.Width; x < board.Width-1 {
			gap = strings.Repeat(" ", 1+max(columns[x]-len(stack), 0))
		}
		out = append(out, stack+gap...)
	}
	return out
}

func token(t puzzle.Thing) string {
	name := t.Kind.String()
	if t.Word || !t.Kind.IsObject() {
		name = wordName(t.Kind)
	}
	if t.Facing != puzzle.Right {
		name += "/" + facings[t.Facing]
	}
	return name
}
