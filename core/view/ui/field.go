package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"outbound/core/base/chat"
	"outbound/core/base/hangul"
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
)

// Field is a name that is being typed. The engine turns Windows's input method off, so that
// it cannot swallow the game's keys, and the field composes Hangul by itself.
type Field struct {
	Active bool
	Text   string // ends in the open syllable

	limit        int // in characters
	inHangul     bool
	open         hangul.Syllable // that further keys may still change
	capsLock     bool
	typedHangul  bool
	shiftWasHeld bool // on the previous tick
	erasing      repeats
}

// Begin starts typing at the end of a name, in the script that it ends in.
func (f *Field) Begin(name string, limit int) {
	last, _ := utf8.DecodeLastRuneInString(name)
	*f = Field{Active: true, Text: name, limit: limit, inHangul: hangul.Is(last) || name == "" && f.inHangul}
}

// Name returns the text as a file will have it, with single spaces between words only.
func (f *Field) Name() string { return chat.Tidy(f.Text) }

// Help says which script the keys type, and how to switch.
func (f *Field) Help() text.Phrase {
	if f.inHangul {
		return text.NamingInHangul
	}
	return text.NamingHelp
}

// Step takes the tick's keys, and leaves none for the buttons. Enter, a click or Back ends
// the typing, and Step reports whether it was Back.
func (f *Field) Step(c *Controls) (backedOut bool) {
	if c.Pressed(input.Tab) || c.previous.HangulKey {
		f.inHangul = !f.inHangul
		f.open = hangul.Syllable{}
		c.Play(sound.Hover)
	}
	before := f.Text
	for _, char := range c.Entered {
		if !f.enter(char, c) {
			c.PlayOncePerPress(sound.Refuse)
		}
	}
	f.shiftWasHeld = c.Held(input.Shift)
	// The controls' own repeats end with each Release.
	f.erasing.count(c.previous.Held&input.Backspace, c.Typed&input.Backspace, c.previous.CatchingUp)
	if c.Pressed(input.Backspace) || f.erasing.due != 0 {
		f.erase()
	}
	if f.Text != before {
		c.Play(sound.Type)
	}
	backedOut = c.Pressed(input.Back)
	f.Active = !c.Pressed(input.Enter | input.Back | input.Click)
	c.Release()
	return backedOut
}

// enter reports whether the character could be taken.
func (f *Field) enter(char rune, c *Controls) bool {
	key, isLetter := c.KeyLayout().USLetter(char)
	if f.inHangul && isLetter {
		done, open := f.open.Type(hangul.OnKey(key, f.isShifted(char, c)))
		return f.replaceOpen(done.String(), open)
	}
	capital := c.KeyLayout().Capital(char)
	return capital != "" && f.replaceOpen(f.open.String()+capital, hangul.Syllable{})
}

// isShifted goes by the letter's case, as Shift may have gone down or up between two letters
// of one tick. Caps Lock turns the case round, and shows in any letter typed without Shift.
func (f *Field) isShifted(char rune, c *Controls) bool {
	isCapital := unicode.IsUpper(char)
	switch {
	case !c.Held(input.Shift) && !f.shiftWasHeld:
		f.capsLock = isCapital
	case !f.typedHangul && c.Entered == string(char): // a first letter has only Shift to go by
		f.capsLock = !isCapital
	}
	f.typedHangul = true
	return isCapital != f.capsLock
}

// replaceOpen puts finished text and another open syllable in the open one's place, if they fit.
func (f *Field) replaceOpen(finished string, open hangul.Syllable) bool {
	changed := strings.TrimSuffix(f.Text, f.open.String()) + finished + open.String()
	if utf8.RuneCountInString(changed) > max(f.limit, utf8.RuneCountInString(f.Text)) {
		return false
	}
	f.Text = changed
	f.open = open
	return true
}

func (f *Field) erase() {
	if f.open != (hangul.Syllable{}) {
		f.replaceOpen("", f.open.Erase())
		return
	}
	_, size := utf8.DecodeLastRuneInString(f.Text)
	f.Text = f.Text[:len(f.Text)-size]
}
