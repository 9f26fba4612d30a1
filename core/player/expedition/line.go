package expedition

import (
	"strconv"
	"strings"

	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/progress"
)

// lineMark stands before the seed in a result line, in every language.
const lineMark = "OUTBOUND #"

// Line returns a run's result as one line for a chat.
func Line(p *text.Printer, score progress.RunScore) string {
	result := p.Say(text.RunResult, p.Count(score.Distance), p.Count(score.Stops))
	if score.League != progress.FirstEdition { // whose lines are as they always were
		result = p.Join(result, " · ", p.Say(text.LeagueMarks[score.League]))
	}
	return p.Join(lineMark, p.Padded(score.Seed, deepspace.SeedDigits), " · ", result)
}

// These emoji are given by number, because they go only to the clipboard and must stay out of the font.
var (
	sortEmoji  = [deepspace.SortCount]rune{deepspace.Jump: 0x1F680, deepspace.World: 0x1F30D, deepspace.Wreck: 0x1F527, deepspace.Anomaly: 0x1F300}
	medalEmoji = [...]rune{progress.NoMedal: 0x1F3C1, progress.Bronze: 0x1F949, progress.Silver: 0x1F948, progress.Gold: 0x1F947}
)

// Shared returns the result line, followed by the route and its medal in emoji.
func (r *Run) Shared(p *text.Printer) string {
	var trail []rune
	for _, visit := range r.route {
		trail = append(trail, sortEmoji[visit.Sort])
	}
	score := r.Score()
	return p.Join(Line(p, score), " ", string(append(trail, medalEmoji[score.Medal])))
}

// SeedIn returns the seed of the first result line in some text.
func SeedIn(chat string) (seed int, found bool) {
	for {
		_, chat, found = strings.Cut(chat, lineMark)
		if !found {
			return 0, false
		}
		digits := chat[:len(chat)-len(strings.TrimLeft(chat, "0123456789"))]
		if len(digits) == deepspace.SeedDigits {
			seed, _ = strconv.Atoi(digits)
			return seed, true
		}
	}
}
