package text

import (
	"unicode/utf8"

	"outbound/core/puzzle"
)

// From the table of words: what each tile reads, and in a few words what it does.
var (
	Words    = wordPhrases(func(word puzzle.Word) puzzle.Wording { return word.Tile })
	Meanings = wordPhrases(func(word puzzle.Word) puzzle.Wording { return word.Meaning })
)

func wordPhrases(column func(puzzle.Word) puzzle.Wording) (phrases [puzzle.KindCount]Phrase) {
	for kind := range puzzle.KindCount {
		phrases[kind] = Phrase(column(kind.Word()))
	}
	return phrases
}

// Word returns what a tile reads after another. A Korean particle changes with the word before it.
func (p *Printer) Word(word, before puzzle.Kind) string {
	if p.Language == Korean && before.IsProperty() && word.Word().AfterProperty != "" {
		return word.Word().AfterProperty
	}
	afterConsonant := word.Word().AfterConsonant
	if p.Language == Korean && afterConsonant != "" {
		return Particle(Words[before].Ko, afterConsonant, Words[word].Ko)
	}
	return p.Say(Words[word])
}

// EveryForm returns what a tile can read, whatever stands before it.
func (p *Printer) EveryForm(word puzzle.Kind) string {
	afterConsonant := word.Word().AfterConsonant
	if p.Language != Korean || afterConsonant == "" {
		return p.Say(Words[word])
	}
	forms := p.Join(afterConsonant, "/", Words[word].Ko)
	if afterProperty := word.Word().AfterProperty; afterProperty != "" {
		return p.Join(forms, "/", afterProperty)
	}
	return forms
}

// BreakWord returns the two lines of a long tile. If the tile is never broken, second is empty.
func (p *Printer) BreakWord(word puzzle.Kind) (first, second string) {
	const longKorean = 4 // syllables
	tile, hyphenAt := p.Say(Words[word]), word.Word().HyphenAt
	switch {
	case p.Language == English && hyphenAt > 0:
		return p.Join(tile[:hyphenAt], "-"), tile[hyphenAt:]
	case p.Language == Korean && utf8.RuneCountInString(tile) == longKorean:
		return tile[:len(tile)/2], tile[len(tile)/2:]
	}
	return tile, ""
}

// IsSign reports whether a tile shows a sign rather than a word. Korean has two, for NOT and ON:
// any word for them would have to follow its noun, and the tiles' order is fixed.
func IsSign(tile string) bool {
	return tile == Words[puzzle.Not].Ko || tile == Words[puzzle.On].Ko
}
