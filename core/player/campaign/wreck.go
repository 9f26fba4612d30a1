package campaign

import "outbound/core/content/text"

// decodingGolds is how many golds of a chapter decode its line of the wreck's record.
const decodingGolds = 4

// answerWatts is the power that each of text.WreckAnswer needs. The last takes nearly every optional stage.
var answerWatts = [len(text.WreckAnswer)]float64{34, 39, 44}

// ToGoal returns how much more power brings the next line, of the log or of the answer. It is 0 once all are earned.
func (t Tally) ToGoal() (least float64) {
	consider := func(goals ...float64) {
		for _, watts := range goals {
			if short := watts - t.Watts; short > 0 && (least == 0 || short < least) {
				least = short
			}
		}
	}
	consider(t.needs()...)
	consider(answerWatts[:]...)
	if len(t.Memories) > 0 {
		consider(memoryWatts)
	}
	return least
}

// EarnedLineBy reports whether the last so many watts brought a line.
func (t Tally) EarnedLineBy(gained float64) bool {
	const rounding = 1e-6 // sums of tenths are not exact
	t.Watts -= gained - rounding
	short := t.ToGoal()
	return 0 < short && short <= gained
}

// GoldsToLine returns how many more golds in a chapter decode its line of the wreck's record.
func (t Tally) GoldsToLine(chapter int) int { return max(decodingGolds-t.Chapters[chapter-1].Golds, 0) }

func (t Tally) hasGoldChapter() bool {
	for _, chapter := range t.Chapters {
		if chapter.Golds == chapter.Flights {
			return true
		}
	}
	return false
}

// WreckLog returns the wreck's record, which golds decode after its first line, and then the answer that power brings from ahead.
func (t Tally) WreckLog(p *text.Printer) (lines []LogLine) {
	add := func(earned bool, line text.Phrase, need string) {
		if earned {
			need = p.Say(line)
		}
		lines = append(lines, LogLine{need, earned})
	}
	add(true, text.WreckFirstLine, "")
	for n, chapter := range t.Chapters {
		add(chapter.Golds >= decodingGolds, text.WreckRecord[n], p.Say(text.NeedsGolds, p.Count(n+1), p.Count(chapter.Golds), p.Count(decodingGolds)))
	}
	add(t.hasGoldChapter(), text.WreckLastLine, p.Say(text.NeedsAllGold))
	for n, watts := range answerWatts {
		add(t.Watts >= watts, text.WreckAnswer[n], p.Say(text.NeedsWatts, p.Fixed(t.Watts, 1), p.Fixed(watts, 0)))
	}
	return lines
}
