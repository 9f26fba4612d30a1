package voyage

import (
	"outbound/core/exact"
	"outbound/core/orbit"
	"outbound/core/text"
)

func betweenTheStars() Chapter {
	return Chapter{
		Name: text.Phrase{Ko: "별과 별 사이", En: "Between the stars"},
		Legs: []*Leg{heliopause(), binary(), blackHole(), rogue()},
	}
}

func heliopause() *Leg {
	return &Leg{
		ID:   "heliopause",
		Name: text.Phrase{Ko: "태양권계면", En: "Heliopause"},
		Briefing: text.Phrase{
			Ko: "마지막 중계기는 태양계 끝에 있다. 해왕성 뒤를 돌아 나간다.",
			En: "The last relay is where the solar wind ends. Swing out from behind Neptune.",
		},
		Par:     orbit.Aim{25, 16, 4},
		Assists: []int{2},
		Leg: orbit.Leg{
			Bodies: []orbit.Body{
				{Kind: orbit.Sun, Rail: orbit.Rail{Parent: orbit.Origin}, Mass: 1, Radius: 0.065},
				{Kind: orbit.Jupiter, Rail: orbit.Rail{Parent: 0, Radius: 0.25, Rate: 8, Phase: 1.106}, Mass: 0.0005, Radius: 0.042},
				{Kind: orbit.Neptune, Rail: orbit.Rail{Parent: 0, Radius: 0.8, Rate: 1.4, Phase: -1.627}, Mass: 0.07, Radius: 0.055},
				{Kind: orbit.Relay, Rail: orbit.Rail{Parent: orbit.Origin, Radius: 1.42, Rate: 0.1, Phase: -0.022}, Radius: 0.03},
			},
			Berth:  orbit.Rail{Parent: 0, Radius: 0.25, Rate: 8, Phase: 1.506},
			Target: 3, CaptureRadius: 0.11, CaptureSpeed: 2.04,
			Dials:   [orbit.DialCount]orbit.Dial{{First: -38, Step: 2, Count: 41}, {First: 0.364, Step: 0.007, Count: 31}, {Step: 41, Count: 7}},
			Opening: orbit.Aim{20, 0, 0},
			Dt:      0.00099, Steps: 1600, PreviewSteps: 795, Bounds: 1.75,
			ViewCentre: exact.Vec{X: 0.5}, ViewRadius: 1.05, Km: 5_310_000_000, Mps: 5000,
		},
	}
}

func binary() *Leg {
	return &Leg{
		ID:   "binary",
		Name: text.Phrase{Ko: "쌍성", En: "Two suns"},
		Briefing: text.Phrase{
			Ko: "두 별 사이로 8자를 그린다. 혜성은 그 바깥에서 만난다.",
			En: "Draw a figure of eight through the two stars. Meet the comet outside them.",
		},
		Par: orbit.Aim{35, 2, 3},
		Leg: orbit.Leg{
			Bodies: []orbit.Body{
				{Kind: orbit.AmberStar, Rail: orbit.Rail{Parent: orbit.Origin, Radius: 0.42, Rate: 0.3, Phase: 2.676}, Mass: 0.25, Radius: 0.085},
				{Kind: orbit.BlueStar, Rail: orbit.Rail{Parent: orbit.Origin, Radius: 0.42, Rate: 0.3, Phase: -0.466}, Mass: 0.25, Radius: 0.1},
				{Kind: orbit.Comet, Rail: orbit.Rail{Parent: orbit.Origin, Radius: 0.93, Rate: 0.6, Phase: 1.828}, Radius: 0.028},
			},
			Berth:  orbit.Rail{Parent: 0, Radius: 0.2, Rate: 5.6, Phase: -2.1},
			Target: 2, CaptureRadius: 0.1, CaptureSpeed: 0.14,
			Dials:   [orbit.DialCount]orbit.Dial{{First: -22.5, Step: 0.5, Count: 41}, {First: 0.31, Step: 0.002, Count: 31}, {Step: 6, Count: 7}},
			Opening: orbit.Aim{20, 0, 0},
			Dt:      0.00322, Steps: 1600, PreviewSteps: 630, Bounds: 1.25,
			ViewRadius: 1.05, Km: 664_000_000, Mps: 20_000,
		},
	}
}

