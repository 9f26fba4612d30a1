package legs

import "outbound/core/flight/orbit"

// Giants returns its chapter's legs, in order.
func Giants() []*Leg { return giants.legs() }

var giants = chapter{sources: []source{{
	id:   "jupiter",
	safe: orbit.Aim{34, 22, 7},
	text: `
OUTBOUND leg 1
name Bound for Saturn
이름 토성행
briefing Lap the Sun once. Time it so that you pass behind Jupiter on the second climb.
설명 태양을 한 바퀴 돈다. 두 번째 최고점에서 목성 뒤를 스치도록 때를 맞춘다.
body sun mass 1 size 0.068
body mars round sun radius 0.22 rate 9.69 phase -1.72 mass 0.0002 size 0.028
body jupiter round sun radius 0.48 rate 3.01 phase -1.634 mass 0.04 size 0.06
body saturn round sun radius 0.91 rate 1.15 phase 1.869 mass 0.004 size 0.036 hazard 0.072
berth round sun radius 0.22 rate 9.69 phase -1.34
target saturn ring 0.13 speed 0.63
direction from -60 by 1.5 notches 101 start 19
power from 0.246 by 0.004 notches 31 start 11
wait by 16 notches 13
flight dt 0.00192 steps 1600 preview 862 bounds 1.25 trim 0.017
chart radius 1.05 km 1330000000 mps 10000
assists jupiter
par direction 37 power 12 wait 5
arrivals 4 3 4 9 18 24 20 21 26 31 34 28 33 36 37 31 24 30 34
end
`,
}, {
	id:   "grand-tour",
	safe: orbit.Aim{31, 27, 11},
	side: true,
	text: `
OUTBOUND leg 1
name Grand tour
이름 그랜드 투어
briefing Wait until your climb meets Jupiter. Pass behind it, and then behind Saturn.
설명 올라가는 길에 목성을 만나도록 때를 맞춘다. 목성과 토성의 뒤를 차례로 스친다.
body sun mass 1 size 0.065
body jupiter round sun radius 0.36 rate 4.63 phase -1.52 mass 0.022 size 0.05
body saturn round sun radius 0.56 rate 2.39 phase -0.496 mass 0.008 size 0.034 hazard 0.06
body uranus round sun radius 0.76 rate 1.51 phase -0.225 mass 0.001 size 0.036
body neptune round sun radius 0.95 rate 1.08 phase 0.231 mass 0.003 size 0.038
berth round sun radius 0.2 rate 11.18 phase 2.572
survey jupiter ring 0.135
survey saturn ring 0.125
survey uranus ring 0.09 optional
target neptune ring 0.1 speed 1
direction from -50 by 2 notches 51 start 20
power from 0.33 by 0.005 notches 31 start 6
wait by 15 notches 21
flight dt 0.0009 steps 1600 preview 700 bounds 1.25 trim 0.008
chart radius 1.05 km 3600000000 mps 6000
assists jupiter
par direction 28 power 10 wait 10
arrivals 1 5 7 6 7 6 14 15 18 16 16 17 17 19 25 28 31 33 27 23 25
end
`,
}, {
	id: "rings",
	text: `
OUTBOUND leg 1
name The rings
이름 고리
briefing Titan is ahead. A lower orbit is faster, so drop to the outer edge of the rings.
설명 타이탄은 앞서 있다. 낮은 궤도가 더 빠르니 고리 바깥 가장자리까지 내려간다.
body saturn mass 1 size 0.14 hazard 0.28
body titan round saturn radius 0.86 rate 1.25 phase -0.718 mass 0.003 size 0.04
body station round saturn radius 0.45 rate 3.31 phase 0.909 size 0.028
berth round saturn radius 0.95 rate 1.08 phase -3.094
survey station ring 0.075 optional
target titan ring 0.075 speed 0.6
direction from 38 by 2 notches 141 start 35
power from 0.126 by 0.009 notches 51 start 30
flight dt 0.00269 steps 1800 preview 560 bounds 1.25 trim 0.003
chart radius 1.05 km 1520000 mps 5000
par direction 65 power 14
arrivals 6 13 14 18 23 18 16 13 12 18 10 10 8 7 5 3 3 3 2 2 1 2 1 1 1 1 1 1 1 1 0 0 1
end
`,
}, {
	id: "ring-watch",
	text: `
OUTBOUND leg 1
name Ring watch
이름 고리 관측
briefing Put the bottom of the dive inside the blue zone, and brake just there.
설명 궤도의 최저점을 파란 구역에 놓는다. 바로 그 자리에서 감속한다.
body saturn mass 1 size 0.14 hazard 0.28
body titan round saturn radius 0.9 rate 1.17 phase 2 mass 0.001 size 0.04
body station round saturn radius 0.66 rate 1.87 phase 1.157 size 0.028
berth round saturn radius 0.9 rate 1.17 phase 1.85
survey station ring 0.09 optional
target saturn ring 0.06 speed 1
hold radius 0.42 steps 630
direction from 124 by 8 notches 15 start 2
power from 0.165 by 0.015 notches 12 start 10
moment from 360 by 14 notches 29 start 25
boost from -0.39 by 0.015 notches 27 start 2
flight dt 0.0028 steps 1600 preview 855 bounds 1.25 trim 0.008
chart radius 1.05 km 1520000 mps 5000
par direction 5 power 3 moment 15 boost 12
arrivals 7 17 30 59 90 139 174 172 155 140 116 86 61 43 28 16 8
end
`,
}, {
	id:   "moons",
	safe: orbit.Aim{21, 20, 5},
	text: `
OUTBOUND leg 1
name Stepping stones
이름 징검다리
briefing Brake before Ganymede catches up. Skim in front of it, then behind Europa, down to Io.
설명 뒤따라오는 가니메데의 앞을 스쳐 감속한다. 유로파 뒤를 지나 이오로 간다.
body jupiter mass 1 size 0.11 hazard 0.155
body io round jupiter radius 0.27 rate 7.13 phase -1.262 mass 0.001 size 0.032
body europa round jupiter radius 0.52 rate 2.67 phase -0.002 mass 0.02 size 0.034
body ganymede round jupiter radius 0.8 rate 1.4 phase 1.891 mass 0.012 size 0.042
berth round jupiter radius 0.98 rate 1.03 phase 2.476
survey ganymede ring 0.16
survey europa ring 0.15
target io ring 0.1 speed 1
direction from 120 by 2 notches 61 start 9
power from 0.038 by 0.004 notches 35 start 4
wait by 40 notches 14
flight dt 0.00124 steps 1600 preview 1017 bounds 1.25 trim 0.002
chart radius 1.05 km 1270000 mps 10000
par direction 30 power 9
arrivals 7 15 23 27 28 31 32 35 34 34 37 33 39 35 32 35 33 31 31 29 26 30 27 26 24 26
end
`,
}, {
	id:   "europa",
	safe: orbit.Aim{32, 10, 5},
	text: `
OUTBOUND leg 1
name Detour
이름 우회로
briefing Climb beyond Ganymede's orbit. Pass behind Ganymede as you fall back to Europa.
설명 가니메데 궤도 너머까지 올라간다. 내려오며 그 뒤를 스치고 유로파로 간다.
body jupiter mass 1 size 0.125 hazard 0.19
body io round jupiter radius 0.3 rate 6.09 phase -1.603 mass 0.0003 size 0.032
body europa round jupiter radius 0.54 rate 2.52 phase -2.187 mass 0.002 size 0.034
body ganymede round jupiter radius 0.84 rate 1.3 phase 0.218 mass 0.025 size 0.044
berth round jupiter radius 0.3 rate 6.09 phase -1.303
target europa ring 0.08 speed 0.54
direction from -45 by 1.5 notches 61 start 43
power from 0.429 by 0.003 notches 41 start 22
wait by 16 notches 16 start 12
flight dt 0.00166 steps 1600 preview 930 bounds 1.25 trim 0.011
chart radius 1.05 km 1270000 mps 10000
par direction 31 power 4 wait 4
arrivals 4 7 17 21 19 14 10 12 12 14 11 10 9 7 6 5 5 5 6 4 7 7 6 6 7 5 6 5 6 3 3 4 3 3 4 3 5
end
`,
}}}
