package hangul

// Unicode's conjoining letters, in which macOS spells syllables out. They are numbers, as a
// rune literal would be baked into the game's font.
const (
	firstInitial = 0x1100
	firstVowel   = 0x1161
	noFinal      = 0x11A7 // the finals follow it
)

// Compose joins spelled-out letters into whole syllables, as Unicode's form NFC does.
func Compose(text string) string {
	var composed []rune
	var last rune
	for _, char := range text {
		if syllable := conjoined(last, char); syllable != 0 {
			composed = composed[:len(composed)-1]
			char = syllable
		}
		composed = append(composed, char)
		last = char
	}
	return string(composed)
}

// conjoined returns the syllable that a conjoining letter makes with the character before it, or 0.
func conjoined(before, letter rune) rune {
	initial, vowel, final := int(before-firstInitial), int(letter-firstVowel), int(letter-noFinal)
	switch {
	case initial >= 0 && initial < len(initials) && vowel >= 0 && vowel < len(vowels):
		return First + rune((initial*len(vowels)+vowel)*len(finals))
	case final > 0 && final < len(finals) && IsSyllable(before) && Split(before).Final == 0:
		return before + rune(final)
	}
	return 0
}
