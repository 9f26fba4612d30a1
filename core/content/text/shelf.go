package text

// The list of saved files.
var (
	ShelfHelp    = Phrase{"받은 텍스트는 Ctrl+V로, 파일은 창에 끌어다 놓아 연다.", "To open one from a friend, press Ctrl+V or drop its file on the window."}
	ShelfEmpty   = Phrase{"저장한 것이 없다.", "Nothing is saved yet."}
	ChooseInFile = Phrase{"이 파일에는 여러 개가 들어 있다. 하나를 고른다.", "This file holds several. Choose one."}
	KeptFirst    = Phrase{"작업하던 것은 먼저 저장했다: {0}", "What you were working on was saved first: {0}"}
	RenameFile   = Phrase{"이름 변경", "Rename"}
	DiscardFile  = Phrase{"삭제", "Delete"}
	Bin          = Phrase{"휴지통", "Bin"}
	BinHelp      = Phrase{"고른 것을 되살린다. 휴지통은 저절로 비워지지 않는다.", "Choose one to bring it back. The bin never empties itself."}
	BinEmpty     = Phrase{"휴지통이 비어 있다.", "The bin is empty."}
	Discarded    = Phrase{"휴지통으로 옮겼다: {0}", "Moved to the bin: {0}"}
	Restored     = Phrase{"되살렸다: {0}", "Brought back: {0}"}
	Renamed      = Phrase{"이름을 바꿨다: {0}", "Renamed: {0}"}
	FileNotSaved = Phrase{"파일을 쓰지 못했다. 디스크 공간과 쓰기 권한을 확인할 것.", "Could not write the file. Check the disk's free space and permissions."}
	FileNotMoved = Phrase{"파일을 옮기지 못했다. 쓰기 권한과 파일을 열어 둔 프로그램을 확인할 것.", "Could not move the file. It may be in use, or lack write permission."}
)

// Typing a name.
var (
	NamingHelp     = Phrase{"영문 입력 중 · 한/영 키나 Tab으로 바꾸고, Enter로 끝낸다", "Type, then press Enter. Tab switches to Hangul"}
	NamingInHangul = Phrase{"한글 입력 중 · 한/영 키나 Tab으로 바꾸고, Enter로 끝낸다", "Typing in Hangul. Tab switches back, and Enter ends"}
)

// Named returns a name that the player gave, or Untitled if there is none.
func Named(name string) Phrase {
	if name == "" {
		return Untitled
	}
	return Same(name)
}
