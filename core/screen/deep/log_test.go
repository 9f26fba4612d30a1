package deep

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/deepspace"
	"outbound/core/content/logbook"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

var languages = []text.Language{text.Korean, text.English}

// diceRun plays a seed by the real terms, and throws dice in place of choosing and flying.
func diceRun(seed int) *expedition.Run {
	run, dice := expedition.Begin(new(progress.Progress), seed, 0), exact.Rand(seed)
	skill := dice.Range(0.3, 1.1)
	enter := func(take replay.Take, cleared bool) {
		result := attempt.Result{Take: take, Burned: expedition.UsualShare, Arrived: true}
		if cleared {
			result.Score.Medal = progress.Bronze
		}
		run.Enter(result)
	}
	for !run.Over() {
		open := slices.DeleteFunc(slices.Clone(run.Offers()), func(d deepspace.Destination) bool { return !run.Affords(d) })
		switch {
		case run.Choosing:
			fits := expedition.Fits(seed, run.Standing)
			run.Choose(fits[dice.Intn(len(fits))])
		case run.Orbiting:
			descent := new(replay.Descent)
			descent.Site.Tank = 1
			stage := campaign.FarLanding(run.Route()[run.Stop-1].Destination, new(deepspace.Find), run.Entry)
			enter(replay.Take{Stage: stage.ID, Descent: descent}, dice.Float() < skill)
		case dice.Intn(60) == 0:
			run.End()
		default:
			d := open[dice.Intn(len(open))]
			take := replay.Take{Stage: campaign.FarStage(d, new(deepspace.Find)).ID, Flight: new(replay.Flight)}
			if d.Sort == deepspace.Wreck {
				take.Flight, take.Repair = nil, new(replay.Repair)
			}
			for run.Stop == d.Stop && run.Affords(d) {
				enter(take, d.Sort == deepspace.Wreck || dice.Float() < skill)
			}
		}
	}
	return run
}

var diceRuns = sync.OnceValue(func() (runs []*expedition.Run) {
	for seed := range 150 {
		runs = append(runs, diceRun(270_101+seed))
	}
	return runs
})

func logOf(run *expedition.Run, language text.Language) []logLine {
	return composeLog(&text.Printer{Language: language}, run, waypoints(run))
}

// told returns what a run's stops and its log say, with no figures.
func told(run *expedition.Run, language text.Language) (lines []string) {
	figures := regexp.MustCompile(`[\d,]+`)
	for _, found := range run.Findings() {
		if words := language.Say(found.Line); words != "" {
			lines = append(lines, figures.ReplaceAllString(words, ""))
		}
	}
	for _, line := range logOf(run, language) {
		lines = append(lines, figures.ReplaceAllString(line.words, ""))
	}
	return lines
}

func TestNoLineComesTwiceInARun(t *testing.T) {
	for _, run := range diceRuns() {
		for _, language := range languages {
			lines := told(run, language)
			if distinct := slices.Compact(slices.Sorted(slices.Values(lines))); len(distinct) < len(lines) {
				t.Errorf("seed %d repeats itself: %q", run.Seed, lines)
			}
		}
	}
}

func TestLogsDifferEvenWithoutTheirNamesAndFigures(t *testing.T) {
	const fewestStops = 5
	seen, runs := map[string]bool{}, 0
	for _, run := range diceRuns() {
		if run.Stop < fewestStops {
			continue
		}
		particulars := `[\d,]+`
		for _, w := range waypoints(run) {
			particulars += "|" + w.name.En
		}
		for part := range deepspace.PartCount {
			particulars += "|" + part.Spec().Name.En
		}
		var log string
		for _, line := range logOf(run, text.English) {
			log += line.words
		}
		seen[regexp.MustCompile(particulars).ReplaceAllString(log, "")] = true
		runs++
	}
	if runs < 50 || len(seen) < runs*98/100 {
		t.Errorf("%d runs have %d logs between them", runs, len(seen))
	}
}

