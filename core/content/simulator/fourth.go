package simulator

// In these stages a sentence is a rule of the board as much as a law of the sky.
func fourthSet() []*Stage {
	return []*Stage{
		parse("side-effect", sideEffect).nudged(
			"회로판 위의 블랙홀도 같은 문장을 따른다. 낱말은 빌렸다가 돌려줄 수 있다",
			"The black hole on the board obeys the same sentences. Words can be lent, and taken back"),
		parse("three-mouths", threeMouths).nudged(
			"셋의 이름을 다 부를 필요는 없다. 셋 모두 벽이 아니다",
			"You need not name all three. None of them is a wall"),
		parse("one-way", oneWay).nudged(
			"‘나’인 천체에서 출발한다. 회로판에 ‘나’는 하나뿐이다",
			"The probe leaves from the body that is YOU. The board has one YOU"),
	}
}

const sideEffect = `
OUTBOUND leg 1
name Side effect
이름 부작용
briefing The wrong laws are walled in, with a black hole.
설명 고쳐야 할 법칙이 블랙홀과 함께 벽 안에 갇혀 있다.
body ice-world radius 0.79 phase -0.792 size 0.045
body amber-star radius 0.56 rate -0.7 phase 1.181 mass 0.19 size 0.085
body black-hole radius 0.16 rate -0.6 phase -0.686 mass 0.37 size 0.04
body comet radius 0.56 phase 1.768 size 0.025
berth round ice-world radius 0.1 phase 1.998
target comet ring 0.11 speed 1.1
direction from -56 by 2 notches 41 start 38
power from 0.436 by 0.012 notches 31 start 20
flight dt 0.0028 steps 900 preview 700 bounds 1.3
chart radius 0.75 x 0.21 y -0.01 km 600000000 mps 20000
par direction 39 power 6
OUTBOUND board 1
size 7x7
DRONE WALL wall wall SUN  HOLE wall
IS    IS   wall wall IS   IS   wall
YOU   STOP hole PUSH PULL PUSH .
wall  wall wall wall SUN  HOLE wall
wall  .    .    .    IS   .    .
wall  .    .    .    MOVE .    drone
wall  wall .    .    .    .    .
end
`

const threeMouths = `
OUTBOUND leg 1
name Three mouths to feed
이름 식구는 셋
briefing Three bodies need gravity. One sentence must do it.
설명 중력이 필요한 천체는 셋이다. 문장은 하나로 끝내야 한다.
body ocean-world radius 0.71 phase -1.048 size 0.045
body sun radius 0.44 phase 0.171 mass 0.2 size 0.075 hazard 0.16
body jupiter radius 0.34 phase -1.605 mass 0.18 size 0.06
body black-hole radius 0.76 phase 2.191 mass 0.35 size 0.035
body ice-world radius 0.92 phase 1.876 size 0.03
berth round ocean-world radius 0.1 phase 2.512
target ice-world ring 0.11 speed 2
direction from -58 by 2.5 notches 41 start 16
power from 0.53 by 0.002 notches 31 start 16
flight dt 0.0039 steps 900 preview 800 bounds 1.3
chart radius 0.96 x -0.05 y 0.13 km 600000000 mps 20000
par direction 16 power 22
OUTBOUND board 1
size 7x7
wall  wall    SUN IS   NOT   HOT wall
wall  wall    .   wall WALL  IS  STOP
.     JUPITER .   wall .     .   .
.     .       .   .    drone .   .
wall  HOLE    IS  PULL .     .   wall
wall  wall    .   .    .     .   wall
DRONE IS      YOU wall wall  .   .
end
`

const oneWay = `
OUTBOUND leg 1
name One way
이름 편도
briefing The last simulation. Nothing has to be kept for the next.
설명 마지막 모의 비행이다. 다음을 위해 남겨 둘 것은 없다.
body wreck radius 0.23 phase -1.518 size 0.035
body black-hole radius 0.38 phase 2.539 mass 0.05 size 0.04
body amber-star radius 0.63 phase 0.158 mass 0.37 size 0.07
body blue-star radius 0.6 phase -2.181 mass 0.34 size 0.08
body rogue-planet radius 0.8 phase 1.302 size 0.045
berth round wreck radius 0.1 phase -2.761
target rogue-planet ring 0.1 speed 1.7
direction from -52 by 2 notches 41 start 34
power from 0.22 by 0.008 notches 31 start 16
flight dt 0.0032 steps 900 preview 700 bounds 1.3
chart radius 0.91 x 0.16 y 0.06 km 600000000 mps 20000
par direction 34 power 7
OUTBOUND board 1
size 7x6
WALL IS    STOP wall wall  .    .
wall wall  wall .    .     .    .
.    DRONE .    .    .     .    .
wall IS    wall .    PUSH  .    .
wall YOU   wall HOLE IS    PULL wall
wall wall  wall .    drone wall wall
end
`
