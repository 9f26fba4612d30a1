package text

import "outbound/core/flight/orbit"

// Planning and flying a leg.
var (
	Direction    = Phrase{"방향", "Direction"}
	Power        = Phrase{"분사량 Δv", "Burn Δv"}
	IgnitionTime = Phrase{"점화 시각", "Ignition time"}
	Ignite       = Phrase{"점화", "Ignite"}
	CoarseHelp   = Phrase{"{0} 키를 누른 채 조작하면 다섯 칸씩 움직인다", "Hold {0} to move five notches at a time"}
	FirstHelp    = Phrase{"{0} {1} 키로 예측선을 목표의 고리에 겨누고, {2} 키로 점화한다", "Point the line at the target's ring with {0} {1}, then ignite with {2}"}
	PowerHelp    = Phrase{"{0} {1} 키로 분사량을 바꾼다. 예측선은 앞부분만 보이니, 날려 보고 고친다", "{0} {1} change the burn. The line shows only the start, so fly, then adjust"}
	TimeHelp     = Phrase{"{0} {1} 키로 점화 시각을 바꾼다. 기다리는 동안 목표도 움직인다", "{0} and {1} change when you ignite. The target moves while you wait"}
	TryItHelp    = Phrase{"예측선은 앞부분만 보인다. 일단 점화해 본다. 빗나가도 잃는 것은 없다", "The line shows only the start. Ignite and see: a miss costs nothing"}
	ReachHelp    = Phrase{"도달 지도에서 초록 칸에 맞추면 도착한다", "Move the dials to a green cell of the reach map to arrive"}
	OnGreen      = Phrase{"초록 칸이다. 이대로 점화하면 도착한다", "This cell is green. Ignite, and you will arrive"}
	WattsHelp    = Phrase{"송신 출력은 금메달 1 W, 은메달 0.7 W, 동메달 0.4 W다. 출력을 모으면 항해 끝에 지구로 보낼 기록이 길어진다", "Gold pays 1 W, silver 0.7 and bronze 0.4. The more power you have, the more lines of your final log get home"}
	GoldAdds     = Phrase{"금메달이면 +{0} W", "Gold adds {0} W"}
	NoMorePower  = Phrase{"그대로", "No change"}
	LineEarned   = Phrase{"최종 기록 +1줄", "Final log +1 line"}
	ToNextLine   = Phrase{"다음 기록까지 {0} W", "{0} W to next log line"}
	DialsHelp    = Phrase{"항로는 끌어서 바꿀 수 없다. 아래의 화살표 버튼을 누르거나, 그 위에서 휠을 굴린다", "The chart cannot be dragged. Aim with the arrow buttons below, or the wheel over them"}
	ZoomIn       = Phrase{"확대", "Zoom"}
	TargetLabel  = Phrase{"목표 · {0}", "Target · {0}"}
	NoGo         = Phrase{"접근 금지", "No-go zone"}

	Elapsed       = Phrase{"경과 시간", "Elapsed"}
	TimeLimit     = Phrase{"비행 제한 시간", "Flight time limit"}
	Spent         = Phrase{"사용한 Δv", "Δv used"}
	PlaybackSpeed = Phrase{"배속 ×{0}", "Speed ×{0}"}
	Correction    = Phrase{"궤도 수정", "Correction"}
	TrimAlong     = Phrase{"감속 · 가속", "Back · forward"}
	TrimAcross    = Phrase{"왼쪽 · 오른쪽", "Left · right"}
	TrimHelp      = Phrase{"시간이 멈춰 있다. 이번 비행에 남은 궤도 수정은 {0}회다", "Time is stopped. Corrections left in this flight: {0}"}
	Burn          = Phrase{"분사", "Burn"}
	CorrectFor    = Phrase{"분사 · 연료 {0}", "Burn · {0} fuel"}
	Cancel        = Phrase{"취소", "Cancel"}

	Captured     = Phrase{"{0}에 도착했다", "Arrived: {0}"}
	TooFast      = Phrase{"속도 차가 커서 놓쳤다", "Speed gap too large"}
	LastArrived  = Phrase{"지난 비행은 성공했다", "Last flight: cleared"}
	Missed       = Phrase{"{0을/를} 놓쳤다", "Missed: {0}"}
	OutOfTime    = Phrase{"닿기 전에 시간이 다 됐다", "Ran out of time"}
	FlyToSee     = Phrase{"비행 후 측정", "fly to see"}
	InsideRing   = Phrase{"반경 안", "In the ring"}
	Collided     = Phrase{"{0과/와} 충돌했다", "Impact: {0}"}
	Trespassed   = Phrase{"{0}에 너무 가까이 갔다", "Too close: {0}"}
	TargetRange  = Phrase{"목표까지 거리", "Range"}
	Nearest      = Phrase{"최근접 거리", "Closest"}
	RelativeRate = Phrase{"상대 속도", "Relative speed"}
	ArrivalRate  = Phrase{"도착 속도", "Arrival speed"}
	LastNearest  = Phrase{"지난번 최근접", "Last closest"}
	LastRate     = Phrase{"지난번 속도", "Last speed"}
	LastHeld     = Phrase{"지난번 유지율", "Last held"}
	RingIs       = Phrase{"포획 반경 {0}", "Capture ring {0}"}
	LimitIs      = Phrase{"한계 {0}", "Limit {0}"}
	EntryLabel   = Phrase{"착륙 진입", "Landing entry"}
	EntryHelp    = Phrase{"도착 속도가 높으면 착륙이 어렵다", "A fast arrival makes a hard landing"}
	EntryIs      = Phrase{"궤도 속도의 {0}%", "{0}% of orbital speed"}
	GoldAt       = Phrase{"금메달 기준", "Δv for gold"}
	Land         = Phrase{"착륙 준비", "To the landing"}

	ReachMap = Phrase{"도달 지도", "Reach map"}
)

