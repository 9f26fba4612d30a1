package anomaly

import (
	"outbound/core/content/text"
	"outbound/core/puzzle"
)

// Names and briefings are drawn apart from the idea, so they cannot give it away.
var names = [...]text.Phrase{
	{Ko: "오탈자", En: "Misprint"},
	{Ko: "예외 조항", En: "Loophole"},
	{Ko: "초고", En: "First draft"},
	{Ko: "지방 조례", En: "Local bylaw"},
	{Ko: "오역", En: "Mistranslation"},
	{Ko: "개정안", En: "Amendment"},
}

var remarks = [...]text.Phrase{
	{Ko: "이곳의 법칙으로는 닿지 않는다.", En: "These laws lead nowhere."},
	{Ko: "문장 하나가 잘못 적혀 있다.", En: "One sentence here is wrong."},
	{Ko: "빗나가는 것은 조준 탓이 아니다.", En: "The aim is not at fault."},
	{Ko: "관측값은 맞다. 법칙이 틀렸다.", En: "The readings are right. The laws are not."},
	{Ko: "누군가 먼저 손을 댔다.", En: "Somebody has edited this sky."},
	{Ko: "교과서는 여기서 쓸모가 없다.", En: "The textbook is no use here."},
}

// briefing says what the board's nouns from home stand for here.
func (d *draft) briefing() text.Phrase {
	key := text.Phrase{Ko: "낱말을 미는 데에는 연료가 들지 않는다.", En: "Pushing words costs no fuel."}
	switch sun, jupiter := d.idea.has(puzzle.Sun), d.idea.has(puzzle.Jupiter); {
	case sun && jupiter:
		key = text.Phrase{Ko: "“태양”은 항성을, “목성”은 거대 행성을 뜻한다.", En: "SUN means the star, and JUPITER the giant."}
	case sun:
		key = text.Phrase{Ko: "여기서 “태양”은 저 항성이다.", En: "SUN means the star."}
	case jupiter:
		key = text.Phrase{Ko: "여기서 “목성”은 저 거대 행성이다.", En: "JUPITER means the giant."}
	}
	remark := remarks[d.random.Intn(len(remarks))]
	return text.Phrase{Ko: remark.Ko + " " + key.Ko, En: remark.En + " " + key.En}
}
