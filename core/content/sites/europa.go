package sites

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
)

var europa = World{
	ID:          "europa",
	Kind:        orbit.Europa,
	Briefing:    text.Phrase{Ko: "시추공은 10초마다 분출한다. 분출에 맞춰 내려가면 연료를 쓰지 않고 감속한다.", En: "The borehole erupts every 10 seconds. Time your fall, and the plume brakes you for free."},
	Destination: Destination{Name: text.Phrase{Ko: "코나마라 시추공", En: "Conamara Borehole"}, Landmark: Derrick, width: 30},
	BoldWay:     text.Phrase{Ko: "분출에 맞춰 내려간다. 이르면 높은 곳에서 기체를 세우고 짧게 추진해 늦춘다.", En: "Fall into the plume. If you are early, stand upright while still high, and tap thrust to wait."},
	GoldSlack:   11,
	Look: Look{
		Soil:    Soil{Lit: 0xffffff, Top: 0xd3e6f5, Rock: 0x4a8cc4, Deep: 0x061530, Drape: 0.8, Jagged: 1.8, Icy: true},
		Horizon: Horizon{Haze: 0x122a4e, Hill: 0x3d6494},
		Sky:     Sky{Roll: 2, Band: 0.8, Neighbour: Neighbour{Kind: orbit.Jupiter, Radius: 125, Lower: 42}},
	},
	radius: 170, spin: 0.034, maxTilt: 25, steep: true, reserve: 0.2,
	seed: 3, shape: (*terrain).ridges, hazard: (*terrain).borehole, padWidths: []float64{28, 13, 19, 38, 19},
}

// ridges is sheet ice crossed by twin crests with a trough between them.
func (t *terrain) ridges() {
	twin := func(x float64) float64 {
		if x < 0.5 {
			return 0.2 + float64(0.72*x)
		}
		return 0.56 / (1.5 * 1.5) * (2 - x) * (2 - x)
	}
	t.roughen(90, 2, straight)
	t.scatter(17, 8, 17, twin)
	t.scatter(30, 2.5, 5, twin)
	t.roughen(4, 0.25, straight)
}

// borehole is a low plain whose destination is itself a fountain. Between its eruptions,
// a geyser blows on each side, across the way in.
func (t *terrain) borehole() {
	const period, apart, after = 10, 44, 4
	t.cones(apart, apart)
	t.flows = append(t.flows, descent.Flow{
		Zone: t.zone(0, 56, 0, 120), Push: exact.Vec{Y: float64(2 * t.gravity)},
		Period: period, Seconds: 2.8,
	})
	t.geyser(apart, 10, 80, period, after)
	t.geyser(-apart, 10, 80, period, after)
}

// vents is a low plain with two geysers on each side of the destination, which erupt in turn. It takes
// the seconds between eruptions, the distances of the inner and outer pair, and a plume's half width and height.
func (t *terrain) vents(period, near, far, half, tall float64) {
	t.cones(near, far)
	for n, place := range [4]float64{near, -far, -near, far} {
		t.geyser(place, half, tall, period, float64(n)*period/4)
	}
}

// cones levels a plain, and raises a vent at two distances on each side of the destination.
func (t *terrain) cones(near, far float64) {
	t.carve(92, func(distance, old float64) float64 {
		fromVent := min(math.Abs(distance-near), math.Abs(distance-far))
		cone := float64(3.5*smooth(1-fromVent/7)) - float64(1.6*smooth(1-fromVent/2.5))
		return cone + float64(0.1*old)
	})
}

// geyser throws a lander up and outwards, and turns it.
func (t *terrain) geyser(place, half, tall, period, first float64) {
	t.flows = append(t.flows, descent.Flow{
		Zone: t.zone(place, half, 0, tall), Push: exact.Vec{Y: float64(2.2 * t.gravity)},
		Spread: float64(0.8 * t.gravity), Twist: 70 * exact.Degree,
		Period: period, First: first, Seconds: 2.8,
	})
}
