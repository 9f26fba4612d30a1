// Package text holds what the game says, in Korean and English, and fills in names and figures.
package text

import (
	"strings"
	"unicode/utf8"
	"unsafe"
)

// Language selects one side of a Phrase.
type Language int

// The languages.
const (
	Korean Language = iota
	English
)

// Phrase is one line in both languages. {0} to {9} stand for arguments. {0이/가} adds
// the Korean particle that suits the argument: the form after a consonant comes first.
// In English, {0 move/ moves} adds the singular or the plural, and {0 the} gives a body its article.
type Phrase struct{ Ko, En string }

// Both returns the phrase that says in each language what compose does.
func Both(compose func(*Printer) string) Phrase {
	return Phrase{compose(&Printer{Language: Korean}), compose(&Printer{Language: English})}
}

// Say returns one phrase for keeping.
func (l Language) Say(phrase Phrase, args ...string) string {
	return (&Printer{Language: l}).Say(phrase, args...)
}

// Printer composes text in a buffer of its own, so that a frame allocates nothing.
// The strings that it returns last until Reset.
type Printer struct {
	Language Language
	buffer   []byte
}

// Reset takes back every string, and sets the language for the next ones.
func (p *Printer) Reset(language Language) { p.Language, p.buffer = language, p.buffer[:0] }

// since returns what has been written from an offset on.
func (p *Printer) since(start int) string {
	return unsafe.String(unsafe.SliceData(p.buffer[start:]), len(p.buffer)-start)
}

// Join returns the parts one after another.
func (p *Printer) Join(parts ...string) string {
	start := len(p.buffer)
	for _, part := range parts {
		p.buffer = append(p.buffer, part...)
	}
	return p.since(start)
}

// Say returns the phrase with its arguments filled in.
func (p *Printer) Say(phrase Phrase, args ...string) string {
	rest := phrase.Ko
	if p.Language == English {
		rest = phrase.En
	}
	if len(args) == 0 {
		return rest
	}
	start := len(p.buffer)
	for {
		before, after, found := strings.Cut(rest, "{")
		p.Join(before)
		if !found {
			return p.since(start)
		}
		var slot string
		slot, rest, _ = strings.Cut(after, "}")
		arg := args[slot[0]-'0']
		if slot[1:] == " the" {
			p.nameInSentence(arg, len(p.buffer) == start)
			continue
		}
		p.Join(arg)
		switch first, second, found := strings.Cut(slot[1:], "/"); {
		case !found:
		case p.Language == Korean:
			p.Join(Particle(arg, first, second))
		case arg == "1":
			p.Join(first)
		default:
			p.Join(second)
		}
	}
}

// Particle chooses by the final consonant of the word's last syllable.
func Particle(word, afterConsonant, afterVowel string) string {
	const (
		firstSyllable, syllables = 0xAC00, 11172
		finals, rieul            = 28, 8
	)
	last, _ := utf8.DecodeLastRuneInString(word)
	if last < firstSyllable || last >= firstSyllable+syllables {
		return afterVowel
	}
	final := (last - firstSyllable) % finals
	if final == 0 || final == rieul && afterVowel == "로" {
		return afterVowel
	}
	return afterConsonant
}

// Same returns words that are not translated, such as a user's.
func Same(words string) Phrase { return Phrase{words, words} }
