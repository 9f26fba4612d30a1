// Package chapters says what each chapter of the voyage is made of.
package chapters

import (
	"outbound/core/base/sound"
	"outbound/core/content/boards"
	"outbound/core/content/legs"
	"outbound/core/content/simulator"
	"outbound/core/content/sites"
	"outbound/core/content/text"
)

// Sky is where the stars are seen from.
type Sky int

// The skies, from home outwards.
const (
	HomeSky Sky = iota
	InnerSky
	OuterSky
	InterstellarSky
	DeepSky
	SkyCount
)

// PathBoards is how many of a chapter's boards lie on the voyage's path. The last of them fits the modules.
const PathBoards = 3

// Chapter is some legs, a landing, and the boards and simulations that follow it.
type Chapter struct {
	Number int // from 1, set by All
	Name   text.Phrase
	Legs   []*legs.Leg // the last arrives at Site
	Site   sites.Body
	Boards []boards.Board
	Fault  text.Phrase // why they need repair
	Music  sound.Piece
	Sky    Sky

	// Simulations follow the boards, and the first lies on the path. If there are Interludes, all do.
	Simulations []*simulator.Stage
	Interludes  []string // for each simulation, the ID of the leg that it follows
}

// All returns the chapters in order.
func All() []*Chapter {
	sets, simulations := boards.Sets(), simulator.Sets()
	all := []*Chapter{
		{
			Name: text.Phrase{Ko: "지구와 달", En: "Earth and Moon"},
			Legs: legs.EarthAndMoon(), Site: sites.Moon, Boards: sets[0][:], Simulations: simulations[0],
			Fault: text.Phrase{Ko: "착륙 충격에 펌웨어가 흐트러졌다.", En: "The touchdown jolted the firmware loose."},
			Music: sound.Chapter1, Sky: HomeSky,
		},
		{
			Name: text.Phrase{Ko: "안쪽 행성", En: "The inner planets"},
			Legs: legs.InnerPlanets(), Site: sites.Mars, Boards: sets[1][:], Simulations: simulations[1],
			Fault: text.Phrase{Ko: "모래 폭풍의 정전기에 펌웨어가 엉켰다.", En: "A dust storm's static has tangled the firmware."},
			Music: sound.Chapter2, Sky: InnerSky,
		},
		{
			Name: text.Phrase{Ko: "거대 행성", En: "The giants"},
			Legs: legs.Giants(), Site: sites.Europa, Boards: sets[2][:], Simulations: simulations[2],
			Fault: text.Phrase{Ko: "목성의 방사선이 펌웨어를 뒤섞었다.", En: "Jupiter's radiation has scrambled the firmware."},
			Music: sound.Chapter3, Sky: OuterSky,
		},
		{
			Name: text.Phrase{Ko: "별과 별 사이", En: "Between the stars"},
			Legs: legs.BetweenTheStars(), Site: sites.Rogue,
			Simulations: simulations[3], Interludes: []string{"binary", "black-hole", "u-turn"},
			Music: sound.Chapter4, Sky: InterstellarSky,
		},
	}
	for n, chapter := range all {
		chapter.Number = n + 1
	}
	return all
}

// Beyond is the setting of whatever lies outside the voyage, such as Deep Space.
func Beyond() *Chapter {
	return &Chapter{Name: text.DeepSpace, Music: sound.Chapter4, Sky: DeepSky}
}

// Legs returns every leg, in the order of the voyage.
func Legs() (all []*legs.Leg) {
	for _, chapter := range All() {
		all = append(all, chapter.Legs...)
	}
	return all
}
