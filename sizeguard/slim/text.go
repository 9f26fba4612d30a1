package slim

import (
	"bytes"
	"slices"
	"strings"

	"outbound/sizeguard/reach"
)

const (
	textPackage = engine + "/text/v2"
	faceSource  = "ebiten/text/v2/gotextfacesource.go"
	fontGlyphs  = "typesetting/font/glyphs.go"
)

// fontsWith finds where a font may have one of the tables. Every font format spells their tags out.
func fontsWith(what string, tags ...string) func(*subject) []reach.Site {
	return func(s *subject) []reach.Site {
		loaders := reach.Names(textPackage, "NewGoTextFaceSource", "NewGoTextFaceSourcesFromCollection")
		sites := s.withData(loaders, "a font that may have "+what, func(font []byte) bool {
			return slices.ContainsFunc(tags, func(tag string) bool { return bytes.Contains(font, []byte(tag)) })
		})
		ownLoaders := s.code.Uses(reach.Name{Package: typesetting + "/font"}, reach.Name{Package: typesetting + "/fontscan"})
		return append(sites, without(textPackage, ownLoaders)...)
	}
}

func svgGlyphs() Cut {
	return Cut{
		Name:    "svg-glyphs",
		Reason:  "text/v2 has an SVG renderer and an XML parser for colour fonts.",
		SavesKB: 61,
		Drops:   []string{textPackage + "/internal/oksvg", "encoding/xml"},
		in:      textPackage,
		unless:  fontsWith("SVG glyphs", "SVG "),
		edits: []edit{
			removeFile("ebiten/text/v2/gotextsvgdoc.go"),
			inFile("ebiten/text/v2/gotextsvg.go", dropImports("bytes", "github.com/srwiley/rasterx", textPackage+"/internal/oksvg"),
				replaceBody("func svgToImage(", unreachable)),
			inFile(faceSource, replace("\tsvgDocIndexes map[*byte]*svgDocIndex\n", ""),
				replaceBody("func (g *GoTextFaceSource) svgGlyphData(", unreachable)),
			inFile("typesetting/font/svg.go", dropImports("bytes", "encoding/xml"), replaceBody("func svgRootAttributes(", unreachable)),
		},
	}
}

func bitmapGlyphs() Cut {
	// Importing a decoder also registers it with image.Decode, which a program may count on.
	keepRegistered := replaceEach(`(?m)^\t("image/jpeg"|"image/png"|"golang.org/x/image/tiff")$`, "\t_ $1")
	return Cut{
		Name:    "bitmap-glyphs",
		Reason:  "text/v2 can decode and scale glyphs that a font stores as pictures.",
		SavesKB: 30,
		Drops:   []string{"golang.org/x/image/draw"},
		in:      textPackage,
		unless:  fontsWith("bitmap glyphs", "CBDT", "EBDT", "bdat", "sbix"),
		edits: []edit{
			inFile(faceSource, keepRegistered, replace("\txdraw \"golang.org/x/image/draw\"\n", ""),
				replaceBody("func scaleBitmapToBounds(", unreachable), replaceBody("func decodeBitmapGlyph(", unreachable)),
			inFile(fontGlyphs, keepRegistered, dropImports("bytes", "fmt", "image"), replaceBody("func decodeBitmapConfig(", unreachable)),
		},
	}
}

// decoder cuts an image format, whose files start with one of the signatures.
func decoder(format, pkg string, savesKB int, signatures ...string) Cut {
	unregister := replace("\t_ \""+pkg+"\"\n", "")
	name := strings.ToUpper(format)
	return Cut{
		Name:    format + "-decoder",
		Reason:  "text/v2 lets image.Decode read " + name + ". A program that imports the decoder itself keeps it.",
		SavesKB: savesKB,
		Drops:   []string{pkg},
		in:      textPackage,
		after:   []string{"bitmap-glyphs"},
		unless: func(s *subject) []reach.Site {
			return s.withData(reach.Names("image", "Decode", "DecodeConfig"), "a "+name+" file", func(file []byte) bool {
				return slices.ContainsFunc(signatures, func(start string) bool { return bytes.HasPrefix(file, []byte(start)) })
			})
		},
		edits: []edit{inFile(faceSource, unregister), inFile(fontGlyphs, unregister)},
	}
}
