package subset

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

var glyfTag, locaTag = ot.MustNewTag("glyf"), ot.MustNewTag("loca")

// glyfTable is TrueType outlines, not yet parsed. The parser takes apart every glyph of the font
// that it is given, so it is given a font in which all but the wanted ones are empty.
type glyfTable struct {
	data        []byte
	offsets     []uint32 // where each glyph starts, and then where the last one ends
	longOffsets bool
}

// readGlyf returns nil for a font that must be parsed whole: CFF has no such table, and variations count each glyph's points.
func readGlyf(loader *ot.Loader) (*glyfTable, error) {
	if !loader.HasTable(glyfTag) || loader.HasTable(ot.MustNewTag("gvar")) {
		return nil, nil
	}
	data, dataErr := loader.RawTable(glyfTag)
	loca, locaErr := loader.RawTable(locaTag)
	rawMaxp, rawMaxpErr := loader.RawTable(ot.MustNewTag("maxp"))
	maxp, _, maxpErr := tables.ParseMaxp(rawMaxp)
	head, _, headErr := font.LoadHeadTable(loader, nil)
	if err := errors.Join(dataErr, locaErr, rawMaxpErr, maxpErr, headErr); err != nil {
		return nil, err
	}
	longOffsets := head.IndexToLocFormat == 1
	offsets, err := tables.ParseLoca(loca, int(maxp.NumGlyphs), longOffsets)
	if err != nil {
		return nil, err
	}
	if !slices.IsSorted(offsets) || int(slices.Max(offsets)) > len(data) {
		return nil, errors.New("its glyphs do not lie in order within their table")
	}
	return &glyfTable{data, offsets, longOffsets}, nil
}

func (t *glyfTable) glyph(id font.GID) []byte { return t.data[t.offsets[id]:t.offsets[id+1]] }

// mark notes a glyph as needed, with those that it is composed of.
func (t *glyfTable) mark(needed []bool, id font.GID) {
	if int(id) >= len(needed) || needed[id] {
		return
	}
	needed[id] = true
	raw := t.glyph(id)
	if isComposite := len(raw) > 0 && int8(raw[0]) < 0; !isComposite {
		return
	}
	parsed, _, _ := tables.ParseGlyph(raw) // Subset reports a damaged one
	composite, _ := parsed.Data.(tables.CompositeGlyph)
	for _, part := range composite.Glyphs {
		t.mark(needed, font.GID(part.GlyphIndex))
	}
}

// only returns the glyf and loca tables of a font that has some glyphs, under their old numbers.
func (t *glyfTable) only(ids []font.GID) map[ot.Tag][]byte {
	needed := make([]bool, len(t.offsets)-1)
	for _, id := range ids {
		t.mark(needed, id)
	}
	var glyf []byte
	loca := t.appendOffset(nil, 0)
	for id, isNeeded := range needed {
		if isNeeded {
			glyf = append(glyf, t.glyph(font.GID(id))...)
		}
		loca = t.appendOffset(loca, len(glyf))
	}
	return map[ot.Tag][]byte{glyfTag: glyf, locaTag: loca}
}

func (t *glyfTable) appendOffset(loca []byte, offset int) []byte {
	if t.longOffsets {
		return binary.BigEndian.AppendUint32(loca, uint32(offset))
	}
	return binary.BigEndian.AppendUint16(loca, uint16(offset/2))
}

// parseTables parses a font that is made of some of a file's tables, or of their replacements.
func parseTables(loader *ot.Loader, tags []ot.Tag, replaced map[ot.Tag][]byte) (*font.Font, error) {
	var chosen []ot.Table
	for _, tag := range tags {
		content, isReplaced := replaced[tag]
		if !isReplaced {
			content, _ = loader.RawTable(tag) // the parser says whether it can do without
		}
		chosen = append(chosen, ot.Table{Tag: tag, Content: content})
	}
	made, err := ot.NewLoader(bytes.NewReader(ot.WriteTTF(chosen)))
	if err != nil {
		return nil, err
	}
	return font.NewFont(made)
}
