package text

// What the chart says of a plan.
var (
	BodyAhead    = Phrase{"{0} {1}° 앞", "{0} {1}° ahead"}
	BodyBehind   = Phrase{"{0} {1}° 뒤", "{0} {1}° behind"}
	BodyInLine   = Phrase{"{0과/와} 일직선", "In line with {0 the}"}
	HighestPoint = Phrase{"최고점", "Highest"}
	LowestPoint  = Phrase{"최저점", "Lowest"}
)

// The reading of a plan or a flight: its shape, and then its timing.
var (
	Shape        = Phrase{"모양", "Shape"}
	Timing       = Phrase{"타이밍", "Timing"}
	TooHigh      = Phrase{"{0} 궤도보다 높다", "above {0} orbit"}
	TooLow       = Phrase{"{0} 궤도보다 낮다", "below {0} orbit"}
	ReachesOrbit = Phrase{"{0} 궤도에 닿는다", "at {0} orbit"}
	BlockedBy    = Phrase{"{0}에 막힌다", "ends at {0}"}
	Early        = Phrase{"{0}° 앞선다", "leading by {0}°"}
	Late         = Phrase{"{0}° 뒤처진다", "trailing by {0}°"}
	TimeRunsOut  = Phrase{"시간이 모자란다", "out of time"}
	WaitLonger   = Phrase{"{0}° 차이 · 더 늦게 점화", "{0}° off · ignite later"}
	WaitLess     = Phrase{"{0}° 차이 · 더 일찍 점화", "{0}° off · ignite earlier"}
	OnTime       = Phrase{"맞다", "on time"}
	AboutRight   = Phrase{"거의 맞다", "about right"}
	MeetsHere    = Phrase{"이쯤에서 {0과/와} 만난다", "Meets {0 the} about here"}
	OnLap        = Phrase{"{1}바퀴째 · {0}", "Lap {1} · {0}"}
	BodyThen     = Phrase{"그때의 {0}", "{0} at that time"}
	ReadingHelp  = Phrase{"모양이 먼저, 타이밍은 그다음이다. 흰 표시를 궤도에 올린 뒤, 그때의 {0과/와} 겹치게 한다", "Shape first, then timing: get the white marker onto the orbit, then close the arc to {0 the}"}
	LooksClose   = Phrase{"예측에는 오차가 있다. ‘거의 맞다’가 뜨는 범위의 한가운데가 가장 안전하다", "The estimate is rough. The safest settings are in the middle of those that read ‘about right’"}
)

// What it says of the bodies that a plan meets.
var (
	PassesBehind  = Phrase{"{0} 뒤를 지나 가속 · 반지름의 {1}배 거리", "Behind {0}: speeds up · {1} radii"}
	PassesInFront = Phrase{"{0} 앞을 지나 감속 · 반지름의 {1}배 거리", "In front of {0}: slows down · {1} radii"}
	PassesBeside  = Phrase{"{0} 옆을 지남 · 반지름의 {1}배 거리", "Beside {0} · {1} radii"}
	OrbitChange   = Phrase{"궤도의 변화", "How your orbit changes"}
	WillCollide   = Phrase{"{0} 충돌 예상", "Will hit {0 the}"}
	WillTrespass  = Phrase{"{0} 접근 금지 구역 진입 예상", "Will be too close to {0 the}"}
	WillMissRing  = Phrase{"{0} 관측을 {1} 차이로 놓침", "Misses the {0} ring by {1}"}
)

// What the first burn's direction does.
var (
	SpeedsUp  = Phrase{"가속하는 쪽", "speeds up"}
	SlowsDown = Phrase{"감속하는 쪽", "slows down"}
	Backwards = Phrase{"뒤쪽 {0}", "Back {0}"}
	Sideways  = Phrase{"옆쪽", "sideways"}
)

// What it says of a miss.
var (
	GainFrom     = Phrase{"{0} 중력으로 {1}", "{1} from {0}"}
	MissedRingBy = Phrase{"{0} 차이로 놓침", "missed by {0}"}
	JustMissed   = Phrase{"간발의 차이로 놓침", "just missed"}
)

