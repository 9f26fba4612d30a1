package text

// What is said of a take that is being watched.
var (
	OtherStage = Phrase{"이 버전과 구성이 다른 기록", "Not played on this release's stage"}
	GivenUp    = Phrase{"도중에 포기했다", "Given up"}
)
