package text

// The title, the pause menu and the screens that choose a stage.
var (
	Subtitle      = Phrase{"은하 밖으로, 편도", "Out of the galaxy, one way"}
	Begin         = Phrase{"항해 시작", "Begin the voyage"}
	Continue      = Phrase{"이어 하기", "Continue"}
	Route         = Phrase{"항로도", "Voyage map"}
	Trials        = Phrase{"착륙 훈련", "Landing trials"}
	DeepSpace     = Phrase{"심우주", "Deep Space"}
	OtherLanguage = Phrase{"English", "한국어"}
	Quit          = Phrase{"종료", "Quit"}
	TitleHelp     = Phrase{"↑ ↓  선택      {0}  확인", "↑ ↓  choose      {0}  confirm"}

	Paused   = Phrase{"일시 정지", "Paused"}
	Menu     = Phrase{"메뉴", "Menu"}
	Resume   = Phrase{"계속", "Resume"}
	Retry    = Phrase{"다시 시도", "Retry"}
	ToTitle  = Phrase{"처음 화면으로", "Back to title"}
	QuitGame = Phrase{"게임 종료", "Quit the game"}
	Back     = Phrase{"뒤로", "Back"}
	Next     = Phrase{"다음", "Next"}
	Skip     = Phrase{"건너뛰기", "Skip"}

	Chapter     = Phrase{"{0}장", "Chapter {0}"}
	ChapterLine = Phrase{"{0}장 · {1}", "Chapter {0} · {1}"}
	LegLine     = Phrase{"{0} · 구간 {1}/{2}", "{0} · Leg {1} of {2}"}
	LandingOn   = Phrase{"{0} 착륙", "{0} landing"}
	RouteHelp   = Phrase{"구간의 메달이 송신 출력이 된다. 금 1 W, 은 0.7 W, 동 0.4 W. 착륙은 두 배이고, 착륙장 보너스가 붙는다.", "A leg pays 1 W for gold, 0.7 for silver and 0.4 for bronze. A landing pays double, plus the pad's bonus."}
	ToAnswer    = Phrase{"{0} W 더 모으면 은하 바깥에서 응답이 온다", "{0} W more brings a reply from ahead"}
	ToLogLine   = Phrase{"{0} W 더 모으면 최종 기록을 한 줄 더 보낸다", "{0} W more sends another line of the final log"}
	Transmitter = Phrase{"송신 출력", "Transmitter"}
	SiteNumber  = Phrase{"착륙지 {0}", "Site {0}"}
	TrialsHelp  = Phrase{"진입 방식은 네 가지다. 직접 조종해 목적지에 내리고 연료를 아끼면 금메달을 받는다.", "Four approaches to each world. For gold, fly to the destination by hand and save fuel."}

	RunResult = Phrase{"{0}광년 · 기항 {1}회", "{0} light years · {1 stop/ stops}"}

	ReplayLine = Phrase{"기록 재생 {0}/{1}", "Replay {0} of {1}"}
	DemoLine   = Phrase{"시범 비행", "Demonstration"}
	AnyKey     = Phrase{"아무 키나 누르면 돌아간다", "Press any key"}
)

// Notices about files.
var (
	ReplayNewer   = Phrase{"더 높은 버전에서 만든 기록이라 열 수 없다.", "That replay was made by a newer version of the game."}
	ReplayDamaged = Phrase{"기록이 손상되었거나 중간에 잘렸다.", "That replay is damaged or cut short."}
	ReplayEmpty   = Phrase{"기록에 담긴 시도가 없다.", "That replay holds no attempts."}
	FileTooBig    = Phrase{"32 MiB가 넘는 파일은 열 수 없다.", "Files over 32 MiB cannot be opened."}
	Unreadable    = Phrase{"파일을 읽을 수 없다.", "That file cannot be read."}
	ReplayDiffers = Phrase{"{0}번째 시도가 {1}틱부터 기록과 어긋난다.", "Attempt {0} differs from its record at tick {1}."}
)
