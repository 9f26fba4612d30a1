// Package chat reads the lines of a text that has been typed by hand, saved by any editor or passed through a chat.
// The formats of boards and legs share it.
package chat

import (
	"encoding/binary"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"outbound/core/base/hangul"
)

// Limits.
const (
	MaxBytes = 512 << 10
	MaxName  = 40 // characters
)

// invisible lists what editors and chats put into a text unseen: the byte order mark, the soft hyphen, the
// zero-width space, the word joiner and the marks of direction. A rune literal would be baked into the game's font.
var invisible = [...]rune{0xfeff, 0xad, 0x200b, 0x2060, 0x200e, 0x200f, 0x202a, 0x202b, 0x202c, 0x2066, 0x2067, 0x2068, 0x2069}

// The marks of Markdown that may stand round any text. Striking through is not one, as it means deletion.
const (
	quoteMark = ">"
	Emphasis  = "*_`|"
)

// editedMarks are what chats put at the end of a message that has been changed.
var editedMarks = [...]string{"(edited)", "(수정됨)", "(편집됨)", "edited", "수정됨", "편집됨"}

// Line is a line of a file that is not blank.
type Line struct {
	Number int    // from 1
	Whole  string // as plainText gives it
	Text   string // the same without the marks that a chat puts round it
}

// Split returns the lines of a file that are not blank.
func Split(data []byte) []Line {
	var all []Line
	number := 0
	for raw := range strings.SplitSeq(Replace(decode(data), "\r\n", "\n", "\r", "\n"), "\n") {
		number++
		whole := plainText(raw)
		if text := withoutChatMarks(whole); text != "" {
			all = append(all, Line{number, whole, text})
		}
	}
	return all
}

// decode reads UTF-16 if a byte order mark says so, and otherwise UTF-8.
func decode(data []byte) string {
	var order binary.ByteOrder
	switch string(data[:min(len(data), 2)]) {
	case "\xff\xfe":
		order = binary.LittleEndian
	case "\xfe\xff":
		order = binary.BigEndian
	default:
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// plainText has one kind of space, nothing invisible, and its Hangul in whole syllables.
func plainText(text string) string { return hangul.Compose(strings.Map(plain, text)) }

func plain(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r) || slices.Contains(invisible[:], r):
		return -1
	}
	return r
}

func withoutChatMarks(text string) string {
	const margin = " *`|" // not _, which frames a Keke map
	text = strings.TrimRight(text, margin)
	for _, mark := range editedMarks {
		start := len(text) - len(mark)
		if start >= 0 && strings.EqualFold(text[start:], mark) {
			text = strings.TrimRight(text[:start], margin)
		}
	}
	return strings.TrimLeft(text, quoteMark+margin)
}

// Without returns the text with some characters left out.
func Without(text, characters string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(characters, r) {
			return -1
		}
		return r
	}, text)
}

// Replace takes pairs of an old text and a new, and replaces each in turn.
// It is here because strings.Replacer costs the game 2 KB.
func Replace(text string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		text = strings.ReplaceAll(text, pairs[i], pairs[i+1])
	}
	return text
}

// Tidy leaves single spaces, between words only.
func Tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// Clip keeps the first characters of a text.
func Clip(text string, most int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), most)])
}

// Fields returns what stands between the spaces, without emphasis or Markdown's escapes.
// A field of nothing but marks stays, to be refused, as it may be meant for something. So does a product.
func (l Line) Fields() []string {
	fields := strings.Fields(l.Text)
	for i, field := range fields {
		if bare := Without(field, Emphasis+`\`); bare != "" && !isProduct(field) {
			fields[i] = bare
		}
	}
	return fields
}

// isProduct reports whether a field is like 2*3, which is not 23 with emphasis.
func isProduct(field string) bool {
	inner := strings.Trim(field, Emphasis+`\.,;`)
	return strings.Contains(inner, "*") && Without(inner, `0123456789.,+-eE*\`) == ""
}
