package boards

import "outbound/core/content/text"

func secondSet() [8]Board {
	return [8]Board{{
		ID:       "long-reach",
		Name:     text.Phrase{Ko: "긴 문장", En: "Long reach"},
		Briefing: text.Phrase{Ko: "방전이 길을 끊었다. 설계에 우회로는 없다.", En: "Arcs block the way. The design has no detour."},
		Nudge:    text.Phrase{Ko: "낱말은 방전에 닿아도 부서지지 않는다", En: "Arcs do no harm to words"},
		Fewest:   [3]uint8{22},
		Source: `
OUTBOUND board 1
size 11x6
wall  .    .    .    .    arc  .    .      .    .    .
.     .    IS   .    .    arc  .    wall   wall .    port
.     PORT .    WIN  .    arc  .    ARC    .    wall .
drone .    .    wall wall arc  wall IS     wall wall wall
wall  wall wall wall wall wall wall DEFEAT wall wall wall
DRONE IS   YOU  wall wall wall wall wall   WALL IS   STOP
`,
	}, {
		ID:       "spare-parts",
		Name:     text.Phrase{Ko: "예비 부품", En: "Spare parts"},
		Briefing: text.Phrase{Ko: "단자가 하나도 남지 않았다. 예비 자재는 방전 너머에 있다.", En: "Not one port is left. The spare stock is behind the arcs."},
		Nudge:    text.Phrase{Ko: "다른 것으로 바꿀 수 있는 것은 상자만이 아니다", En: "Crates are not the only things that can be turned into something else"},
		Redrawn:  1,
		Fewest:   [3]uint8{38},
		Source: `
OUTBOUND board 1
size 11x6
DRONE IS   YOU   wall wall  wall wall   wall WALL IS    STOP
wall  .    .     .    ARC   IS   DEFEAT wall .    .     .
wall  .    CRATE .    .     .    wall   arc  .    crate .
wall  .    .     .    IS    .    .      arc  .    .     .
wall  wall .     wall drone .    wall   wall wall wall  wall
wall  wall PORT  IS   WIN   wall wall   wall wall wall  wall
`,
	}, {
		ID:       "daisy-chain",
		Name:     text.Phrase{Ko: "직렬 연결", En: "Daisy chain"},
		Briefing: text.Phrase{Ko: "모듈 셋이 한 회선에 물려 있다. 그중 두 군데가 탔다.", En: "Three modules hang on one line. It has burnt through in two places."},
		Nudge:    text.Phrase{Ko: "한 번 바뀐 것은 문장을 허물어도 그대로다", En: "What has changed stays changed when its sentence is gone"},
		Fewest:   [3]uint8{8, 24, 36},
		Source: `
OUTBOUND board 1
size 11x7
DRONE IS YOU    wall  WALL  IS   STOP     wall PORT  IS   WIN
wall  .  .      drone .     .    .        .    .     wall wall
wall  .  AND    .     crate .    AND      .    .     wall chip
CRATE .  CHIP   IS    PORT  wall .        .    wall  wall wall
.     .  wall   wall  wall  .    .        .    wall  wall wall
.     .  .      .     .     .    .        .    wall  wall wall
ARC   IS DEFEAT wall  TANK  arc  THRUSTER arc  SCOPE IS   ACTIVE
`,
	}, {
		ID:       "overclock",
		Name:     text.Phrase{Ko: "오버클록", En: "Overclock"},
		Briefing: text.Phrase{Ko: "방전이 겹겹이 가로막았다. 정격 속도로는 지날 수 없다.", En: "Row after row of arcs. The drone cannot pass at its rated speed."},
		Nudge:    text.Phrase{Ko: "한 수에 두 칸을 가면 가운데 칸에는 닿지 않는다", En: "Go two cells in one move, and you never touch the one between"},
		Fewest:   [3]uint8{12},
		Source: `
OUTBOUND board 1
size 11x6
DRONE IS    YOU  wall ARC  IS   DEFEAT wall WALL IS   STOP
wall  .     .    .    wall wall .      .    arc  .    .
.     .     MOVE .    .    arc  .      .    arc  .    arc
.     drone .    .    wall arc  .      arc  arc  arc  arc
wall  .     .    .    wall arc  .      arc  arc  port .
DRONE IS    .    wall wall wall wall   wall PORT IS   WIN
`,
	}, {
		ID:       "fuse",
		Name:     text.Phrase{Ko: "퓨즈", En: "Fuse"},
		Briefing: text.Phrase{Ko: "벽 한 칸이 달아올랐다. 단자는 그 너머에 있다.", En: "One piece of wall is running hot. The port is beyond it."},
		Nudge:    text.Phrase{Ko: "열은 벽을 녹인 다음에 꺼도 된다", En: "The heat can melt a wall before you switch it off"},
		Fewest:   [3]uint8{29},
		Source: `
OUTBOUND board 1
size 11x6
PORT IS WIN  wall  DRONE IS   YOU  wall     WALL IS   STOP
wall .  .    .     .     wall wall wall     .    .    .
wall .  WALL .     AND   .    .    wall+arc .    port .
wall .  .    drone .     .    .    wall     .    .    .
wall .  .    wall  wall  wall ARC  IS       HOT  wall wall
wall .  .    DRONE IS    MELT .    wall     wall wall wall
`,
	}, {
		ID:       "bus",
		Name:     text.Phrase{Ko: "데이터 버스", En: "Data bus"},
		Briefing: text.Phrase{Ko: "데이터는 아직 흐른다. 하나뿐인 출구에서는 불꽃이 튄다.", En: "Data still flows. The only way out is arcing."},
		Nudge:    text.Phrase{Ko: "운반은 전선만 할 수 있는 일이 아니다", En: "Wires are not the only things that can SHIFT"},
		Fewest:   [3]uint8{26},
		Source: `
OUTBOUND board 1
size 11x7
DRONE IS   YOU  wall     ARC      IS       DEFEAT wall PORT IS   WIN
wall  wall wall wire/down wire/left DRONE+wire/left wall   wall wall wall wall
wall  .    .    wire/down wall     wall     wall   wall .    port .
wall  .    WIRE .        .        .        .      arc  .    .    .
wall  .    .    .        drone    wall     wall   wall .    .    .
wall  wall .    IS       SHIFT    wall     wall   wall wall wall wall
wall  wall .    wall     wall     wall     wall   wall WALL IS   STOP
`,
	}, {
		ID:       "black-box",
		Name:     text.Phrase{Ko: "블랙박스", En: "Black box"},
		Briefing: text.Phrase{Ko: "회수할 열쇠가 목록에는 있고 회로판에는 없다.", En: "The key to be recovered is on the list, but not on the board."},
		Nudge:    text.Phrase{Ko: "드론이 부서지면 무엇이 남을지는 고쳐 쓸 수 있다", En: "What a wrecked drone leaves can be rewritten, more than once"},
		Fewest:   [3]uint8{53},
		Source: `
OUTBOUND board 1
size 9x7
wall    wall DRONE IS    YOU   wall COOLANT IS   SINK
.       .    .     .     HAS   .    .       .    .
.       wall KEY   IS    WIN   wall DRONE   wall .
.       wall wall  wall  wall  wall wall    wall .
.       .    .     drone .     .    .       .    .
coolant .    .     .     crate .    .       .    coolant
CRATE   IS   PUSH  wall  wall  wall WALL    IS   STOP
`,
	}, {
		ID:       "carry-on",
		Name:     text.Phrase{Ko: "휴대 수하물", En: "Carry-on"},
		Briefing: text.Phrase{Ko: "플라스마가 세 칸 폭으로 흐른다. 단자는 건너편에 있다.", En: "Plasma runs three cells wide. The port is on the far side."},
		Nudge:    text.Phrase{Ko: "드론을 띄운 문장은 통째로 들고 갈 수 있다", En: "The sentence that lifts the drone can come along"},
		Fewest:   [3]uint8{35},
		Source: `
OUTBOUND board 1
size 13x6
DRONE IS    YOU   AND MELT wall   PLASMA IS     HOT  wall WALL IS   STOP
wall  wall  .     .   wall plasma plasma plasma wall wall .    .    port
wall  .     DRONE .   .    plasma plasma plasma wall .    .    .    wall
.     .     IS    .   .    plasma plasma plasma .    .    .    .    .
.     .     FLOAT .   .    plasma plasma plasma wall wall .    wall wall
wall  drone .     .   wall wall   wall   wall   wall PORT .    WIN  wall
`,
	}}
}
