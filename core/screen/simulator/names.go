package simulator

import (
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/flight/orbit"
)

// aliasesOf has each body go by the word on its tile, such as a far giant by JUPITER.
// Bodies that share a tile keep their own names, which tell them apart.
func aliasesOf(model *laws.Model) (aliases [orbit.KindCount]orbit.Kind) {
	var tiles [orbit.MaxBodies]orbit.Kind
	var sharers [orbit.KindCount]int
	for kind := range aliases {
		aliases[kind] = orbit.Kind(kind)
	}
	for n, body := range model.Leg.Bodies {
		if model.Named(n) {
			word, _ := laws.NounFor(body.Kind)
			tiles[n], _ = laws.BodyNamed(word)
			sharers[tiles[n]]++
		}
	}
	for n, body := range model.Leg.Bodies {
		if model.Named(n) && sharers[tiles[n]] == 1 {
			aliases[body.Kind] = tiles[n]
		}
	}
	return aliases
}

func (s *Scene) name(p *text.Printer, kind orbit.Kind) string { return p.Name(s.aliases[kind]) }

// hasFarJupiter reports whether a giant of another star goes by that name.
func (s *Scene) hasFarJupiter() bool {
	for _, giant := range orbit.FarGiants {
		if s.aliases[giant] == orbit.Jupiter {
			return true
		}
	}
	return false
}
