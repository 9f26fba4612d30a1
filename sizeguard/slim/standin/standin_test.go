package standin

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// group returns a pattern's n-th group, or "" if it does not match.
func group(pattern *regexp.Regexp, s string, n int) string {
	if m := pattern.FindStringSubmatch(s); m != nil {
		return m[n]
	}
	return ""
}

func TestAgreesWithTheEnginesPatterns(t *testing.T) {
	var (
		blankLines = regexp.MustCompile(`\n\n+`)
		texture    = regexp.MustCompile(`\A__t(\d+)\z`)
		unit       = regexp.MustCompile(`^[ \t\r\n]*//kage:unit\s+([^ \t\r\n]+)[ \t\r\n]*$`)
		version    = regexp.MustCompile(`^(\d+)(\.(\d+)(\.(\d+))?)?`)
	)
	pieces := []string{"\n", "\n\n", " ", "\t", "\r", "__t", "4", "60", ".", "3.", "x", "//kage:unit", "//kage:unit ", "pixels"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 100_000 {
		var text strings.Builder
		for range random.IntN(7) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		s := text.String()
		numbers := VersionNumbers(s)
		got := [...]string{SqueezeBlankLines(s), TextureNumber(s), KageUnit(s), numbers[0], numbers[1], numbers[2]}
		want := [...]string{
			blankLines.ReplaceAllString(s, "\n\n"), group(texture, s, 1), group(unit, s, 1),
			group(version, s, 1), group(version, s, 3), group(version, s, 5),
		}
		if got != want {
			t.Fatalf("%q: got %q, want %q", s, got, want)
		}
	}
}
