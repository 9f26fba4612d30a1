package logbook

import (
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// entries is by stage ID. Along the path Earth is ever further, says ever less, and then stops.
var entries = map[string]Entry{
	"first-burn": {
		Distance: 0.2,
		Line:     text.Phrase{Ko: "중계기와 교신했다. 화물은 하나, 지구에 사람이 살았다는 기록이다.", En: "Contact with the relay. One item of cargo: the record that people once lived on Earth."},
		Reply:    text.Phrase{Ko: "잘 들린다. 관제실에 412명이 있다. 아무도 퇴근하지 않았다.", En: "We read you. There are 412 of us in the control room. Nobody has gone home."},
	},
	"apogee": {
		Distance: 0.4,
		Line:     text.Phrase{Ko: "정거장을 지난다. 여기서 엔진을 끄면 아직은 집으로 떨어진다.", En: "Passing the station. From here I would still fall home."},
		Reply:    text.Phrase{Ko: "연료를 아껴라. 남은 연료가 송신기를 돌린다. 은하 끝에서 본 것을 마지막에 보내 주기 바란다.", En: "Save your fuel: what is left runs the transmitter. From the rim, send us what you saw."},
	},
	"parking": {
		Distance: 0.45,
		Line:     text.Phrase{Ko: "엔진을 끄고 한 바퀴 돌았다. 떠나기 전에 모든 바다를 한 번씩 찍었다.", En: "One whole turn, engine off. I photographed every ocean before leaving."},
		Reply:    text.Phrase{Ko: "사진 2,160장을 받았다. 한 장도 지우지 않겠다.", En: "We have all 2,160 pictures. We will not delete one."},
	},
	"rendezvous": {
		Distance: 0.5,
		Line:     text.Phrase{Ko: "마지막 보급을 받았다. 주입구는 용접해 막았다.", En: "Took on the last supplies. The filler cap is welded shut."},
		Reply:    text.Phrase{Ko: "보급 확인. 탱크 안쪽에 정비사 서른 명이 이름을 적어 두었다.", En: "Supplies confirmed. Thirty mechanics signed the inside of your tank."},
	},
	"free-return": {
		Distance: 0.6,
		Line:     text.Phrase{Ko: "달을 돌아 집으로 오는 길을 날아 보았다. 쓸 일은 없다.", En: "I flew the path that swings round the Moon and home. I will not need it."},
		Reply:    text.Phrase{Ko: "계획에 없던 비행이다. 다시 봐서 좋았다.", En: "That was not in the plan. It was good to see you again."},
	},
	"moon": {
		Distance: 1.3,
		Line:     text.Phrase{Ko: "달 궤도 진입. 뒷면을 도는 48분 동안 아무것도 들리지 않았다.", En: "In lunar orbit. For 48 minutes behind the Moon I heard nothing."},
		Reply:    text.Phrase{Ko: "여기서도 48분 동안 아무도 말하지 않았다. 고요의 기지에 내려라.", En: "For 48 minutes nobody spoke here either. Put down at Tranquility Base."},
	},
	"land/moon": {
		Distance: 1.3,
		Line:     text.Phrase{Ko: "깊이 3 cm의 발자국 네 개. 지구는 한자리에 뜬 채 움직이지 않는다.", En: "Four footprints, 3 cm deep. Earth hangs in one place and never sets."},
		Reply:    text.Phrase{Ko: "사진을 받았다. 내일 모든 신문 1면에 실린다. 달 너머로는 아무도 가 본 적이 없다.", En: "We have the picture. Tomorrow it is on every front page. Nobody has been past the Moon."},
	},

	"window": {
		Distance: 3 * minute,
		Line:     text.Phrase{Ko: "금성의 지표는 464°C. 이곳에도 한때 바다가 있었을지 모른다.", En: "The surface of Venus is 464°C. It may once have had oceans too."},
		Reply:    text.Phrase{Ko: "자료를 받았다. 우리 예측대로다. 틀렸기를 바랐는데.", En: "Data received. It matches our forecast. We had hoped to be wrong."},
	},
	"perihelion": {
		Distance: 6 * minute,
		Line:     text.Phrase{Ko: "차열판 427°C. 수성의 극지 그늘에는 아직 얼음이 있다.", En: "Heat shield at 427°C. There is still ice in Mercury's polar shadows."},
		Reply:    text.Phrase{Ko: "수신했다. 관제실은 이제 60명이 교대로 지킨다.", En: "Received. Sixty of us now staff the control room, in shifts."},
	},
	"lagrange": {
		Distance: 7 * minute,
		Line:     text.Phrase{Ko: "힘이 균형을 이루는 자리. 빈 정거장이 60년째 혼자 불을 켜고 있다.", En: "Here the pulls balance. An empty station has kept its lights on for 60 years."},
		Reply:    text.Phrase{Ko: "수신했다. 불은 그대로 두어라.", En: "Received. Leave them on."},
	},
	"swing-by": {
		Distance: 9 * minute,
		Line:     text.Phrase{Ko: "혜성은 1초에 물 300 kg을 잃는다. 앞으로 90바퀴 남았다.", En: "The comet loses 300 kg of water a second. It has 90 orbits left."},
		Reply:    text.Phrase{Ko: "수신했다. 올여름 한강이 처음으로 말랐다.", En: "Received. The Han River ran dry this summer."},
	},
	"inner-tour": {
		Passed:   orbit.Venus,
		Distance: 10 * minute,
		Line:     text.Phrase{Ko: "안쪽 행성을 차례로 지났다. 물이 고인 곳은 하나뿐이었다.", En: "I passed the inner planets in turn. Only one had standing water."},
		Reply:    text.Phrase{Ko: "수신했다. 알고 있다.", En: "Received. We know."},
	},
	"mars": {
		Passed:   orbit.Earth,
		Distance: 12.5 * minute,
		Line:     text.Phrase{Ko: "지구를 마지막으로 스쳤다. 속도를 빌렸고, 갚을 길은 없다.", En: "Passed Earth for the last time. I borrowed speed that I cannot return."},
		Reply:    text.Phrase{Ko: "불을 모두 끄고 올려다보았다. 11초 동안 보였다. 멜라스 관측소에 내려라. 잘 가라.", En: "We turned off every light and saw you for 11 seconds. Land at Melas Station. Goodbye."},
	},
	"land/mars": {
		Distance: 12.5 * minute,
		Line:     text.Phrase{Ko: "해가 진다. 노을은 푸른색이고, 지구는 그 위의 점 하나다.", En: "The Sun is setting. The sunset is blue, and Earth is one dot above it."},
		Reply:    text.Phrase{Ko: "사진을 받았다. 벽에 붙여 두었다.", En: "We have the picture. It is on the wall."},
	},

	"jupiter": {
		Distance: 71 * minute,
		Line:     text.Phrase{Ko: "토성의 고리는 거의 전부 물이다. 지구로 보낼 방법을 4초 동안 계산해 보았다.", En: "Saturn's rings are nearly all water. I spent 4 seconds working out how to send it home."},
		Reply:    text.Phrase{Ko: "수신. 당직자 두 명.", En: "Received. Two on duty."},
	},
	"grand-tour": {
		Distance: 160 * minute,
		Line:     text.Phrase{Ko: "해왕성에서 지구를 찍었다. 화소 하나. 떠날 때보다 2% 덜 푸르다.", En: "I photographed Earth from Neptune. One pixel, 2% less blue than when I left."},
	},
	"rings": {
		Distance: 72 * minute,
		Line:     text.Phrase{Ko: "타이탄에 메탄 비가 온다. 싣고 온 빗소리와 맞춰 보았다. 이쪽이 더 느리다.", En: "It is raining methane on Titan. I played back the rain that I carry. This rain is slower."},
		Reply:    text.Phrase{Ko: "수신. 비가 온다니.", En: "Received. Rain."},
	},
	"ring-watch": {
		Distance: 73 * minute,
		Line:     text.Phrase{Ko: "고리 사진 4만 장을 보냈다. 열람은 3장. 목성으로 돌아간다. 떠날 속도는 거기서 빌린다.", En: "Sent 40,000 pictures of the rings. Opened: 3. Now back to Jupiter, to borrow the speed to leave."},
	},
	"moons": {
		Coast:    6 * year,
		Distance: 51 * minute,
		Line:     text.Phrase{Ko: "목성의 방사선을 내 기억 장치로 막았다. 화물은 무사하다. 나는 3%가 지워졌다.", En: "I shielded the cargo from Jupiter's radiation with my own memory. It is whole. I lost 3%."},
	},
	"europa": {
		Distance: 52 * minute,
		Line:     text.Phrase{Ko: "얼음 아래에 지구 바다의 두 배나 되는 물이 있다. 보고서에서 ‘두 배’는 뺐다.", En: "Under the ice lies twice the water of Earth's oceans. I left ‘twice’ out of my report."},
		Reply:    text.Phrase{Ko: "수신. 코나마라 시추공에 내려라.", En: "Received. Land at Conamara Borehole."},
	},
	"land/europa": {
		Distance: 52 * minute,
		Line:     text.Phrase{Ko: "다리를 타고 얼음 우는 소리가 올라온다. 파도 소리와 82% 닮았다. 지구로 보냈다.", En: "The ice groans up through my legs. It is an 82% match for surf. I sent it home."},
	},

	"heliopause": {
		Due:      212 * year,
		Distance: 17 * hour,
		Line:     text.Phrase{Ko: "태양풍이 멎었다. 여기부터는 다른 별의 바람이다. 바다가 마른다던 해가 올해다.", En: "The solar wind has stopped. From here the wind blows from other stars. This was the oceans' last year."},
		Reply:    text.Phrase{Ko: "(자동 응답)", En: "(automatic reply)"},
	},
	"binary": {
		Due:      41_000 * year,
		Passed:   orbit.AmberStar,
		Distance: 4.4 * year,
		Line:     text.Phrase{Ko: "앞에도 해, 등 뒤에도 해. 두고 온 해는 카시오페이아자리의 여섯째 별이 되었다.", En: "One sun ahead, one at my back. The one I left is a sixth star in Cassiopeia."},
	},
	"second-sun": {
		Due:      41_200 * year,
		Distance: 4.4 * year,
		Line:     text.Phrase{Ko: "두 번째 태양에 들렀다. 행성은 3개, 신호는 0건.", En: "I called at the second sun. Planets: 3. Signals: 0."},
	},
	"black-hole": {
		Due:      9_000_000 * year,
		Passed:   orbit.BlackHole,
		Distance: 1560 * year,
		Line:     text.Phrase{Ko: "블랙홀을 도는 동안 내 시계가 41초 늦어졌다. 맞춰 볼 시계가 없다.", En: "My clock lost 41 seconds round the black hole. There is nothing to set it by."},
	},
	"u-turn": {
		Due:      31_000_000 * year,
		Distance: 9000 * year,
		Line:     text.Phrase{Ko: "지구에서 온 배가 아니다. 그런데 나와 닮았다. 먼저 떠난 누군가의 기록을 복사해 간다.", En: "This ship is not from Earth, yet it looks like me. Somebody left before us. I copy their record."},
	},
	"rogue": {
		Due:      78_000_000 * year,
		Distance: 24_000 * year,
		Line:     text.Phrase{Ko: "별 없이 떠도는 행성. 딱 한 곳이 주변보다 따뜻하다. ‘따뜻한 구덩이’라고 적어 둔다.", En: "A planet with no star. One spot is warmer than the rest. I have named it the Warm Pit."},
	},
	"land/rogue": {
		Distance: 24_000 * year,
		Line:     text.Phrase{Ko: "아침 대신 은하가 뜬다. 먼저 다녀간 누군가가 착륙장에 불을 켜 두었다. 끄지 않고 간다.", En: "No morning: the galaxy rises instead. Whoever went before left the pad lit. I leave it on."},
	},
}
