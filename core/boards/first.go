package boards

import "outbound/core/text"

func firstSet() [8]Board {
	return [8]Board{{
		ID:       "boot",
		Name:     text.Phrase{Ko: "부팅", En: "Boot"},
		Briefing: text.Phrase{Ko: "문장이 곧 규칙이다. 낱말 하나가 제자리를 벗어났다.", En: "Sentences are the rules. One word has slipped out of place."},
		Source: `
OUTBOUND board 1
size 7x6
DRONE IS    YOU .   . .    .
.     .     .   .   . .    .
.     drone .   .   . port .
.     .     .   WIN . .    .
.     .     .   .   . .    .
.     PORT  IS  .   . .    .
`,
	}, {
		ID:       "redundancy",
		Name:     text.Phrase{Ko: "이중화", En: "Redundancy"},
		Briefing: text.Phrase{Ko: "중요한 규칙은 두 번 적어 두었다. 낱말은 아꼈다.", En: "The vital rule was written twice, with some economy."},
		Source: `
OUTBOUND board 1
size 9x7
DRONE IS   YOU   wall wall wall PORT IS   WIN
wall  wall wall  WALL .    wall wall wall wall
wall  .    .     IS   .    wall .    .    .
wall  WALL IS    STOP .    wall .    port .
wall  .    .     .    .    wall .    .    .
wall  .    drone .    .    wall .    .    .
wall  wall wall  wall wall wall wall wall wall
`,
	}, {
		ID:       "power-budget",
		Name:     text.Phrase{Ko: "전력 배분", En: "Power Budget"},
		Briefing: text.Phrase{Ko: "가동 중인 모듈만 싣고 간다. 한 낱말이 두 문장에 들 수도 있다.", En: "Only ACTIVE modules fly on. One word can serve two sentences."},
		Source: `
OUTBOUND board 1
size 10x7
DRONE IS   YOU      wall wall wall   wall WALL IS    STOP
wall  wall wall     wall wall .      .    .    .     wall
wall  .    .        .    wall .      TANK .    .     wall
wall  .    THRUSTER .    .    .      .    IS   .     wall
wall  .    .        .    wall .      .    .    drone wall
wall  wall IS       wall PORT .      WIN  wall port  wall
SCOPE IS   ACTIVE   wall wall ACTIVE wall wall wall  wall
`,
	}}
}
