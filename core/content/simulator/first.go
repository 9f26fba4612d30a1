package simulator

func firstSet() []*Stage {
	return []*Stage{
		parse("repel", repel).nudged(
			"두 번 튕겨야 닿는다. ‘밀어냄’도 둘이다",
			"It takes two bounces, and there are two PUSH tiles"),
		parse("straight", straight),
		parse("cold", cold),
		parse("standstill", standstill),
		parse("other-shore", otherShore),
	}
}

const repel = `
OUTBOUND leg 1
name Typo
이름 오타
briefing The firmware's model of the sky. These are its laws.
설명 고친 펌웨어로 돌려 보는 하늘 모형이다. 문장이 곧 법칙이다.
body earth radius 0.56 phase -2.909 size 0.05
body sun mass 0.31 size 0.12
body jupiter radius 0.72 phase 2.607 mass 0.15 size 0.07
body relay radius 0.55 phase 1.770 size 0.03
berth round earth radius 0.1 phase -0.683
target relay ring 0.125 speed 2.4
direction from -10 by 0.5 notches 41 start 16
power from 0.84 by 0.02 notches 31 start 17
flight dt 0.0023 steps 900 preview 800 bounds 1.3
chart radius 0.53 x -0.28 y 0.18 km 150000000 mps 30000
par direction 35 power 7
OUTBOUND board 1
size 7x7
DRONE IS    YOU     wall WALL  IS   STOP
wall  drone .       .    .     wall wall
wall  .     PUSH    .    PUSH  wall wall
wall  wall  SUN     IS   PULL  wall wall
wall  wall  JUPITER IS   .     wall wall
wall  wall  wall    wall .     wall wall
EARTH IS    YOU     wall RELAY IS   WIN
end
`

const straight = `
OUTBOUND leg 1
name Third opinion
이름 제3의 길
briefing Pulled, it misses. Pushed, it misses.
설명 당겨도 빗나가고 밀어내도 빗나간다.
body earth radius 0.81 phase 2.705 size 0.05
body sun mass 0.35 size 0.11
body relay radius 0.79 phase -0.925 size 0.03
berth round earth radius 0.1 phase -2.286
target relay ring 0.115 speed 1.5
direction from -33 by 1.5 notches 41 start 18
power from 0.165 by 0.015 notches 31 start 15
flight dt 0.006 steps 900 preview 640 bounds 1.3
chart radius 0.8 x -0.15 y -0.1 km 150000000 mps 30000
par direction 25 power 7
OUTBOUND board 1
size 7x7
DRONE IS    YOU  wall WALL  IS   STOP
.     wall  .    .    wall  .    wall
.     .     .    .    .     .    wall
.     .     wall wall SUN   PUSH .
wall  .     wall wall IS    .    .
.     drone wall .    PULL  .    .
EARTH IS    YOU  wall RELAY IS   WIN
end
`

const cold = `
OUTBOUND leg 1
name Icarus
이름 이카로스
briefing The relay lies round a very tight corner.
설명 중계기까지 가려면 아주 급하게 꺾어야 한다.
body earth radius 0.77 phase -2.723 size 0.05
body sun mass 0.3 size 0.08 hazard 0.36
body relay radius 0.82 phase -1.501 size 0.03
berth round earth radius 0.1 phase -0.646
target relay ring 0.115 speed 1.5
direction from -40 by 2 notches 41 start 35
power from 0.405 by 0.015 notches 31 start 3
flight dt 0.0029 steps 900 preview 640 bounds 1.3
chart radius 0.75 x -0.15 y -0.3 km 150000000 mps 30000
par direction 36 power 8
OUTBOUND board 1
size 7x6
DRONE IS   YOU   wall WALL  IS   STOP
.     .    wall  .    wall  .    .
.     wall drone .    .     .    .
.     SUN  IS    HOT  AND   PULL .
wall  wall .     .    .     wall .
EARTH IS   YOU   wall RELAY IS   WIN
end
`

const standstill = `
OUTBOUND leg 1
name The last train
이름 막차
briefing By the time the probe arrives, Mars has gone.
설명 탐사선이 도착할 때 화성은 이미 그 자리에 없다.
body earth radius 0.5 phase 2.985 size 0.05
body sun mass 0.3 size 0.1
body mars radius 0.8 rate 0.765 phase 1.728 size 0.04
berth round earth radius 0.1 phase -2.583
target mars ring 0.125 speed 1.5
direction from -40 by 2 notches 41 start 16
power from 0.39 by 0.015 notches 31 start 13
flight dt 0.0036 steps 900 preview 640 bounds 1.3
chart radius 0.95 y 0.05 km 150000000 mps 30000
par direction 14 power 19
OUTBOUND board 1
size 7x7
DRONE IS  YOU   wall WALL IS   STOP
.     .   .     wall wall wall wall
.     .   .     wall MARS IS   WIN
.     SUN IS    PULL IS   .    wall
wall  .   .     wall MOVE .    wall
.     .   drone wall .    .    .
EARTH IS  YOU   wall wall wall wall
end
`

const otherShore = `
OUTBOUND leg 1
name Blind spot
이름 사각지대
briefing The angle is wrong at every notch of the dial.
설명 눈금을 끝까지 돌려도 각도가 나오지 않는다.
body earth radius 0.45 phase 2.932 size 0.05
body sun mass 0.3 size 0.1
body mars radius 0.5 phase -1.902 size 0.04
body jupiter radius 0.79 phase -0.349 size 0.07
body relay radius 0.77 phase -1.326 size 0.03
berth round earth radius 0.1 phase 0.593
target relay ring 0.115 speed 1.5
direction from -40 by 2 notches 41 start 14
power from 0.27 by 0.01 notches 31 start 10
flight dt 0.0036 steps 900 preview 640 bounds 1.3
chart radius 0.8 x 0.15 y -0.2 km 150000000 mps 30000
par direction 4 power 15
OUTBOUND board 1
size 7x6
DRONE IS      YOU   wall WALL  IS STOP
.     wall    .     .    wall  .  .
.     MARS    EARTH IS   YOU   .  .
wall  JUPITER drone .    .     .  wall
.     .       .     .    .     .  .
SUN   IS      PULL  wall RELAY IS WIN
end
`
