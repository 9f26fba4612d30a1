package campaign

import "outbound/core/content/text"

// decodingGolds is how many golds of a chapter decode its line of the wreck's record.
const decodingGolds = 4

// answerWatts is the power that each of text.WreckAnswer needs. The last takes nearly every optional stage.
var answerWatts = [len(text.WreckAnswer)]float64{34, 39, 44}

// GoalWatts returns the next power worth having: the whole log's, and then each line's of the answer.
func (t Tally) GoalWatts() float64 {
	goal := t.FullWatts()
	for _, watts := range answerWatts {
		if t.Watts >= goal {
			goal = watts
		}
	}
	return goal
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
	allGold := false
	for n, chapter := range t.Chapters {
		add(chapter.Golds >= decodingGolds, text.WreckRecord[n], p.Say(text.NeedsGolds, p.Count(n+1), p.Count(chapter.Golds), p.Count(decodingGolds)))
		allGold = allGold || chapter.Golds == chapter.Flights
	}
	add(allGold, text.WreckLastLine, p.Say(text.NeedsAllGold))
	for n, watts := range answerWatts {
		add(t.Watts >= watts, text.WreckAnswer[n], p.Say(text.NeedsWatts, p.Fixed(t.Watts, 1), p.Fixed(watts, 0)))
	}
	return lines
}
