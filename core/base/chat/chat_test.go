package chat

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzProseComesBackFromItsLine(f *testing.F) {
	for _, seed := range []string{"First light", ": *a*", "첫\u00a0빛 (수정됨)", "\u1112\u200b\u1161\u11ab", "a\r\nb\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, prose string) {
		want := Fit(prose, MaxName)
		if Fit(want, MaxName) != want || utf8.RuneCountInString(want) > MaxName {
			t.Fatalf("%q is fitted as %q", prose, want)
		}
		got := ""
		for _, line := range Split([]byte(ProseLine("name", prose, MaxName))) {
			got, _ = line.Prose("name")
		}
		if got != want {
			t.Errorf("%q comes back as %q", want, got)
		}
	})
}

func FuzzLinesKeepTheirOrder(f *testing.F) {
	f.Add([]byte("> **OUTBOUND board: v1** (edited)\r\n\r\n_Name_ : a\rb"))
	f.Add([]byte("\xff\xfea\x00\n\x00b"))
	f.Fuzz(func(t *testing.T, data []byte) {
		number := 0
		for _, line := range Split(data) {
			if line.Number <= number || line.Text == "" || !strings.Contains(line.Whole, line.Text) {
				t.Fatalf("after line %d comes %+v", number, line)
			}
			number = line.Number
			if line.IsBareHeader("OUTBOUND board") && line.Version("OUTBOUND board") == "" {
				t.Errorf("%q is a header without a version", line.Text)
			}
		}
	})
}
