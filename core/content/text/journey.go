package text

// Arrivals and lift-offs.
var (
	ArrivalLine     = Phrase{"{2} · {0} · 지구까지 빛으로 {1}", "{2} · {0} · {1} from Earth by light"}
	AfterLaunch     = Phrase{"발사 후 {0}", "{0} after launch"}
	FlownFor        = Phrase{"{0} (이번 비행 {1})", "{0} (this flight: {1})"}
	CoastedAndFlown = Phrase{"{0} (순항 {2}, 이번 비행 {1})", "{0} (cruise: {2}, this flight: {1})"}
	TakenPassing    = Phrase{"오는 길에 찍은 사진 · {0}", "Taken on the way · {0}"}
	Above           = Phrase{"{0} 상공", "Above {0}"}
	ShortOf         = Phrase{"{0} 외곽", "Some way from {0}"}
	Awaiting        = Phrase{"지구의 응답을 기다리는 중", "Waiting for Earth"}
	ReplyAfter      = Phrase{"지구 · {0} 뒤", "Earth · {0} later"}
	NoReply         = Phrase{"{0} 경과 · 응답 없음", "{0} later · no reply"}
	TakeSide        = Phrase{"곁길 · {0}", "Side route · {0}"}
	BackToPath      = Phrase{"본 항로로", "Back to the path"}
	SideLine        = Phrase{"{0} · 곁길", "{0} · Side route"}
	Seconds         = Phrase{"{0}초", "{0} s"}
	ByLight         = Phrase{"빛으로 {0}", "{0} by light"}
)

// The voyage map.
var (
	MapHelp        = Phrase{"{0} {1}  목적지 고르기      {2} {3}  장 바꾸기", "{0} {1}  choose a stop      {2} {3}  change chapter"}
	MapHelpByMouse = Phrase{"목적지를 클릭하면 출발한다", "Click a stop to go there"}
	Depart         = Phrase{"출발", "Go"}
	LiftOff        = Phrase{"이륙", "Lift off"}
	LayoverHelp    = Phrase{"{0} 키로 곁길과 선택 퍼즐을 고른다. 지금 이륙해도 언제든 돌아올 수 있다.", "{0} leads to side routes and extra puzzles. They stay open if you lift off now."}
	WelcomeBack    = Phrase{"지난번에 여기까지 왔다. 항로에 새 구간과 시뮬레이터가 생겼다. 지나온 구간에서 먼저 손을 풀어도 된다.", "This is where you left off. The route has new legs and a simulator. You can warm up at any earlier stop."}
	StandingLine   = Phrase{"금메달 {0} · 곁길 {1} · 퍼즐 {2}", "Golds {0} · Side routes {1} · Puzzles {2}"}
	LineDecoded    = Phrase{"숨은 기록 해독 · 지구의 것이 아니다 · ‘{0}’", "Hidden line, not from Earth: ‘{0}’"}
	GoldsToLine    = Phrase{"이 장에서 금메달을 {0}개 더 따면 숨은 기록이 한 줄 풀린다", "{0 more gold/ more golds} in this chapter will decode a hidden line"}
	GoBackFor      = Phrase{"도전: {0} · +{1} W", "Try: {0} · +{1} W"}
	NotCleared     = Phrase{"아직 기록이 없다", "No log entry yet"}
	PaysWatts      = Phrase{"고치면 송신 출력이 {0} W 오른다", "Repairing it adds {0} W of transmitter power"}
	OptionalBoards = Phrase{"선택 수리", "Extra repairs"}
	Nearer         = Phrase{"이전 장", "Prev. chapter"}
	Further        = Phrase{"다음 장", "Next chapter"}
)

// The list of voyages.
var (
	Voyages      = Phrase{"항해 목록", "Voyages"}
	VoyagesHelp  = Phrase{"메달과 기록은 항해마다 따로 남는다. 새로 시작해도 지워지지 않는다.", "Each voyage keeps its own medals and log. Starting afresh erases nothing."}
	VoyageNumber = Phrase{"항해 {0}", "Voyage {0}"}
	NewVoyage    = Phrase{"새 항해", "New voyage"}
	UnderWay     = Phrase{"항해 {0} · 현재", "Voyage {0} · current"}
	VoyageOver   = Phrase{"은하 밖", "Beyond the galaxy"}
)