func TestTracesComeInOrderAndOnlyFarEnoughOut(t *testing.T) {
	finished := 0
	for _, run := range diceRuns() {
		traces := 0
		for _, w := range waypoints(run) {
			due := traces < logbook.Traces && w.distance >= logbook.TraceDistances[traces]
			if w.found.Trace != due || due && w.found.Line != logbook.TrailOf(run.Seed).Traces[traces] {
				t.Fatalf("seed %d, after %d traces and %d ly, finds %+v", run.Seed, traces, w.distance, w.found)
			}
			if due {
				traces++
			}
		}
		log := logOf(run, text.Korean)
		if ends := log[len(log)-1].words == logbook.TrailOf(run.Seed).Finished.Ko; ends != (traces == logbook.Traces) {
			t.Errorf("seed %d has %d traces, and ends with %q", run.Seed, traces, log[len(log)-1].words)
		}
		finished += traces / logbook.Traces
	}
	if finished == 0 || finished > len(diceRuns())/4 {
		t.Errorf("choosing at random finishes %d trails", finished)
	}
}

func TestTheLogTellsItsStopsInOrderAndNamesTheLongest(t *testing.T) {
	for _, run := range diceRuns() {
		log, route := logOf(run, text.English), waypoints(run)
		turns := log[1 : len(log)-2]
		if !slices.IsSortedFunc(turns, func(one, other logLine) int { return one.stop - other.stop }) {
			t.Errorf("seed %d is out of order: %v", run.Seed, log)
		}
		longest := slices.MaxFunc(route, func(one, other waypoint) int { return one.Gained - other.Gained }).Gained
		tells := func(line logLine) bool {
			return strings.Contains(line.words, lightYears(&text.Printer{Language: text.English}, longest)) && route[line.stop].Gained == longest
		}
		if run.Stop > 1 && longest >= 1000 && !slices.ContainsFunc(turns, tells) {
			t.Errorf("seed %d leaves out its %d ly: %v", run.Seed, longest, log)
		}
	}
}

func TestEveryLineFitsItsPlate(t *testing.T) {
	const mostLines, margins = 9, 26
	canvas := gfx.NewCanvas()
	canvas.Paint(gfx.DesignWidth, gfx.DesignHeight, func() {
		fits := func(words string, room float64) {
			if width := canvas.Measure(words, ui.Body()); width > room {
				t.Errorf("%q takes %.0f of %.0f", words, width, room)
			}
		}
		for _, language := range languages {
			for _, run := range diceRuns() {
				log := logOf(run, language)
				if len(log) > mostLines {
					t.Errorf("seed %d logs %d lines", run.Seed, len(log))
				}
				for _, line := range append(log, composeTrail(&text.Printer{Language: language}, run.Seed, waypoints(run))...) {
					fits(line.words, logPlace(canvas.Screen).W-logIndent-margins)
				}
				for _, found := range run.Findings() {
					fits(language.Say(found.Line), findingWidth)
				}
				for _, trace := range logbook.TrailOf(run.Seed).Traces {
					fits(language.Say(trace), findingWidth)
				}
			}
		}
	})
}

func TestParticlesInTheLogSuitTheirWords(t *testing.T) {
	pairs := map[string][2]string{"을": {"을", "를"}, "를": {"을", "를"}, "이": {"이", "가"}, "가": {"이", "가"}, "은": {"은", "는"}, "는": {"은", "는"}}
	checked := 0
	for _, run := range diceRuns() {
		words := "광년"
		for _, w := range waypoints(run) {
			words += "|" + w.name.Ko
		}
		for part := range deepspace.PartCount {
			words += "|" + part.Spec().Name.Ko
		}
		for _, match := range regexp.MustCompile("("+words+")([을를이가은는]) ").FindAllStringSubmatch(strings.Join(told(run, text.Korean), " "), -1) {
			checked++
			if pair := pairs[match[2]]; text.Particle(match[1], pair[0], pair[1]) != match[2] {
				t.Errorf("seed %d says %q", run.Seed, match[0])
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d particles were met", checked)
	}
}
