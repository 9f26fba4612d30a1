package farleg

import (
	"math"
	"strconv"

	"outbound/core/base/exact"
	"outbound/core/content/legs"
	"outbound/core/content/text"
)

var briefings = [routeCount]text.Phrase{
	climb:     {Ko: "목표는 바깥 궤도에 있다. 앞으로 분사하고, 목표가 올 자리를 겨눈다.", En: "The target is further out. Burn ahead, and aim where it will be."},
	fall:      {Ko: "목표는 안쪽 궤도에 있다. 속도를 줄이면 내려가고, 내려가면 빨라진다.", En: "The target is further in. Slow down to fall, and mind the speed you gain."},
	dive:      {Ko: "중심을 스치도록 깊이 내려간다. 목표는 올라오는 길에 만난다.", En: "Fall deep and skirt the centre. Meet the target on the way up."},
	swing:     {Ko: "길목에 거대 행성이 있다. 가까이 지날수록 항로가 크게 꺾인다.", En: "A giant stands in the way. The nearer the pass, the sharper the bend."},
	slingshot: {Ko: "첫 분사는 뒤로만 된다. 일단 내려가고, 최저점에서 가속해 올라온다.", En: "The first burn only points astern. Fall, then burn at the bottom to climb out."},
	loft:      {Ko: "첫 분사는 앞으로만 된다. 일단 올라가고, 최고점에서 감속해 내려온다.", En: "The first burn only points ahead. Climb, then brake at the top to drop in."},
	crossing:  {Ko: "목표는 중심 건너편에 있다. 왼쪽으로 돌아가도, 오른쪽으로 돌아가도 된다.", En: "The target is on the far side. You can pass the centre on the left or on the right."},
	lower:     {Ko: "최저점을 띠 한가운데에 맞춘다. 거기서 감속해 궤도를 둥글게 만든다.", En: "Put the bottom of the arc in the band. Brake there to round off the orbit."},
	raise:     {Ko: "최고점을 띠 한가운데에 맞춘다. 거기서 가속해 궤도를 둥글게 만든다.", En: "Put the top of the arc in the band. Burn there to round off the orbit."},
	escort:    {Ko: "최고점에서 목표를 만난다. 거기서 속도를 맞추고 한 바퀴를 함께 돈다.", En: "Meet the target at the top of the arc. Match its speed there, and stay for a turn."},
}

var surveyBriefings = [...]text.Phrase{
	climb: {Ko: "나가는 길에 관측할 곳이 있다. 그 고리를 지나야 목표가 열린다.", En: "There is surveying to do on the way out. The target opens only after it."},
	fall:  {Ko: "내려가는 길에 관측할 곳이 있다. 그 고리를 지나야 목표가 열린다.", En: "There is surveying to do on the way in. The target opens only after it."},
	dive:  {Ko: "깊이 내려가며 관측을 마친다. 목표는 올라오는 길에 만난다.", En: "Do the survey in one deep dive. Meet the target on the way up."},
}

// briefing sets the scene, and then says how the route is flown.
func (s *sketch) briefing() text.Phrase {
	remarks := &s.order.system.remarks
	remark, advice := remarks[s.random.Intn(len(remarks))], s.advice()
	return text.Phrase{Ko: remark.Ko + " " + advice.Ko, En: remark.En + " " + advice.En}
}

func (s *sketch) advice() text.Phrase {
	switch {
	case s.Kind == legs.Survey:
		return surveyBriefings[s.order.route]
	case s.order.route == window:
		return s.windowBriefing()
	}
	return briefings[s.order.route]
}

// windowBriefing says where the target stands when a typical clear ignites, to the nearest ten degrees.
func (s *sketch) windowBriefing() text.Phrase {
	step := float64(s.IgnitionStep(s.typical))
	berth, target := s.RailAt(s.Berth, step).Pos, s.BodyAt(s.Target, step).Pos
	lead := s.spin * exact.Wrap(target.Angle()-berth.Angle()) / exact.Degree
	degrees := strconv.Itoa(10 * int(math.Abs(lead)/10+0.5))
	side := text.Phrase{Ko: "앞", En: "ahead"}
	if lead < 0 {
		side = text.Phrase{Ko: "뒤", En: "behind"}
	}
	return text.Phrase{
		Ko: "방향은 정해져 있다. 목표가 " + degrees + "°쯤 " + side.Ko + "일 때 떠난다.",
		En: "The direction is fixed. Leave with the target about " + degrees + "° " + side.En + ".",
	}
}
