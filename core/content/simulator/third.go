package simulator

func thirdSet() []*Stage {
	return []*Stage{
		parse("pinball", pinball).nudged(
			"탐사선에 가장 가까운 천체에도 질량이 있다. 그 문장은 더 이어 쓸 수 있다",
			"The body nearest the probe has mass too, and its sentence has room to grow"),
		parse("running-start", runningStart),
		parse("no-sun", noSun),
		parse("collapse", collapse),
		parse("sunfall", sunfall),
		parse("homecoming", homecoming),
	}
}

const pinball = `
OUTBOUND leg 1
name Under your nose
이름 등잔 밑
briefing The engine is not enough. The probe needs a shove.
설명 엔진만으로는 모자란다. 무엇이든 등을 밀어 주어야 한다.
body earth radius 0.56 phase -2.674 mass 0.03 size 0.05
body sun mass 0.32 size 0.1
body jupiter radius 0.73 phase -1.033 mass 0.11 size 0.07
body relay radius 0.92 phase 0.796 size 0.03
berth round earth radius 0.1 phase 0.841
target relay ring 0.125 speed 2.4
direction from -12 by 0.6 notches 41 start 24
power from 0.44 by 0.02 notches 31 start 4
flight dt 0.0036 steps 900 preview 700 bounds 1.3
chart radius 0.80 x 0.05 y 0.03 km 150000000 mps 30000
par direction 25 power 9
OUTBOUND board 1
size 7x7
DRONE IS      YOU   wall WALL IS   STOP
RELAY IS      WIN   wall wall .    wall
wall  .       .     SUN  IS   PULL wall
.     JUPITER .     .    .    .    .
wall  .       AND   .    .    PUSH .
wall  wall    drone .    .    .    .
EARTH IS      YOU   .    .    wall wall
end
`

const runningStart = `
OUTBOUND leg 1
name Underpowered
이름 출력 부족
briefing The engine alone is too weak, and Mars will not wait.
설명 엔진만으로는 속도가 모자란다. 화성은 기다리지 않는다.
body earth radius 0.51 rate 1.504 phase -3.019 size 0.045
body sun mass 0.3 size 0.1
body mars radius 0.83 rate 0.724 phase 1.641 size 0.04
berth round earth radius 0.1 phase -1.396
target mars ring 0.125 speed 1.5
direction from -50 by 2 notches 41 start 36
power from 0.165 by 0.015 notches 31 start 14
flight dt 0.0051 steps 900 preview 640 bounds 1.3
chart radius 1 y 0.05 km 150000000 mps 30000
par direction 18 power 4
OUTBOUND board 1
size 7x7
DRONE IS    YOU  wall WALL IS   STOP
wall  EARTH IS   YOU  wall wall wall
.     drone wall .    .    wall wall
MARS  IS    MOVE .    .    .    wall
.     .     wall wall .    .    .
.     .     .    wall .    .    wall
SUN   IS    PULL wall MARS IS   WIN
end
`

const noSun = `
OUTBOUND leg 1
name Eclipse
이름 일식
briefing The relay is behind the Sun. There is no way round.
설명 중계기는 태양 바로 뒤에 있다. 우회로는 없다.
body earth radius 0.82 phase 2.461 size 0.05
body sun mass 0.25 size 0.3
body relay radius 0.85 phase -0.559 size 0.03
berth round earth radius 0.1 phase -2.199
target relay ring 0.085 speed 2
direction from -22 by 1 notches 41 start 18
power from 0.36 by 0.03 notches 31 start 16
flight dt 0.0031 steps 900 preview 640 bounds 1.3
chart radius 0.85 x 0.05 km 150000000 mps 30000
par direction 26 power 7
OUTBOUND board 1
size 7x7
DRONE IS    YOU  wall WALL  IS   STOP
wall  wall  wall .    wall  .    wall
wall  SUN   IS   PULL .     .    .
.     .     wall .    .     SUN  .
.     drone NOT  .    .     .    wall
wall  wall  .    .    .     wall wall
EARTH IS    YOU  wall RELAY IS   WIN
end
`

const collapse = `
OUTBOUND leg 1
name Weight class
이름 체급
briefing The turn is too tight for anything in this sky.
설명 이 하늘에 있는 것으로는 필요한 만큼 급히 꺾을 수 없다.
body earth radius 0.49 phase -3.142 size 0.05
body sun mass 0.13 size 0.13
body relay radius 0.81 phase -1.99 size 0.03
berth round earth radius 0.1 phase -0.838
target relay ring 0.115 speed 1.5
direction from -40 by 2 notches 41 start 27
power from 0.64 by 0.02 notches 31 start 10
flight dt 0.003 steps 900 preview 640 bounds 1.3
chart radius 0.6 x -0.1 y -0.35 km 150000000 mps 30000
par direction 23 power 16
OUTBOUND board 1
size 7x7
DRONE IS   YOU  wall  WALL  IS   STOP
wall  wall wall .     wall  wall .
.     .    .    .     .     wall .
.     HOLE .    drone .     .    .
.     wall .    wall  MOON  .    wall
SUN   IS   PULL .     AND   .    .
EARTH IS   YOU  wall  RELAY IS   WIN
end
`

const sunfall = `
OUTBOUND leg 1
name No U-turn
이름 회전 금지
briefing The relay is behind you, and the probe cannot turn round.
설명 중계기는 등 뒤에 있다. 탐사선은 돌아설 수 없다.
body earth radius 0.66 phase -3.037 size 0.05
body sun mass 0.045 size 0.08 hazard 0.3
body relay radius 1.1 phase -2.837 size 0.03
berth round earth radius 0.1 phase -1.728
target relay ring 0.08 speed 1.5
direction from -50 by 2.5 notches 41 start 20
power from 0.52 by 0.02 notches 31 start 21
flight dt 0.0013 steps 900 preview 640 bounds 1.3
chart radius 0.8 x -0.45 km 150000000 mps 30000
par direction 29 power 12
OUTBOUND board 1
size 7x6
DRONE IS  YOU   wall WALL IS    STOP
wall  SUN IS    .    HOT  RELAY wall
wall  .   .     .    .    IS    .
wall  .   NOT   .    .    WIN   .
wall  .   drone .    .    .     .
SUN   IS  HOT   AND  PUSH wall  wall
end
`

const homecoming = `
OUTBOUND leg 1
name Not in the plan
이름 계획에 없던 일
briefing Nothing was loaded for the way back. The model does not know that.
설명 돌아올 몫은 싣지 않았다. 모형은 그 사실을 모른다.
body earth radius 0.64 phase -2.583 size 0.05
body sun mass 0.3 size 0.1
body comet radius 0.8 phase 0.279 size 0.025
berth round earth radius 0.1 phase 0.593
target comet ring 0.095 speed 1.7
direction from -40 by 2 notches 41 start 16
power from 0.24 by 0.015 notches 31 start 12
flight dt 0.0045 steps 900 preview 640 bounds 1.3
chart radius 0.85 x 0.1 y 0.05 km 150000000 mps 30000
par direction 9 power 18
OUTBOUND board 1
size 7x6
DRONE IS   YOU   wall  WALL IS    STOP
wall  wall EARTH COMET wall SUN   wall
.     .    IS    IS    wall IS    wall
.     .    YOU   WIN   .    PULL  .
.     .    .     .     .    drone wall
wall  wall .     .     wall wall  wall
end
`
