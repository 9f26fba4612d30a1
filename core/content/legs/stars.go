package legs

import "outbound/core/flight/orbit"

// BetweenTheStars returns its chapter's legs, in order.
func BetweenTheStars() []*Leg { return betweenTheStars.legs() }

var betweenTheStars = chapter{sources: []source{{
	id: "heliopause",
	text: `
OUTBOUND leg 1
name Heliopause
이름 태양권계면
briefing The last relay is beyond Neptune. Circling in its direction takes less fuel.
설명 마지막 중계기는 해왕성 너머에 있다. 중계기와 같은 쪽으로 돌면 연료가 덜 든다.
kind two-routes
body neptune mass 0.1 size 0.09 hazard 0.16
body sun radius 1 phase 3 mass 0.002 size 0.04
body comet round neptune radius 0.5 rate 0.89 phase -3.042 size 0.028
body relay round neptune radius 0.88 rate 0.25 phase -0.341 size 0.03
berth round neptune radius 0.82 rate 0.12 phase -3.064
survey comet ring 0.09 optional
target relay ring 0.105 speed 0.76
direction from 36 by 1 notches 151 start 106
power from 0.255 by 0.008 notches 41 start 29
flight dt 0.00267 steps 1600 preview 518 bounds 1.25 trim 0.004
chart radius 1.05 km 5310000000 mps 5000
par direction 9 power 8
arrivals 2 3 3 3 3 3 3 3 3 4 4 3 3 4 3 3 4 3 4 3 5 6 9 9 10 12 12 12 11 11 11 11 10
end
`,
}, {
	id:   "binary",
	safe: orbit.Aim{46, 21, 5},
	text: `
OUTBOUND leg 1
name Two suns
이름 쌍성
briefing Cross between the stars in a figure of eight. Meet the comet on the way back.
설명 두 별 사이를 건너 8자를 그린다. 혜성은 돌아오는 길 끝에서 만난다.
body amber-star radius 0.42 rate 0.3 phase 2.349 mass 0.25 size 0.085
body blue-star radius 0.42 rate 0.3 phase -0.793 mass 0.25 size 0.1
body comet radius 0.93 rate 0.6 phase 1.745 size 0.028
berth round amber-star radius 0.2 rate 5.6 phase -2.6
target comet ring 0.1 speed 0.47
direction from -14 by 0.5 notches 94 start 87
power from 0.256 by 0.004 notches 36 start 4
wait by 6 notches 15 start 10
flight dt 0.00231 steps 1800 preview 870 bounds 1.25 trim 0.005
chart radius 1.05 km 664000000 mps 20000
par direction 48 power 5 wait 3
arrivals 5 16 22 30 40 45 49 51 50 54 55 55 59 56 53 49 51 55 57 61 63 64 63 56 52 45 40 41 38 35 31
end
`,
}, {
	id:   "second-sun",
	side: true,
	text: `
OUTBOUND leg 1
name Second sun
이름 두 번째 태양
briefing Cross between the stars. Brake nearest the blue one, and let it keep you.
설명 두 별 사이를 건넌다. 청색 별에 가장 가까울 때 감속해 붙잡힌다.
body amber-star radius 0.45 rate 0.12 phase 2.873 mass 0.25 size 0.085
body blue-star radius 0.45 rate 0.12 phase -0.269 mass 0.25 size 0.09
berth round amber-star radius 0.18 rate 6.55 phase 2.309
target blue-star ring 0.075 speed 1
hold radius 0.21 steps 610
power from 0.16 by 0.02 notches 13 start 8
wait by 16 notches 15
moment from 324 by 27 notches 23 start 5
boost from -0.56 by 0.02 notches 24 start 10
flight dt 0.002 steps 1800 preview 1030 bounds 1.25 trim 0.012
chart radius 1.05 km 664000000 mps 20000
par power 3 wait 8 moment 15 boost 20
arrivals 1 2 9 15 18 27 37 44 54 65 65 67 69 77 83 87 82 77 65 50 39 32 27 29 22 13 8 8 6 5
end
`,
}, {
	id:   "black-hole",
	safe: orbit.Aim{0, 11, 11, 6, 10},
	text: `
OUTBOUND leg 1
name Event horizon
이름 사건의 지평선
briefing Burn at your closest to the black hole. Meet the amber star at your furthest.
설명 최저점에서 가속해야 멀리 간다. 최고점에서 황색 별을 만나도록 때를 맞춘다.
body black-hole mass 0.7 size 0.07 hazard 0.11
body blue-star round black-hole radius 0.38 rate 3.57 phase 1.357 mass 0.0005 size 0.05
body amber-star round black-hole radius 0.94 rate 0.8 phase -1.141 mass 0.005 size 0.05
berth radius 0.62 rate 0.3 phase 2.274
target amber-star ring 0.11 speed 0.45
power from 0.37 by 0.01 notches 19 start 3
wait by 160 notches 19
moment from 396 by 12 notches 24 start 3
boost from -0.02 by 0.01 notches 23 start 4
flight dt 0.0019 steps 1600 preview 868 bounds 1.25 trim 0.004
chart radius 1.05 km 369000000 mps 60000
par power 4 wait 12 moment 3 boost 8
arrivals 5 19 35 48 64 86 107 129 153 187 211 233 274 327 356 374 365 356 352 324 279 230 189 145 103 68 45 22 8
end
`,
}, {
	id: "u-turn",
	text: `
OUTBOUND leg 1
name U-turn
이름 역행
briefing A wreck orbits backwards. Go far out, and turn round where you are slowest.
설명 난파선이 거꾸로 돈다. 멀리 나가 느려졌을 때 크게 감속해 방향을 뒤집는다.
body amber-star mass 1 size 0.107
body wreck round amber-star radius 0.85 rate -1.28 phase -2.379 size 0.03
berth round amber-star radius 0.34 rate 5.04 phase 3.141592653589793
target wreck ring 0.115 speed 0.43
power from 0.36 by 0.01 notches 15
moment from 356 by 12 notches 25 start 3
boost from -1.7 by 0.01 notches 66 start 30
flight dt 0.00389 steps 1600 preview 800 bounds 1.3 trim 0.004
chart radius 1.12 x 0.12 km 664000000 mps 20000
par power 8 moment 19 boost 44
arrivals 1 1 2 2 2 4 5 5 6 6 6 6 6 10 8 5 6 6 6 7 5 6 5 6 7 7 6 4 6 6 9 7 6 7 8 10 12 9 8
end
`,
}, {
	id:   "rogue",
	safe: orbit.Aim{35, 23, 3},
	text: `
OUTBOUND leg 1
name The rim
이름 은하의 끝
briefing Wait for the last two stars to line up with your path, and weave between them.
설명 마지막 두 별이 길목에 올 때를 기다린다. 두 별을 좌우로 번갈아 스친다.
body amber-star radius 0.52 rate 0.25 phase 0.116 mass 0.08 size 0.065
body blue-star radius 0.3 rate 0.45 phase 0.762 mass 0.13 size 0.075
body rogue-planet radius 0.9 rate -0.05 phase 0.979 mass 0.003 size 0.04
berth radius 1 rate 0.06 phase 2.629
survey blue-star ring 0.163 optional
survey amber-star ring 0.15 optional
target rogue-planet ring 0.085 speed 0.43
direction from 27.2 by 0.6 notches 151 start 58
power from 0.152 by 0.003 notches 58 start 49
wait by 88 notches 10
flight dt 0.00293 steps 1450 preview 934 bounds 1.25 trim 0.002
chart radius 1.05 km 5310000000 mps 10000
assists blue-star amber-star
par direction 3 power 3
arrivals 21 11 10 15 7 26 37 27 19 10 21 36 43 30 20 14 29 39 29 25 23 19 27 31 28 25 23 20 21 18 17 23 24 25 23 21 21 19 18 16 15 16 18 19 19 19 19 17 18 19 17 15 15 13 16
end
`,
}}}
