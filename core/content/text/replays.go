package text

// What is said of a take that is being watched.
var (
	OtherStage = Phrase{"다른 버전의 구간에서 만든 기록", "Recorded on another version of this stage"}
	GivenUp    = Phrase{"도중에 포기했다", "Given up"}
)
