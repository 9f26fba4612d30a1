package text

// Intro is the two lines of each opening scene.
var Intro = [4][2]Phrase{
	{{"태양의 밝기가 해마다 0.04%씩 오른다.", "The Sun brightens by 0.04% a year."},
		{"바다가 마르기까지 212년.", "The oceans have 212 years left."}},
	{{"은하 안의 별 4,000억 개에 귀를 기울였다.", "We listened to 400 billion stars in this galaxy."},
		{"응답은 0건.", "Replies: 0."}},
	{{"탐사선 1기, 질량 815 kg. 목적지는 은하 바깥.", "One probe, 815 kg, bound beyond the galaxy."},
		{"실을 수 있는 기록은 1,474,560바이트.", "It has room for 1,474,560 bytes of us."}},
	{{"연료는 가는 데 쓸 만큼만 채웠다.", "The fuel was measured for the way out."},
		{"돌아올 몫은 싣지 않았다.", "None was loaded for the way back."}},
}

// The part of the final log that always gets home.
var (
	LogTitle    = Phrase{"최종 송신 기록", "Final transmission"}
	LogFlights  = Phrase{"점화 {0}회. 그중 {1}회는 빗나갔다.", "Ignitions: {0}. Missed: {1}."}
	LogFlawless = Phrase{"점화 {0}회. 빗나간 적은 없다.", "Ignitions: {0}. None missed."}
	LogDeltaV   = Phrase{"여기까지 쓴 Δv는 {0}.", "Δv spent to get here: {0}."}
	LogLandings = Phrase{"하강 {0}회. 가장 사뿐히 내린 곳은 {1}, {2} m/s.", "Descents: {0}. Softest touchdown: {1}, {2} m/s."}
	LogPower    = Phrase{"남은 연료를 모두 송신기로 돌린다. 출력 {0} W.", "All remaining fuel goes to the transmitter: {0} W."}
	LogLost     = Phrase{"신호 소실 · {0} W 필요", "signal lost · needs {0} W"}
	LogEnd      = Phrase{"송신 끝. {1}줄 중 {0}줄 도달.", "End of transmission. {0} of {1} lines received."}
	LogEndShort = Phrase{"송신 끝. {1}줄 중 {0}줄 도달.", "End of transmission. {0} of {1} lines received."}
)

// LogBeyond is the rest, which gets home as far as the transmitter's power allows.
var LogBeyond = [8]Phrase{
	{"달에 발자국을 남겼다. 바람이 없으니 그대로 있을 것이다.", "Left footprints on the Moon. With no wind, they will stay."},
	{"화성의 노을은 푸른색이었다.", "The sunset on Mars was blue."},
	{"유로파의 얼음은 밤새 울었다. 그 아래에 바다가 있다.", "Europa's ice rang all night. There is an ocean under it."},
	{"떠돌이 행성에는 아침이 없다. 그래도 누군가 불을 켜 두었다.", "The rogue planet has no morning. Somebody had left a light on."},
	{"여기서는 은하가 사진 한 장에 들어온다.", "From here the galaxy fits in one photograph."},
	{"태양은 화소 하나보다 작다. 위치는 기억하고 있다.", "The Sun is less than one pixel. Its position is on record."},
	{"싣고 온 1,474,560바이트, 손상 없음.", "1,474,560 bytes carried. None damaged."},
	{"답신은 필요 없다. 계속 간다.", "No reply needed. Continuing."},
}

// The screen after the final log.
var (
	WreckTitle   = Phrase{"난파선의 기록", "The wreck's record"}
	WreckHelp    = Phrase{"글이 아니라 궤도로 적혀 있다. 연료가 가장 적게 드는 길은 어디서나 같으니, 금메달 비행이 사전이 된다.", "It is written in orbits. The cheapest way is the same for anyone, so gold flights are the dictionary."}
	AnswerHelp   = Phrase{"지구에 보내고 남는 출력으로는 은하 밖으로 신호를 보낸다.", "Power that Earth does not need goes to calling ahead."}
	NeedsGolds   = Phrase{"해독 불가 · {0}장 금메달 {1} / {2}개", "not decoded · {1} of {2} golds in chapter {0}"}
	NeedsAllGold = Phrase{"해독 불가 · 한 장을 모두 금메달로 마쳐야 한다", "not decoded · needs every gold in one chapter"}
	NeedsWatts   = Phrase{"응답 없음 · 출력 {0} / {1} W", "no reply · {0} of {1} W"}
	ToUnfinished = Phrase{"항로도 보기", "Back to the map"}

	WreckFirstLine = Phrase{"이것을 읽는 이가 있다면, 우리는 혼자가 아니었다.", "If anyone is reading this, we were not alone."}
	WreckLastLine  = Phrase{"돌아올 몫은 우리도 싣지 않았다.", "We loaded none for the way back either."}
)

// WreckRecord has a line for each chapter.
var WreckRecord = [4]Phrase{
	{"우리 별이 밝아진다. 바다가 마르기까지 340년.", "Our star is brightening. The oceans have 340 years left."},
	{"별마다 귀를 기울였다. 응답은 0건. 우리가 처음인지도 모른다.", "We listened to every star. Replies: 0. We may be the first."},
	{"탐사선은 2기. 1기는 여기서 멈추고, 남은 연료를 다른 1기에 넘긴다.", "Two probes. This one stops here, and gives its fuel to the other."},
	{"가는 길에 불을 켜 두라고 일렀다. 뒤에 누가 올지 모른다.", "I told it to leave a light on. Somebody may come after us."},
}

// WreckAnswer is what comes from the wreck's twin.
var WreckAnswer = [3]Phrase{
	{"앞쪽에서 반송파가 잡힌다. 난파선과 같은 주파수다.", "A carrier wave from ahead, on the wreck's frequency."},
	{"내가 보낸 기록이 되돌아온다. 1,474,560바이트, 손상 없음.", "My own record comes back: 1,474,560 bytes. None damaged."},
	{"끝에 한 줄이 붙어 있다. ‘잘 들린다.’ 응답은 1건.", "One line has been added: ‘We read you.’ Replies: 1."},
}
