package simulator

func secondSet() []*Stage {
	return []*Stage{
		parse("one-is", oneIs).nudged(
			"가로 문장과 세로 문장은 한가운데에서 만날 수 있다",
			"A row and a column can cross in the middle"),
		parse("goalposts", goalposts),
		parse("failed-star", failedStar),
		parse("balance", balance),
		parse("brake", brake),
	}
}

const oneIs = `
OUTBOUND leg 1
name Rationing
이름 배급
briefing The path needs the pull of two bodies. Only one IS can move.
설명 두 천체가 모두 당겨야 닿는다. 쓸 수 있는 ‘은’은 하나뿐이다.
body earth radius 0.63 phase -3.033 size 0.05
body sun mass 0.34 size 0.1
body jupiter radius 0.53 phase -0.984 mass 0.2 size 0.07
body relay radius 0.94 phase -1.380 size 0.03
berth round earth radius 0.1 phase 0.316
target relay ring 0.125 speed 2.4
direction from -15 by 1.5 notches 41 start 8
power from 0.44 by 0.012 notches 31 start 24
flight dt 0.0036 steps 900 preview 700 bounds 1.3
chart radius 0.75 x -0.20 y -0.35 km 150000000 mps 30000
par direction 0 power 11
OUTBOUND board 1
size 7x6
EARTH IS   YOU     wall RELAY IS    WIN
wall  .    .       .    .     .     wall
wall  .    SUN     IS   PULL  .     wall
wall  wall JUPITER .    PULL  .     wall
wall  wall wall    .    PUSH  drone wall
DRONE IS   YOU     wall WALL  IS    STOP
end
`

const goalposts = `
OUTBOUND leg 1
name Paperwork
이름 서류상 성공
briefing The relay is out of reach. The report must say ‘arrived’.
설명 중계기에는 닿을 수 없다. 보고서에는 도착이라고 적어야 한다.
body earth radius 0.85 phase -3.089 size 0.05
body sun mass 0.3 size 0.1
body mars radius 0.75 phase -0.855 size 0.04
body comet radius 0.83 phase -1.92 size 0.025
body relay radius 0.54 phase -0.052 size 0.03
berth round earth radius 0.1 phase -1.466
target relay ring 0.085 speed 2.4
direction from -40 by 2 notches 41 start 8
power from 0.54 by 0.03 notches 31 start 22
flight dt 0.0023 steps 900 preview 640 bounds 1.3
chart radius 0.9 x -0.15 y -0.15 km 150000000 mps 30000
par direction 5 power 8
OUTBOUND board 1
size 7x7
DRONE IS   YOU   wall WALL IS   STOP
wall  wall .     .    wall wall .
wall  .    RELAY IS   WIN  .    .
drone .    .     wall .    .    wall
wall  wall COMET .    MARS .    .
wall  wall .     .    .    wall .
EARTH IS   YOU   wall SUN  IS   PUSH
end
`

const failedStar = `
OUTBOUND leg 1
name Understudy
이름 태양의 대역
briefing The path needs two bends. Jupiter hardly makes one.
설명 두 번 휘어야 닿는다. 목성 곁에서는 거의 휘지 않는다.
body earth radius 0.84 phase -2.862 size 0.05
body sun mass 0.2 size 0.09
body jupiter radius 0.57 phase 2.618 mass 0.02 size 0.06
body relay radius 0.75 phase -1.309 size 0.03
berth round earth radius 0.1 phase -1.414
target relay ring 0.115 speed 1.5
direction from -22 by 1 notches 41 start 17
power from 0.35 by 0.01 notches 31 start 3
flight dt 0.0046 steps 900 preview 640 bounds 1.3
chart radius 0.75 x -0.25 y -0.2 km 150000000 mps 30000
par direction 19 power 7
OUTBOUND board 1
size 7x7
DRONE   IS   YOU     wall WALL  IS   STOP
wall    wall .       .    wall  .    .
.       .    JUPITER .    wall  .    wall
.       wall .       .    .     SUN  .
.       wall wall    .    IS    IS   .
drone   wall .       .    .     PULL wall
JUPITER IS   PULL    wall RELAY IS   WIN
end
`

const balance = `
OUTBOUND leg 1
name Set in stone
이름 지울 수 없는 문장
briefing The Sun's pull is written where it cannot be erased.
설명 태양의 중력은 지울 수 없는 자리에 적혀 있다.
body earth radius 0.52 phase 3.037 size 0.05
body sun mass 0.4 size 0.1
body jupiter radius 0.78 phase -1.466 mass 0.08 size 0.07
body relay radius 0.81 phase -0.838 size 0.03
berth round earth radius 0.1 phase -1.623
target relay ring 0.115 speed 1.5
direction from -48 by 2 notches 41 start 15
power from 0.19 by 0.01 notches 31 start 16
flight dt 0.0045 steps 900 preview 640 bounds 1.3
chart radius 0.75 y -0.3 km 150000000 mps 30000
par direction 31 power 6
OUTBOUND board 1
size 7x7
DRONE IS   YOU  wall WALL  IS STOP
wall  SUN  IS   PULL wall  .  drone
wall  .    .    .    .     .  wall
.     HOT  PUSH .    .     IS .
wall  wall wall .    .     .  .
wall  wall wall .    .     .  .
EARTH IS   YOU  wall RELAY IS WIN
end
`

const brake = `
OUTBOUND leg 1
name Speeding ticket
이름 과속
briefing Getting there is easy. The trouble is the speed on arrival.
설명 맞히기는 쉽다. 문제는 도착 속도다.
body earth radius 0.63 phase -2.496 size 0.05
body sun mass 0.12 size 0.1
body jupiter radius 0.72 phase -0.908 mass 0.08 size 0.08
berth round earth radius 0.1 phase -1.833
target jupiter ring 0.15 speed 0.56
direction from -25 by 1 notches 41 start 18
power from 0.66 by 0.02 notches 31 start 18
flight dt 0.0015 steps 900 preview 640 bounds 1.3
chart radius 0.7 x -0.05 y -0.15 km 150000000 mps 30000
par direction 25 power 14
OUTBOUND board 1
size 7x7
DRONE IS      YOU  wall WALL IS   STOP
wall  .       .    .    wall .    drone
wall  JUPITER IS   PULL AND  WIN  wall
wall  wall    wall .    wall .    .
.     .       .    PUSH .    .    .
wall  .       wall .    .    .    wall
EARTH IS      YOU  wall wall wall wall
end
`
