package text

// What the chart says of a plan.
var (
	BodyAhead    = Phrase{"{0} {1}° 앞", "{0} {1}° ahead"}
	BodyBehind   = Phrase{"{0} {1}° 뒤", "{0} {1}° behind"}
	BodyInLine   = Phrase{"{0과/와} 일직선", "In line with {0}"}
	HighestPoint = Phrase{"최고점", "Highest"}
	LowestPoint  = Phrase{"최저점", "Lowest"}
	AtLineEnd    = Phrase{"예측선이 끝날 때의 {0}", "{0} at the line's end"}
)

// What it says of the bodies that a plan meets.
var (
	PassesBehind   = Phrase{"{0} 뒤를 지나 가속 · 반지름의 {1}배 거리", "Behind {0}: speeds up · {1} radii"}
	PassesInFront  = Phrase{"{0} 앞을 지나 감속 · 반지름의 {1}배 거리", "In front of {0}: slows down · {1} radii"}
	PassesBeside   = Phrase{"{0} 옆을 지남 · 반지름의 {1}배 거리", "Beside {0} · {1} radii"}
	OrbitAfter     = Phrase{"{0을/를} 지난 뒤의 궤도", "Orbit after {0}"}
	OrbitAfterBurn = Phrase{"2차 분사 뒤의 궤도", "Orbit after the second burn"}
	OrbitChange    = Phrase{"궤도의 변화", "How your orbit changes"}
	WillCollide    = Phrase{"{0} 충돌 예상", "Will hit {0}"}
	WillTrespass   = Phrase{"{0} 접근 금지 구역 진입 예상", "Will be too close to {0}"}
	EarlyForRing   = Phrase{"{0}보다 먼저 지나감 · 관측 반경 밖 {1}", "Too early for {0} · {1} outside"}
	LateForRing    = Phrase{"{0}보다 늦게 지나감 · 관측 반경 밖 {1}", "Too late for {0} · {1} outside"}
	WillMissRing   = Phrase{"{0} 관측을 {1} 차로 놓침", "Misses the {0} ring by {1}"}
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
	MissedRingBy = Phrase{"{0} 차로 놓침", "missed by {0}"}
	JustMissed   = Phrase{"간발의 차로 놓침", "just missed"}
	ProbeAhead   = Phrase{"{0}보다 {1}° 앞섰다", "{1}° ahead of {0}"}
	ProbeBehind  = Phrase{"{0}보다 {1}° 뒤처졌다", "{1}° behind {0}"}
	InsideOrbit  = Phrase{"{0} 궤도 안쪽으로 지났다", "Passed inside the orbit of {0}"}
	OutsideOrbit = Phrase{"{0} 궤도 바깥으로 지났다", "Passed outside the orbit of {0}"}
	OffOrbit     = Phrase{"궤도에도 못 닿았다", "short of its orbit"}
	BodyThen     = Phrase{"그 순간의 {0} 위치", "{0} was here"}
)

// What it says of the arrival speed: why it was too high, and how to lower it.
var (
	ForecastRate   = Phrase{"예상 도착 속도", "Expected speed"}
	WillPassWide   = Phrase{"목표를 비껴감", "Will pass wide"}
	ProbeVelocity  = Phrase{"탐사선", "Probe"}
	TargetVelocity = Phrase{"목표", "Target"}

	ClimbedSteeply = Phrase{"너무 가파르게 올라가며 목표의 궤도를 가로질렀다. 최고점을 낮추면 나란히 만난다", "You climbed across its orbit too steeply. Lower your highest point to meet it side by side"}
	FellSteeply    = Phrase{"너무 가파르게 내려가며 목표의 궤도를 가로질렀다. 최저점을 높이면 나란히 만난다", "You fell across its orbit too steeply. Raise your lowest point to meet it side by side"}
	Overtook       = Phrase{"탐사선이 목표보다 훨씬 빨랐다. 궤도의 최고점을 낮추면 속도 차가 줄어든다", "You shot past it from behind. Come in on an orbit whose highest point is lower"}
	Overtaken      = Phrase{"목표가 탐사선보다 훨씬 빨랐다. 궤도의 최저점을 높이면 속도 차가 줄어든다", "The target shot past you. To keep up, come in on an orbit whose lowest point is higher"}
	MetHeadOn      = Phrase{"목표와 마주 보고 날았다. 목표가 도는 방향으로 돌면서 만나야 한다", "You met it head on. Go round the same way as it does"}
	SlungTooFast   = Phrase{"근접 통과를 거치면 분사량을 늘려야 느리게 도착하기도 한다. 양쪽으로 한두 칸씩 바꿔 본다", "After a fly-by, more burn can mean a slower arrival. Try a notch or two each way"}
	RushedPast     = Phrase{"목표는 거의 멈춰 있다. 가까스로 닿을 만큼 작은 궤도로 와야 느리게 도착한다", "The target barely moves. To arrive slowly, take a smaller orbit that only just reaches it"}
)