// What it says of the arrival speed: why it was too high, and how to lower it.
var (
	ShapeFirst     = Phrase{"모양 조정 필요", "fix shape first"}
	FlyByFirst     = Phrase{"경유 조정 필요", "fix fly-by first"}
	ForecastRate   = Phrase{"예상 도착 속도", "Expected speed"}
	ProbeVelocity  = Phrase{"탐사선 속도", "Your velocity"}
	TargetVelocity = Phrase{"목표 속도", "Its velocity"}

	SlowedToLimit = Phrase{"한계 아래로 느려진 순간 포획", "Caught once slow enough"}

	ClimbedSteeply = Phrase{"목표의 궤도를 너무 가파르게 뚫고 오른다. 최고점을 낮추면 나란히 만난다", "You climb across its orbit too steeply. Lower your highest point to meet it side by side"}
	FellSteeply    = Phrase{"목표의 궤도를 너무 가파르게 뚫고 내려간다. 최저점을 높이면 나란히 만난다", "You fall across its orbit too steeply. Raise your lowest point to meet it side by side"}
	Overtook       = Phrase{"탐사선이 목표보다 훨씬 빠르다. 궤도의 최고점을 낮추면 속도 차가 줄어든다", "You shoot past it from behind. Come in on an orbit whose highest point is lower"}
	Overtaken      = Phrase{"목표가 탐사선보다 훨씬 빠르다. 궤도의 최저점을 높이면 속도 차가 줄어든다", "The target shoots past you. To keep up, come in on an orbit whose lowest point is higher"}
	MetHeadOn      = Phrase{"목표와 마주 보고 난다. 목표가 도는 방향으로 돌면서 만나야 한다", "You meet it head on. Go round the same way as it does"}
	RushedPast     = Phrase{"목표는 거의 멈춰 있다. 가까스로 닿을 만큼 작은 궤도로 와야 느리게 도착한다", "The target barely moves. To arrive slowly, take a smaller orbit that only just reaches it"}
)

