package anomaly

import (
	"outbound/core/content/simulator"
	"outbound/core/content/text"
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
	{Ko: "누가 법칙을 잘못 베껴 적었다.", En: "Somebody miscopied the laws."},
	{Ko: "빗나가는 것은 조준 탓이 아니다.", En: "The aim is not at fault."},
	{Ko: "관측값은 맞다. 법칙이 틀렸다.", En: "The readings are right. The laws are not."},
	{Ko: "누군가 먼저 손을 댔다.", En: "Somebody has edited this sky."},
	{Ko: "교과서는 여기서 쓸모가 없다.", En: "The textbook is no use here."},
}

func (d *draft) named() *simulator.Stage {
	d.ID = ID
	d.Name = names[d.random.Intn(len(names))]
	d.Briefing = d.briefing()
	return &d.Stage
}

func (d *draft) briefing() text.Phrase {
	remark := remarks[d.random.Intn(len(remarks))]
	advice := text.Phrase{Ko: "낱말을 미는 데는 연료가 들지 않는다.", En: "Pushing words costs no fuel."}
	if d.knot != nil {
		advice = text.Phrase{Ko: "법칙 둘을 함께 고쳐야 한다.", En: "Two laws must change together."}
	}
	return text.Phrase{Ko: remark.Ko + " " + advice.Ko, En: remark.En + " " + advice.En}
}
