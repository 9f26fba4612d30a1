package sites

import "outbound/core/content/text"

// findings are what the log may say of a far world's landmark, once the lander stands beside it.
var findings = [...][3]text.Phrase{
	Mast: {
		{Ko: "풍속 기록이 4만 년 치 쌓여 있다. 열람 횟수는 0이다.", En: "It holds 40,000 years of wind speeds. Times read: 0."},
		{Ko: "안테나가 우리 은하를 향해 있다. 수신 기록은 비어 있다.", En: "The aerial points at our galaxy. Its log is empty."},
		{Ko: "문은 열려 있다. 문 높이는 40 cm다.", En: "The door is open. It is 40 cm high."},
	},
	Derrick: {
		{Ko: "구멍 깊이 19 km. 판 쪽은 아래였다.", En: "The hole is 19 km deep. It was drilled from below."},
		{Ko: "밸브 규격이 맞는다. 이유는 조사하지 않았다.", En: "The valve fits our hose. The reason was not looked into."},
		{Ko: "저장조는 가득 차 있다. 가지러 온 흔적은 없다.", En: "The store is full. Nobody has come to collect."},
	},
	WarmVent: {
		{Ko: "안쪽은 바깥보다 31도 따뜻하다. 열원은 찾지 못했다.", En: "It is 31 degrees warmer inside. No source was found."},
		{Ko: "벽에 금이 212개 그어져 있다. 하나를 더 그었다.", En: "There are 212 notches on the wall. One more was added."},
		{Ko: "레이더 반향이 두 번 돌아왔다. 쏜 것은 한 번이다.", En: "Two radar echoes came back. One pulse was sent."},
	},
	Monoliths: {
		{Ko: "돌에 소수가 차례로 새겨져 있다. 97번째가 틀렸다.", En: "The stones list the primes. The 97th is wrong."},
		{Ko: "돌 넷이 한 곳을 가리킨다. 그 별은 이제 없다.", En: "Four stones point to one place. That star is gone."},
		{Ko: "글자 1,406자를 찍어 보냈다. 읽지는 못했다.", En: "1,406 signs were copied and sent home. None was read."},
	},
	Crystals: {
		{Ko: "결정은 천 년에 1 mm 자란다. 가장 큰 것은 12 m다.", En: "They grow 1 mm in a thousand years. The tallest is 12 m."},
		{Ko: "엔진을 끈 뒤에도 숲이 9분 동안 울렸다.", En: "The crystals rang for 9 minutes after the engine stopped."},
		{Ko: "결정 속 기포는 산소가 21%다. 바깥에는 산소가 없다.", En: "The bubbles in them are 21% oxygen. Outside there is none."},
	},
	Hulk: {
		{Ko: "침상은 3,000개다. 쓴 흔적은 하나에만 있다.", En: "It has 3,000 berths. One has been slept in."},
		{Ko: "이 배의 탱크도 편도 분량이다.", En: "This ship's tank was also sized for one way."},
		{Ko: "항로 기록이 남아 있다. 목적지는 우리 은하였다.", En: "Its course is still on record. It was bound for our galaxy."},
	},
}

// Findings returns what may be said of a far world's landmark.
func (l Landmark) Findings() []text.Phrase { return findings[l][:] }
