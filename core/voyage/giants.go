package voyage

import (
	"outbound/core/orbit"
	"outbound/core/text"
)

func giants() Chapter {
	return Chapter{
		Name: text.Phrase{Ko: "거대 행성", En: "The giants"},
		Legs: []*Leg{jupiter(), rings(), moons(), europa()},
	}
}

func jupiter() *Leg {
	return &Leg{
		ID:   "jupiter",
		Name: text.Phrase{Ko: "목성의 힘", En: "Jupiter's pull"},
		Briefing: text.Phrase{
			Ko: "태양을 한 바퀴 돌며 목성을 기다린다. 토성까지는 목성이 보낸다.",
			En: "Lap the Sun once while Jupiter comes round. Jupiter pays the way to Saturn.",
		},
		Par:     orbit.Aim{17, 8, 2},
		Assists: []int{2},
		Leg: orbit.Leg{
			Bodies: []orbit.Body{
				{Kind: orbit.Sun, Rail: orbit.Rail{Parent: orbit.Origin}, Mass: 1, Radius: 0.07},
				{Kind: orbit.Mars, Rail: orbit.Rail{Parent: 0, Radius: 0.24, Rate: 8.51, Phase: 1.761}, Mass: 0.0002, Radius: 0.028},
				{Kind: orbit.Jupiter, Rail: orbit.Rail{Parent: 0, Radius: 0.55, Rate: 2.45, Phase: -1.605}, Mass: 0.08, Radius: 0.065},
				{Kind: orbit.Saturn, Rail: orbit.Rail{Parent: 0, Radius: 0.91, Rate: 1.15, Phase: 1.722}, Mass: 0.004, Radius: 0.036, Hazard: 0.072},
			},
			Berth:  orbit.Rail{Parent: 0, Radius: 0.24, Rate: 8.51, Phase: 2.111},
			Target: 3, CaptureRadius: 0.13, CaptureSpeed: 1.95,
			Dials:   [orbit.DialCount]orbit.Dial{{First: -55, Step: 2.5, Count: 41}, {First: 0.272, Step: 0.002, Count: 31}, {Step: 88, Count: 7}},
			Opening: orbit.Aim{20, 0, 0},
			Dt:      0.00171, Steps: 1600, PreviewSteps: 1215, Bounds: 1.25,
			ViewRadius: 1.05, Km: 1_330_000_000, Mps: 10_000,
		},
	}
}

func rings() *Leg {
	return &Leg{
		ID:   "rings",
		Name: text.Phrase{Ko: "고리", En: "The rings"},
		Briefing: text.Phrase{
			Ko: "타이탄은 앞서 있다. 낮은 궤도가 더 빠르니 고리 끝까지 내려간다.",
			En: "Titan is ahead. A lower orbit is faster, so drop to the edge of the rings.",
		},
		Par: orbit.Aim{2, 12, 0},
		Leg: orbit.Leg{
			Bodies: []orbit.Body{
				{Kind: orbit.Saturn, Rail: orbit.Rail{Parent: orbit.Origin}, Mass: 1, Radius: 0.14, Hazard: 0.28},
				{Kind: orbit.Titan, Rail: orbit.Rail{Parent: 0, Radius: 0.86, Rate: 1.25, Phase: 1.206}, Mass: 0.003, Radius: 0.04},
			},
			Berth:  orbit.Rail{Parent: 0, Radius: 0.95, Rate: 1.08, Phase: -1.035},
			Target: 1, CaptureRadius: 0.09, CaptureSpeed: 0.52,
			Dials:   [orbit.DialCount]orbit.Dial{{First: 165, Step: 2.5, Count: 41}, {First: 0.018, Step: 0.018, Count: 31}, {Step: 7, Count: 9}},
			Opening: orbit.Aim{20, 0, 0},
			Dt:      0.00267, Steps: 1600, PreviewSteps: 510, Bounds: 1.25,
			ViewRadius: 1.05, Km: 1_520_000, Mps: 5000,
		},
	}
}

