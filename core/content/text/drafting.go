package text

import (
	"errors"

	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/flight/rating"
)

// Opening a leg.
var (
	OpenedLeg  = Phrase{"불러온 구간", "Shared leg"}
	RatingPar  = Phrase{"메달 기준 계산 중 {0}", "Working out par {0}"}
	RatingLaws = Phrase{"메달 기준 계산 중", "Working out par"}
	NoPar      = Phrase{"도착하는 설정을 찾지 못한 구간", "No known way to the target"}
)

// LegCause words why a leg was refused, without the line.
func LegCause(err error) Phrase {
	if fault, ok := errors.AsType[*legfile.Error](err); ok {
		return Phrase(fault.Words())
	}
	return BoardError(err)
}

// LegError words why a leg's text, or the board in it, was refused.
func LegError(err error) Phrase {
	fault, ok := errors.AsType[*legfile.Error](err)
	if !ok || fault.Line == 0 {
		return LegCause(err)
	}
	return Both(func(p *Printer) string { return p.Say(BoardFault, p.Count(fault.Line), p.Say(LegCause(err))) })
}

// LegName returns the name of a player's leg, which may have none.
func LegName(name legfile.Words) Phrase { return Phrase{Named(name.Ko).Ko, Named(name.En).En} }

// The leg editor.
var (
	LegEditor      = Phrase{"구간 편집기", "Leg editor"}
	LegEditorPitch = Phrase{"천체를 놓고, 날려 보고, 텍스트로 공유한다.", "Place bodies, test-fly, and share as text."}
	MyLegs         = Phrase{"내 구간", "Saved legs"}
	NewLeg         = Phrase{"새 구간", "New"}
	TestFlight     = Phrase{"시험 비행", "Test-fly"}
	ToEditor       = Phrase{"편집기로", "To the editor"}
	AddBody        = Phrase{"천체 추가", "Add a body"}
	DealSky        = Phrase{"무작위로 놓기", "Surprise me"}
	ToCommands     = Phrase{"명령", "Commands"}
	DraftingHelp   = Phrase{"{0} {1} 줄 고르기 · {2} {3} 값 바꾸기 · {4} 누른 채로 5칸씩", "{0} {1} choose · {2} {3} change · hold {4} for 5 at a time"}
	PagesHelp      = Phrase{"{0}, {1} 키로 고른다", "Choose with {0} and {1}"}
)

// The solver's word on a leg.
var (
	Solving     = Phrase{"모든 설정을 날려 보는 중 {0}", "Flying every setting {0}"}
	SolvingLaws = Phrase{"법칙마다 날려 보는 중", "Flying under each set of laws"}
	ShareOf     = Phrase{"설정 {0}가지 중 {1}가지 도착 · {2}", "{1} of {0} settings arrive · {2}"}
	ParIs       = Phrase{"금메달 기준 {0}", "Par {0}"}
	LawSetsOf   = Phrase{"문장 조합 {0}가지 중 정답 {1}가지", "{1} of {0} wordings can win"}
	LawSetsCut  = Phrase{"확인한 문장 조합 {0}가지 중 정답 {1}가지", "{1} of {0} wordings tried can win"}
	MakeFair    = Phrase{"자동 조정", "Auto-tune"}
	Fitting     = Phrase{"목표를 놓을 자리를 찾는 중", "Finding a place for the target"}
	AlreadyFair = Phrase{"이미 알맞은 구간이다.", "The leg is fair as it is."}
	NoFairPlace = Phrase{"알맞은 자리를 찾지 못했다. 눈금을 늘리거나, 분사량과 비행 시간을 바꿔 볼 것.", "No fair place was found. Try more notches, or another burn or flight time."}

	LegVerdicts = [rating.VerdictCount]Phrase{
		rating.Fair:        {"알맞은 난이도다", "Fair"},
		rating.Impossible:  {"도착하는 설정이 없다", "No course arrives"},
		rating.Unknown:     {"법칙이 너무 많아 알 수 없다", "Too many laws to tell"},
		rating.NoFlight:    {"어느 법칙에도 출발지와 목표가 없다", "No laws give one start and one target"},
		rating.NeedsNoLaws: {"낱말을 밀지 않아도 도착한다", "It clears with no word pushed"},
		rating.NeedsNoAim:  {"처음 설정 그대로 도착한다", "The opening aim arrives"},
		rating.TooEasy:     {"너무 쉽다: 10% 넘게 도착한다", "Too easy: over 10% arrive"},
		rating.TooNarrow:   {"너무 좁다: 한 칸만 틀려도 놓친다", "Too narrow: one notch out misses"},
		rating.TooRare:     {"너무 어렵다: 0.1%도 도착하지 못한다", "Too hard: under 0.1% arrive"},
	}
)

