package boards

import "outbound/core/content/text"

func firstSet() [8]Board {
	return [8]Board{{
		ID:       "boot",
		Name:     text.Phrase{Ko: "부팅", En: "Boot"},
		Briefing: text.Phrase{Ko: "문장이 곧 규칙이다. 낱말 하나가 제자리를 벗어났다.", En: "Sentences are the rules. One word has slipped out of place."},
		Fewest:   [3]uint8{8},
		Source: `
OUTBOUND board 1
size 7x5
DRONE IS YOU . . .    .
drone .  .   . . .    .
.     .  WIN . . port .
.     .  .   . . .    .
PORT  IS .   . . .    .
`,
	}, {
		ID:       "redundancy",
		Name:     text.Phrase{Ko: "이중화", En: "Redundancy"},
		Briefing: text.Phrase{Ko: "한 규칙은 두 번 적었고, 한 규칙은 적다 말았다.", En: "One rule was written twice, and another left unfinished."},
		Nudge:    text.Phrase{Ko: "두 문장이 함께 쓰는 낱말이 저쪽에도 필요하다", En: "The word that the two sentences share is needed next door"},
		Redrawn:  1,
		Fewest:   [3]uint8{15},
		Source: `
OUTBOUND board 1
size 9x6
DRONE IS    YOU  wall wall wall wall wall wall
wall  drone .    .    .    wall wall .    port
wall  .     .    WALL .    .    wall .    .
wall  .     WALL IS   STOP .    wall PORT .
wall  .     .    STOP .    .    wall .    .
wall  wall  .    .    .    wall wall WIN  .
`,
	}, {
		ID:       "power-budget",
		Name:     text.Phrase{Ko: "전력 배분", En: "Power budget"},
		Briefing: text.Phrase{Ko: "가동한 모듈만 다음 장에서 쓴다. 꺼진 모듈은 둘이다.", En: "Only ACTIVE modules serve in the next chapter. Two of the three are off."},
		Nudge:    text.Phrase{Ko: "가로 문장과 세로 문장은 낱말을 함께 쓸 수 있다", En: "A row and a column can share a word"},
		Fewest:   [3]uint8{8, 14, 26},
		Source: `
OUTBOUND board 1
size 9x7
DRONE    IS   YOU    wall wall wall   WALL IS   STOP
wall     wall wall   wall .    drone  .    wall wall
wall     .    .      wall .    IS     .    .    port
wall     .    IS     .    .    .      wall .    wall
wall     .    .      wall .    .      TANK .    wall
THRUSTER .    ACTIVE wall PORT .      WIN  wall wall
SCOPE    IS   ACTIVE wall wall ACTIVE wall wall wall
`,
	}, {
		ID:       "handover",
		Name:     text.Phrase{Ko: "인수인계", En: "Handover"},
		Briefing: text.Phrase{Ko: "옆 구획에 로봇 한 대가 대기 중이다. 조종 회선은 하나뿐이다.", En: "A bot is standing by in the next bay. There is one control line."},
		Nudge:    text.Phrase{Ko: "‘나’는 넘겨줄 수도, 돌려받을 수도 있다", En: "YOU can be handed over, and handed back"},
		Fewest:   [3]uint8{18},
		Source: `
OUTBOUND board 1
size 11x5
WALL IS    STOP wall DRONE BOT  wall wall wall wall wall
.    .     .    wall IS    IS   wall .    .    .    bot
.    drone .    .    YOU   .    .    .    .    WIN  .
port .     .    wall wall  wall wall .    .    .    .
wall wall  wall wall wall  wall PORT IS   .    wall wall
`,
	}, {
		ID:       "short-circuit",
		Name:     text.Phrase{Ko: "합선", En: "Short circuit"},
		Briefing: text.Phrase{Ko: "단자 둘레가 모두 합선됐다. 빈틈은 없다.", En: "Everything round the port has shorted. There is no gap."},
		Nudge:    text.Phrase{Ko: "방전이 ‘나’가 되면 방전도 무사하지 않다", En: "An arc that is YOU is not safe from arcs"},
		Fewest:   [3]uint8{37},
		Source: `
OUTBOUND board 1
size 11x7
ARC   IS    DEFEAT wall wall wall wall wall WALL IS   STOP
wall  .     .      .    .    .    .    wall arc  arc  arc
wall  .     .      ARC  .    .    .    arc  arc  .    .
wall  drone .      .    IS   .    .    arc  arc  .    port
wall  .     .      .    wall .    wall wall arc  .    .
wall  .     .      .    .    .    .    wall arc  arc  arc
DRONE IS    YOU    wall PORT .    WIN  wall wall wall wall
`,
	}, {
		ID:       "insulated-tool",
		Name:     text.Phrase{Ko: "절연 공구", En: "Insulated tool"},
		Briefing: text.Phrase{Ko: "단자에 고압이 걸려 있다. 차단기는 응답하지 않는다.", En: "The port is live. The breaker does not answer."},
		Nudge:    text.Phrase{Ko: "단자는 옮길 수 있다. 직접 밀지만 않으면 된다", En: "The port can be moved, though not by the drone itself"},
		Fewest:   [3]uint8{35},
		Source: `
OUTBOUND board 1
size 11x6
DRONE IS   YOU  wall CRATE IS   PUSH wall  ARC  IS       DEFEAT
wall  wall wall .    .     wall .    .     .    arc      wall
wall  wall wall PUSH .     wall .    .     .    port+arc .
wall  PORT IS   WIN  .     .    .    crate .    arc      .
wall  wall wall .    .     wall .    drone .    .        .
wall  wall wall .    .     wall wall wall  WALL IS       STOP
`,
	}, {
		ID:       "extinguisher",
		Name:     text.Phrase{Ko: "소화기", En: "Extinguisher"},
		Briefing: text.Phrase{Ko: "통로에서 불꽃이 튄다. 냉각수도 두 군데서 샜다.", En: "Sparks in the passage. Coolant has leaked in two places."},
		Nudge:    text.Phrase{Ko: "냉각수는 무엇이든 하나와 함께 사라진다. 낱말이라도", En: "Coolant goes with whatever touches it, even a word"},
		Fewest:   [3]uint8{38},
		Source: `
OUTBOUND board 1
size 11x7
DRONE IS YOU     wall COOLANT IS   SINK wall ARC     IS   DEFEAT
wall  .  .       wall IS      wall wall wall .       .    port
wall  .  .       .    .       .    wall wall .       wall wall
wall  .  coolant .    .       .    arc  .    coolant wall wall
wall  .  .       PUSH .       .    wall wall wall    wall wall
wall  .  drone   .    .       wall wall wall wall    wall wall
PORT  IS WIN     wall wall    wall wall wall WALL    IS   STOP
`,
	}, {
		ID:       "stowaway",
		Name:     text.Phrase{Ko: "밀항", En: "Stowaway"},
		Briefing: text.Phrase{Ko: "검문선이 회로판을 둘로 가른다. 드론에게는 통행 허가가 없다.", En: "A checkpoint cuts the board in two. The drone has no permit."},
		Nudge:    text.Phrase{Ko: "드론은 건너지 못한다. 건너간 것이 드론이 될 수는 있다", En: "A drone cannot cross, but what has crossed can become one"},
		Fewest:   [3]uint8{26},
		Source: `
OUTBOUND board 1
size 11x6
wall wall  .     .    .     arc  .    wall ARC  IS   DEFEAT
.    CRATE IS    PUSH .     arc  .    .    wall wall wall
.    .     .     .    crate arc  .    .    .    port .
wall wall  drone .    .     arc  .    .    wall wall wall
wall wall  wall  wall DRONE IS   YOU  wall PORT IS   WIN
WALL IS    STOP  wall wall  wall wall wall wall wall wall
`,
	}}
}
