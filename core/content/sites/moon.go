package sites

import (
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

var moon = World{
	ID:          "moon",
	Kind:        orbit.Moon,
	Briefing:    text.Phrase{Ko: "먼저 온 착륙선이 바위밭 한가운데에 서 있다.", En: "An earlier lander stands in the middle of a boulder field."},
	Destination: Destination{Name: text.Phrase{Ko: "고요의 기지", En: "Tranquility Base"}, Landmark: OldStage, width: 44},
	BoldWay:     text.Phrase{Ko: "정지점을 한 번에 맞추고, 늦게 한 번만 역추진한다.", En: "Aim with one burn, and brake once, late."},
	Look: Look{
		Soil:    Soil{Lit: 0xf4f5f8, Top: 0xa9acb4, Rock: 0x5d6373, Deep: 0x0d101a, Drape: 0.7, Jagged: 0.9, Cratered: true},
		Horizon: Horizon{Haze: 0x182033, Hill: 0x39445e},
		Sky:     Sky{Band: 0.8, Neighbour: Neighbour{Kind: orbit.Earth, Radius: 46}},
	},
	radius: 220, maxTilt: 30,
	seed: 1, shape: (*terrain).craters, hazard: (*terrain).boulderField, padWidths: []float64{56, 30, 44, 20, 44},
}

// craters is a rolling plain with shallow bowls inside raised rims.
func (t *terrain) craters() {
	crater := func(x float64) float64 {
		const rim, depth = 0.09, 0.24
		if x < 1 {
			return rim - float64(depth*(1-float64(x*x*x)))
		}
		return rim * (2 - x) * (2 - x) * (2 - x)
	}
	t.roughen(120, 2.5, smooth)
	t.scatter(13, 14, 28, crater)
	t.scatter(34, 4, 9, crater)
	t.roughen(5, 0.18, smooth)
}

// boulderField is a plain strewn with rocks, but for a clearing at the destination.
func (t *terrain) boulderField() {
	t.carve(78, func(_, old float64) float64 { return float64(0.3 * old) })
	t.strew(-78, -43, 5, 3.6)
	t.strew(28, 70, 5, 3.6)
}
