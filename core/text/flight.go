package text

// Planning and flying a leg.
var (
	Direction    = Phrase{"방향", "Direction"}
	Power        = Phrase{"분사량 Δv", "Burn Δv"}
	IgnitionTime = Phrase{"점화 시각", "Ignition time"}
	Ignite       = Phrase{"점화", "Ignite"}
	CoarseHelp   = Phrase{"{0} 키를 누른 채 조작하면 다섯 칸씩 움직인다", "Hold {0} to move five notches at a time"}
	FirstHelp    = Phrase{"{0} {1} 키로 예측선을 점선 고리에 겨누고, {2} 키로 점화한다", "Point the line at the dashed ring with {0} {1}, then ignite with {2}"}
	ZoomIn       = Phrase{"확대", "Zoom"}
	TargetLabel  = Phrase{"목표 · {0}", "Target · {0}"}
	NoGo         = Phrase{"접근 금지", "No-go zone"}

	Elapsed       = Phrase{"경과 시간", "Elapsed"}
	Spent         = Phrase{"쓴 Δv", "Δv used"}
	PlaybackSpeed = Phrase{"배속 ×{0}", "Speed ×{0}"}
	Correction    = Phrase{"궤도 수정", "Correct"}
	TrimAlong     = Phrase{"감속 · 가속", "Slower · faster"}
	TrimAcross    = Phrase{"왼쪽 · 오른쪽", "Left · right"}
	TrimHelp      = Phrase{"시간이 멈춰 있다. 이번 비행에 남은 궤도 수정은 {0}회다", "Time is stopped. Corrections left in this flight: {0}"}
	Burn          = Phrase{"분사", "Burn"}
	Cancel        = Phrase{"취소", "Cancel"}

	CaptureTerms = Phrase{"포획 조건", "To be captured"}
	InFlight     = Phrase{"비행 중", "In flight"}
	Captured     = Phrase{"{0}에 도착했다", "Arrived: {0}"}
	TooFast      = Phrase{"너무 빨라 잡히지 않았다", "Too fast to be captured"}
	Missed       = Phrase{"{0을/를} 놓쳤다", "Missed: {0}"}
	Collided     = Phrase{"{0과/와} 충돌했다", "Impact: {0}"}
	Trespassed   = Phrase{"{0}에 너무 다가갔다", "Too close: {0}"}
	TargetRange  = Phrase{"목표 거리", "Range"}
	Nearest      = Phrase{"최근접 거리", "Closest"}
	RelativeRate = Phrase{"상대 속도", "Relative speed"}
	ArrivalRate  = Phrase{"도착 속도", "Arrival speed"}
	RingIs       = Phrase{"포획 반경 {0}", "Capture ring {0}"}
	LimitIs      = Phrase{"한계 {0}", "Limit {0}"}
	EntryLabel   = Phrase{"착륙 진입", "Landing entry"}
	EntryHelp    = Phrase{"빨리 도착할수록 착륙이 어렵다", "A fast arrival makes a hard landing"}
	EntryIs      = Phrase{"원 궤도 속도의 {0}배", "{0} × circular speed"}
	GoldAt       = Phrase{"금메달 기준", "Gold at"}
	Land         = Phrase{"착륙 준비", "To the landing"}

	ReachMap     = Phrase{"도달 지도", "Reach map"}
	ReachLegend  = Phrase{"밝을수록 가깝다", "brighter is nearer"}
	Survey       = Phrase{"모두 계산 · 금메달 제외", "Solve it · no gold"}
	SurveyedNote = Phrase{"계산 사용 중 · 금메달 제외", "Solver in use · no gold"}
)
