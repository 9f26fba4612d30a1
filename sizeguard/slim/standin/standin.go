// Package standin does the little that the engine wants from fmt, log/slog,
// regexp and encoding/hex. The cuts copy it into the slim workspace.
package standin

import (
	"os"
	"strconv"
	"strings"
)

// Debug does what slog.Debug does at the default level: nothing.
func Debug(string, ...any) {}

// Error stands in for slog.Error.
func Error(message string, attributes ...any) {
	_, _ = Fprintln(os.Stderr, append([]any{message}, attributes...)...)
}

// DecodeString stands in for hex.DecodeString.
func DecodeString(digits string) ([]byte, error) {
	if len(digits)%2 != 0 {
		return nil, strconv.ErrSyntax
	}
	var decoded []byte
	for ; digits != ""; digits = digits[2:] {
		value, err := strconv.ParseUint(digits[:2], 16, 8)
		if err != nil {
			return nil, err
		}
		decoded = append(decoded, byte(value))
	}
	return decoded, nil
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
