package boardfile

import "strconv"

// Cause says what is wrong with a file.
type Cause uint8

// The causes, in the order of their English wording below.
const (
	FileTooBig Cause = iota
	NotText
	NotABoard
	NewerVersion
	NameTooLong
	BadSize
	BoardTooBig
	UnknownThing
	BadFacing
	RowTooShort
	RowTooLong
	TooFewRows
	TooManyRows
	TooManyThings
	BrokenFrame
	CauseCount
)

var wording = [CauseCount]string{
	"the file is larger than 512 KiB",
	"the text is not UTF-8 or UTF-16",
	"a board starts with \"" + header + " " + version + "\", or with the frame of a Keke map",
	"the board is from a newer version of the game",
	"the name is longer than 40 characters",
	"expected a size such as \"size 10x8\"",
	"a board is at most 64x64",
	"no such thing or word (things are in lower case, words in capitals)",
	"a facing is up, down, left or right",
	"the row has too few cells",
	"the row has too many cells",
	"the board ends before its last row",
	"the board has more rows than its size says",
	"a board holds at most 8192 things",
	"the map's frame of _ is not closed",
}

// Error is why a file was refused.
type Error struct {
	Line  int // from 1; 0 if the file is too big to read
	Cause Cause
	Text  string // the start of the offending text; may be empty
}

func (e *Error) Error() string {
	message := wording[e.Cause]
	if e.Line > 0 {
		message = "line " + strconv.Itoa(e.Line) + ": " + message
	}
	if e.Text != "" {
		message += ": \"" + e.Text + "\""
	}
	return message
}
