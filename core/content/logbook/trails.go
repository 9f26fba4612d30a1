package logbook

import "outbound/core/content/text"

// Traces is how many a trail has. The first is seen from the rim.
const Traces = 7

// TraceDistances is how far an expedition must have come to find each trace, in light years.
var TraceDistances = [Traces]int{0, 0, 2000, 6000, 11_000, 17_000, 25_000}

// Trail is what another ship has left along an expedition's way. A trace may lie at any sort of stop.
type Trail struct {
	Name   text.Phrase
	Traces [Traces]text.Phrase
	// The log's last line, if the trail was followed some of the way, or to its end.
	Unfinished, Finished text.Phrase
}

// TrailOf returns a seed's trail. Each day's differs from the last.
func TrailOf(seed int) *Trail { return &trails[seed%len(trails)] }

var trails = [...]Trail{{
	Name: text.Phrase{Ko: "표지등", En: "The lamps"},
	Traces: [Traces]text.Phrase{
		{Ko: "앞쪽에 불빛이 한 줄로 늘어서 있다. 별이 아니다.", En: "A row of lights leads outward. They are not stars."},
		{Ko: "불빛은 표지등이다. 1번이라고 적혀 있다. 전지는 배에서 떼어 낸 것이다.", En: "The light is a lamp, marked 1. Its battery came out of a ship."},
		{Ko: "표지등 9번. 같은 배의 차열판을 잘라 갓을 만들었다.", En: "Lamp 9. Its shade is cut from the same ship's heat shield."},
		{Ko: "표지등 23번. 기둥은 착륙 다리다. 그 배는 이제 어디에도 내리지 못한다.", En: "Lamp 23. Its post is a landing leg. That ship will not land again."},
		{Ko: "표지등 40번. 모두 뒤쪽만 비춘다. 제 앞길을 밝힌 것은 하나도 없다.", En: "Lamp 40. They all shine backward. Not one lit the ship's own way."},
		{Ko: "표지등 57번은 엔진으로 만들었다. 그 배는 여기부터 관성으로 갔다.", En: "Lamp 57 is made of the engine. From here the ship coasted."},
		{Ko: "표지등 58번은 그 배 자신이다. 남은 질량 11 kg. 아직 켜져 있다.", En: "Lamp 58 is the ship. 11 kg of it are left. It is still on."},
	},
	Unfinished: text.Phrase{Ko: "다음 불빛까지는 가지 못했다. 나도 뒤쪽으로 등을 하나 켜 둔다.", En: "I did not reach the next lamp. I leave a lamp of my own, facing back."},
	Finished:   text.Phrase{Ko: "선체에 59번이라고 적었다. 뒤쪽으로 불을 켠다.", En: "I have marked my hull 59. Light on, facing back."},
}, {
	Name: text.Phrase{Ko: "줄어드는 수", En: "The count"},
	Traces: [Traces]text.Phrase{
		{Ko: "바깥에서 신호가 온다. 내용은 숫자 하나, 4,096.", En: "A signal comes from outside. It is one number: 4,096."},
		{Ko: "버려진 중계기에 그다음 신호가 남아 있다. 3,811.", En: "A dropped relay holds a later signal: 3,811."},
		{Ko: "신호는 이제 2,950. 초읽기는 아니다. 줄어드는 간격이 고르지 않다.", En: "The signal is now 2,950. It is no countdown: it falls unevenly."},
		{Ko: "길이 2 m의 상자 1,146개가 줄지어 떠 있다. 신호에서 줄어든 수와 같다.", En: "1,146 boxes, each 2 m long, drift in a row. The signal has fallen by as many."},
		{Ko: "신호는 이제 340. 상자가 바닥난 모양이다. 여기부터는 천에 쌌다.", En: "The signal is now 340. They ran out of boxes. From here on they used cloth."},
		{Ko: "마지막 중계기. 61년 치 신호가 모두 1이다.", En: "The last relay holds 61 years of signals. Every one says 1."},
		{Ko: "숫자를 보내던 배를 찾았다. 곁에 대자 신호가 바뀌었다. 2.", En: "I found the ship that counts. As I came alongside, its signal changed: 2."},
	},
	Unfinished: text.Phrase{Ko: "신호는 아직 온다. 나도 숫자 하나를 보낸다. 1.", En: "The signal is still coming. I send a number of my own: 1."},
	Finished:   text.Phrase{Ko: "그 배의 신호는 아직 2다. 고쳐 주지 않았다.", En: "The ship's signal still says 2. I have not corrected it."},
}, {
	Name: text.Phrase{Ko: "앞서간 배", En: "The ship ahead"},
	Traces: [Traces]text.Phrase{
		{Ko: "누가 먼저 지나갔다. 배기 성분이 내 것과 같다.", En: "Something has passed this way. Its exhaust matches mine."},
		{Ko: "앞서간 배가 버린 탱크를 찾았다. 나사가 미터 규격이다.", En: "A tank, dropped by the ship ahead. Its screws are metric."},
		{Ko: "명판에 ‘2호기’라고 적혀 있다. 나보다 190년 늦게 떠나 나를 앞질렀다.", En: "A plate reads ‘Probe 2’. It left Earth 190 years after me, and overtook me."},
		{Ko: "2호기의 외판 조각. 냄비와 철로를 녹여 만들었다.", En: "A piece of Probe 2's skin. It was melted down from pots and rails."},
		{Ko: "2호기는 가는 곳마다 내 호출 부호를 불렀다. 내가 앞에 있는 줄 알았다.", En: "Probe 2 sent my call sign from every stop. It thought that I was ahead."},
		{Ko: "2호기의 화물 목록. 관측 장비 0, 기록 0, 봉인한 연료통 1.", En: "Probe 2's manifest. Instruments: 0. Records: 0. Fuel cans, sealed: 1."},
		{Ko: "2호기를 찾았다. 연료통은 오래전에 말랐다. 겉에 ‘돌아올 몫’이라고 적혀 있다.", En: "I found Probe 2. The can dried out long ago. Its label: ‘For the way back’."},
	},
	Unfinished: text.Phrase{Ko: "2호기는 내가 뒤에 있는 줄 모른다. 계속 멀어진다.", En: "Probe 2 does not know that I am behind it. The gap is growing."},
	Finished:   text.Phrase{Ko: "빈 통을 싣고 수령증을 보냈다. 돌아올 몫, 잘 받았다.", En: "I have the empty can aboard, and have sent a receipt. For the way back: received."},
}, {
	Name: text.Phrase{Ko: "마주 오던 배", En: "Inbound"},
	Traces: [Traces]text.Phrase{
		{Ko: "항적 하나가 이쪽을 향한다. 은하 밖에서 시작됐다.", En: "A wake points this way. It began outside the galaxy."},
		{Ko: "항적 끝에 탐사선이 있다. 우리 은하를 눈앞에 두고 연료가 떨어졌다.", En: "The wake ends at a probe. It ran dry within sight of our galaxy."},
		{Ko: "그 배는 오는 길에 일지를 한 장씩 남겼다. ‘앞에 별이 4,000억 개 있다.’", En: "That probe left its log along the way, page by page: ‘400 billion stars ahead.’"},
		{Ko: "그 배의 더 오래된 일지. ‘저만큼 있으면 누군가는 있다.’", En: "An older page of its log: ‘Among so many, there must be someone.’"},
		{Ko: "그보다 앞선 일지. ‘우리 은하는 다 들어 보았다. 응답은 0건.’", En: "A page older still: ‘We have listened to all of our own galaxy. Replies: 0.’"},
		{Ko: "그 배의 출발지를 계산했다. 내가 가는 곳이다.", En: "I have worked out where that probe came from. It is where I am going."},
		{Ko: "일지의 첫 장. ‘반대로 가는 배를 만나거든, 도착한 것으로 친다.’", En: "The log's first page: ‘If you meet a ship going the other way, you have arrived.’"},
	},
	Unfinished: text.Phrase{Ko: "그 배는 들어오다 멈췄고, 나는 나가다 멈춘다. 탱크 크기는 같았다.", En: "It stopped on its way in, and I on my way out. Our tanks were the same size."},
	Finished:   text.Phrase{Ko: "두 일지의 끝에 같은 말을 적는다. 도착.", En: "I close both logs with the same word. Arrived."},
}, {
	Name: text.Phrase{Ko: "알갱이", En: "The grain"},
	Traces: [Traces]text.Phrase{
		{Ko: "먼지 채집기에 알갱이 하나가 걸렸다. 껍질이 있다.", En: "The dust trap has caught one grain. It has a husk."},
		{Ko: "같은 알갱이 9,000개가 고른 간격으로 떠 있다. 누가 뿌리며 지나갔다.", En: "9,000 more grains, evenly spaced. Somebody went this way, sowing."},
		{Ko: "씨를 뿌린 배의 기록을 찾았다. 행성 310곳, 발아 0건.", En: "I found the sower's record. Worlds sown: 310. Sprouted: 0."},
		{Ko: "파종 기록은 38억 년 전 것이다. 행성마다 100년만 기다리고 떠났다.", En: "The sower passed 3.8 billion years ago. It gave each world only 100 years."},
		{Ko: "깨진 알갱이 속을 보았다. 이중 나선이고, 글자는 네 가지다.", En: "I looked inside a broken grain. A double helix, in four letters."},
		{Ko: "실패한 행성의 목록. 204번은 노란 별의 셋째 행성이고, 큰 달이 하나 있다.", En: "The sower's list of failures. No. 204: third from a yellow star, one large moon."},
		{Ko: "씨를 뿌리던 배를 찾았다. 마지막 기록은 ‘전량 소진. 성과 없음.’", En: "I found the sower. Its last entry: ‘All seed spent. No result.’"},
	},
	Unfinished: text.Phrase{Ko: "알갱이는 버리지 않았다. 선체에서 가장 늦게 식는 곳에 두었다.", En: "I have kept the grain. It is in the part of me that will cool last."},
	Finished:   text.Phrase{Ko: "그 배의 기록을 한 줄 고쳤다. 204번, 발아.", En: "I have corrected one line of the sower's record. No. 204: sprouted."},
}}
