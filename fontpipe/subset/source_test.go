package subset_test

import (
	"bytes"
	"encoding/binary"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"outbound/fontpipe/internal/testfont"
	"outbound/fontpipe/subset"
)

// collection joins fonts into a TTC.
func collection(fonts ...[]byte) []byte {
	order := binary.BigEndian
	header := order.AppendUint32([]byte("ttcf\x00\x01\x00\x00"), uint32(len(fonts)))
	var body []byte
	for _, font := range fonts {
		start := uint32(12 + 4*len(fonts) + len(body))
		header = order.AppendUint32(header, start)
		moved := slices.Clone(font)
		for table := range int(order.Uint16(font[4:])) {
			offset := moved[12+16*table+8:]
			order.PutUint32(offset, order.Uint32(offset)+start)
		}
		body = append(body, moved...)
	}
	return append(header, body...)
}

// withBadOffset points the second glyph far past the end of the file.
func withBadOffset(font []byte) []byte {
	font = slices.Clone(font)
	loca := binary.BigEndian.Uint32(font[bytes.Index(font, []byte("loca"))+8:])
	copy(font[loca+2:], "\xff\xff\xff\xff")
	return font
}

func TestIndexPicksAFontAndItsNotice(t *testing.T) {
	f := testfont.Subset(t, collection(goregular.TTF, gobold.TTF), subset.Choice{Index: 1}, 'a', 'z')
	if notice := f.Names.Notice(); !strings.HasPrefix(notice, "A subset of Go Bold.\nCopyright (c) 2016 by Bigelow & Holmes") {
		t.Error(notice)
	}
}

// An accented letter is composed of glyphs that were not asked for.
func TestAGlyphIsTheSameAloneAsAmongAll(t *testing.T) {
	for _, file := range [][]byte{testfont.Kerned.Read(t), goregular.TTF} {
		all := testfont.Subset(t, file, subset.Choice{}, ' ', 'ſ')
		for _, char := range "Aé½Ő" {
			alone := testfont.Subset(t, file, subset.Choice{}, char, char)
			want := all.Glyphs[slices.IndexFunc(all.Glyphs, func(g subset.Glyph) bool { return g.Char == char })]
			if len(want.Contours()) == 0 || !reflect.DeepEqual(alone.Glyphs[0], want) || alone.Metrics != all.Metrics {
				t.Errorf("%c of %s differs alone", char, all.Names[subset.FullName])
			}
		}
	}
}

func TestAxisPicksAnInstance(t *testing.T) {
	file := testfont.Variable.Read(t)
	width := func(weight float32) (sum float64) {
		for _, g := range testfont.Subset(t, file, subset.Choice{Axes: map[string]float32{"wght": weight}}, ' ', '~').Glyphs {
			sum += g.Advance
		}
		return sum
	}
	if light, bold := width(300), width(700); light >= bold {
		t.Errorf("light is %v wide, and bold %v", light, bold)
	}
}

func TestBadFontsAreRefusedWithTheCause(t *testing.T) {
	heavy := subset.Choice{Axes: map[string]float32{"wght": 5000}}
	for want, c := range map[string]struct {
		file   []byte
		choice subset.Choice
	}{
		"not a TTF, OTF or TTC":     {file: []byte("<html>Not found</html>")},
		"it is damaged":             {file: withBadOffset(goregular.TTF)},
		"WOFF2":                     {file: []byte("wOF2\x00\x01\x00\x00")},
		"cut short":                 {file: goregular.TTF[:len(goregular.TTF)/2]},
		"1  Go Bold":                {collection(goregular.TTF, gobold.TTF), subset.Choice{Index: 2}},
		"not a variable font":       {goregular.TTF, heavy},
		"wght runs from 300 to 700": {testfont.Variable.Read(t), heavy},
	} {
		if _, err := subset.Open(c.file, c.choice); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
