package main

import (
	"fmt"
	"os"
	"slices"
)

type bakeCommand struct {
	Font   string `required:"" placeholder:"FILE" help:"An OpenType font, or an npm tarball (.tgz) that holds one."`
	Member string `default:"Pretendard-Medium.otf" placeholder:"NAME" help:"The font's file name inside a tarball (default: ${default})."`
}

// Run writes the generated file, or leaves it alone if the font lacks a character.
func (c bakeCommand) Run(p project) error {
	uses, err := p.uses()
	if err != nil {
		return err
	}
	source, err := openSource(c.Font, c.Member)
	if err != nil {
		return fmt.Errorf("read font %s: %w", c.Font, err)
	}
	if err := requireGlyphs(uses, source.has, "is not in the source font"); err != nil {
		return err
	}
	var glyphs []glyph
	for _, char := range distinctCharacters(uses) {
		g, err := source.glyph(char)
		if err != nil {
			return fmt.Errorf("bake %q (%[1]U): %w", char, err)
		}
		glyphs = append(glyphs, g)
	}
	if err := os.WriteFile(p.Glyphs, generate(glyphs), 0o644); err != nil {
		return err
	}
	fmt.Printf("%s: %d glyphs\n", p.Glyphs, len(glyphs))
	return nil
}

// distinctCharacters is sorted, which also puts syllables that share strokes side by side for LZMA.
func distinctCharacters(uses []use) []rune {
	chars := make([]rune, len(uses))
	for i, u := range uses {
		chars[i] = u.char
	}
	slices.Sort(chars)
	return slices.Compact(chars)
}
