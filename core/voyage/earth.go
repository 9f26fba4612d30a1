package voyage

import (
	"outbound/core/orbit"
	"outbound/core/text"
)

func earthAndMoon() Chapter {
	return Chapter{
		Name: text.Phrase{Ko: "지구와 달", En: "Earth and Moon"},
		Legs: []*Leg{{
			ID:       "moon",
			Name:     text.Phrase{Ko: "달 전이", En: "Lunar transfer"},
			Briefing: text.Phrase{Ko: "달은 기다리지 않는다. 달이 올 자리를 겨눈다.", En: "The Moon does not wait. Aim where it will be."},
			Par:      orbit.Aim{20, 12, 4},
			Leg: orbit.Leg{
				Bodies: []orbit.Body{
					{Kind: orbit.Earth, Rail: orbit.Rail{Parent: orbit.Origin}, Mass: 1, Radius: 0.13},
					{Kind: orbit.Moon, Rail: orbit.Rail{Radius: 1, Rate: 1, Phase: -0.9}, Mass: 0.02, Radius: 0.045},
				},
				Berth:  orbit.Rail{Radius: 0.25, Rate: 8, Phase: -2.9},
				Target: 1, CaptureRadius: 0.13, CaptureSpeed: 0.8,
				Dials:   [orbit.DialCount]orbit.Dial{{First: -40, Step: 2, Count: 41}, {First: 0.3, Step: 0.01, Count: 51}, {Step: 5, Count: 11}},
				Opening: orbit.Aim{20, 5, 0},
				Dt:      0.002, Steps: 1400, PreviewSteps: 350, Bounds: 1.8,
				ViewRadius: 1.15, Km: 384_400, Mps: 1000,
			},
		}},
	}
}