// Why a flight missed, and what would mend it.
var (
	NeedsAssist       = Phrase{"{0}의 중력을 빌려야 하는 구간이다. 먼저 예측선이 그 곁을 스치게 한다", "This leg borrows the gravity of {0}. First make the line skim it"}
	PassNotHit        = Phrase{"{0}보다 조금 늦게 닿으면 뒤를 지나 빨라지고, 조금 일찍 닿으면 앞을 지나 느려진다", "Get there just after {0} to pass behind it and speed up, or just before to slow down"}
	DivedTooDeep      = Phrase{"최저점이 {0}에 너무 가깝다. 높은 곳에서 빨리 돌수록 최저점이 올라온다", "Your lowest point is too near {0}. Going round faster at the top lifts it"}
	SlungAcross       = Phrase{"근접 통과 뒤의 궤도가 {0}의 궤도와 많이 달랐다. 두 궤도가 나란할수록 느리게 도착한다", "The fly-by left you on an orbit unlike that of {0}. The more the two run together, the slower you arrive"}
	TopTooLow         = Phrase{"최고점이 {0}의 궤도보다 낮다. 때를 맞추기 전에 궤도부터 키운다", "Your highest point is below the orbit of {0}. Get the shape right first, then the timing"}
	BottomTooHigh     = Phrase{"최저점이 {0}의 궤도보다 높다. 때를 맞추기 전에 더 깊이 내려간다", "Your lowest point is above the orbit of {0}. Get the shape right first, then the timing"}
	LeaveWithMoreLead = Phrase{"너무 일찍 왔다. {0이/가} 더 앞으로 가 있을 때 떠난다", "You came too soon. Leave when {0} is further on"}
	LeaveWithLessLead = Phrase{"너무 늦게 왔다. {0이/가} 더 뒤에 있을 때 떠난다", "You came too late. Leave when {0} is further back"}
	TakeLonger        = Phrase{"궤도에는 닿았지만 일찍 왔다. 큰 궤도일수록 도는 데 오래 걸린다", "You reached its orbit, but too soon. A larger orbit takes longer to go round"}
	TakeLess          = Phrase{"궤도에는 닿았지만 늦게 왔다. 작은 궤도일수록 빨리 돈다", "You reached its orbit, but too late. A smaller orbit goes round sooner"}
	OnTimeButHigh     = Phrase{"때는 맞았지만 {0}보다 높이 지났다. 그 자리의 궤도를 조금 낮춘다", "You were on time, but above {0}. Bring that part of your orbit a little lower"}
	OnTimeButLow      = Phrase{"때는 맞았지만 {0}보다 낮게 지났다. 그 자리의 궤도를 조금 높인다", "You were on time, but below {0}. Lift that part of your orbit a little"}
	OneAtATime        = Phrase{"한 번에 하나만 바꾼다. 예측선을 지난 비행의 점선과 견주면 어느 쪽으로 휘는지 보인다", "Change one dial at a time, and see which way the line leaves your last dashed path"}
	SlungShort        = Phrase{"근접 통과 뒤의 궤도가 {0}의 궤도에 못 미친다. 가까이 스칠수록 크게 바뀐다", "The fly-by left you short of the orbit of {0}. A closer pass changes your orbit more"}
	SlungMistimed     = Phrase{"{0}의 궤도에는 닿았다. 스치는 거리를 조금 바꾸면 만나는 자리가 옮겨 간다", "You reached the orbit of {0}. A slightly closer or wider pass moves the place where you meet it"}
	DriftedOut        = Phrase{"구역에는 들어갔지만 {0과/와} 속도가 달라 밀려났다. 2차 분사로 속도를 맞춘다", "You got into the zone, but not at the speed of {0}. The second burn must match it"}
	RoseOutOfBand     = Phrase{"최고점이 구역보다 높다. 궤도 반대편에서 속도를 줄이면 내려온다", "Your highest point is above the zone. Less speed on the opposite side brings it down"}
	SankOutOfBand     = Phrase{"최저점이 구역보다 낮다. 궤도 반대편에서 속도를 높이면 올라온다", "Your lowest point is below the zone. More speed on the opposite side lifts it"}
)
