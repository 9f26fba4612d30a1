package text

// What a player who uses the mouse is told, in place of each sentence that names keys.
// Arguments keep their numbers.
var (
	TitleHelpByMouse = Phrase{"항목을 클릭해 고른다", "Click to choose"}
	AnyKeyByMouse    = Phrase{"아무 곳이나 클릭하면 돌아간다", "Click anywhere"}
	SeedByMouse      = Phrase{"시드 · 숫자를 클릭해 바꾼다", "Seed · click a digit to change it"}

	FirstHelpByMouse   = Phrase{"방향 화살표를 클릭해 예측선을 목표의 고리에 겨누고, 점화 버튼을 누른다", "Point the line at the target's ring with the Direction arrows, then click Ignite"}
	LayoverHelpByMouse = Phrase{"곁길과 선택 퍼즐은 클릭해서 고른다. 지금 이륙해도 언제든 돌아올 수 있다.", "Click a side route or an extra puzzle to play it. They stay open if you lift off now."}
	PowerHelpByMouse   = Phrase{"화살표를 클릭해 분사량을 바꾼다. 예측선은 앞부분만 보이니, 날려 보고 고친다", "Click the arrows to change the burn. The line shows only the start, so fly, then adjust"}
	TimeHelpByMouse    = Phrase{"점화 시각 화살표를 클릭해 출발을 늦춘다. 기다리는 동안 목표도 움직인다", "Click the Ignition time arrows to wait. The target moves while you do"}
	ReachHelpByMouse   = Phrase{"도달 지도에서 초록 칸을 클릭하면 도착하는 설정이 된다", "Click a green cell of the reach map for a setting that arrives"}
	CoarseHelpByMouse  = Phrase{"겹화살표는 다섯 칸씩 움직인다. 조절기 위에서 휠을 굴려도 된다", "A double arrow moves five notches. The wheel turns the dial under the pointer"}
	StuckHelpByMouse   = Phrase{"막혔다면 답이 보이는 도달 지도를 클릭한다. 대신 이 구간은 은메달까지만 받는다", "Stuck? Reach map shows what arrives, but holds this leg to silver"}

	NoYouByMouse        = Phrase{"조종할 것이 남지 않았다. 되돌리기를 클릭한다", "Nothing is YOU any more. Click Undo"}
	HintIsByMouse       = Phrase{"다음 수: 불이 켜진 버튼 · {1}수 남음", "Next: click the lit button · {1} to go"}
	HintHopelessByMouse = Phrase{"여기서는 풀 수 없다. 되돌리기를 클릭한다", "It cannot be won from here. Click Undo"}
	EditorHelpByMouse   = Phrase{"왼쪽 버튼으로 놓고 오른쪽 버튼으로 지운다. 겹치기를 켜면 겹쳐 놓는다", "Left-click to place, right-click to erase. Turn on Stack to pile things up"}
)

// KeysSwapped takes an action that has lost its key to another, and the key that it has now.
var KeysSwapped = Phrase{"이미 쓰던 키여서 서로 바꿨다. 이제 ‘{0}’ 키는 {1}", "That key was in use, so the two were swapped. ‘{0}’ is now on {1}"}