// The reach map's button, and what it costs.
var (
	Survey        = Phrase{"도달 지도 · 열면 보상 감소", "Reach map · lowers the reward"}
	SurveyConfirm = Phrase{"한 번 더 누르면 연다", "Press again to reveal"}
	SurveyWarning = Phrase{"도착하는 설정을 모두 보여 준다. 대신 이번 항해에서 이 구간의 메달은 은메달, 출력은 0.4 W까지다", "It shows what arrives, but holds this leg to silver and 0.4 W for this voyage"}
	SurveyedNote  = Phrase{"도달 지도를 본 구간이라 은메달까지만 받고, 출력은 동메달과 같다", "The reach map was revealed, which holds this leg to silver, and to bronze's power"}
	StuckHelp     = Phrase{"막혔다면 {0} 키로 답이 보이는 도달 지도를 연다. 대신 이 구간은 은메달까지만 받는다", "Stuck? {0} reveals a map of what arrives, but holds this leg to silver"}
	NoRouteHere   = Phrase{"이 지도에는 길이 없다. 먼저 바꿀 것: {0} {1}", "No route on this map. First set {0} to {1}"}

	ZoomHelp        = Phrase{"{0} 키로 빗나간 곳을 확대한다", "{0} zooms in on the miss"}
	ZoomHelpByMouse = Phrase{"확대 버튼은 빗나간 곳을 보여 준다", "Zoom looks at the miss"}
)

// The heading of what a leg asks.
var (
	CaptureTerms = Phrase{"포획 조건", "Capture conditions"}
	SurveyTerms  = Phrase{"관측 후 포획", "Survey, then capture"}
	RoutesTerms  = Phrase{"포획 조건 (두 경로 공통)", "Capture, by either route"}
	HoldTerms    = Phrase{"궤도 유지", "Hold an orbit"}
)

// The second burn.
var (
	SecondBurn    = Phrase{"2차 분사", "Second burn"}
	BurnMoment    = Phrase{"2차 분사 시각", "2nd burn time"}
	FirstBurnSize = Phrase{"1차 분사 Δv", "1st burn Δv"}
	BurnSize      = Phrase{"2차 분사 Δv", "2nd burn Δv"}
	AfterIgnition = Phrase{"{0} 뒤", "+{0}"}
	TotalBurn     = Phrase{"Δv 합계", "Total Δv"}
	ToFirstBurn   = Phrase{"1차 분사 조정", "Adjust first burn"}
	ToSecondBurn  = Phrase{"2차 분사 조정", "Adjust second burn"}

	SecondBurnHelp        = Phrase{"{0} {1} 키로 2차 분사 시각을, {2} {3} 키로 분사량을 바꾼다. +는 가속, −는 감속이다", "{0} {1} move the second burn, and {2} {3} size it: + speeds up, − slows down"}
	SecondBurnHelpByMouse = Phrase{"2차 분사의 시각과 Δv를 화살표로 바꾼다. +는 가속, −는 감속이다", "Click the arrows to move and size the second burn: + speeds up, − slows down"}
	TwoBurnsHelp          = Phrase{"한 번의 분사로는 닿지 않는다. 마름모가 2차 분사, 회색 선은 2차 분사를 안 했을 때의 길이다.", "One burn is not enough. The diamond marks the second, and the grey line is the path without it."}
	SwitchHelp            = Phrase{"{0} 키를 누르면 방향키가 1차 분사와 2차 분사를 오간다", "{0} switches the arrows between the first burn and the second"}
	SwitchHelpByMouse     = Phrase{"두 분사 모두 점화 전에 정한다. 1차 분사부터 맞춘다", "Both burns are set before you ignite. Start with the first"}
)

