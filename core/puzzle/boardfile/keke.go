package boardfile

import (
	"strings"

	"outbound/core/puzzle"
)

// A Keke map has one character a cell. The letters are in the order of the kinds from Drone.
const (
	kekeThings = "bkfwrsglaov"
	kekeNouns  = "BKFWRSGLAOV"
)

var kekeDigits = [10]puzzle.Kind{
	puzzle.Sink, puzzle.Is, puzzle.You, puzzle.Win, puzzle.Defeat, puzzle.Push, puzzle.Stop, puzzle.Moving, puzzle.Hot, puzzle.Melt,
}

func isKekeFrame(line string) bool { return len(line) > 2 && strings.Trim(line, "_") == "" }

// readKeke reads a map whose top frame is the present line.
func (l *lines) readKeke(board *puzzle.Board) *Error {
	board.Width = len(l.text) - 2
	for ; board.Width <= puzzle.MaxSide && board.Height <= puzzle.MaxSide; board.Height++ {
		if !l.next() || len(l.text) < 2 || l.text[0] != '_' || l.text[len(l.text)-1] != '_' {
			return l.refuse(BrokenFrame, l.text)
		}
		row := []rune(strings.ReplaceAll(l.text[1:len(l.text)-1], string(rune(ellipsis)), "..."))
		if err := l.checkWidth(len(row), board); err != nil {
			return err
		}
		if isKekeFrame(l.text) && board.Height > 0 {
			return nil
		}
		for x, char := range row {
			t := puzzle.Thing{X: x, Y: board.Height, Word: true}
			thing, noun := strings.IndexRune(kekeThings, char), strings.IndexRune(kekeNouns, char)
			switch {
			case char == '.' || char == ' ':
				continue
			case thing >= 0 || noun >= 0:
				t.Kind, t.Word = puzzle.Kind(max(thing, noun)), noun >= 0
			case char >= '0' && char <= '9':
				t.Kind = kekeDigits[char-'0']
			default:
				return l.refuse(UnknownThing, string(char))
			}
			board.Things = append(board.Things, t)
		}
	}
	return l.refuse(BoardTooBig, l.text)
}
