package puzzle_test

import (
	"fmt"
	"strings"
	"testing"

	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
)

// board reads rows of the board format, parted by newlines or by bars.
func board(tb testing.TB, text string) puzzle.Board {
	tb.Helper()
	rows := strings.Split(strings.ReplaceAll(strings.TrimSpace(text), "|", "\n"), "\n")
	b, err := boardfile.Parse(fmt.Appendf(nil, "OUTBOUND board 1\nsize %dx%d\n%s", len(strings.Fields(rows[0])), len(rows), strings.Join(rows, "\n")))
	if err != nil {
		tb.Fatal(err)
	}
	return b
}
