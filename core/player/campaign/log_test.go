package campaign

import (
	"slices"
	"testing"
	"unicode/utf8"

	"outbound/core/content/chapters"
	"outbound/core/content/logbook"
	"outbound/core/content/text"
	"outbound/core/player/progress"
)

func TestEveryArrivalHasItsLineAndEveryLandingItsVista(t *testing.T) {
	for _, stage := range New().All {
		if entry, ok := logbook.Of(stage.ID); !stage.Aboard() && (!ok || entry.Distance <= 0 || entry.Line.Ko == "") {
			t.Errorf("%s lacks a whole entry in core/content/logbook/entries.go", stage.ID)
		}
		if stage.Landing != nil && logbook.Vistas[stage.Landing.Body].Relief == 0 {
			t.Errorf("%s lacks a vista in core/content/logbook/vistas.go", stage.ID)
		}
	}
}

func TestEarthAnswersLaterAndLessInEachChapter(t *testing.T) {
	count := len(chapters.All())
	said, shortest, longest := make([]int, count), make([]float64, count), make([]float64, count)
	var last logbook.Entry
	for _, stage := range New() {
		entry, ok := logbook.Of(stage.ID)
		if !ok {
			continue
		}
		n := stage.Chapter.Number - 1
		said[n] += utf8.RuneCountInString(entry.Reply.Ko)
		if shortest[n] == 0 || entry.Delay() < shortest[n] {
			shortest[n] = entry.Delay()
		}
		longest[n] = max(longest[n], entry.Delay())
		last = entry
	}
	for n := 1; n < count; n++ {
		if said[n] >= said[n-1] || shortest[n] <= longest[n-1] {
			t.Errorf("chapter %d has %d characters of reply from %v s on, after %d up to %v s", n+1, said[n], shortest[n], said[n-1], longest[n-1])
		}
	}
	if last.Answered() {
		t.Error("Earth answers to the end")
	}
}

func TestASideRouteIsRecalledJustBeforeItsChaptersLanding(t *testing.T) {
	p := new(progress.Progress)
	p.Edit("grand-tour").Add(progress.Score{Medal: progress.Gold, Watts: 30})
	entry, _ := logbook.Of("grand-tour")
	log := New().Tally(p).Log(new(text.Printer))
	if next := log[slices.Index(log, LogLine{entry.Line.Ko, true})+1]; next.Words != text.LogBeyond[2].Ko {
		t.Errorf("the grand tour is followed by %q", next.Words)
	}
}

func TestTheLogIsWholeAtFullWattsAndNoSooner(t *testing.T) {
	for memories := range 6 {
		for tenths := range 400 {
			tally := Tally{Watts: float64(tenths) / 10, Memories: make([]Memory, memories), firstRelease: memories%2 == 1}
			log := tally.Log(new(text.Printer))
			received, lines := tally.Received()
			written := len(log)
			home := len(slices.DeleteFunc(log, func(line LogLine) bool { return !line.Received }))
			if received != home || lines != written || (home == written) != (tally.Watts >= tally.FullWatts()) {
				t.Fatalf("at %v W the log gets %d of %d lines home, and the count is %d of %d", tally.Watts, home, written, received, lines)
			}
		}
	}
}

func TestOptionalStagesPayAndAreRecalledOnlyOnceCleared(t *testing.T) {
	route := New()
	recalls := func(p *progress.Progress, line text.Phrase) bool {
		tally := route.Tally(p)
		tally.Watts = tally.FullWatts()
		return slices.Contains(tally.Log(new(text.Printer)), LogLine{line.Ko, true})
	}
	optional := 0
	for _, stage := range route.All {
		if !stage.Optional {
			continue
		}
		optional++
		entry, logged := logbook.Of(stage.ID)
		p := new(progress.Progress)
		p.Edit(stage.ID).Add(progress.Score{})
		if route.Tally(p).Watts != 0 || logged && recalls(p, entry.Line) {
			t.Errorf("a miss at %s counts", stage.ID)
		}
		p.Edit(stage.ID).Add(progress.Score{Medal: progress.Gold, Watts: 1})
		if route.Tally(p).Watts == 0 || logged && !recalls(p, entry.Line) || route.Reached(p) != 0 {
			t.Errorf("a clear at %s gives %+v, and reaches stage %d", stage.ID, route.Tally(p), route.Reached(p))
		}
	}
	if optional == 0 {
		t.Error("no stage is optional")
	}
}
