package text

// Playing a board.
var (
	RepairMenu    = Phrase{"퍼즐 · 편집기", "Puzzles and editors"}
	RepairLine    = Phrase{"{0}차 수리 · {1}/{2}", "Repair {0} · {1} of {2}"}
	ExtraLine     = Phrase{"{0}차 수리 · 선택 {1}/{2}", "Repair {0} · Extra {1} of {2}"}
	RepairStory   = Phrase{"{0} 이륙하기 전에 드론으로 낱말을 밀어 바로잡아야 한다", "{0} Before lift-off, push its words back with the drone"}
	ExtrasOpen    = Phrase{"항로도에 선택 수리가 열려 있다. 고칠 때마다 송신 출력이 오른다", "Extra repairs are open on the voyage map. Each adds transmitter power"}
	RepairSet     = Phrase{"{0}차 수리", "Repair {0}"}
	RepairHelp    = Phrase{"착륙할 때마다 회로판 여덟 개가 열린다. 1쪽은 회로판, 2쪽은 시뮬레이터다.", "Each landing opens eight boards. Page 1 has boards, and page 2 simulations."}
	OnPath        = Phrase{"항로", "Path"}
	ModuleBoard   = Phrase{"모듈", "Modules"}
	Optional      = Phrase{"선택", "Extra"}
	FittedLine    = Phrase{"{0} · 장착: {1}", "{0} · Fitted: {1}"}
	Fitted        = Phrase{"다음 장에서 쓸 모듈", "Fitted for the next chapter"}
	Rules         = Phrase{"현재 규칙", "Rules in force"}
	Glossary      = Phrase{"낱말 풀이", "What the words do"}
	Overruled     = Phrase{"다른 규칙 때문에 효력이 없다", "Another rule cancels this one"}
	MoreRules     = Phrase{"그 밖의 규칙 {0}개", "and {0} more"}
	Wait          = Phrase{"대기", "Wait"}
	Undo          = Phrase{"되돌리기", "Undo"}
	Restart       = Phrase{"처음부터", "Restart"}
	Hint          = Phrase{"힌트", "Hint"}
	Overview      = Phrase{"전체 보기", "Overview"}
	Turns         = Phrase{"이동 횟수", "Moves"}
	FewestTurns   = Phrase{"최단 {0}수", "Fewest: {0}"}
	TurnCount     = Phrase{"{0}수", "{0 move/ moves}"}
	Repaired      = Phrase{"수리 완료", "Repaired"}
	BoardHelp     = Phrase{"낱말을 밀어 문장을 만들면 그것이 규칙이 된다. 문장은 왼쪽에서 오른쪽으로, 위에서 아래로 읽는다", "Push words into a sentence and it becomes a rule. Sentences read left to right, or top to bottom"}
	Coasting      = Phrase{"조종할 것은 없지만 회로판은 아직 돌아간다. 기다리거나 되돌린다", "Nothing is YOU, but the board is still running. Wait, or undo"}
	NoYou         = Phrase{"조종할 것이 남지 않았다. {0} 키로 되돌린다", "Nothing is YOU any more. Undo with {0}"}
	Thinking      = Phrase{"풀이를 찾는 중", "Looking for a solution"}
	StillThinking = Phrase{"풀 수 있는지 아직 모른다. 계속 찾는 중", "It is not known yet whether this can be won. Still looking"}
	Clue          = Phrase{"실마리: {0}", "Clue: {0}"}
	ClueGiven     = Phrase{"제목 아래에 실마리가 나왔다", "There is a clue under the title"}
	Winnable      = Phrase{"여기서도 풀 수 있다", "It can be won from here"}
	HintMarks     = Phrase{"{0}. 힌트를 또 누르면 다음 수가 나오고, ‘힌트 사용’으로 남는다", "{0}. Another hint shows the next move, and marks the win ‘With hints’"}
	HintCaps      = Phrase{"{0}. 또 누르면 다음 수가 나오지만, 금메달은 못 받고 출력도 절반만 받는다", "{0}. Another hint shows a move, but rules out gold and halves the power"}
	HintHalves    = Phrase{"{0}. 힌트를 또 누르면 다음 수가 나오고, 송신 출력은 절반이 된다", "{0}. Another hint shows the next move, and halves the power"}
	UsedHints     = Phrase{"힌트 사용", "With hints"}
	SolveAlone    = Phrase{"힌트가 알려 준 수로 풀었다. 처음부터 혼자 풀면 온전한 기록으로 바뀐다", "Hints showed the moves. Solve it alone from the start for full credit"}
	HintIs        = Phrase{"다음 수: {0} · {1}수 남음", "Next: {0} · {1} to go"}
	HintHopeless  = Phrase{"여기서는 풀 수 없다. {0} 키로 되돌린다", "It cannot be won from here. Undo with {0}"}
	HintUnknown   = Phrase{"경우의 수가 너무 많아 풀이를 찾지 못했다", "Too many possibilities to tell"}
	OpenedBoard   = Phrase{"불러온 회로판", "Shared board"}
	Untitled      = Phrase{"이름 없음", "Untitled"}
)