func moons() *Leg {
	return &Leg{
		ID:   "moons",
		Name: text.Phrase{Ko: "징검다리", En: "Stepping stones"},
		Briefing: text.Phrase{
			Ko: "물을 찾아 목성으로 돌아왔다. 가니메데와 유로파로 감속해 이오에 간다.",
			En: "Back to Jupiter for water. Brake at Ganymede, then at Europa, to get down to Io.",
		},
		Par:     orbit.Aim{10, 22, 4},
		Assists: []int{3, 2},
		Leg: orbit.Leg{
			Bodies: []orbit.Body{
				{Kind: orbit.Jupiter, Rail: orbit.Rail{Parent: orbit.Origin}, Mass: 1, Radius: 0.115, Hazard: 0.17},
				{Kind: orbit.Io, Rail: orbit.Rail{Parent: 0, Radius: 0.3, Rate: 6.09, Phase: -0.48}, Mass: 0.001, Radius: 0.032},
				{Kind: orbit.Europa, Rail: orbit.Rail{Parent: 0, Radius: 0.52, Rate: 2.67, Phase: -0.675}, Mass: 0.02, Radius: 0.034},
				{Kind: orbit.Ganymede, Rail: orbit.Rail{Parent: 0, Radius: 0.77, Rate: 1.48, Phase: 1.481}, Mass: 0.025, Radius: 0.042},
			},
			Berth:  orbit.Rail{Parent: 0, Radius: 1, Rate: 1, Phase: 2.205},
			Target: 1, CaptureRadius: 0.08, CaptureSpeed: 1.36,
			Dials:   [orbit.DialCount]orbit.Dial{{First: 222, Step: 0.5, Count: 41}, {First: 0.066, Step: 0.011, Count: 31}, {Step: 4, Count: 7}},
			Opening: orbit.Aim{20, 0, 0},
			Dt:      0.00155, Steps: 1600, PreviewSteps: 980, Bounds: 1.25,
			ViewRadius: 1.05, Km: 1_270_000, Mps: 10_000,
		},
	}
}

func europa() *Leg {
	return &Leg{
		ID:   "europa",
		Name: text.Phrase{Ko: "돌아가는 길", En: "The long way round"},
		Briefing: text.Phrase{
			Ko: "가니메데까지 올라가 궤도를 꺾는다. 유로파는 내려오는 길에 만난다.",
			En: "Climb to Ganymede and let it turn the orbit. Meet Europa on the way down.",
		},
		Par: orbit.Aim{20, 8, 6},
		Leg: orbit.Leg{
			Bodies: []orbit.Body{
				{Kind: orbit.Jupiter, Rail: orbit.Rail{Parent: orbit.Origin}, Mass: 1, Radius: 0.125, Hazard: 0.19},
				{Kind: orbit.Io, Rail: orbit.Rail{Parent: 0, Radius: 0.3, Rate: 6.09, Phase: -1.991}, Mass: 0.0003, Radius: 0.032},
				{Kind: orbit.Europa, Rail: orbit.Rail{Parent: 0, Radius: 0.54, Rate: 2.52, Phase: -1.821}, Mass: 0.002, Radius: 0.034},
				{Kind: orbit.Ganymede, Rail: orbit.Rail{Parent: 0, Radius: 0.84, Rate: 1.3, Phase: 0.314}, Mass: 0.025, Radius: 0.044},
			},
			Berth:  orbit.Rail{Parent: 0, Radius: 0.3, Rate: 6.09, Phase: -1.691},
			Target: 2, CaptureRadius: 0.08, CaptureSpeed: 0.79,
			Dials:   [orbit.DialCount]orbit.Dial{{First: -13, Step: 1, Count: 41}, {First: 0.324, Step: 0.009, Count: 31}, {Step: 24, Count: 7}},
			Opening: orbit.Aim{20, 0, 0},
			Dt:      0.00177, Steps: 1600, PreviewSteps: 630, Bounds: 1.25,
			ViewRadius: 1.05, Km: 1_270_000, Mps: 10_000,
		},
	}
}
