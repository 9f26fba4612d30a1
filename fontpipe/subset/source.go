package subset

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// Choice picks one face out of a font file.
type Choice struct {
	Index int                // in a collection
	Axes  map[string]float32 // of a variable font
}

// Source is the face that glyphs are taken from.
type Source struct {
	Names      Names
	loader     *ot.Loader
	cmap       font.Cmap
	glyf       *glyfTable // nil if the font must be parsed whole
	variations []font.Variation
}

// cmapTables are the least that the parser needs to map characters to glyphs.
var cmapTables = []ot.Tag{ot.MustNewTag("OS/2"), ot.MustNewTag("cmap"), ot.MustNewTag("head"), ot.MustNewTag("maxp")}

// Open reads which characters a TTF, OTF or TTC file has. Their outlines are left for Subset.
func Open(file []byte, choice Choice) (_ *Source, err error) {
	defer reportDamage(&err)
	if bytes.HasPrefix(file, []byte("wOF2")) {
		return nil, errors.New("it is WOFF2; use the font's TTF or OTF file")
	}
	loaders, err := ot.NewLoaders(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("it is not a TTF, OTF or TTC font: %w", err)
	}
	if choice.Index < 0 || choice.Index >= len(loaders) {
		return nil, fmt.Errorf("it has no --index %d, only:%s", choice.Index, listFaces(loaders))
	}
	loader := loaders[choice.Index]
	if err := requireOutlines(loader); err != nil {
		return nil, err
	}
	mapping, cmapErr := parseTables(loader, cmapTables, nil)
	glyf, glyfErr := readGlyf(loader)
	if err := cmp.Or(cmapErr, glyfErr); err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	variations, err := variationsOf(loader, choice.Axes)
	if err != nil {
		return nil, err
	}
	return &Source{readNames(loader), loader, mapping.Cmap, glyf, variations}, nil
}

// reportDamage turns into an error the panic with which the parser meets some offsets that are out of range.
func reportDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("it is damaged: %v", cause)
	}
}

func embeddingOf(loader *ot.Loader) int {
	const fsTypeAt = 8
	os2, _ := loader.RawTable(ot.MustNewTag("OS/2")) // old Mac fonts have none
	if len(os2) < fsTypeAt+2 {
		return 0
	}
	return int(binary.BigEndian.Uint16(os2[fsTypeAt:]))
}

func listFaces(loaders []*ot.Loader) string {
	lines := make([]string, len(loaders))
	for i, loader := range loaders {
		lines[i] = fmt.Sprintf("\n  %d  %s", i, readNames(loader)[FullName])
	}
	return strings.Join(lines, "")
}

// requireOutlines also reads every table, because the parser takes one that is cut short for an absent one.
func requireOutlines(loader *ot.Loader) error {
	var buffer []byte
	for _, tag := range loader.Tables() {
		var err error
		buffer, err = loader.RawTableTo(tag, buffer)
		if err != nil {
			return fmt.Errorf("it is cut short or damaged, in table %q: %w", tag, err)
		}
	}
	for _, tag := range []string{"glyf", "CFF ", "CFF2"} {
		if loader.HasTable(ot.MustNewTag(tag)) {
			return nil
		}
	}
	return errors.New("it has no outlines, as bitmap fonts have none")
}

func variationsOf(loader *ot.Loader, values map[string]float32) ([]font.Variation, error) {
	var variations []font.Variation
	raw, _ := loader.RawTable(ot.MustNewTag("fvar")) // a static font has none
	fvar, _, _ := tables.ParseFvar(raw)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value := values[name]
		at := slices.IndexFunc(fvar.Axis, func(axis tables.VariationAxisRecord) bool {
			return axis.Tag.String() == name && axis.Minimum <= value && value <= axis.Maximum
		})
		if at < 0 {
			return nil, fmt.Errorf("it has no --axis %s=%v; %s", name, value, listAxes(fvar.Axis))
		}
		variations = append(variations, font.Variation{Tag: fvar.Axis[at].Tag, Value: value})
	}
	return variations, nil
}

func listAxes(axes []tables.VariationAxisRecord) string {
	if len(axes) == 0 {
		return "it is not a variable font"
	}
	spans := make([]string, len(axes))
	for i, axis := range axes {
		spans[i] = fmt.Sprintf("%s runs from %v to %v", axis.Tag, axis.Minimum, axis.Maximum)
	}
	return strings.Join(spans, ", ")
}

// Has reports whether the face maps a character to a glyph.
func (s *Source) Has(char rune) bool {
	id, ok := s.cmap.Lookup(char)
	return ok && id != 0
}

// Subset returns the glyphs of characters that the face has, which must be sorted.
func (s *Source) Subset(chars []rune) (_ *Font, err error) {
	defer reportDamage(&err)
	ids := s.glyphsOf(chars)
	parsed, err := s.parse(ids)
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	face := font.NewFace(parsed)
	face.SetVariations(s.variations)
	f := &Font{
		Names:     s.Names,
		Metrics:   metricsOf(face),
		Aspect:    face.Describe().Aspect,
		Embedding: embeddingOf(s.loader),
		Missing:   hollowBox(float32(face.Upem())),
		Kerning:   kerningOf(face, ids),
		Overlaps:  len(face.Coords()) > 0,
	}
	for i, char := range chars {
		outline, ok := face.GlyphDataOutline(ids[i])
		if !ok {
			return nil, fmt.Errorf("the outline of %#U is damaged", char)
		}
		f.Glyphs = append(f.Glyphs, Glyph{char, float64(face.HorizontalAdvance(ids[i])), outline.Segments})
	}
	return f, nil
}

func (s *Source) glyphsOf(chars []rune) []font.GID {
	ids := make([]font.GID, len(chars))
	for i, char := range chars {
		ids[i], _ = s.cmap.Lookup(char)
	}
	return ids
}

// parse returns the font with at least some glyphs' outlines.
func (s *Source) parse(ids []font.GID) (*font.Font, error) {
	if s.glyf == nil {
		return font.NewFont(s.loader)
	}
	measured := s.glyphsOf([]rune{'x', 'H'}) // an old font does not state their heights
	return parseTables(s.loader, s.loader.Tables(), s.glyf.only(slices.Concat(ids, measured)))
}

func metricsOf(face *font.Face) Metrics {
	line, _ := face.FontHExtents() // hhea is a required table
	return Metrics{
		UnitsPerEm: float64(face.Upem()),
		Ascent:     float64(line.Ascender),
		Descent:    float64(-line.Descender),
		LineGap:    float64(line.LineGap),
		XHeight:    float64(face.LineMetric(font.XHeight)),
		CapHeight:  float64(face.LineMetric(font.CapHeight)),
	}
}