// The leg editor's guide, and the legend of its chart.
var (
	TestWaits       = Phrase{"조정이 끝나면 시험 비행을 시작한다", "The test flight starts when tuning ends"}
	CopyWaits       = Phrase{"조정이 끝나면 복사한다", "The leg will be copied when tuning ends"}
	StepCount       = Phrase{"계산 {0}회", "{0} steps in all"}
	BuildLeg        = Phrase{"먼저 ‘{0}’를 누르거나, 천체를 추가하고 궤도를 바꾼다", "First press ‘{0}’, or add a body and change its orbit"}
	BuildLegByMouse = Phrase{"먼저 ‘{0}’를 누르거나, 천체를 추가하고 지도에서 끌어 옮긴다", "First press ‘{0}’, or add a body and drag it across the chart"}
	TryFitting      = Phrase{"다음: ‘{0}’을 누르면 목표를 고쳐 난이도를 맞춘다", "Next: press {0}, which adjusts the target to make the leg fair"}
	MendLaws        = Phrase{"다음: ‘목표 정하기’의 ‘법칙’에서 회로판을 고친다", "Next: change the board, under Laws in Set the goal"}
	FitChanged      = Phrase{"{0} 조정 완료", "{0} tuned"}

	OpeningPath = Phrase{"처음 설정의 예측선", "Opening preview"}
	RestOfPath  = Phrase{"그 뒤의 경로", "The rest of that flight"}
	DialEnds    = Phrase{"첫 눈금과 끝 눈금의 경로", "First and last notch"}
	ParPath     = Phrase{"연료가 가장 적게 드는 경로", "Cheapest arrival"}
)

// The steps that both editors share.
var (
	NextTest  = Phrase{"다음: ‘{0}’을 눌러 직접 해 본다", "Next: press {0}, and try it yourself"}
	NextName  = Phrase{"다음: ‘{0}’을 눌러 이름을 붙인다", "Next: press {0}, and give it one"}
	NextShare = Phrase{"다음: ‘{0}’를 누르고, 채팅에 붙여 넣어 보낸다", "Next: press {0}, and paste it into a chat"}
	AllShared = Phrase{"받은 사람은 그 텍스트를 복사해 게임에서 Ctrl+V로 연다", "A friend copies that text, and presses Ctrl+V in the game"}
)

// Setting is a line of the leg editor.
type Setting struct{ Label, Help Phrase }

// The leg editor's pages.
var (
	BerthPage   = Phrase{"출발 궤도", "Start orbit"}
	TargetPage  = Phrase{"목표", "Target"}
	SurveysPage = Phrase{"관측", "Surveys"}
	FlightPage  = Phrase{"비행", "Flight"}
	ChartPage   = Phrase{"지도", "Chart"}
	LawsPage    = Phrase{"법칙", "Laws"}
	SharePage   = Phrase{"공유", "Share"}

	Sections = [...]Phrase{{"1. 천체 놓기", "1. Place bodies"}, {"2. 목표 정하기", "2. Set the goal"}, {"3. 공유하기", "3. Share it"}, {"세부 조정", "Fine tuning"}}

	// DialNames is indexed by a dial of an aim.
	DialNames = [orbit.DialCount]Phrase{Direction, Power, IgnitionTime, BurnMoment, BurnSize}
)

