package boards

import "outbound/core/content/text"

func thirdSet() [8]Board {
	return [8]Board{{
		ID:       "exception",
		Name:     text.Phrase{Ko: "예외 처리", En: "Exception"},
		Briefing: text.Phrase{Ko: "문은 닫혔고 단자는 벽 속에 봉해졌다. 둘 다 규정대로다.", En: "The door is closed and the port walled in, both as per regulations."},
		Nudge:    text.Phrase{Ko: "단자에 닿는 것이 드론일 필요는 없다. 이미 맞닿은 것이 있다", En: "It need not be the drone that reaches the port. Something is beside it already"},
		Redrawn:  1,
		Fewest:   [3]uint8{23},
		Source: `
OUTBOUND board 1
size 13x6
DOOR wall wall  wall WALL AND  DOOR  IS   STOP wall wall wall wall
IS   .    .     .    wall wall wall  wall wall wall wall wall wall
.    .    .     .    door .    DRONE IS   YOU  .    wall wall wall
STOP .    NOT   .    wall .    wall  wall wall .    wall port wall
wall .    drone .    wall .    .     .    .    .    wall wall wall
PORT IS   WIN   AND  NOT  YOU  wall  wall wall wall wall wall wall
`,
	}, {
		ID:       "breakpoint",
		Name:     text.Phrase{Ko: "중단점", En: "Breakpoint"},
		Briefing: text.Phrase{Ko: "방전이 세 겹이다. 조종 회선 위에는 로봇이 올라가 있다.", En: "The arcs are three deep. A bot has got onto the control line."},
		Nudge:    text.Phrase{Ko: "방전이 부수는 것은 드론이 아니라 ‘나’다", En: "An arc does not destroy a drone. It destroys whatever is YOU"},
		Redrawn:  1,
		Fewest:   [3]uint8{22},
		Source: `
OUTBOUND board 1
size 12x6
WALL  IS   STOP wall wall wall  wall  wall wall PORT IS       WIN
wall  wall BOT  .    .    .     drone arc  arc  arc  .        .
wall  wall IS   .    .    MOVE  .     arc  arc  arc  .        port
DRONE .    .    IS   .    DRONE wall  wall wall wall wall     wall
IS    wall wall wall wall IS    wall  wall wall ARC  IS       DEFEAT
.     .    .    .    .    YOU   .     .    .    .    bot/left wall
`,
	}, {
		ID:       "everything-else",
		Name:     text.Phrase{Ko: "그 밖의 모든 것", En: "Everything else"},
		Briefing: text.Phrase{Ko: "모듈 둘의 배선이 벽 속에 묻혔다. 꺼낼 공구는 싣지 않았다.", En: "Two modules are wired inside the wall. Nothing aboard can dig them out."},
		Nudge:    text.Phrase{Ko: "‘≠ 단자’는 단자를 뺀 모든 것이다. 모듈도 거기에 든다", En: "NOT PORT is everything but the port, modules included"},
		Fewest:   [3]uint8{15, 29, 41},
		Source: `
OUTBOUND board 1
size 11x8
DRONE IS   YOU wall THRUSTER wall  TANK wall wall wall wall
wall  .    .   .    .        .     .    .    wall wall wall
wall  .    .   PORT .        drone .    .    .    .    .
wall  .    .   .    .        .     .    NOT  .    wall SCOPE
wall  wall .   wall wall     wall  wall .    port wall IS
wall  .    .   IS   ACTIVE   AND   WIN  wall wall wall ACTIVE
wall  .    .   .    wall     wall  wall wall wall wall wall
wall  .    .   .    wall     wall  wall wall WALL IS   STOP
`,
	}, {
		ID:       "read-only",
		Name:     text.Phrase{Ko: "읽기 전용", En: "Read-only"},
		Briefing: text.Phrase{Ko: "쓰기 금지 영역에 틀린 문장이 들어갔다.", En: "A wrong sentence has got into write-protected memory."},
		Nudge:    text.Phrase{Ko: "밀 수 없는 낱말은 당겨 낸다", En: "A word that cannot be pushed out may be pulled"},
		Fewest:   [3]uint8{27},
		Source: `
OUTBOUND board 1
size 9x6
DRONE IS   YOU  wall PORT  IS   NOT  WIN  .
wall  wall wall wall wall  wall .    wall .
wall  .    .    .    .     .    .    .    .
.     .    TEXT .    drone wall .    port .
.     .    wall wall wall  wall wall wall wall
wall  .    IS   PULL wall  wall WALL IS   STOP
`,
	}, {
		ID:       "one-time-key",
		Name:     text.Phrase{Ko: "일회용 암호", En: "One-time key"},
		Briefing: text.Phrase{Ko: "문은 셋, 열쇠는 하나다. 한 번 쓴 열쇠는 폐기된다.", En: "Three doors, one key. A key is destroyed after use."},
		Nudge:    text.Phrase{Ko: "문이 열쇠를 남기게 한다. 마지막 문만 빼고", En: "Let the doors leave keys, all but the last"},
		Fewest:   [3]uint8{33},
		Source: `
OUTBOUND board 1
size 12x6
wall  DOOR  IS  SHUT AND  STOP wall KEY  IS   OPEN AND  PUSH
.     .     .   .    wall wall wall wall wall wall wall wall
.     .     HAS .    wall wall wall wall wall wall wall wall
.     .     KEY .    .    key  door .    door .    door port
wall  drone .   .    wall wall wall wall wall wall wall wall
DRONE IS    YOU wall PORT IS   WIN  wall wall WALL IS   STOP
`,
	}, {
		ID:       "rubber-mat",
		Name:     text.Phrase{Ko: "절연 매트", En: "Rubber mat"},
		Briefing: text.Phrase{Ko: "단자까지 온통 방전이다. 절연된 바닥은 한 장 남았다.", En: "Arcs all the way to the port. One piece of insulated floor is left."},
		Nudge:    text.Phrase{Ko: "바닥도 ‘나’가 될 수 있다", En: "The floor can be YOU as well"},
		Fewest:   [3]uint8{27},
		Source: `
OUTBOUND board 1
size 12x5
ARC  NOT ON    FLOOR IS    DEFEAT wall DRONE ON   PORT IS       WIN
.    .   .     .     .     wall   arc  arc   arc  arc  arc      arc
.    AND .     FLOOR .     .      arc  arc   arc  arc  port+arc arc
.    .   drone .     floor wall   arc  arc   arc  arc  arc      arc
wall .   .     DRONE IS    YOU    wall wall  wall WALL IS       STOP
`,
	}, {
		ID:       "warranty",
		Name:     text.Phrase{Ko: "보증 기간", En: "Warranty"},
		Briefing: text.Phrase{Ko: "단자의 보증 기간이 끝났다. 닿기만 해도 부서진다.", En: "The port is out of warranty. It breaks at a touch."},
		Nudge:    text.Phrase{Ko: "방금 생긴 것은 그 수에는 부서지지 않는다", En: "Nothing breaks in the move in which it is made"},
		Fewest:   [3]uint8{29},
		Source: `
OUTBOUND board 1
size 9x5
.    .    . .     wall wall DRONE IS   YOU
.    CHIP . chip  .    port wall  wall wall
.    IS   . drone wall wall WALL  IS   STOP
wall PUSH . .     wall wall wall  wall wall
wall wall . .     PORT IS   WIN   AND  WEAK
`,
	}, {
		ID:       "final-edit",
		Name:     text.Phrase{Ko: "마지막 교정", En: "Final edit"},
		Briefing: text.Phrase{Ko: "마지막 오류다. 문은 둘 남았고 열쇠는 하나 남았다.", En: "The last fault. Two doors are left, and one key."},
		Nudge:    text.Phrase{Ko: "낱말도 잠글 수 있다. 잠긴 것은 열쇠와 함께 사라진다", En: "Words can be SHUT too, and what is SHUT goes with a key"},
		Fewest:   [3]uint8{27},
		Source: `
OUTBOUND board 1
size 12x6
KEY  IS   OPEN AND  PUSH wall  PORT ON   DRONE IS    WIN  wall
wall wall wall .    .    .     .    wall wall  wall  wall wall
wall .    .    .    key  .     .    door .     door  .    port
wall .    AND  TEXT .    drone .    wall wall  wall  wall wall
wall .    .    wall wall wall  wall wall wall  DRONE IS   YOU
wall .    .    DOOR IS   SHUT  AND  STOP wall  WALL  IS   STOP
`,
	}}
}
