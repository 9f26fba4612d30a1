package legs

import "outbound/core/content/text"

// principles holds, for each leg, its ID, the principle's name in Korean and English, and what it says in both.
var principles = [...][5]string{
	{"first-burn", "자유 낙하", "Free fall",
		"엔진은 한 번만 켰다. 나머지 길은 중력이 그렸다.",
		"The engine lit once. Gravity drew the rest of the path."},
	{"apogee", "타원 궤도", "The ellipse",
		"가속한 자리는 그대로이고, 궤도의 반대편이 올라간다.",
		"A forward burn raises the far side of the orbit. The near side stays put."},
	{"parking", "궤도 원형화", "Circularising",
		"최고점에서 가속하면 최저점이 올라온다.",
		"Speeding up at the highest point lifts the lowest."},
	{"rendezvous", "위상각", "Phase angle",
		"목표가 있는 곳이 아니라, 목표가 올 곳으로 떠난다.",
		"You leave for where the target will be, not for where it is."},
	{"free-return", "자유 귀환 궤도", "Free-return trajectory",
		"1970년에 아폴로 13호도 달을 돌아서 지구로 돌아왔다.",
		"In 1970 Apollo 13 also came home by going round the Moon."},
	{"moon", "호만 전이", "Hohmann transfer",
		"두 궤도에 겨우 닿는 타원으로 갈 때 연료가 가장 적게 든다. 1925년에 나온 계산이다.",
		"The cheapest ellipse only just touches both orbits. That was worked out in 1925."},
	{"window", "시간과 연료", "Trading time for fuel",
		"한 바퀴를 더 돌 시간이 있으면 연료가 덜 든다.",
		"With time for one more lap, a smaller burn will do."},
	{"perihelion", "위상 조정 궤도", "Phasing orbit",
		"감속하면 궤도가 작아져서, 같은 자리에 더 일찍 돌아온다.",
		"Braking shrinks the orbit, so you are back at the same place sooner."},
	{"lagrange", "라그랑주점 L4", "The L4 point",
		"행성의 60° 앞자리는 행성과 함께 돈다. 목성의 그 자리에는 소행성이 수천 개 있다.",
		"The place 60° ahead of a planet goes round with it. Jupiter's holds thousands of asteroids."},
	{"swing-by", "중력 도움", "Gravity assist",
		"탐사선이 얻은 속도는 금성이 내준 것이다. 금성도 느려졌지만, 그 차이는 잴 수 없을 만큼 작다.",
		"The probe sped up. Venus slowed, by too little to measure."},
	{"inner-tour", "케플러 제2법칙", "Kepler's second law",
		"태양에 가까울수록 빠르다. 최저점은 금방 지나간다.",
		"The nearer the Sun, the faster you go. The lowest point is soon past."},
	{"mars", "안으로 돌아가는 길", "Inward to go outward",
		"갈릴레오호도 금성과 지구를 먼저 스치고 목성으로 갔다.",
		"Galileo, too, flew by Venus and Earth on its way to Jupiter."},
	{"jupiter", "한 바퀴 기다리기", "A waiting lap",
		"때가 맞을 때까지 궤도를 도는 데에는 연료가 들지 않는다.",
		"Going round until the time is right costs no fuel."},
	{"grand-tour", "보이저 2호의 길", "The path of Voyager 2",
		"네 행성이 이렇게 늘어서는 것은 175년에 한 번이다.",
		"The four giants line up like this once in 175 years."},
	{"rings", "궤도의 역설", "Slower is sooner",
		"따라잡으려면 감속한다. 낮은 궤도가 한 바퀴를 먼저 돈다.",
		"To catch up, brake. A lower orbit finishes its lap first."},
	{"ring-watch", "궤도 진입", "Orbit insertion",
		"최저점에서 감속하면 최고점이 내려온다.",
		"Braking at the lowest point brings down the highest."},
	{"moons", "중력 감속", "Gravity as a brake",
		"위성의 앞을 지나면 연료 없이 속도를 줄인다.",
		"Passing in front of a moon sheds speed for no fuel."},
	{"europa", "연료 없는 2차 분사", "A second burn for free",
		"가니메데가 높은 곳에서 밀어 준 만큼 최저점이 올라왔다.",
		"Ganymede's push near the top lifted your lowest point."},
	{"heliopause", "순행과 역행", "Prograde and retrograde",
		"돌던 방향으로 가면 이미 가진 속도를 버리지 않아도 된다.",
		"Keep going the way that you were, and none of your speed is thrown away."},
	{"binary", "삼체 문제", "The three-body problem",
		"별이 둘이면 궤도는 타원이 아니다. 한 걸음씩 계산하는 수밖에 없다.",
		"With two stars the path is no ellipse. It has to be worked out step by step."},
	{"second-sun", "포획 분사", "Capture burn",
		"그냥 두면 들어온 만큼 빠르게 다시 나간다. 감속해야 남는다.",
		"Left alone, you go out as fast as you came in. To stay, you must brake."},
	{"black-hole", "오베르트 효과", "The Oberth effect",
		"같은 Δv라도 빠를 때 쓰면 에너지를 더 많이 얻는다.",
		"The same Δv buys more energy when you are already fast."},
	{"u-turn", "최고점에서의 방향 전환", "Turning at the top",
		"멀리 나갈수록 느려지고, 느릴수록 돌아서는 데 연료가 적게 든다.",
		"Further out you are slower, and the slower you are, the less a turn costs."},
	{"rogue", "연속 스윙바이", "Chained assists",
		"별 하나를 스칠 때마다 연료 없이 길이 한 번 꺾인다.",
		"Each star that you skim bends the path once, for no fuel."},
}

// Principle is a named idea, and a sentence or two on it.
type Principle struct{ Name, Says text.Phrase }

func principleOf(id string) Principle {
	for _, row := range &principles {
		if row[0] == id {
			return Principle{text.Phrase{Ko: row[1], En: row[2]}, text.Phrase{Ko: row[3], En: row[4]}}
		}
	}
	return Principle{}
}