// The leg editor's lines.
var (
	SetKind    = Setting{Phrase{"종류", "Kind"}, Phrase{"이름과 모습만 바뀐다. 중력은 질량이 정한다", "This sets only the name and the picture. Gravity comes from the mass"}}
	SetParent  = Setting{Phrase{"중심", "Goes round"}, Phrase{"궤도의 중심이다. 천체는 목록에서 앞에 있는 천체만 돌 수 있다", "The centre of the orbit. A body can only go round one listed before it"}}
	SetRadius  = Setting{Phrase{"궤도 반지름", "Orbit radius"}, Phrase{"중심에서 떨어진 거리다. 자유 궤도라면 도는 속도도 따라 바뀐다", "The distance from the centre. In a free orbit, the speed follows it"}}
	SetRate    = Setting{Phrase{"도는 속도", "Orbit speed"}, Phrase{"+는 반시계 방향, −는 시계 방향이다. 0이면 제자리에 있다", "+ is anticlockwise and − clockwise. At 0 it stands still"}}
	SetPhase   = Setting{Phrase{"처음 위치", "Starts at"}, Phrase{"시계가 0일 때 궤도의 어디에 있는지 정한다", "Where on its orbit it is when the clock starts"}}
	SetMass    = Setting{Phrase{"질량", "Mass"}, Phrase{"새 구간의 중심 천체가 100%다. 클수록 세게 당기고, 0보다 작으면 밀어낸다", "100% is the central body of a new leg. More pulls harder. Below 0, it repels"}}
	SetSize    = Setting{Phrase{"크기", "Size"}, Phrase{"천체의 반지름이다. 닿으면 비행이 끝난다", "The body's radius. Touching it ends a flight"}}
	SetHazard  = Setting{NoGo, Phrase{"이 반지름 안에 들면 비행이 끝난다. 크기보다 커야 효과가 있다", "A flight ends inside this radius. It counts once it is more than the size"}}
	MakeFree   = Setting{Phrase{"자유 궤도로 맞추기", "Make it a free orbit"}, Phrase{"중심의 중력만으로 돌 때의 속도로 맞춘다", "Sets the speed at which gravity alone would take it round"}}
	MakeTarget = Setting{Phrase{"이 천체를 목표로", "Make it the target"}, Phrase{"이 천체에 도착하면 구간이 끝난다", "The leg will end at this body"}}
	Remove     = Setting{Phrase{"이 천체 지우기", "Remove this body"}, Phrase{"이 천체를 돌던 것은 이 천체의 중심을 돌게 된다", "What went round it will go round what it went round"}}

	SetTarget = Setting{Phrase{"천체", "Body"}, Phrase{"도착해야 하는 천체다", "The body at which the leg ends"}}
	SetGoal   = Setting{Phrase{"조건", "Goal"}, Phrase{"고리에 잡히면 끝나는지, 띠 안에서 한 바퀴를 돌아야 끝나는지 정한다", "Whether it ends with a capture in a ring, or with a whole turn in a band"}}
	SetRing   = Setting{Phrase{"포획 반경", "Ring"}, Phrase{"이 고리 안에 들어야 잡힌다", "The probe is captured inside this ring"}}
	SetLimit  = Setting{Phrase{"속도 한계", "Speed limit"}, Phrase{"목표와의 상대 속도가 이보다 빠르면 잡히지 않는다", "Any faster than this, relative to the target, and it is not captured"}}
	SetRoutes = Setting{Phrase{"두 갈래 길", "Two routes"}, Phrase{"길이 둘이라고 비행 화면에 알린다. 정말 둘인지는 확인하지 않는다", "Tells the pilot that there are two routes. The solver does not check it"}}
	SetBand   = Setting{Phrase{"띠 반지름", "Band radius"}, Phrase{"목표에서 띠 한가운데까지의 거리다", "From the target to the middle of the band"}}
	SetWidth  = Setting{Phrase{"띠 여유", "Band margin"}, Phrase{"띠 한가운데에서 가장자리까지의 거리다", "From the middle of the band to either edge"}}
	SetTurn   = Setting{Phrase{"머무는 시간", "Time held"}, Phrase{"띠 안에 이만큼 머물러야 한다", "The probe must stay in the band for this long"}}

	SetSurvey   = Setting{Phrase{"관측 천체", "Survey of"}, Phrase{"가는 길에 지나야 하는 고리다. 3개까지 둘 수 있다", "A ring to pass on the way. A leg can have up to three"}}
	SetReach    = Setting{Phrase{"관측 반경", "Ring"}, Phrase{"이 안을 어떤 속도로든 지나면 된다", "Passing inside it at any speed will do"}}
	SetOptional = Setting{Phrase{"선택 관측", "Optional"}, Phrase{"선택 관측은 지나지 않아도 도착할 수 있다", "A flight can arrive without an optional ring"}}

	SetNotches = Setting{Phrase{"눈금 수", "Notches"}, Phrase{"1이면 값이 고정되고, 비행 화면에 이 조작이 나오지 않는다", "With one notch the value is fixed, and its dial is hidden"}}
	SetFirst   = Setting{Phrase{"최솟값", "Lowest"}, Phrase{"첫 눈금의 값이다. 점선은 첫 눈금과 끝 눈금의 경로다", "The first notch. The dashed paths are of the first notch and the last"}}
	SetStep    = Setting{Phrase{"간격", "One notch"}, Phrase{"한 칸에 바뀌는 양이다", "What one notch adds"}}
	SetOpening = Setting{Phrase{"처음 설정", "Opens at"}, Phrase{"구간을 열었을 때의 값이다. 그대로 도착해서는 안 된다", "Where the dial stands at first. That should not arrive"}}

	SetDt      = Setting{Phrase{"계산 간격", "Plot every"}, Phrase{"경로를 이 간격으로 한 걸음씩 계산한다. 길수록 오래 날지만 거칠어진다", "The path is plotted in steps this long. Longer ones fly farther, but less exactly"}}
	SetSteps   = Setting{Phrase{"제한 시간", "Time limit"}, Phrase{"이 시간 안에 도착해야 한다", "The probe must arrive within this time"}}
	SetPreview = Setting{Phrase{"예측선 길이", "Preview"}, Phrase{"점화하기 전에 보이는 길이다", "How much of the flight the pilot sees before ignition"}}
	SetBounds  = Setting{Phrase{"경계", "Bounds"}, Phrase{"원점에서 이보다 멀어지면 비행이 끝난다", "A flight ends this far from the origin"}}
	SetTrim    = Setting{Correction, Phrase{"궤도 수정 한 칸의 Δv다. 0이면 수정할 수 없다", "The Δv of one notch of a mid-course correction. 0 allows none"}}

	SetView  = Setting{Phrase{"반지름", "Radius"}, Phrase{"이 원은 언제나 지도에 다 들어온다", "The chart always shows this circle whole"}}
	SetViewX = Setting{Phrase{"가로 위치", "Across"}, Phrase{"지도의 한가운데를 좌우로 옮긴다", "Moves the middle of the chart sideways"}}
	SetViewY = Setting{Phrase{"세로 위치", "Up"}, Phrase{"지도의 한가운데를 위아래로 옮긴다", "Moves the middle of the chart up or down"}}
	SetKm    = Setting{Phrase{"거리 단위", "Unit length"}, Phrase{"길이 1이 나타내는 거리다. 화면의 숫자만 바뀐다", "What a length of 1 stands for. Only the figures on the screen change"}}
	SetMps   = Setting{Phrase{"속도 단위", "Unit speed"}, Phrase{"속도 1이 나타내는 빠르기다. 화면의 숫자만 바뀐다", "What a speed of 1 stands for. Only the figures on the screen change"}}

	AddLaws       = Setting{Phrase{"법칙 회로판 붙이기", "Add a board of laws"}, Phrase{"회로판의 문장이 이 하늘의 법칙이 된다. 낱말을 밀어야 풀리는 구간을 만든다", "Its sentences become the laws of this sky, so that words must be pushed to clear the leg"}}
	EditLaws      = Setting{Phrase{"회로판 편집", "Edit the board"}, Phrase{"회로판 편집기에서 고치고, 돌아오면 이 구간에 반영된다", "Opens it in the board editor. Your changes apply when you return"}}
	RemoveLaws    = Setting{Phrase{"회로판 떼기", "Remove the board"}, Phrase{"보통 구간으로 되돌린다", "Makes this an ordinary leg again"}}
	FlyItFirst    = Setting{Phrase{"직접 날려 보기", "Fly it yourself"}, Phrase{"받는 사람이 보게 될 그대로 날려 본다", "Flies it just as a friend will"}}
	WriteName     = Setting{Phrase{"이름 붙이기", "Give it a name"}, Phrase{"비행 화면의 제목과 파일 이름이 된다", "It is the title on the flight screen, and the name of the file"}}
	CopyForChat   = Setting{Phrase{"채팅에 보낼 텍스트 복사", "Copy it for a chat"}, Phrase{"받은 사람은 게임의 어느 화면에서든 Ctrl+V로 연다", "Ctrl+V opens it on any screen of a friend's game"}}
	WriteBriefing = Setting{Phrase{"설명 쓰기", "Write the briefing"}, Phrase{"비행 화면에서 이름 아래에 나오는 글이다. 200자까지 쓸 수 있다", "It stands under the name on the flight screen, and can have 200 characters"}}
)

// What the leg editor's lines read.
var (
	OriginName = Phrase{"원점", "Origin"}
	InSteps    = Phrase{"{0}걸음", "{0 step/ steps}"}
	FromTo     = Phrase{"{0} ~ {1}", "{0} to {1}"}
	NoBody     = Phrase{"없음", "None"}
	GoalIdeas  = Phrase{"더 까다롭게 하려면 ‘관측’에서 거쳐 갈 천체를 정하거나, ‘법칙’에서 낱말을 밀어야 풀리게 한다.", "For a twist, Surveys adds bodies to pass on the way, and Laws adds words to push."}
	LawsAre    = Phrase{"{0}×{1} 회로판이 붙어 있다. 지도는 법칙을 적용하기 전의 하늘을 보여 준다.", "The board is {0}×{1}. The chart shows the sky before any laws apply."}

	Goals   = [2]Phrase{{"포획", "Capture"}, {"궤도 유지", "Hold"}}
	NoOrYes = [2]Phrase{{"아니요", "No"}, {"예", "Yes"}}
)
