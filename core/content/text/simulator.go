package text

import (
	"outbound/core/flight/laws"
	"outbound/core/puzzle"
)

// The simulator's screen.
var (
	Simulator          = Phrase{"시뮬레이터", "Simulator"}
	SimulatorLine      = Phrase{"시뮬레이터 {0}", "Simulator {0}"}
	ExtraSimulatorLine = Phrase{"시뮬레이터 {0} · 선택 {1}/{2}", "Simulator {0} · Extra {1} of {2}"}
	OptionalSimulators = Phrase{"선택 시뮬레이터", "Extra simulations"}
	SimulationPays     = Phrase{"통과하면 송신 출력이 {0} W 오른다", "Clearing it adds {0} W of transmitter power"}
	SimulationsOpen    = Phrase{"항로도에 선택 시뮬레이터가 열렸다. 하나 풀 때마다 메달과 상관없이 같은 출력을 받는다", "Extra simulations are open on the voyage map. Each pays the same power, whatever the medal"}

	ToDials      = Phrase{"조준", "Aim"}
	ToWords      = Phrase{"낱말 밀기", "Push words"}
	KeysOnChart  = Phrase{"조준하는 중", "Aiming"}
	LawsOfTheSky = Phrase{"하늘의 법칙", "Laws of the sky"}

	PushFirst        = Phrase{"드론을 움직여 낱말을 밀어 본다. 문장이 바뀌면 하늘이 바뀐다", "Move the drone and push a word. When a sentence changes, so does the sky"}
	PushFirstByMouse = Phrase{"칸을 클릭해 드론을 옮기고 낱말을 밀어 본다. 문장이 바뀌면 하늘이 바뀐다", "Click a cell to move the drone, and push a word. When a sentence changes, so does the sky"}
	AimNext          = Phrase{"하늘이 바뀌었다. 예측선이 목표 가까이 가면 {0} 키로 조준하고, 아직 멀면 낱말을 더 민다", "The sky has changed. If the line nears the target, press {0} to aim. If not, push more words"}
	AimNextByMouse   = Phrase{"하늘이 바뀌었다. 예측선이 목표 가까이 가면 조준을 클릭하고, 아직 멀면 낱말을 더 민다", "The sky has changed. If the line nears the target, click Aim. If not, push more words"}
	PushHelp         = Phrase{"예측선이 목표 쪽으로 가도록 법칙을 바꾼 다음 조준한다", "Change the laws until the line can head for the target, then aim"}
	AimHelp          = Phrase{"예측선이 목표의 고리를 향하도록 겨눈 다음 점화한다", "Aim the line at the target's ring, then ignite"}
	AfterFastHit     = Phrase{"고리에는 닿았지만 너무 빨랐다. 분사량을 줄이거나, 속도를 늦출 법칙을 찾는다", "It reached the ring, but too fast. Burn less, or find a law that slows it"}
	AfterWideMiss    = Phrase{"다르게 겨눠 본다. 어디로 겨눠도 가까워지지 않으면 법칙을 바꾼다", "Try another aim. If none comes near, change the laws"}
	PaysOnce         = Phrase{"시뮬레이터의 송신 출력은 메달과 상관없이 한 번만 받는다", "A simulation pays its power once, whatever the medal"}
	LawsWillDo       = Phrase{"지금 법칙으로 닿을 수 있다. 남은 것은 조준이다", "These laws will do. What is left is the aim"}
	PushOn           = Phrase{"지금 법칙으로는 어디로 겨눠도 닿지 못한다. 낱말을 더 민다", "No course works under these laws. Push the words again"}
	LawsWillNotDo    = Phrase{"지금 법칙으로는 닿지 못한다", "No course works under these laws"}
)

