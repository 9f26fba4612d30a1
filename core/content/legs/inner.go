package legs

// InnerPlanets returns its chapter's legs, in order.
func InnerPlanets() []*Leg { return innerPlanets.legs() }

var innerPlanets = chapter{sources: []source{{
	id: "window",
	text: `
OUTBOUND leg 1
name Short way, long way
이름 지름길과 먼 길
briefing To go straight there, brake hard while Venus is behind. To take a lap, brake lightly.
설명 금성이 뒤에 있을 때 크게 감속하면 곧장 간다. 조금만 감속하면 한 바퀴 돈다.
kind two-routes
body sun mass 1 size 0.1
body mercury round sun radius 0.27 rate 7.13 phase -0.772 mass 0.0003 size 0.028
body venus round sun radius 0.56 rate 2.39 phase -2.49 mass 0.001 size 0.04
body earth round sun radius 0.92 rate 1.13 phase -2.08 mass 0.0002 size 0.042
berth round sun radius 0.92 rate 1.13 phase -2.19
target venus ring 0.105 speed 0.6
direction from 120 by 1.5 notches 81 start 54
power from 0.06 by 0.004 notches 77 start 2
wait by 32 notches 16
flight dt 0.0039 steps 1800 preview 800 bounds 1.25 trim 0.003
chart radius 1.05 km 169000000 mps 28000
par direction 41 power 9
arrivals 27 50 81 98 112 124 136 146 148 152 174 175 194 208 218 232 225 220 212 205 190 171 162 147 144 137 132 124 123 123 113 111 106 119 118 128 124 130 137 130 129 135 128 130 129 120 120 125 114 113 116 114 108 100 103 99 102 98 93 91 89 88 75 76 71 72 67 60
end
`,
}, {
	id:    "perihelion",
	needs: ringNeeds{0: thruster},
	text: `
OUTBOUND leg 1
name Perihelion
이름 근일점
briefing Brake nearest the Sun to meet Mercury a lap later. Harder braking brings you back sooner.
설명 최저점에서 감속해 한 바퀴 뒤에 수성을 만난다. 많이 감속할수록 일찍 돌아온다.
body sun mass 1 size 0.125 hazard 0.22
body mercury round sun radius 0.38 rate 4.27 phase 0.938 mass 0.0005 size 0.03
body venus round sun radius 0.94 rate 1.1 phase 1.765 mass 0.0005 size 0.04
body relay round sun radius 0.794 rate 0.25 phase 2.536 size 0.028
berth round sun radius 0.94 rate 1.1 phase 1.655
survey relay ring 0.07 optional
target mercury ring 0.095 speed 0.34
direction from 180 notches 1
power from 0.27 by 0.005 notches 1
moment from 380 by 8 notches 43 start 6
boost from -0.52 by 0.005 notches 99 start 40
flight dt 0.003 steps 1500 preview 860 bounds 1.25 trim 0.005
chart radius 1.05 km 115000000 mps 34000
par moment 19 boost 79
arrivals 6 10 10 7 7 6 7 9 8 7 5 3 3 2 1 1 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 3 4 4 1 5 6 8 9 5 3
end
`,
}, {
	id:   "lagrange",
	side: true,
	text: `
OUTBOUND leg 1
name Lagrange point
이름 라그랑주점
briefing Leave with the station 60° ahead. At Venus's orbit, speed up and keep pace.
설명 정거장이 60°쯤 앞설 때 떠난다. 금성 궤도에 닿으면 가속해 나란히 돈다.
body sun mass 1 size 0.1
body mercury round sun radius 0.42 rate 3.67 phase -1.8 mass 0.0001 size 0.028
body venus round sun radius 0.8 rate 1.4 phase -0.722 mass 0.001 size 0.042
body station round sun radius 0.8 rate 1.4 phase 0.325 size 0.028
berth round sun radius 0.42 rate 3.67 phase -2.02
target station ring 0.2 speed 1
hold steps 1020
power from 0.224 by 0.005 notches 1
wait by 14 notches 21 start 18
moment from 240 by 6 notches 37 start 36
boost from 0.13 by 0.005 notches 45 start 23
flight dt 0.0044 steps 1700 preview 760 bounds 1.25 trim 0.006
chart radius 1.05 km 135000000 mps 31000
par wait 8 moment 14 boost 8
arrivals 8 25 34 38 33 38 35 31 18 9 1
end
`,
}, {
	id: "swing-by",
	text: `
OUTBOUND leg 1
name Swing-by
이름 스윙바이
briefing Leave with Venus 75° ahead. Pass close behind it, fast enough to reach the comet.
설명 금성이 75°쯤 앞설 때 떠난다. 금성 뒤를 스쳐 혜성에 닿을 속도를 얻는다.
body sun mass 1 size 0.08
body mercury round sun radius 0.23 rate 9.07 phase 2.612 mass 0.0002 size 0.028
body venus round sun radius 0.46 rate 3.21 phase -0.95 mass 0.015 size 0.042
body comet round sun radius 0.92 rate 1.13 phase 0.625 size 0.028
berth round sun radius 0.23 rate 9.07 phase 2.962
target comet ring 0.135 speed 0.44
direction from -31 by 1 notches 73 start 10
power from 0.287 by 0.003 notches 43 start 2
wait by 21 notches 13
flight dt 0.00119 steps 1750 preview 677 bounds 1.25 trim 0.024
chart radius 1.05 km 196000000 mps 26000
assists venus
par direction 40 power 6 wait 6
arrivals 1 2 5 9 15 15 16 15 16 16 17 17 17 16 20 24 26 27 27 26 26 23 20 19 18 17 17 16 13 13 9 4 4 4 4 4 3
end
`,
}, {
	id:    "inner-tour",
	side:  true,
	needs: ringNeeds{2: tank},
	text: `
OUTBOUND leg 1
name Inner tour
이름 안쪽 순회
briefing Leave with Venus 65° behind. Pass it on the way in, then Mercury at your lowest.
설명 금성이 65°쯤 뒤일 때 떠난다. 내려가며 금성을, 최저점에서 수성을 지난다.
body sun mass 1 size 0.085 hazard 0.13
body mercury round sun radius 0.33 rate 5.28 phase 1.703 mass 0.0005 size 0.028
body venus round sun radius 0.6 rate 2.15 phase 0.184 mass 0.003 size 0.032
body earth round sun radius 0.86 rate 1.25 phase -1.934 mass 0.002 size 0.044
body comet round sun radius 0.2 rate 11.18 phase -2.26 size 0.028
berth round sun radius 0.97 rate 1.05 phase 1.747
survey venus ring 0.16
survey mercury ring 0.16
survey comet ring 0.075 optional
target earth ring 0.125 speed 0.84
direction from 130.5 by 1.5 notches 67 start 13
power from 0.09 by 0.01 notches 30 start 4
wait by 25 notches 13
flight dt 0.00249 steps 1600 preview 770 bounds 1.25
chart radius 1.05 km 174000000 mps 28000
par direction 35 power 12
arrivals 4 12 29 25 28 33 39 39 38 39 37 34 32 29 40 55 55 59
end
`,
}, {
	id: "mars",
	text: `
OUTBOUND leg 1
name Earth, once more
이름 마지막 지구
briefing With Earth 60° behind, brake hard. Fall past it, and borrow the speed to reach Mars.
설명 지구가 60°쯤 뒤처졌을 때 크게 감속한다. 화성까지 갈 속도는 지구에서 빌린다.
body sun mass 1 size 0.085
body earth round sun radius 0.42 rate 3.67 phase -1.977 mass 0.015 size 0.041
body comet round sun radius 0.7 rate 1.71 phase 0.291 size 0.028
body mars round sun radius 0.94 rate 1.1 phase 3.074 mass 0.002 size 0.036
berth round sun radius 0.7 rate 1.71 phase 0.161
target mars ring 0.09 speed 0.53
direction from 152 by 1 notches 61 start 8
power from 0.238 by 0.003 notches 41 start 16
wait by 45 notches 13
flight dt 0.0014 steps 1550 preview 831 bounds 1.25 trim 0.007
chart radius 1.05 km 251000000 mps 23000
assists earth
par direction 31 power 20 wait 8
arrivals 4 5 8 12 14 17 18 19 21 24 26 26 28 29 28 25 25 25 27 26 25
end
`,
}}}
