package text

// What was found in the data folder.
var (
	SaveRestored     = Phrase{"저장 파일이 손상되어 직전 저장을 불러왔다. 손상된 파일은 따로 두었다.", "The save was damaged, so the one before it was loaded. The damaged file was kept aside."}
	SaveMissing      = Phrase{"저장 파일이 없어 직전 저장을 불러왔다.", "The save is missing, so the one before it was loaded."}
	SaveSetAside     = Phrase{"저장 파일이 손상되어 따로 두고 새로 저장했다.", "The save was damaged. It was kept aside, and a new one was written."}
	SaveLost         = Phrase{"저장 파일이 손상되어 처음부터 시작한다. 손상된 파일은 따로 두었다.", "The save was damaged, so the voyage starts afresh. The damaged file was kept aside."}
	PreviousSetAside = Phrase{"직전 저장 파일을 열 수 없어 따로 두었다. 진행은 그대로다.", "The previous save could not be opened, and was kept aside. Your progress is whole."}
	OnlyNewerLeft    = Phrase{"남은 저장 파일이 더 높은 버전의 것이라 따로 두었다. 처음부터 시작한다.", "The only save left is from a newer version, and was kept aside. The voyage starts afresh."}
	SaveFound        = Phrase{"저장 파일을 읽었다. 그사이의 진행과 합쳤다.", "The save has now been read, and merged with your play since the start."}
	DraftUnread      = Phrase{"편집하던 회로판은 더 높은 버전에서만 열린다. 저장 파일에 그대로 남겨 둔다.", "The editor's board needs a newer version of the game. It stays in the save."}
	DraftShelved     = Phrase{"다른 창이나 버전에서 편집하던 것을 따로 저장했다: {0}", "A draft from another window or version was saved as: {0}"}
)

// Why something is not saved.
var (
	SaveNewer      = Phrase{"더 높은 버전의 저장 파일이 있다. 그대로 두며, 이번 진행은 저장하지 않는다.", "The save is from a newer version. It is left as it is, and this play is not saved."}
	SaveFailed     = Phrase{"저장하지 못해 계속 시도한다. 디스크 공간과 쓰기 권한, 파일을 열어 둔 프로그램을 확인할 것.", "Cannot save; still trying. The disk may be full or read-only, or the file in use."}
	SaveUnreadable = Phrase{"저장 파일을 읽지 못해 계속 시도한다. 읽기 권한과 파일을 열어 둔 프로그램을 확인할 것.", "Cannot read the save; still trying. It may be in use, or lack read permission."}
	SaveLocked     = Phrase{"다른 프로그램이 outbound.lock을 잠그고 있다. 풀리는 대로 저장한다.", "Another program holds outbound.lock. The game will save as soon as it lets go."}
	SaveSlow       = Phrase{"디스크가 느려 아직 저장하는 중이다.", "The disk is slow, and the game is still saving."}
	NotSaved       = Phrase{"저장 안 됨", "Not saved"}
	SavedAtLast    = Phrase{"밀린 내용을 모두 저장했다.", "Everything is saved now."}
)

// Quitting with something unsaved.
var (
	Saving        = Phrase{"저장하는 중", "Saving"}
	UnsavedWork   = Phrase{"저장하지 못한 진행 상황이 있다", "Some of your progress is not saved"}
	QuitsOnceSafe = Phrase{"저장되는 대로 종료한다. 지금 종료하면 그 내용은 사라진다.", "The game will close once your progress is saved. Quit now, and it is lost."}
	DoNotQuit     = Phrase{"게임으로 돌아가기", "Back to the game"}
	QuitUnsaved   = Phrase{"저장하지 않고 종료", "Quit without saving"}
)
