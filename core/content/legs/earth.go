package legs

// EarthAndMoon returns its chapter's legs, in order.
func EarthAndMoon() []*Leg { return earthAndMoon.legs() }

var earthAndMoon = chapter{sources: []source{{
	id: "first-burn",
	text: `
OUTBOUND leg 1
name First burn
이름 첫 점화
briefing The relay holds still. Direction is all that matters.
설명 중계기는 제자리에 있다. 방향만 맞추면 된다.
body earth mass 1 size 0.135
body relay round earth radius 1.3 phase -0.425 size 0.03
berth round earth radius 0.3 rate 6.09 phase -2.955
target relay ring 0.09 speed 1.93
direction from -21 by 1.5 notches 61 start 24
power from 0.8 by 0.001 notches 1
flight dt 0.00076 steps 1300 preview 820 bounds 1.7
chart radius 1 x 0.45 km 44300 mps 3000
par direction 32
arrivals 5
end
`,
}, {
	id: "apogee",
	text: `
OUTBOUND leg 1
name Apogee
이름 최고점
briefing Turn and stretch the arc until its top is at the relay. The station is on the way down.
설명 방향과 분사량으로 최고점을 중계기에 맞춘다. 정거장은 내려오는 길에 있다.
body earth mass 1 size 0.12
body relay round earth radius 1.3 phase 2.555 size 0.03
body station round earth radius 0.62 phase -2.674 size 0.03
berth round earth radius 0.24 rate 8.51 phase -0.593
survey relay ring 0.125
target station ring 0.12 speed 1.9
direction from -66 by 1.5 notches 75 start 21
power from 0.475 by 0.005 notches 46 start 19
flight dt 0.003 steps 1600 preview 760 bounds 1.65
chart radius 1.1 x -0.52 y 0.2 km 99700 mps 2000
par direction 42 power 23
arrivals 6 11 15 19 11 12 18 22 20 15 13 12 12 10 12 9 9 7 3 3 1 1
end
`,
}, {
	id: "parking",
	text: `
OUTBOUND leg 1
name Parking orbit
이름 주차 궤도
briefing Burn again at the highest point to round off the orbit.
설명 최고점에서 한 번 더 분사하면 궤도가 둥글어진다.
body earth mass 1 size 0.13
berth round earth radius 0.28 rate 6.75 phase -2.6
target earth ring 0.125 speed 1
hold radius 0.75 steps 850
power from 0.39 by 0.01 notches 1
moment from 100 by 10 notches 45 start 8
boost from 0.1 by 0.01 notches 36 start 6
flight dt 0.0048 steps 1500 preview 640 bounds 1.25
chart radius 1.05 km 99700 mps 2000
par moment 14 boost 15
arrivals 1 3 5 6 7 7 6 5 4 3
end
`,
}, {
	id: "rendezvous",
	text: `
OUTBOUND leg 1
name Rendezvous
이름 랑데부
briefing This relay moves. Ignite with the relay 60° ahead.
설명 이번 중계기는 움직인다. 60°쯤 앞서 있을 때 점화한다.
body earth mass 1 size 0.11
body relay round earth radius 0.88 rate 1.21 phase 2.296 size 0.03
berth round earth radius 0.42 rate 3.67 phase -0.23
target relay ring 0.11 speed 0.32
direction from -20 by 1 notches 41 start 20
power from 0.161 by 0.007 notches 31 start 6
wait by 64 notches 11
flight dt 0.00118 steps 1600 preview 630 bounds 1.25
chart radius 1.05 km 99700 mps 2000
par direction 18 power 8 wait 6
arrivals 10 27 43 49 71 80 81 81 74 74 68 40 19 9 2 2
end
`,
}, {
	id:   "free-return",
	side: true,
	text: `
OUTBOUND leg 1
name Free return
이름 자유 귀환
briefing Leave with the Moon 60° ahead. Cross in front of it, lose speed and fall home.
설명 달이 60°쯤 앞설 때 떠나 그 앞을 가로지른다. 느려져서 지구로 떨어진다.
body earth mass 1 size 0.1
body moon round earth radius 0.85 rate 1.28 phase -2.314 mass 0.03 size 0.045
berth round earth radius 0.34 rate 5.04 phase 2.308
survey moon ring 0.14
target earth ring 0.23 speed 3.2
direction from -30 by 2.5 notches 31 start 5
power from 0.168 by 0.008 notches 40 start 15
wait by 15 notches 13
flight dt 0.00161 steps 1550 preview 1000 bounds 1.25
chart radius 1.05 km 399000 mps 1000
par direction 5 power 9 wait 4
arrivals 2 2 4 2 6 5 12 4 6 7 4 13 7 13 8 9 8 5 3 2 3 4 10 14 18 28 33 31 38 37 37
end
`,
}, {
	id: "moon",
	text: `
OUTBOUND leg 1
name Lunar transfer
이름 달 전이
briefing Leave with the Moon 105° ahead. Add Δv until the arc reaches the Moon's orbit.
설명 달이 105°쯤 앞설 때 떠난다. 달 궤도에 닿을 때까지 분사량을 올린다.
body earth mass 1 size 0.1
body moon round earth radius 0.9 rate 1.17 phase -0.574 mass 0.007 size 0.045
body station round earth radius 0.5 rate 2.83 phase -1.126 size 0.028
berth round earth radius 0.18 rate 13.09 phase 1.727
survey station ring 0.085 optional
target moon ring 0.135 speed 0.685
direction from -40 by 2 notches 41 start 20
power from 0.58 by 0.005 notches 26 start 8
wait by 20 notches 17
flight dt 0.0009 steps 1500 preview 640 bounds 1.25
chart radius 1.05 km 399000 mps 1000
par direction 21 power 11 wait 9
arrivals 4 13 17 21 24 32 35 39 42 45 49 51 52 52 52
end
`,
}}}
