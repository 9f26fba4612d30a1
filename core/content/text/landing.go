package text

// AssistPhases is indexed by pilot.Phase.
var AssistPhases = [5]Phrase{
	{"관성 비행", "coasting"}, {"수평 감속", "braking sideways"}, {"낙하 감속", "braking the fall"}, {"접지 준비", "settling"},
	{"평지 탐색", "finding safe ground"},
}

// Descents is indexed by descent.Outcome.
var Descents = [7]Phrase{
	{"하강 중", "Descending"}, {"착륙 성공", "Landed"}, {"너무 빨랐다", "Too fast"}, {"넘어졌다", "Toppled"}, {"교신 두절", "Contact lost"},
	{"비탈에서 넘어졌다", "Tipped on a slope"}, {"바위에 걸렸다", "Struck a rock"},
}

// A descent's instruments and buttons.
var (
	Altitude       = Phrase{"레이더 고도", "Radar height"}
	LanderSpeed    = Phrase{"속도", "Speed"}
	Tilt           = Phrase{"기울기", "Tilt"}
	Fuel           = Phrase{"연료", "Fuel"}
	FuelMark       = Phrase{"눈금 이상 남기면 금메달", "For gold, stay above the mark"}
	FuelAided      = Phrase{"보조 사용 · 은메달까지만", "With aid, silver at best"}
	FuelPays       = Phrase{"남긴 1%마다 주 탱크 +1", "Each 1% left adds 1 fuel"}
	StopPoint      = Phrase{"정지점", "Stop point"}
	StopOnPad      = Phrase{"목적지", "on target"}
	MoveLeft       = Phrase{"왼쪽으로 {0} m", "left {0} m"}
	MoveRight      = Phrase{"오른쪽으로 {0} m", "right {0} m"}
	StopIsLeft     = Phrase{"왼쪽 {0} m 오차", "{0} m off left"}
	StopIsRight    = Phrase{"오른쪽 {0} m 오차", "{0} m off right"}
	StopOnPorch    = Phrase{"넓은 입구", "at the mouth"}
	LeftOfPorch    = Phrase{"입구에서 왼쪽 {0} m", "{0} m off left"}
	RightOfPorch   = Phrase{"입구에서 오른쪽 {0} m", "{0} m off right"}
	StopSafe       = Phrase{"내릴 수 있는 땅", "Safe ground"}
	StopUnsafe     = Phrase{"내릴 수 없는 땅", "Unsafe ground"}
	WithoutWind    = Phrase{"강풍은 빼고 계산", "Gale not included"}
	WithoutGeysers = Phrase{"분출은 빼고 계산", "Eruptions not included"}
	SoftMark       = Phrase{"연착륙 {0}", "soft {0}"}
	Porch          = Phrase{"넓은 입구", "Wide mouth"}
	NoStop         = Phrase{"땅에 닿지 않는 궤도", "Not coming down"}
	TurnLeft       = Phrase{"왼쪽 회전", "Turn left"}
	TurnRight      = Phrase{"오른쪽 회전", "Turn right"}
	Thrust         = Phrase{"추진", "Thrust"}
	Assist         = Phrase{"추진 고정 (자동 착륙)", "Assist (lands for you)"}
	Guidance       = Phrase{"조종 안내", "Guidance"}
	FastForward    = Phrase{"빨리 감기", "Fast-forward"}
)

// What the marks mean.
var (
	LegendArrow    = Phrase{"기체를 돌릴 방향", "Where to point the lander"}
	LegendPin      = Phrase{"정지점: 역추진하면 멈출 자리", "Stop point: where you come down"}
	LegendBar      = Phrase{"제동선: 지금 역추진하면 멈출 높이", "Brake bar: how low a burn now stops you"}
	LegendAgainst  = Phrase{"역추진할 때 기체를 돌릴 방향", "The way to face for braking"}
	LegendGround   = Phrase{"내릴 수 있는 땅", "Safe ground"}
	LegendPad      = Phrase{"송신 출력을 더 주는 착륙장", "A pad that adds transmitter power"}
	LegendRadar    = Phrase{"지형을 비추는 레이더파", "The radar pulse shows the ground"}
	LegendBraking  = Phrase{"기체를 진행 방향의 반대로 돌리고 추진하면 느려진다. 이것이 역추진이다.", "To brake, turn to face away from where you are going, then thrust."}
	LegendUnguided = Phrase{"여기서는 조종 안내가 꺼져 있다. 제동선이 땅에 닿기 전에 역추진한다. 늦게 역추진할수록 연료가 남는다.", "Guidance is off here. Brake before the bar reaches the ground: the later, the cheaper."}
	LegendUnpaid   = Phrase{"제동선이 땅에 닿기 전에 넉넉히 역추진한다. 착륙선의 연료는 남겨도 얻는 것이 없다.", "Brake well before the bar reaches the ground. Saving the lander's fuel earns nothing here."}
)

