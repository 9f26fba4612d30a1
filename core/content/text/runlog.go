package text

// The trail that an expedition follows.
var (
	TrailCount   = Phrase{"{0} · 흔적 {1}/{2}", "{0} · traces {1}/{2}"}
	TraceAhead   = Phrase{"다음 흔적까지 {0}", "{0} to the next trace"}
	TraceNear    = Phrase{"다음 기항지에 흔적이 있다", "There is a trace at the next stop"}
	TrailEnded   = Phrase{"흔적을 모두 찾았다", "Every trace is found"}
	TraceUnfound = Phrase{"찾지 못함", "not found"}
	FurtherOn    = Phrase{"{0} 앞", "{0} further on"}
)

// How an expedition's log opens, and how it ends.
var (
	RunIgnitions = Phrase{"점화 {0}회, 빗나간 것은 {1}회.", "{0 ignition/ ignitions}, {1 miss/ misses}."}
	RunFlawless  = Phrase{"점화 {0}회. 빗나간 것은 없다.", "{0 ignition/ ignitions}. None missed."}
	RunUnlit     = Phrase{"점화 기록은 없다.", "No ignition is on record."}
	RunFellShort = Phrase{"남은 연료를 모두 태워 {1} 앞의 {0을/를} 겨눴다. 닿지 못했다.", "The last of the fuel was aimed at {0}, {1} further on. It missed."}
	RunDry       = Phrase{"마지막 위치는 {0}. 탱크가 비었다.", "Last position: {0}. The tank is empty."}
	RunStranded  = Phrase{"마지막 위치는 {0}. 남은 연료 {1}. 더 가기에는 {2} 모자란다.", "Last position: {0}. {1} fuel left. Going on would take {2} more."}
	RunShutDown  = Phrase{"마지막 위치는 {0}. 남은 연료 {1}. 엔진을 끈 사유는 적지 않았다.", "Last position: {0}. Fuel: {1}. No reason for the shutdown was logged."}
	RunLastWords = [...]Phrase{
		{"돌아올 몫은 싣지 않았다.", "Nothing was loaded for the way back."},
		{"엔진은 멎었다. 속도는 줄지 않는다.", "The engine has stopped. The speed has not changed."},
		{"앞에 무엇이 있는지는 다음 배가 적을 것이다.", "What lies ahead is for the next ship to log."},
	}
)

// The log's turning points. The first argument is the place.
var (
	RunLastDrop = Phrase{"마지막 한 방울까지 태워 {0}에 닿았다. 도착 때 연료 0.", "I reached {0} on the last drop in the tank. Fuel on arrival: 0."}
	RunClean    = Phrase{"{0}부터 {1}까지 {2}곳을 한 번도 빗나가지 않고 지났다.", "From {0} to {1}, {2} stops without a miss."}
	RunLongest  = [...]Phrase{
		{"{0}까지 한 번에 {1}. 온 길의 {2}%가 이 한 구간이다.", "{1} in one stretch, to {0}. That is {2}% of the whole way."},
		{"가장 긴 구간은 {0}까지 {1}, 전체의 {2}%. 그동안 적을 것은 없었다.", "The longest stretch was {1}, to {0}: {2}% of the way, with nothing to log."},
	}
	RunPartFlew = [...]Phrase{
		{"{0}에서 {1을/를} 달았다. 그것이 {2}을 보탰다.", "{0} gave me the {1}. It went on to add {2}."},
		{"{0}에서 얻은 {1} 덕에 {2}을 더 왔다.", "{0} gave me the {1}. {2} of this run are its work."},
	}
	RunPartSaved = [...]Phrase{
		{"{0}에서 {1을/를} 달았다. 그 덕에 번 연료 {2}.", "{0} gave me the {1}. It was worth {2} fuel in all."},
		{"{0}에서 얻은 {1이/가} 연료를 {2} 벌어 주었다. 그것도 태웠다.", "{0} gave me the {1}. It earned {2} fuel, which I burned too."},
	}
	RunHardest = [...]Phrase{
		{"{0}에 닿기 전에 {1}회 빗나갔다. 계산은 매번 맞아 보였다.", "{1} misses before {0}. The figures looked right each time."},
		{"{0}에 닿기 전에 {1}회 빗나갔다. 목표는 매번 제시간에 왔다.", "{1} misses before {0}. The target was on time for all of them."},
	}
	RunStreakLost = [...]Phrase{
		{"연속 성공 {1}회가 {0} 앞에서 끊겼다. 기기 이상은 없었다.", "A streak of {1} ended short of {0}. No instrument was at fault."},
		{"{0을/를} 거듭 놓쳐 연속 성공 {1}회를 잃었다. 0부터 다시 센다.", "I kept missing {0}, and lost a streak of {1}. Counting again from 0."},
	}
	RunCrashed = [...]Phrase{
		{"{0}에서 하강 실패 {1}회. 지형도를 그만큼 고쳤다.", "{1 descent/ descents} failed at {0}. I amended the map of its surface."},
		{"{0}에서 하강 실패 {1}회. 그곳 중력은 계산대로였다.", "{1 descent/ descents} failed at {0}. Its gravity was as calculated."},
	}
	RunRescued = [...]Phrase{
		{"{0}에 닿았을 때 남은 연료 {1}. 내려가서 {2} 더 길어 올렸다.", "I came to {0} with {1} fuel, and drew {2} from the ground."},
		{"연료가 {1} 남았을 때 {0}에 내려 {2} 더 채웠다. 값은 치르지 못했다.", "Down to {1} fuel, I took {2} from {0}. There was nobody to pay."},
	}
	RunModule = [...]Phrase{
		{"난파선 {0}에서 {1을/를} 떼어 왔다. 돌려 달라는 신호는 없었다.", "The {1} came off the wreck of the {0}. Nobody asked for it back."},
		{"난파선 {0}에서 {1을/를} 떼어 왔다. 나사가 두 개 남았다.", "The {1} came off the wreck of the {0}. Two screws were left over."},
		{"난파선 {0}에서 {1을/를} 떼어 왔다. 조난 신호는 켜 두었다.", "The {1} came off the wreck of the {0}. I left its distress call on."},
	}
	RunAnomaly = [...]Phrase{
		{"{0}의 관측값은 보내지 않았다. 고장으로 읽힐 것이다.", "The readings from {0} were not sent. They would be taken for a fault."},
		{"{0}에서 법칙을 고쳐 썼다. 이의는 접수되지 않았다.", "I amended the laws at {0}. No objection was received."},
	}
)
