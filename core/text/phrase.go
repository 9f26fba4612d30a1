// Package text holds what the game says, in Korean and English, and fills in names and figures.
package text

import (
	"strings"
	"unicode/utf8"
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
type Phrase struct{ Ko, En string }

// Say returns the phrase in this language with its arguments filled in.
func (l Language) Say(p Phrase, args ...string) string {
	rest := p.Ko
	if l == English {
		rest = p.En
	}
	if len(args) == 0 {
		return rest
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(rest, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var slot string
		slot, rest, _ = strings.Cut(after, "}")
		arg := args[slot[0]-'0']
		out.WriteString(arg)
		if closed, open, found := strings.Cut(slot[1:], "/"); found {
			out.WriteString(particle(arg, closed, open))
		}
	}
}

// particle chooses by the final consonant of the word's last syllable.
func particle(word, afterConsonant, afterVowel string) string {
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

// Both returns the phrase that says in each language what compose does.
func Both(compose func(Language) string) Phrase { return Phrase{compose(Korean), compose(English)} }
