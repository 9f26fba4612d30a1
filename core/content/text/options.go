package text

// The options and the credits.
var (
	Options       = Phrase{"설정", "Options"}
	OptionsHelp   = Phrase{"바꾼 설정은 곧바로 저장된다. 키 배치는 비행, 착륙, 수리에 적용된다.", "Changes are saved at once. The keys apply in flight, landing and repair."}
	General       = Phrase{"일반", "General"}
	Keyboard      = Phrase{"키 배치", "Keys"}
	LanguageName  = Phrase{"언어 · Language · F2", "Language · 언어 · F2"}
	ThisLanguage  = Phrase{"한국어", "English"}
	MusicVolume   = Phrase{"음악", "Music"}
	EffectsVolume = Phrase{"효과음", "Effects"}
	Fullscreen    = Phrase{"전체 화면 · F11", "Full screen · F11"}
	ReducedMotion = Phrase{"움직임 줄이기", "Reduced motion"}
	On            = Phrase{"켬", "On"}
	Off           = Phrase{"끔", "Off"}
	PressAKey     = Phrase{"키 입력 대기", "Press a key"}
	Credits       = Phrase{"크레딧", "Credits"}
	CreditsHelp   = Phrase{"그림과 소리는 모두 실행 중에 계산해서 만든다. 아래는 빌려 온 것들이다.", "Every picture and sound is computed as the game runs. These are the borrowed parts."}
	Page          = Phrase{"쪽", "Page"}
	DefaultKeys   = Phrase{"기본값으로", "Defaults"}
)

// Actions follows input.Actions.
var Actions = [...]Phrase{
	{"왼쪽", "Left"}, {"오른쪽", "Right"}, {"위 · 추진", "Up · thrust"}, {"아래", "Down"},
	{"확인 · 점화 · 대기", "Confirm · ignite · wait"}, {"점화 앞당기기", "Ignite earlier"}, {"점화 늦추기", "Ignite later"}, {"다섯 칸씩", "Coarse steps"},
	{"배속 · 전체 보기", "Speed · overview"}, Retry, Assist, Correction, {"도달 지도 · 건너뛰기", "Reach map · skip"}, {"확대 · 되돌리기", "Zoom · undo"}, {"힌트", "Hint"},
}