// A board that fits modules.
var (
	SwitchedOn           = Phrase{"이번에 켠 것", "Switched on"}
	ModulesOf            = Phrase{"모듈 {1}개 중 {0}개", "{0} of {1} modules"}
	MoreModules          = Phrase{"{0}. 모듈 셋을 모두 켜는 풀이도 있다", "{0}. All three modules can be switched on"}
	ReallySkip           = Phrase{"정말 건너뛸까?", "Really skip?"}
	SettleForScope       = Phrase{"망원경만 받을까?", "Only SCOPE?"}
	HintAll              = Phrase{"모듈 3개 힌트", "Hint for all 3"}
	TowardsAll           = Phrase{"모듈 3개를 켜는 길 · {0}", "For all three modules · {0}"}
	NotAllModules        = Phrase{"여기서는 모듈 3개를 다 켜고 끝낼 수 없다. {0} 키로 되돌린다", "There is no win with all three modules from here. Undo with {0}"}
	NotAllModulesByMouse = Phrase{"여기서는 모듈 3개를 다 켜고 끝낼 수 없다. 되돌리기를 클릭한다", "There is no win with all three modules from here. Click Undo"}
)

// The editor.
var (
	Editor         = Phrase{"회로판 편집기", "Board editor"}
	EditorPitch    = Phrase{"회로판을 만들고, 풀어 보고, 텍스트로 공유한다.", "Make boards, test them, and share as text."}
	Unsaved        = Phrase{"{0} · 저장하지 않은 변경 있음", "{0} · unsaved changes"}
	SavedIn        = Phrase{"{0} · 저장됨", "{0} · saved"}
	EditorHelp     = Phrase{"방향키 칸 고르기 · {0} 놓기 · {1} 지우기 · {2}+방향키 크기 바꾸기", "Arrows choose a cell · {0} places · {1} erases · {2} and arrows resize"}
	PaletteHelp    = Phrase{"방향키로 고르고 {0} 키로 정한다", "Choose with the arrows, and press {0}"}
	BuildBoard     = Phrase{"낱말을 밀지 않고도 풀린다. 물체와 낱말을 더 놓아 길을 막아 본다", "It can be won without pushing a word. Put something in the way"}
	WallsNeedARule = Phrase{"벽은 아직 막지 못한다. 낱말 ‘벽’ ‘은’ ‘막음’을 한 줄로 놓는다", "Walls stop nothing yet. Put the words WALL IS STOP in a row"}
	MendBoard      = Phrase{"다음: ‘나’인 것이 ‘승리’인 것에 닿을 수 있게 고친다", "Next: change it so that what is YOU can reach what is WIN"}
	LawsGoBack     = Phrase{"구간의 법칙을 고치는 중이다. ‘{0}’를 누르면 구간에 반영된다", "These are the leg's laws. {0} takes them to the leg"}
	Width          = Phrase{"너비", "Width"}
	BoardHeight    = Phrase{"높이", "Height"}
	NewBoard       = Phrase{"새 회로판", "New"}
	Load           = Phrase{"불러오기", "Load"}
	Save           = Phrase{"저장", "Save"}
	Redo           = Phrase{"다시 실행", "Redo"}
	Palette        = Phrase{"팔레트", "Palette"}
	PaletteByPad   = Phrase{"도구", "Tools"} // on a gamepad, the way to the commands as well
	TestPlay       = Phrase{"시험", "Test"}
	Rename         = Phrase{"이름", "Name"}
	Facing         = Phrase{"방향 {0}", "Facing {0}"}
	Stack          = Phrase{"겹치기", "Stack"}
	Eraser         = Phrase{"지우개", "Eraser"}
	Solvable       = Phrase{"{0}수 만에 풀 수 있다", "Solvable in {0 move/ moves}"}
	SolvableBest   = Phrase{"{0}수 만에 풀 수 있다. 더 짧은 풀이는 없다", "Solvable in {0 move/ moves}, and no fewer"}
	Unsolvable     = Phrase{"풀 수 없다. 모든 경우를 확인했다", "Impossible. Every position was tried"}
	MyBoards       = Phrase{"내 회로판", "My boards"}
	Saved          = Phrase{"저장했다: {0}", "Saved: {0}"}
)

// Latin is here so that the font is baked with all of these characters, which players' names may use.
const Latin = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
