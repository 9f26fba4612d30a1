package progress

import "outbound/core/content/deepspace"

// Career is what lasts from one expedition to the next, beside the first edition's table.
type Career struct {
	Tables     [LeagueCount - 1]table     // of each league after the FirstEdition
	PartMedals [deepspace.PartCount]Medal // the best that a first try has won while carrying each part
}

// Rank is how far a career has come. It changes what the map shows, and never what a seed offers or costs.
type Rank int

// The ranks.
const (
	Cadet     Rank = iota
	Pilot          // sees the parts that lie ahead
	Navigator      // and the kinds of leg
	Captain        // and one stop further
	Pathfinder
	Wanderer
	Unreturned
	RankCount
)

// rankMarks is how many diamonds on the parts each rank takes. The last is gold on sixteen.
var rankMarks = [RankCount]int{0, 2, 8, 16, 26, 37, 48}

// Rank returns the rank reached, and the diamonds that the next one lacks: 0 if there is none.
func (c *Career) Rank() (rank Rank, lacking int) {
	marks := 0
	for _, medal := range c.PartMedals {
		marks += int(medal)
	}
	for ; rank < Unreturned; rank++ {
		if marks < rankMarks[rank+1] {
			return rank, rankMarks[rank+1] - marks
		}
	}
	return rank, 0
}

// Decorate gives a medal to each of some parts that has none as good.
func (c *Career) Decorate(parts deepspace.Parts, medal Medal) {
	for _, part := range parts.List() {
		c.PartMedals[part] = max(c.PartMedals[part], medal)
	}
}