// Survey rings, bands, routes and fly-bys.
var (
	SurveyHelp   = Phrase{"흰 관측 고리부터 지나야 한다. 지나는 속도는 상관없다.", "Pass through the white survey ring first, at any speed."}
	OptionalHelp = Phrase{"노란 고리는 들르지 않아도 된다. 가는 길에 통과하면 송신 출력을 더 받는다.", "The yellow ring is optional. Pass through it on your way for more transmitter power."}
	HoldHelp     = Phrase{"파란 구역을 벗어나면 유지율이 0으로 돌아간다.", "Leaving the blue zone starts the count again."}
	RoutesHelp   = Phrase{"길은 둘이고, 드는 연료가 다르다.", "Two routes arrive, and one costs less."}
	LeadHelp     = Phrase{"흰 표시는 목표의 궤도에 가장 가까운 곳, 흐린 모습은 그때 목표가 있을 곳이다. 둘이 겹치게 맞춘다.", "The white marker is where you come nearest the target's orbit. The faint target is where it is by then. Bring them together."}
	LeaveAhead   = Phrase{"힌트: {0이/가} {1}°쯤 앞설 때 떠나야 제때 만난다.", "Hint: leave with {0 the} {1}° ahead, to meet it in time."}
	LeaveBehind  = Phrase{"힌트: {0이/가} {1}°쯤 뒤에 있을 때 떠나야 제때 만난다.", "Hint: leave with {0 the} {1}° behind, to meet it in time."}

	SurveyLabel       = Phrase{"관측 · {0}", "Survey · {0}"}
	OptionalLabel     = Phrase{"선택 관측 · {0}", "Optional · {0}"}
	ClosedTargetLabel = Phrase{"관측 후 목표 · {0}", "Final target · {0}"}
	Required          = Phrase{"필수 관측", "required"}
	OptionalSurvey    = Phrase{"선택 관측", "optional"}
	OptionalPays      = Phrase{"선택 · {0} W", "optional · {0} W"}
	NeedsModule       = Phrase{"{0} 필요", "needs {0}"}
	SurveyRingIs      = Phrase{"{0} 관측 반경 {1}", "{0} ring {1}"}
	Unsurveyed        = Phrase{"{0} 관측을 놓쳤다", "Not surveyed: {0}"}

	BandLabel  = Phrase{"목표 · 이 구역 안에서 한 바퀴", "Target · one turn in this zone"}
	DiscLabel  = Phrase{"목표 · 이 구역을 따라가며 머물기", "Target · stay in this zone as it moves"}
	TurnHeld   = Phrase{"궤도 유지율", "Orbit held"}
	TurnIs     = Phrase{"유지할 시간 {0}", "Hold for {0}"}
	BandGap    = Phrase{"목표 구역까지", "To the zone"}
	HeldLabel  = Phrase{"유지율 {0}", "{0} held"}
	BandHeld   = Phrase{"한 바퀴를 돌았다", "Orbit held"}
	BandMissed = Phrase{"목표 구역에 들지 못했다", "Missed the zone"}
	BandLate   = Phrase{"돌던 중에 시간이 다 됐다", "Time ran out in mid-turn"}
	LeftBand   = Phrase{"도중에 구역을 벗어났다", "Left the zone too soon"}

	TooFastLabel = Phrase{"속도 차 {0}", "Speed gap {0}"}
	DiveAt       = Phrase{"{0} 근접 통과 · 현재 속도", "Close pass · {0} · speed"}
	AtFlyBy      = Phrase{"통과할 때의 {0}", "{0} at the fly-by"}
	FlyByOf      = Phrase{"{0} 근접 통과 · 중력으로 바뀐 속도", "Fly-by · {0} · speed change from its gravity"}
)

