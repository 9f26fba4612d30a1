package main

import (
	"fmt"
	"strings"
)

type checkCommand struct{}

// Run fails if a literal uses a character that is not baked.
func (checkCommand) Run(p project) error {
	baked, err := readBakedCharacters(p.Glyphs)
	if err != nil {
		return fmt.Errorf("%w; run `task font`", err)
	}
	uses, err := p.uses()
	if err != nil {
		return err
	}
	isBaked := func(char rune) bool { return strings.ContainsRune(baked, char) }
	return requireGlyphs(uses, isBaked, "is not baked; run `task font`")
}