// Why a flight misses, and what would mend it.
var (
	PassNotHit        = Phrase{"{0}보다 조금 늦게 닿으면 뒤를 지나 빨라지고, 조금 일찍 닿으면 앞을 지나 느려진다", "Get there just after {0 the} to pass behind it and speed up, or just before to slow down"}
	DodgeBehind       = Phrase{"{0}에 부딪힌다. {2} 그 뒤를 스치면 속도를 얻는다", "You hit {0 the}. {2} to pass behind it and speed up"}
	DodgeInFront      = Phrase{"{0}에 부딪힌다. {2} 그 앞을 스치면 속도가 줄어든다", "You hit {0 the}. {2} to pass in front of it and slow down"}
	DivedTooDeep      = Phrase{"최저점이 {0}에 너무 가깝다. 높은 곳에서 빨리 돌수록 최저점이 올라온다", "Your lowest point is too near {0 the}. Going round faster at the top lifts it"}
	ClearOnLeft       = Phrase{"{0}에 너무 가깝다. 진행 방향의 왼쪽으로 비켜 간다", "You come too near {0 the}. Pass further to the probe's own left"}
	ClearOnRight      = Phrase{"{0}에 너무 가깝다. 진행 방향의 오른쪽으로 비켜 간다", "You come too near {0 the}. Pass further to the probe's own right"}
	ComeNearer        = Phrase{"{0을/를} 비껴간다. {2} 보면 더 가까워진다", "You go wide of {0 the}. {2} to come nearer"}
	GoAnotherWay      = Phrase{"{0을/를} 비껴간다. 조금 고쳐서는 닿지 않으니 다른 길을 찾는다", "You go wide of {0 the}, and no small turn helps. Look for another way"}
	TopTooLow         = Phrase{"모양부터. 최고점이 {0}의 궤도보다 낮다. 낮은 곳에서 빠를수록 높이 올라간다", "Shape first: you top out below the orbit of {0 the}. Go faster at the bottom to climb higher"}
	BottomTooHigh     = Phrase{"모양부터. 최저점이 {0}의 궤도보다 높다. 높은 곳에서 느릴수록 깊이 내려간다", "Shape first: you stay above the orbit of {0 the}. Go slower at the top to fall deeper"}
	GoFurtherOut      = Phrase{"모양부터. {0}의 궤도 안쪽에 머문다. 더 빠르게, 또는 더 바깥쪽으로 나간다", "Shape first: you stay inside the orbit of {0 the}. Leave faster, or head further out"}
	GoFurtherIn       = Phrase{"모양부터. {0}의 궤도 바깥에 머문다. 더 안쪽으로 들어간다", "Shape first: you stay outside the orbit of {0 the}. Head further in"}
	LeaveWithMoreLead = Phrase{"모양은 맞는데 {0이/가} 아직 오지 않았다. {2} {0이/가} 더 앞에 있을 때 떠난다", "The shape is right, but {0 the} is not there yet. {2}, when it is further on"}
	LeaveWithLessLead = Phrase{"모양은 맞는데 {0이/가} 먼저 지나간다. {2} {0이/가} 더 뒤에 있을 때 떠난다", "The shape is right, but {0 the} gets there first. {2}, when it is further back"}
	TakeLonger        = Phrase{"모양은 맞는데 일찍 온다. 큰 궤도일수록 도는 데 오래 걸린다", "The shape is right, but you are early. A larger orbit takes longer to go round"}
	TakeLess          = Phrase{"모양은 맞는데 늦게 온다. 작은 궤도일수록 빨리 돈다", "The shape is right, but you are late. A smaller orbit goes round sooner"}
	CrossFurtherBack  = Phrase{"{0이/가} 아직 오지 않았다. 더 천천히 가거나, 궤도에 닿는 곳을 그쪽으로 옮긴다", "{0 the} is not there yet. Arrive later, or cross its orbit nearer to where it is"}
	CrossFurtherOn    = Phrase{"{0이/가} 이미 지나갔다. 더 빨리 가거나, 궤도에 닿는 곳을 그쪽으로 옮긴다", "{0 the} has gone by. Arrive sooner, or cross its orbit nearer to where it is"}
	DriftedBack       = Phrase{"구역에는 들어가지만 {0}보다 궤도가 커서 뒤처진다. 2차 분사로 속도를 덜 낸다", "You get into the zone, but on a larger orbit, and drop behind {0 the}. Gain less speed in the second burn"}
	DriftedAhead      = Phrase{"구역에는 들어가지만 {0}보다 궤도가 작아 앞질러 간다. 2차 분사로 속도를 더 낸다", "You get into the zone, but on a smaller orbit, and outrun {0 the}. Gain more speed in the second burn"}
	RoseOutOfBand     = Phrase{"최고점이 구역보다 높다. 궤도 반대편에서 속도를 줄이면 내려온다", "Your highest point is above the zone. Less speed on the opposite side brings it down"}
	SankOutOfBand     = Phrase{"최저점이 구역보다 낮다. 궤도 반대편에서 속도를 높이면 올라온다", "Your lowest point is below the zone. More speed on the opposite side lifts it"}
	AboveBand         = Phrase{"구역까지 내려가지 못한다. 1차 분사로 최저점부터 구역에 놓는다", "You stay above the zone. First use the first burn to put your lowest point in it"}
	BelowBand         = Phrase{"구역까지 올라가지 못한다. 1차 분사로 최고점부터 구역에 놓는다", "You stay below the zone. First use the first burn to put your highest point in it"}
	GoQuicker         = Phrase{"{0}에 닿기 전에 시간이 끝난다. 더 빠른 길로 간다", "Time runs out before you get to {0 the}. Take a quicker way"}
	EnterSooner       = Phrase{"한 바퀴를 돌 시간이 모자란다. 구역에 더 일찍 들어간다", "There is no time left for a whole turn. Enter the zone sooner"}

	PassBehind    = Phrase{"{0} 앞을 지나면 느려진다. {1} 조금 늦게 닿아 뒤를 지난다", "In front of {0 the} you lose speed. Come later and pass behind it {1}"}
	PassInFront   = Phrase{"{0} 뒤를 지나면 빨라진다. {1} 조금 일찍 닿아 앞을 지난다", "Behind {0 the} you gain speed. Come sooner and pass in front of it {1}"}
	PassCloser    = Phrase{"{1} {2} {0을/를} 더 가까이 스친다", "{2} and pass closer to {0 the}, {1}"}
	PassWider     = Phrase{"{1} {2} {0을/를} 더 멀리서 스친다", "{2} and pass further from {0 the}, {1}"}
	PassElsewhere = Phrase{"조금 고쳐서는 나아지지 않는다. {1} {0을/를} 궤도의 다른 자리에서 만난다", "This fly-by gets no better. Meet {0 the} at another point of its orbit {1}"}
	AimLeft       = Phrase{"방향을 왼쪽으로 돌려", "Turn left"}
	AimRight      = Phrase{"방향을 오른쪽으로 돌려", "Turn right"}
	IgniteLater   = Phrase{"점화를 늦춰", "Ignite later"}
	IgniteSooner  = Phrase{"점화를 앞당겨", "Ignite earlier"}
	BurnMore      = Phrase{"분사량을 늘려", "Burn more"}
	BurnLess      = Phrase{"분사량을 줄여", "Burn less"}
)

// What a change is for. Each completes a remedy or a hint.
var (
	ToLift       = Phrase{"더 높이 가려면", "to get higher"}
	ToLower      = Phrase{"더 낮게 가려면", "to get lower"}
	ToDelay      = Phrase{"더 늦게 닿으려면", "to arrive later"}
	ToHasten     = Phrase{"더 일찍 닿으려면", "to arrive sooner"}
	ToSlow       = Phrase{"더 느리게 닿으려면", "to arrive more slowly"}
	ToClose      = Phrase{"고리에 다가가려면", "to get nearer the ring"}
	ToStay       = Phrase{"구역에 더 머물려면", "to stay longer in the zone"}
	ToPassCloser = Phrase{"더 가까이 스치려면", "for a closer fly-by"}
	ToPassWider  = Phrase{"더 멀리서 스치려면", "for a wider fly-by"}
	ToPrepare    = Phrase{"여기서는 길이 없으니 먼저", "first, as no route starts here"}
)
