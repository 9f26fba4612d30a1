package text

import "outbound/core/base/input"

// Copying and pasting.
var (
	Copy         = Phrase{"복사", "Copy"}
	Paste        = Phrase{"붙여넣기", "Paste"}
	CopyStage    = Phrase{"텍스트로 복사", "Copy as text"}
	MakeAndShare = Phrase{"만들기 · 공유", "Make and share"}
	Editors      = Phrase{"편집기", "Editors"}
	FromOthers   = Phrase{"받은 것 열기", "From a friend"}
	PastePitch   = Phrase{"복사한 텍스트를 연다. Ctrl+V를 눌러도 된다.", "Opens copied text. So does Ctrl+V, anywhere."}

	Copied        = Phrase{"{0} 복사 완료. 게임에서 Ctrl+V를 누르면 열린다.", "{0} copied. Ctrl+V in the game opens it."}
	Pasted        = Phrase{"클립보드에서 열었다: {0}", "Opened from the clipboard: {0}"}
	NothingToCopy = Phrase{"이 화면에는 복사할 것이 없다.", "There is nothing to copy on this screen."}
	NothingPasted = Phrase{"클립보드의 텍스트에는 열 것이 없다. OUTBOUND로 시작하는 줄부터 복사할 것.", "The clipboard's text holds nothing to open. Copy from the line that starts with OUTBOUND."}
)

// ClipboardFaults says why a copy or a paste failed.
var ClipboardFaults = map[input.Outcome]Phrase{
	input.ClipboardEmpty:    {"클립보드가 비어 있다.", "The clipboard is empty."},
	input.ClipboardNotText:  {"클립보드에 든 것이 텍스트가 아니다. 파일은 창에 끌어다 놓을 것.", "What is on the clipboard is not text. To open a file, drop it on the window."},
	input.ClipboardTooLarge: {"클립보드의 텍스트는 512 KiB까지 열 수 있다.", "The clipboard's text can be at most 512 KiB."},
	input.ClipboardBusy:     {"다른 프로그램이 클립보드를 쓰고 있다. 다시 시도할 것.", "Another program is holding the clipboard. Try again."},
}

// With returns the phrase with another as its one argument.
func (p Phrase) With(arg Phrase) Phrase { return Phrase{Korean.Say(p, arg.Ko), English.Say(p, arg.En)} }
