// Package standin does the little that Ebitengine wants from regexp and
// log/slog. The cuts copy this file into the slim engine.
package standin

import (
	"fmt"
	"os"
	"strings"
)

// Debug does what slog.Debug does at the default level: nothing.
func Debug(string, ...any) {}

// Error stands in for slog.Error.
func Error(message string, attributes ...any) {
	fmt.Fprintln(os.Stderr, message, attributes)
}

// SqueezeBlankLines replaces `\n\n+` with "\n\n".
func SqueezeBlankLines(s string) string {
	for strings.Contains(s, "\n\n\n") {
		s = strings.ReplaceAll(s, "\n\n\n", "\n\n")
	}
	return s
}

// TextureNumber returns the group of `\A__t(\d+)\z`, or "".
func TextureNumber(name string) string {
	if number, ok := strings.CutPrefix(name, "__t"); ok && leadingDigits(number) == number {
		return number
	}
	return ""
}

// KageUnit returns the group of `^[ \t\r\n]*//kage:unit\s+([^ \t\r\n]+)[ \t\r\n]*$`, or "".
// Unlike that pattern, it does not take a form feed for a space.
func KageUnit(line string) string {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\n", r) })
	if len(words) == 2 && words[0] == "//kage:unit" {
		return words[1]
	}
	return ""
}

// VersionNumbers returns the numbers of `^(\d+)(\.(\d+)(\.(\d+))?)?`, with "" for each missing one.
func VersionNumbers(version string) (numbers [3]string) {
	for i := range numbers {
		numbers[i] = leadingDigits(version)
		rest, more := strings.CutPrefix(version[len(numbers[i]):], ".")
		if numbers[i] == "" || !more {
			break
		}
		version = rest
	}
	return numbers
}

func leadingDigits(s string) string {
	return s[:len(s)-len(strings.TrimLeft(s, "0123456789"))]
}
