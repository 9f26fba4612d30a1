package campaign

import (
	"math"
	"slices"

	"outbound/core/content/logbook"
	"outbound/core/content/sites"
	"outbound/core/content/text"
	"outbound/core/player/progress"
)

// Tally is the voyage in figures.
type Tally struct {
	Ignitions, Misses, Descents int
	DeltaV, Watts               float64
	Softest                     float64
	SoftestOn                   sites.Body
	Medals                      [progress.Gold + 1]int // of legs and landings
	Memories                    []Memory
	Whole                       Standing
	Chapters                    [len(text.WreckRecord)]Standing
	firstRelease                bool
}

// Memory is the log line of a side route that was flown.
type Memory struct {
	Line            text.Phrase
	earlierLandings int
}

// Tally adds up every attempt, and the best clear of each stage.
func (r Route) Tally(p *progress.Progress) Tally {
	t := Tally{Softest: math.Inf(1), firstRelease: p.Inherits(r[len(r)-1].ID)}
	for _, stage := range r.All {
		record := p.Of(stage.ID)
		if !stage.Aboard() { // a simulation burns no fuel
			t.DeltaV += record.Best.DeltaV
		}
		t.Watts += stage.Watts(record)
		t.Whole.add(stage, record)
		t.Chapters[stage.Chapter.Number-1].add(stage, record)
		switch {
		case stage.Leg != nil:
			t.addLeg(stage, record)
		case stage.Landing != nil:
			t.addLanding(stage, record)
		}
	}
	t.Watts = math.Round(t.Watts*10) / 10 // as shown, so that a line never needs what the player seems to have
	return t
}

func (t *Tally) addLeg(stage *Stage, record progress.Record) {
	t.Ignitions += record.Attempts
	t.Misses += record.Failures
	t.Medals[record.Best.Medal]++
	if !stage.Optional {
		return
	}
	if entry, ok := logbook.Of(stage.ID); ok && record.Cleared() {
		t.Memories = append(t.Memories, Memory{entry.Line, stage.Chapter.Number - 1})
	}
}

func (t *Tally) addLanding(stage *Stage, record progress.Record) {
	t.Descents += record.Attempts
	t.Medals[record.Best.Medal]++
	if record.Cleared() && record.Best.Touchdown < t.Softest {
		t.Softest = record.Best.Touchdown
		t.SoftestOn = stage.Landing.Body
	}
}

// LogLine is one line of the final transmission.
type LogLine struct {
	Words    string
	Received bool
}

// FigureLines is how many lines open the log with figures. They always get home.
const FigureLines = 4

// beyondWatts is the power that each of text.LogBeyond needs. The most is nearly what the path pays when it is
// all flown at par. The farewell needs least, so that a weak log still ends.
var beyondWatts = [len(text.LogBeyond)]float64{14, 22, 26, 28, 10, 30, 18, 8}

// firstReleaseWatts is the same for a voyage that came to the last landing in the first release, whose path paid less.
var firstReleaseWatts = [len(text.LogBeyond)]float64{8, 10, 12, 14, 16, 18, 20, 22}

// memoryWatts is what a side route's line needs. It is within FullWatts, so that flying one never moves the goal away.
const memoryWatts = 20

func (t Tally) needs() []float64 {
	if t.firstRelease {
		return firstReleaseWatts[:]
	}
	return beyondWatts[:]
}

// FullWatts returns the power that gets the whole log home.
func (t Tally) FullWatts() (full float64) {
	for _, watts := range t.needs() {
		full = max(full, watts)
	}
	return full
}

// Received returns how many lines of the log get home, and how many it has.
func (t Tally) Received() (received, lines int) {
	received = FigureLines
	for _, watts := range t.needs() {
		if t.Watts >= watts {
			received++
		}
	}
	if t.Watts >= memoryWatts {
		received += len(t.Memories)
	}
	return received, FigureLines + len(text.LogBeyond) + len(t.Memories)
}

// Log returns the final transmission. It recalls the four landings, which every voyage makes,
// and of the side routes only those that were flown.
func (t Tally) Log(p *text.Printer) []LogLine {
	flights := text.LogFlights
	if t.Misses == 0 {
		flights = text.LogFlawless
	}
	lines := []LogLine{
		{p.Say(flights, p.Count(t.Ignitions), p.Count(t.Misses)), true},
		{p.Say(text.LogDeltaV, p.Speed(t.DeltaV)), true},
		{p.Say(text.LogLandings, p.Count(t.Descents), p.Name(Kind(t.SoftestOn)), p.Fixed(t.Softest, 1)), true},
		{p.Say(text.LogPower, p.Fixed(t.Watts, 1)), true},
	}
	for n, phrase := range text.LogBeyond {
		lines = append(lines, t.send(p, phrase, t.needs()[n]))
	}
	for n, memory := range t.Memories { // each goes before its chapter's landing
		lines = slices.Insert(lines, FigureLines+memory.earlierLandings+n, t.send(p, memory.Line, memoryWatts))
	}
	return lines
}

func (t Tally) send(p *text.Printer, phrase text.Phrase, watts float64) LogLine {
	if t.Watts < watts {
		return LogLine{p.Say(text.LogLost, p.Fixed(watts, 0)), false}
	}
	return LogLine{p.Say(phrase), true}
}
