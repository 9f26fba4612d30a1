package logbook

import "outbound/core/content/text"

// What an expedition notes at a stop where there is no trace. Each takes a figure of two digits.
var (
	WorldSightings = []text.Phrase{
		{Ko: "이곳의 하루는 {0}시간이다. 날짜를 세는 이는 없다.", En: "A day here lasts {0} hours. Nobody keeps a calendar."},
		{Ko: "이곳 밤하늘의 별은 {0}개다. 두 번 세어 보았다.", En: "The night sky here has {0} stars. I counted twice."},
		{Ko: "인공위성 {0}기가 아직 돈다. 안테나를 땅으로 향한 채 지시를 기다린다.", En: "{0} satellites still circle it, aerials down, awaiting orders."},
		{Ko: "지표에 곧은 선이 {0}줄 있다. 모두 발사대 하나로 모인다.", En: "{0} straight lines cross the surface. All lead to one launch pad."},
		{Ko: "주파수 {0}개로 착륙 허가를 구했다. 거절은 없었다.", En: "I asked permission to land on {0} frequencies. Nobody refused."},
	}
	WreckSightings = []text.Phrase{
		{Ko: "전원을 넣자 밀린 경보 {0}건이 울렸다. 하나씩 꺼 주었다.", En: "With the power back, {0} alarms went off. I cleared them one by one."},
		{Ko: "같은 배선을 {0}번 고친 자국이 있다. 내가 한 번 더 고쳤다.", En: "One wire had been mended {0} times. I mended it once more."},
		{Ko: "연료계에 눈금 {0}개를 손으로 더 그려 놓았다. 모두 0 아래다.", En: "{0} marks were added to its fuel gauge by hand, all below zero."},
		{Ko: "좌석 {0}개가 모두 뒤쪽 창을 향해 있다.", En: "All {0} seats face the rear window."},
	}
	AnomalySightings = []text.Phrase{
		{Ko: "나온 시각이 들어간 시각보다 {0}초 이르다.", En: "I came out {0} seconds before I went in."},
		{Ko: "법칙에 먼저 고친 자국이 {0}군데 있다. 원본은 찾지 못했다.", En: "The laws had been amended {0} times before. No original was found."},
		{Ko: "지나고 나니 질량이 {0} g 늘었다. 어디가 늘었는지는 모른다.", En: "I am {0} g heavier than before. I cannot find where."},
	}
)
