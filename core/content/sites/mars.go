package sites

import (
	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
)

var mars = World{
	ID:          "mars",
	Kind:        orbit.Mars,
	Briefing:    text.Phrase{Ko: "협곡 위에는 오른쪽으로 강풍이, 안에는 좌우로 번갈아 돌풍이 분다.", En: "Above the canyon a gale blows to the right. Inside it, gusts blow both ways."},
	Destination: Destination{Name: text.Phrase{Ko: "멜라스 관측소", En: "Melas Station"}, Landmark: Mast, width: 36},
	BoldWay:     text.Phrase{Ko: "정지점을 관측소 왼쪽에 두고, 나머지는 바람에 맡긴다.", En: "Put the stop point left of the station, and let the gale carry you in."},
	Look: Look{
		Soil:    Soil{Lit: 0xf6d3bc, Top: 0xc4876e, Rock: 0x8f4c42, Deep: 0x1c0d14, Drape: 0.25, Jagged: 0.45},
		Horizon: Horizon{Haze: 0x7c504e, Hill: 0x381c2a, Mesas: true},
		Sky:     Sky{Roll: 1, Band: 0.8},
	},
	radius: 320, spin: 0.006, drag: 0.004, airHeight: 300, maxTilt: 25, reserve: 0.1,
	seed: 2, shape: (*terrain).mesas, hazard: (*terrain).canyon, padWidths: []float64{44, 20, 30, 14, 44, 20},
}

// mesas is dunes between table mountains, each a cliff above a slope of scree.
func (t *terrain) mesas() {
	mesa := func(x float64) float64 {
		scree := min(2-x, 0.9)
		return float64(0.24*smooth((1.16-x)/0.2)) + float64(0.26*scree*scree)
	}
	t.roughen(170, 4, smooth)
	t.scatter(11, 22, 42, mesa)
	t.scatter(9, 9, 15, mesa)
	t.roughen(13, 0.7, smooth)
	t.roughen(4, 0.25, straight)
}

// canyon is a flat floor between stepped walls, down which gusts blow from each side in turn.
// A gale blows over it.
func (t *terrain) canyon() {
	const floor, rim = -16, 24
	t.gorge(floor, rim, 34)
	t.gusts(floor, rim+30, 0.4, 8)
	t.wind(300, -0.36)
	t.wind(rim+40, 0.36) // cancels the gale near the ground
}

// wind blows all round the body, up to a height, with a strength in gravities.
func (t *terrain) wind(high, strength float64) {
	const period = 600 // a descent sees only the crest of one long blow
	t.flows = append(t.flows, descent.Flow{
		Zone: descent.Zone{To: t.girth, High: high}, Push: exact.Vec{X: float64(strength * t.gravity)},
		Period: period, First: period/2 + 15, Seconds: period - 1,
	})
}

// gorge takes the heights of the floor and the rim, and the distance at which the walls begin.
func (t *terrain) gorge(floor, rim, foot float64) {
	t.carve(foot+51, func(distance, old float64) float64 {
		step := func(from, width float64) float64 { return smooth((distance - (foot + from)) / width) }
		wall := float64(0.3*step(0, 18)) + float64(0.35*step(18, 7)) + float64(0.35*step(30, 6))
		return exact.Lerp(floor, rim, wall) + float64(0.05*old)
	})
}

// gusts blow between two heights, with a strength in gravities, once from each side in a period.
func (t *terrain) gusts(low, high, strength, period float64) {
	for n, side := range [2]float64{1, -1} {
		t.flows = append(t.flows, descent.Flow{
			Zone: t.zone(0, 72, low, high), Push: exact.Vec{X: float64(side * strength * t.gravity)},
			Period: period, First: float64(n) * period / 2, Seconds: 2.4,
		})
	}
}
