package boardfile

import (
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Numbers, as a rune literal would be baked into the game's font.
const (
	byteOrderMark  = 0xfeff
	zeroWidthSpace = 0x200b
	ellipsis       = 0x2026
	timesSign      = 0xd7
)

// lines walks through a file, past blank lines and the marks of Markdown.
type lines struct {
	rest   string
	number int
	whole  string // the present line, with each kind of space as a plain one
	text   string // the same without quote marks, backticks and spaces round it
}

func newLines(data []byte) *lines {
	text := string(data)
	if little := strings.HasPrefix(text, "\xff\xfe"); little || strings.HasPrefix(text, "\xfe\xff") {
		var order binary.ByteOrder = binary.BigEndian
		if little {
			order = binary.LittleEndian
		}
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	}
	return &lines{rest: strings.ReplaceAll(text, "\r\n", "\n")}
}

// next moves to the next line with text, and reports whether there was one.
func (l *lines) next() bool {
	for l.rest != "" {
		end := strings.IndexAny(l.rest, "\r\n")
		if end < 0 {
			end = len(l.rest)
		}
		l.number++
		l.whole, l.rest = strings.Map(plain, l.rest[:end]), l.rest[min(end+1, len(l.rest)):]
		if l.text = strings.TrimRight(strings.TrimLeft(l.whole, "> `"), " `"); l.text != "" {
			return true
		}
	}
	l.text = ""
	return false
}

func plain(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r == byteOrderMark || r == zeroWidthSpace || unicode.IsControl(r):
		return -1
	}
	return r
}

// refuse returns an error at the present line.
func (l *lines) refuse(cause Cause, text string) *Error {
	return &Error{max(l.number, 1), cause, clip(text)}
}

// clip keeps the first MaxName characters.
func clip(text string) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), MaxName)])
}
