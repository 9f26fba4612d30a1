package text

import (
	"slices"

	"outbound/core/flight/orbit"
)

// Units of time.
var (
	Minutes = Phrase{"{0}분", "{0} min"}
	Hours   = Phrase{"{0}시간", "{0} h"}
	Days    = Phrase{"{0}일", "{0} d"}
	Years   = Phrase{"{0}년", "{0} yr"}
	// ManyYears counts in ten thousands in Korean, and in millions in English.
	ManyYears = Phrase{"{0}만 년", "{0} million yr"}
)

var bodyNames = [orbit.KindCount]Phrase{
	orbit.Sun:       {"태양", "Sun"},
	orbit.Mercury:   {"수성", "Mercury"},
	orbit.Venus:     {"금성", "Venus"},
	orbit.Earth:     {"지구", "Earth"},
	orbit.Moon:      {"달", "Moon"},
	orbit.Mars:      {"화성", "Mars"},
	orbit.Jupiter:   {"목성", "Jupiter"},
	orbit.Io:        {"이오", "Io"},
	orbit.Europa:    {"유로파", "Europa"},
	orbit.Ganymede:  {"가니메데", "Ganymede"},
	orbit.Saturn:    {"토성", "Saturn"},
	orbit.Titan:     {"타이탄", "Titan"},
	orbit.Neptune:   {"해왕성", "Neptune"},
	orbit.AmberStar: {"황색 별", "Amber star"},
	orbit.BlueStar:  {"청색 별", "Blue star"},
	orbit.BlackHole: {"블랙홀", "Black hole"},
	orbit.Rogue:     {"떠돌이 행성", "Rogue planet"},
	orbit.Comet:     {"혜성", "Comet"},
	orbit.Relay:     {"중계기", "Relay"},
	orbit.Station:   {"정거장", "Station"},
	orbit.Uranus:    {"천왕성", "Uranus"},

	orbit.RedDwarf:    {"적색 왜성", "Red dwarf"},
	orbit.WhiteDwarf:  {"백색 왜성", "White dwarf"},
	orbit.Pulsar:      {"펄서", "Pulsar"},
	orbit.StormGiant:  {"폭풍 행성", "Storm giant"},
	orbit.RingedGiant: {"고리 행성", "Ringed giant"},
	orbit.LavaWorld:   {"용암 행성", "Lava world"},
	orbit.IceWorld:    {"얼음 행성", "Ice world"},
	orbit.OceanWorld:  {"바다 행성", "Ocean world"},
	orbit.DesertWorld: {"사막 행성", "Desert world"},
	orbit.VioletWorld: {"보랏빛 행성", "Violet world"},
	orbit.CarbonWorld: {"탄소 행성", "Carbon world"},
	orbit.Wreck:       {"난파선", "Wreck"},
}

// Name returns the name of a kind of body.
func (p *Printer) Name(kind orbit.Kind) string { return p.Say(bodyNames[kind]) }

// properNouns are the bodies whose English names take no article.
var properNouns = []orbit.Kind{
	orbit.Mercury, orbit.Venus, orbit.Earth, orbit.Mars, orbit.Jupiter, orbit.Io,
	orbit.Europa, orbit.Ganymede, orbit.Saturn, orbit.Titan, orbit.Uranus, orbit.Neptune,
}

// nameInSentence writes a body's English name or class as prose has it: Mars, the Moon, the relay.
func (p *Printer) nameInSentence(name string, opening bool) {
	named := func(kind orbit.Kind) bool { return bodyNames[kind].En == name }
	if slices.ContainsFunc(properNouns, named) {
		p.Join(name)
		return
	}
	article := "the "
	if opening {
		article = "The "
	}
	first := len(p.buffer) + len(article)
	p.Join(article, name)
	if !named(orbit.Sun) && !named(orbit.Moon) {
		p.buffer[first] |= 'a' - 'A'
	}
}

// Class returns what sort of thing a kind of body is.
func (p *Printer) Class(kind orbit.Kind) string {
	switch kind {
	case orbit.Sun:
		return p.Say(Phrase{"항성", "Star"})
	case orbit.Mercury, orbit.Venus, orbit.Earth, orbit.Mars, orbit.Rogue:
		return p.Say(Phrase{"암석 행성", "Rocky planet"})
	case orbit.Jupiter, orbit.Saturn, orbit.Uranus, orbit.Neptune:
		return p.Say(Phrase{"가스 행성", "Gas giant"})
	case orbit.Moon, orbit.Io, orbit.Europa, orbit.Ganymede, orbit.Titan:
		return p.Say(Phrase{"위성", "Moon"})
	}
	return p.Name(kind)
}

// Entries names the four kinds of entry: drop, gentle, orbit and steep.
var Entries = [4]Phrase{{"수직 낙하", "Drop"}, {"완만한 진입", "Gentle"}, {"궤도에서 하강", "Orbit"}, {"급강하", "Steep"}}

// Medals is indexed by progress.Medal.
var Medals = [4]Phrase{{"기록 없음", "No record"}, {"동메달", "Bronze"}, {"은메달", "Silver"}, {"금메달", "Gold"}}
