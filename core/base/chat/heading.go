package chat

import (
	"strings"
	"unicode/utf8"
)

// headerWords returns the line in lower case, without the marks that people put in a header.
func (l Line) headerWords() string {
	return strings.ToLower(Tidy(Without(strings.ReplaceAll(l.Text, ":", " "), Emphasis+"#")))
}

// Version returns the number after the header's words, or nothing if the line does not mention the header.
func (l Line) Version(header string) string {
	words := l.headerWords()
	at := strings.LastIndex(words, strings.ToLower(header))
	if at < 0 {
		return ""
	}
	after := strings.TrimLeft(words[at+len(header):], " v")
	talk := strings.TrimLeft(after, "0123456789.")
	return strings.Trim(strings.TrimSuffix(after, talk), ".")
}

// IsBareHeader reports whether the line holds the header with a version, and nothing else.
func (l Line) IsBareHeader(header string) bool {
	return strings.EqualFold(l.headerWords(), header+" "+l.Version(header))
}

// EndsInHeader reports whether the header and a version are the last things on the line.
func (l Line) EndsInHeader(header string) bool {
	version := l.Version(header)
	return version != "" && strings.HasSuffix(l.headerWords(), version)
}

// After returns what follows a key at the start of the line, without any emphasis that opens before the key.
func (l Line) After(keys ...string) (value string, found bool) {
	text := strings.TrimLeft(l.Whole, " "+quoteMark+Emphasis)
	marks := Without(strings.TrimSuffix(l.Whole, text), " "+quoteMark)
	for _, key := range keys {
		if len(text) < len(key) || !strings.EqualFold(text[:len(key)], key) {
			continue
		}
		value = strings.TrimRight(text[len(key):], " "+marks)
		value = strings.TrimLeft(value, marks)
		if strings.HasPrefix(value, ":") || startsWithLoneColon(value) {
			_, value, _ = strings.Cut(value, ":")
			value = " " + strings.TrimLeft(value, marks)
		}
		return value, true
	}
	return "", false
}

// startsWithLoneColon tells the colon of "name : First" from that of "name :)".
func startsWithLoneColon(value string) bool { return strings.HasPrefix(Tidy(value)+" ", ": ") }

// Prose returns the words, with their own marks, that follow a key such as "name".
func (l Line) Prose(keys ...string) (prose string, found bool) {
	value, found := l.After(keys...)
	return Tidy(value), found && (value == "" || value[0] == ' ')
}

// Fit returns prose as Prose will read it back: on one line, and of so many characters at most.
func Fit(prose string, most int) string {
	prose = strings.ReplaceAll(plainText(prose), string(utf8.RuneError), "?")
	return Tidy(Clip(Tidy(prose), most))
}

// ProseLine returns the line from which Prose reads the fitted prose, or nothing if that is empty.
func ProseLine(key, prose string, most int) string {
	prose = Fit(prose, most)
	switch {
	case prose == "":
		return ""
	case startsWithLoneColon(prose):
		return key + ": " + prose + "\n" // or its own colon would be read as the line's
	}
	return key + " " + prose + "\n"
}