func blackHole() *Leg {
	return &Leg{
		ID:   "black-hole",
		Name: text.Phrase{Ko: "사건의 지평선", En: "Event horizon"},
		Briefing: text.Phrase{
			Ko: "블랙홀을 바짝 감아 돈다. 조금만 틀어도 나가는 길이 크게 바뀐다.",
			En: "Wind tightly round the black hole. A small change going in is a large one coming out.",
		},
		Par:     orbit.Aim{32, 3, 0},
		Assists: []int{0},
		Leg: orbit.Leg{
			Bodies: []orbit.Body{
				{Kind: orbit.BlackHole, Rail: orbit.Rail{Parent: orbit.Origin, Radius: 0.14, Rate: 1.2, Phase: 1.932}, Mass: 0.5, Radius: 0.07, Hazard: 0.11},
				{Kind: orbit.BlueStar, Rail: orbit.Rail{Parent: orbit.Origin, Radius: 0.62, Rate: 1.2, Phase: -1.209}, Mass: 0.05, Radius: 0.066},
				{Kind: orbit.AmberStar, Rail: orbit.Rail{Parent: orbit.Origin, Radius: 0.9, Rate: 0.25, Phase: 2.874}, Mass: 0.01, Radius: 0.064},
			},
			Berth:  orbit.Rail{Parent: orbit.Origin, Radius: 0.98, Rate: 0.3, Phase: -2.742},
			Target: 2, CaptureRadius: 0.13, CaptureSpeed: 0.52,
			Dials:   [orbit.DialCount]orbit.Dial{{First: -24, Step: 2, Count: 41}, {First: 0.16, Step: 0.02, Count: 31}, {Step: 137, Count: 7}},
			Opening: orbit.Aim{20, 0, 0},
			Dt:      0.00173, Steps: 1600, PreviewSteps: 990, Bounds: 1.25,
			ViewRadius: 1.05, Km: 369_000_000, Mps: 60_000,
		},
	}
}

func rogue() *Leg {
	return &Leg{
		ID:   "rogue",
		Name: text.Phrase{Ko: "은하의 끝", En: "The rim"},
		Briefing: text.Phrase{
			Ko: "마지막 두 별을 좌우로 번갈아 스친다. 그 너머의 행성에는 해가 없다.",
			En: "Weave between the last two stars. The planet beyond them has no sun.",
		},
		Par:     orbit.Aim{0, 25, 6},
		Assists: []int{1, 0},
		Leg: orbit.Leg{
			Bodies: []orbit.Body{
				{Kind: orbit.AmberStar, Rail: orbit.Rail{Parent: orbit.Origin, Radius: 0.48, Rate: 0.12, Phase: -0.441}, Mass: 0.1, Radius: 0.065},
				{Kind: orbit.BlueStar, Rail: orbit.Rail{Parent: orbit.Origin, Radius: 0.3, Rate: 0.2, Phase: -2.919}, Mass: 0.13, Radius: 0.075},
				{Kind: orbit.Rogue, Rail: orbit.Rail{Parent: orbit.Origin, Radius: 0.93, Rate: 0.16, Phase: -1.57}, Mass: 0.002, Radius: 0.04},
			},
			Berth:  orbit.Rail{Parent: orbit.Origin, Radius: 1, Rate: 0.06, Phase: 3.05},
			Target: 2, CaptureRadius: 0.085, CaptureSpeed: 0.84,
			Dials:   [orbit.DialCount]orbit.Dial{{First: 28.5, Step: 0.5, Count: 41}, {First: 0.21, Step: 0.007, Count: 31}, {Step: 32, Count: 7}},
			Opening: orbit.Aim{20, 0, 0},
			Dt:      0.00278, Steps: 1600, PreviewSteps: 710, Bounds: 1.25,
			ViewRadius: 1.05, Km: 5_310_000_000, Mps: 10_000,
		},
	}
}