// DialHints says which way to move each dial after a miss. It takes the dial's name, and what the move is for.
var DialHints = [orbit.DialCount]struct{ Lower, Raise Phrase }{
	orbit.Direction: {
		Phrase{"힌트: {1} 방향을 오른쪽으로 더 돌려 본다.", "Hint: turn the direction further right {1}."},
		Phrase{"힌트: {1} 방향을 왼쪽으로 더 돌려 본다.", "Hint: turn the direction further left {1}."},
	},
	orbit.Power: {
		Phrase{"힌트: {1} {0}를 줄여 본다.", "Hint: try less {0} {1}."},
		Phrase{"힌트: {1} {0}를 늘려 본다.", "Hint: try more {0} {1}."},
	},
	orbit.Wait: {
		Phrase{"힌트: {1} 점화를 앞당겨 본다.", "Hint: ignite earlier {1}."},
		Phrase{"힌트: {1} 점화를 늦춰 본다.", "Hint: ignite later {1}."},
	},
	orbit.Moment: {
		Phrase{"힌트: {1} 2차 분사를 앞당겨 본다.", "Hint: make the second burn earlier {1}."},
		Phrase{"힌트: {1} 2차 분사를 늦춰 본다.", "Hint: make the second burn later {1}."},
	},
	orbit.Boost: {
		Phrase{"힌트: {1} 2차 분사 Δv를 − 쪽으로 옮겨 본다.", "Hint: move 2nd burn Δv towards minus {1}."},
		Phrase{"힌트: {1} 2차 분사 Δv를 + 쪽으로 옮겨 본다.", "Hint: raise the 2nd burn's Δv {1}."},
	},
}

// Modules and corrections.
var (
	ModuleEffects = [...]Phrase{
		{"{0} 모듈: 예측선이 25% 길어진다.", "{0} module: the preview is 25% longer."},
		{"{0} 모듈: 비행 중 궤도 수정이 1회에서 2회로 늘어난다.", "{0} module: two corrections in flight, up from one."},
		{"{0} 모듈: 분사량을 네 칸 더 올릴 수 있다.", "{0} module: four more notches of Δv."},
	}
	// ModuleRings says how a module reaches a ring that needs it.
	ModuleRings = [len(ModuleEffects)]Phrase{
		1: {"선택 관측을 하려면 출발 직후 궤도 수정 두 번을 모두 최대 가속에 써야 한다.", "The optional ring takes both corrections, at full thrust ahead, soon after you leave."},
		2: {"선택 관측을 하려면 탱크 모듈로 늘어난 분사량까지 써야 한다.", "The optional ring takes the extra Δv that the tank gives."},
	}
	UnreachableHelp = Phrase{"선택 관측에 필요한 모듈이 없다. 모듈은 앞 장의 마지막 수리에서 얻는다.", "An optional survey needs a module that is not fitted. The previous chapter's last repair gives them."}
	CorrectingHelp  = Phrase{"이제 아깝게 빗나가는 비행은 도중에 궤도를 수정해 살릴 수 있다. 그만큼 연료가 더 든다.", "A near miss can now be saved by a correction in flight. It costs fuel too."}
)

// The route of a clear, on a leg that has two.
var (
	RouteFlown    = Phrase{"지나온 길", "Route flown"}
	OtherRoute    = Phrase{"다른 길", "Other route"}
	ShortWay      = Phrase{"지름길", "the short way"}
	LongWay       = Phrase{"먼 길", "the long way"}
	Clockwise     = Phrase{"시계 방향", "clockwise"}
	Anticlockwise = Phrase{"반시계 방향", "anticlockwise"}
	CheaperRoute  = Phrase{"연료가 덜 드는 길", "Cheaper route"}
)

// OwnFlights is the title of the plot of the player's flights.
var OwnFlights = Phrase{"지난 비행 · 밝을수록 가까웠다", "Your flights · brighter came closer"}

// Where a clear stands.
var (
	ToGold       = Phrase{"금메달까지 줄일 Δv", "For gold, cut Δv by"}
	ShareBetween = Phrase{"{0}~{1}%", "{0}–{1}%"}
	ShareUpTo    = Phrase{"{0}% 이하", "up to {0}%"}
	OwnBest      = Phrase{"내 기록 · {0}", "Your best · {0}"}
	MedalRanks   = Phrase{"금: 최소 Δv · 은: {0}위까지", "Gold: least Δv · Silver: top {0}"}

	Rank      = Phrase{"{0}위", "Rank {0}"}
	RankAmong = Phrase{"항로 {0}개 중 연료 절약 순위", "by fuel, of {0} courses"}
	LessFuel  = Phrase{"연료 적게", "less fuel"}
	MoreFuel  = Phrase{"많이", "more"}
)

// SignedSpeed writes a change of speed, with a plus sign on a gain.
func (p *Printer) SignedSpeed(mps float64) string {
	if mps >= 0.5 {
		return p.Join("+", p.Speed(mps))
	}
	return p.Speed(mps)
}