// What the laws say of a body, {0}.
var (
	LawPulls     = Phrase{"{0이/가} 끌어당긴다", "{0} attracts"}
	LawPushes    = Phrase{"{0이/가} 밀어낸다", "{0} repels"}
	LawCancels   = Phrase{"{0}의 두 힘이 상쇄된다", "{0} pulls and pushes: no force"}
	LawNoForce   = Phrase{"{0}에는 중력이 없다", "{0} has no gravity"}
	LawTooLight  = Phrase{"{0은/는} 너무 가벼워 힘이 없다", "{0} is too light to matter"}
	LawNoRail    = Phrase{"{0}에는 돌 궤도가 없다", "{0} has no orbit to follow"}
	LawMoves     = Phrase{"{0이/가} 궤도를 돈다", "{0} follows its orbit"}
	LawStands    = Phrase{"{0이/가} 멈춰 있다", "{0} stands still"}
	LawHot       = Phrase{"{0}에는 접근 금지 구역이 있다", "{0} has a no-go zone"}
	LawCold      = Phrase{"{0은/는} 뜨겁지 않다", "{0} is not hot"}
	LawYou       = Phrase{"{0}에서 출발한다", "Start: {0}"}
	LawWin       = Phrase{"{0이/가} 목표다", "Target: {0}"}
	LawForm      = Phrase{"{0}의 질량과 크기가 {1과/와} 같다", "{0} = {1} in mass and size"}
	LawsOutlast  = Phrase{"드론이 멈췄지만 바꾼 법칙은 남는다. 조준하거나 되돌린다", "The drone has stopped, but the laws stand. Aim, or undo"}
	LawGone      = Phrase{"{0은/는} 존재하지 않는다", "{0} does not exist"}
	LawFixed     = Phrase{"{0} (고정)", "{0} (fixed)"}
	FixedMeans   = Phrase{"(고정)은 바꿀 낱말이 없는 법칙", "(fixed) means no tile can change it"}
	GoneLabel    = Phrase{"{0} · 없음", "{0} · gone"}
	HomeLabel    = Phrase{"출발 · {0}", "Start · {0}"}
	PullsLabel   = Phrase{"당김", "pulls"}
	PushesLabel  = Phrase{"밀어냄", "pushes"}
	CancelsLabel = Phrase{"상쇄", "balanced"}
	StandsLabel  = Phrase{"멈춤", "stopped"}
)

// LawFaults says why nothing can be flown. {0} and {1} are the bodies at fault.
var LawFaults = [laws.FaultCount]Phrase{
	laws.NoYou:      {"‘나’인 천체가 없어 출발할 곳이 없다", "Nothing in the sky is YOU, so the probe has no start"},
	laws.TwoYous:    {"{0}도 {1}도 ‘나’다. 탐사선은 하나뿐이다", "{0} and {1} are both YOU, and there is only one probe"},
	laws.NoWin:      {"‘승리’인 천체가 없어 목표가 없다", "Nothing in the sky is WIN, so there is no target"},
	laws.TwoWins:    {"{0}도 {1}도 ‘승리’다. 목표는 하나여야 한다", "{0} and {1} are both WIN, and a flight has one target"},
	laws.YouIsWin:   {"{0이/가} 출발지이면서 목표다. 날아갈 곳이 없다", "{0} is both YOU and WIN, so there is nowhere to fly"},
	laws.TwoForms:   {"{0이/가} 한꺼번에 두 천체가 될 수는 없다", "{0} cannot be two other bodies at once"},
	laws.OutOfRange: {"이 법칙으로는 수치가 계산 범위를 넘는다", "These laws make a figure too large to compute"},
}

// SkyMeanings says what a word does in the simulator, if it does anything.
var SkyMeanings = [puzzle.KindCount]Phrase{
	puzzle.Pull:   {"탐사선을 끌어당긴다", "attracts the probe"},
	puzzle.Push:   {"탐사선을 밀어낸다", "repels the probe"},
	puzzle.Moving: {"궤도를 따라 돈다", "follows its orbit"},
	puzzle.Hot:    {"접근 금지 구역이 생긴다", "has a no-go zone"},
	puzzle.You:    {"여기서 출발한다", "is where you start"},
	puzzle.Win:    {"목표가 된다", "is the target"},
	puzzle.And:    {"낱말을 잇는다", "joins words"},
	puzzle.Not:    {"뒤 낱말을 부정한다. 이름 앞에 놓으면 그것을 뺀 모든 것이다", "negates the next word. Before a name, it means all the others"},
	puzzle.Hole:   {"작고 아주 무겁다", "small and very heavy"},
}

// FarAliases says why bodies far from home go by SUN and JUPITER.
var FarAliases = Phrase{"낱말은 고향의 것이다. 별은 태양, 가스 행성은 목성이라 적는다.", "The words are from home: any star is Sun, and any giant Jupiter."}

// SkyWord is Word in the simulator.
func (p *Printer) SkyWord(word, before puzzle.Kind) string {
	if p.Language == Korean && word.Word().InSky != "" {
		return word.Word().InSky
	}
	return p.Word(word, before)
}