// What is said beside the lander.
var (
	AssistDoing  = Phrase{"자동 착륙 · {0}", "Assist · {0}"}
	AssistCannot = Phrase{"자동 착륙 불가 · 고도 부족", "The assist cannot land: too low"}
	AssistDry    = Phrase{"자동 착륙 불가 · 연료 부족", "The assist cannot land: low fuel"}
	TurnLeftTo   = Phrase{"화살표에 맞춰 왼쪽으로", "Turn left to the arrow"}
	TurnRightTo  = Phrase{"화살표에 맞춰 오른쪽으로", "Turn right to the arrow"}
	BurnFor      = Phrase{"추진 · 정지점을 {0}", "Thrust · move the stop point {0}"}
	TapFor       = Phrase{"짧게 추진 · 정지점을 {0}", "Tap · move the stop point {0}"}
	LetGo        = Phrase{"추진 중지", "Let go"}
	BurnIn       = Phrase{"역추진까지 {0}초", "Burn in {0} s"}
	AwaitCount   = Phrase{"초읽기를 기다린다", "Wait for the countdown"}
	BurnNow      = Phrase{"지금 역추진", "Burn now"}
	TooFastNow   = Phrase{"너무 빠르다 · 역추진", "Too fast · burn"}
	KeepBurning  = Phrase{"계속 추진", "Keep burning"}
	BurnAndLeft  = Phrase{"계속 추진하며 왼쪽으로", "Keep burning and turn left"}
	BurnAndRight = Phrase{"계속 추진하며 오른쪽으로", "Keep burning and turn right"}
	HoldSpeed    = Phrase{"짧게 추진해 속도 유지", "Tap thrust to stay slow"}
	NoImpact     = Phrase{"궤도가 땅에 닿을 때까지 추진", "Thrust until the path comes down"}
	BurnToWait   = Phrase{"추진하며 간헐천이 그치길 기다린다", "Thrust to let the geyser pass"}
	CrossBurn    = Phrase{"추진해 높이 유지 · {0}", "Thrust to hold height · {0}"}
	CrossCoast   = Phrase{"굴을 따라 {0}", "Along the tunnel · {0}"}
	PlumeEarly   = Phrase{"분출 {0}초 전에 닿는다", "{0} s early for the plume"}
	PlumeLate    = Phrase{"분출 {0}초 뒤에 닿는다", "{0} s late for the plume"}
	PlumeOnTime  = Phrase{"분출에 맞춰 닿는다", "On time for the plume"}
	PlumeBlows   = Phrase{"시추공 분출", "The borehole erupts"}
	Hurrying     = Phrase{"{0}배속 · 조작하면 풀린다", "Time ×{0} until you steer"}
	OutOfFuel    = Phrase{"연료 소진", "Out of fuel"}
	LostIn       = Phrase{"교신 두절까지 {0}초", "Contact lost in {0} s"}
	GustLeft     = Phrase{"왼쪽으로 돌풍", "Gust to the left"}
	GustRight    = Phrase{"오른쪽으로 돌풍", "Gust to the right"}
	GeyserLeft   = Phrase{"왼쪽 간헐천 분출", "Geyser on the left"}
	GeyserRight  = Phrase{"오른쪽 간헐천 분출", "Geyser on the right"}
	GeyserOnPath = Phrase{"경로에 간헐천 분출", "Geyser hits your path"}
	HazardIn     = Phrase{"{1}초 뒤 {0}", "{0} in {1} s"}
)

