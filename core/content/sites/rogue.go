package sites

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
)

var rogue = World{
	ID:          "rogue",
	Kind:        orbit.Rogue,
	Briefing:    text.Phrase{Ko: "불빛은 동굴 안에 있다. 천장의 좁은 틈으로 내려가거나, 왼쪽의 넓은 입구로 돌아 들어간다.", En: "The lights are in a cave. Drop through the narrow shaft above them, or fly in from the wide mouth on the left."},
	Destination: Destination{Name: text.Phrase{Ko: "따뜻한 구덩이", En: "Warm Pit"}, Landmark: WarmVent, width: 28},
	BoldWay:     text.Phrase{Ko: "높은 곳에서 옆 속도를 없애고, 좁은 틈으로 멈추지 않고 내려간다.", En: "Lose your drift high up, and drop through the shaft without stopping."},
	Look: Look{
		Soil:    Soil{Lit: 0xe4e0ff, Top: 0x9490b8, Rock: 0x6660a0, Deep: 0x05050c, Drape: 0.6, Jagged: 2.2, Icy: true},
		Horizon: Horizon{Haze: 0x1a1836, Hill: 0x070714},
		Sky:     Sky{Roll: 3, Band: 0.35}, // faint, so as not to light the dark
		Dark:    true,
	},
	radius: 260, spin: -0.014, maxTilt: 20, steep: true, reserve: 0.2,
	seed: 4, shape: (*terrain).crags, hazard: (*terrain).cave, padWidths: []float64{19, 28, 13, 19, 28, 13},
}

// crags is sharp peaks on broken ground that nothing has ever worn down.
func (t *terrain) crags() {
	for i, value := range t.noise(55, straight) {
		t.heights[i] = 6 - float64(15*math.Abs(value))
	}
	spire := func(x float64) float64 { return 0.3 * (2 - x) * (2 - x) }
	t.scatter(30, 5, 12, spire)
	t.scatter(70, 2, 4, spire)
	t.roughen(11, 2.6, straight)
	t.roughen(4, 1.4, straight)
}

// The heights of a cave's roof.
const ceiling, roofTop = 2, 9

func (t *terrain) cave() { t.tunnel(13) }

// tunnel has a wide mouth at one end and, over the destination at the other, a shaft of some half width.
func (t *terrain) tunnel(shaft float64) {
	const (
		floor            = -26
		back, mouth, end = -44, 46, 130
		porch, porchHalf = 90, 22
	)
	t.carveAcross(end+8, func(place, old float64) float64 {
		outside := max(back-place, place-end)
		ground := exact.Lerp(roofTop, old, smooth((outside-8)/30))
		return exact.Lerp(floor, ground, smooth((outside+10)/12))
	})
	t.roof(back, -shaft)
	t.roof(shaft, mouth)
	middle, half := destinationSample+t.inSamples(porch), t.inSamples(porchHalf)
	t.porches = append(t.porches, descent.Pad{First: middle - half, Last: middle + half})
}

func (t *terrain) roof(from, to float64) {
	t.rocks = append(t.rocks, t.zone(float64((from+to)*0.5), float64((to-from)*0.5), ceiling, roofTop))
}

// cavern is a pit whose roof has fallen in, and left an overhang on each side.
// It takes the height of the floor, and half the width of the mouth.
func (t *terrain) cavern(floor, mouth float64) {
	const wall = 44 // half its width
	t.carve(52, func(distance, _ float64) float64 { return exact.Lerp(floor, roofTop, smooth((distance-wall+10)/12)) })
	t.roof(-wall, -mouth)
	t.roof(mouth, wall)
}