// Before a descent, and after it.
var (
	Descend        = Phrase{"하강 시작", "Descend"}
	DescendRules   = Phrase{"{0} m/s 이하, 기울기 {1}° 이내로 평지에 내려앉는다.", "Touch down on level ground, under {0} m/s and {1}° of tilt."}
	DescendKeys    = Phrase{"{0} {1} 회전, {2} 추진.", "{0} {1} turn, {2} thrust."}
	DescendByMouse = Phrase{"왼쪽 버튼을 누르면 커서 쪽으로 돌고, 오른쪽 버튼으로 추진한다.", "Hold the left button to face the pointer, the right to thrust."}
	AimByPin       = Phrase{"정지점을 목적지에 맞춘다.", "Put the stop point on the destination."}
	AimByPath      = Phrase{"강풍 속에서는 정지점 대신 점선의 끝을 본다.", "In a gale, trust the dashed line, not the stop point."}
	MedalHelp      = Phrase{"착륙하면 동메달, 목적지에 내리면 은메달, 연료까지 아끼면 금메달.", "Bronze for landing, silver for the destination, gold for saving fuel too."}
	AidHelp        = Phrase{"목적지에 내리면 은메달, 연료까지 아끼면 금메달. 조종 안내를 켜면 은메달까지다. 자동 착륙은 가까운 평지에 내린다.", "Silver for the destination. Gold for saving fuel too, with no guidance. The assist takes the nearest safe ground."}
	Sank           = Phrase{"바다에 가라앉았다", "Sank"}
	ByGeyser       = Phrase{"간헐천에 휩쓸렸다", "Thrown by a geyser"}
	ByGust         = Phrase{"돌풍에 밀렸다", "Pushed by a gust"}
	Arrived        = Phrase{"도착", "Arrived"}
	AwayBy         = Phrase{"목적지까지 {0} m", "{0} m off the pad"}
	WithAid        = Phrase{"보조 사용", "With aid"}
	Touchdown      = Phrase{"접지 속도", "Touchdown"}
	TouchLimit     = Phrase{"한계", "Limit"}
)

// What a descent has to teach.
var (
	MedalPower   = Phrase{"메달로 얻은 출력", "Power for the medal"}
	PadPower     = Phrase{"착륙장 보너스", "Pad bonus"}
	BestSoFar    = Phrase{"내 최소 Δv", "Your lowest Δv"}
	NewBest      = Phrase{"기록 경신 · 줄인 Δv", "New best · Δv saved"}
	OverGold     = Phrase{"금메달까지 줄일 Δv", "Δv to save for gold"}
	SpentSlow    = Phrase{"땅 가까이 떠 있느라 쓴 Δv", "Δv spent hovering"}
	PlumeSaved   = Phrase{"분출이 줄여 준 속도", "Braked by the plume"}
	TipLater     = Phrase{"너무 일찍 멈췄다. 제동선이 땅에 더 가까워진 뒤에 역추진한다.", "You stopped too high. Let the brake bar sink closer to the ground before you burn."}
	TipSooner    = Phrase{"제동선이 땅에 닿기 전에 역추진한다.", "Burn before the brake bar reaches the ground."}
	TipKeepSlow  = Phrase{"속도를 줄인 뒤에도 땅에 닿을 때까지 짧게 끊어 추진한다.", "Once you are slow, keep tapping thrust until you are down."}
	TipDry       = Phrase{"떠 있기만 해도 연료가 든다. 늦게 멈추고 바로 내린다.", "Hovering costs fuel too. Stop late, and come straight down."}
	TipUpright   = Phrase{"마지막 1초에는 기체를 세운다.", "Stand the lander up for the last second."}
	TipGround    = Phrase{"정지점을 초록 선 위에 두고 내린다.", "Keep the stop point over the green line."}
	TipAim       = Phrase{"목적지를 벗어나면 동메달이다. 높은 곳에서 옆으로 추진해 정지점을 목적지에 맞춘다.", "Missing the destination means bronze. Thrust sideways early to move the stop point onto it."}
	TipAimInGale = Phrase{"목적지를 벗어나면 동메달이다. 높은 곳에서 옆으로 추진해 점선의 끝을 목적지에 맞춘다.", "Missing the destination means bronze. Thrust sideways early until the dashed line ends on it."}
	TipAssist    = Phrase{"자동 착륙은 가장 가까운 평지에 내린다. 목적지까지는 직접 몰고 가야 한다.", "The assist takes the nearest safe ground. To reach the destination, fly there yourself."}
	TipUnaided   = Phrase{"금메달은 조종 안내와 자동 착륙 없이 딴다.", "Gold needs a descent with no guidance or assist."}
)
