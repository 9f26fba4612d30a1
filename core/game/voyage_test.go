package game_test

import (
	"slices"
	"strings"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/chapters"
	"outbound/core/content/sites"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/screen/flight"
	"outbound/core/screen/landing"
	"outbound/core/screen/menu"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/screen/simulator"
	"outbound/core/screen/story"
)

func TestWholeVoyageIsRecordedSavedAndWatchable(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.Voyage()
	stages, file := campaign.New(), replay.Encode(b.Game.Takes())
	saved, err := progress.Decode(b.Game.Progress().Encode())
	if err != nil || stages.Reached(&saved) != len(stages) {
		t.Fatalf("the save has reached stage %d of %d: %v", stages.Reached(&saved), len(stages), err)
	}
	if line := stages.Tally(&saved).Log(new(text.Printer))[0].Words; !says(b, line) {
		t.Errorf("the final log lacks %q", line)
	}
	takes, err := replay.Decode(file)
	if verdict := replay.Verify(takes); err != nil || verdict.Take != 0 || len(takes) < len(stages) {
		t.Fatalf("%d takes verify as %+v: %v", len(takes), verdict, err)
	}

	viewer := player(t, progress.Progress{})
	viewer.Game.Open(file)
	for n := range takes {
		viewer.WaitFor("the take", func() bool { return viewer.Game.Scene() != nil })
		shown := viewer.Game.Scene()
		if want := text.Korean.Say(text.ReplayLine, new(text.Printer).Count(n+1), new(text.Printer).Count(len(takes))); !says(viewer, want) {
			t.Fatalf("the screen lacks %q", want)
		}
		viewer.WaitFor("its end", func() bool { return viewer.Game.Scene() != shown })
	}
	on[*menu.Title](t, viewer)
	if got := viewer.Game.Progress().Records; len(got) != 0 {
		t.Errorf("watching earned %v", got)
	}
}

func TestFirstLegComesWithinAMinuteAndFirstLandingWithinFive(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.Press(input.Enter)
	b.WaitFor("the last page", func() bool { // the intro is read, not skipped
		intro, ok := b.Game.Scene().(*story.Intro)
		return ok && intro.Page == len(text.Intro)-1
	})
	b.Wait(8 * scene.TickRate)
	b.Press(input.Space)
	first := on[*flight.Scene](t, b)
	b.Fly(first, first.Leg.Opening)
	b.Fly(first, first.Leg.Par)
	if seconds := b.Ticks / scene.TickRate; first.Phase() != flight.Arrived || seconds > 60 {
		t.Errorf("the first leg ends in phase %v after %d s", first.Phase(), seconds)
	}
	b.Click(text.Next)
	route := campaign.New()
	for _, stage := range route[1:slices.IndexFunc(route, campaign.Stage.Lands)] {
		b.Clear(stage)
	}
	on[*landing.Scene](t, b)
	if b.Ticks > 300*scene.TickRate {
		t.Errorf("the first landing comes after %d s", b.Ticks/scene.TickRate)
	}
}

func TestFinalLogGrowsWithTheFuelSaved(t *testing.T) {
	t.Parallel()
	received := func(watts float64) int {
		return len(slices.DeleteFunc(campaign.Tally{Watts: watts}.Log(new(text.Printer)), func(l campaign.LogLine) bool { return !l.Received }))
	}
	if none, some, all := received(0), received(15), received(campaign.Tally{}.FullWatts()); none == 0 || some <= none || all != none+len(text.LogBeyond) {
		t.Errorf("no power, 15 W and full power get %d, %d and %d lines home", none, some, all)
	}
}

func TestModulesChangeTheNextChapter(t *testing.T) {
	t.Parallel()
	stages := campaign.New()
	module := slices.IndexFunc(stages, func(s campaign.Stage) bool { return s.Board != nil }) + chapters.PathBoards - 1
	next := module + 2 // a simulation lies between
	plain := stages[next].Leg

	b := player(t, progress.Progress{})
	b.Resume(module)
	on[*repair.Scene](t, b)
	b.Press(input.Survey)
	on[*simulator.Scene](t, b)
	b.Click(text.Skip)
	if s := on[*flight.Scene](t, b); s.Leg.PreviewSteps <= plain.PreviewSteps || s.Modules.Corrections() != 1 || s.Leg.Dials != plain.Dials {
		t.Errorf("skipping fits other than SCOPE alone: %+v", s.Stage)
	}

	var saved progress.Progress
	saved.Edit(stages[module].ID).Earn(int(campaign.Thruster | campaign.Tank))
	saved.Edit(stages[module].ID).Earn(int(campaign.Scope))
	b = player(t, saved)
	b.Resume(next)
	s := on[*flight.Scene](t, b)
	b.Press(input.Space)
	for range 3 {
		b.Wait(30)
		for _, keys := range []input.Keys{input.Correct, input.Up} {
			b.Press(keys)
		}
		b.Press(input.Space)
	}
	if burns := b.Game.Takes()[0].Flight.Plan.Corrections; len(burns) != 2 || s.Leg.PreviewSteps != plain.PreviewSteps || s.Leg.Dials[orbit.Power].Last() <= plain.Dials[orbit.Power].Last() {
		t.Errorf("THRUSTER and TANK allow the burns %v on %+v", burns, s.Leg.Dials)
	}
	b = player(t, saved)
	b.Resume(stages.Index(campaign.LandingID(sites.Mars)))
	if tank := on[*landing.Scene](t, b).Lander().Fuel; tank <= sites.New(sites.Mars).Tank {
		t.Errorf("with TANK the lander holds %v", tank)
	}
}

func TestIdleTitlePlaysAReplayUntilAKeyIsPressed(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	on[*simulator.Watching](t, b)
	on[*flight.Watching](t, b)
	on[*landing.Watching](t, b)
	b.Press(input.Letter('X'))
	on[*menu.Title](t, b)
	if len(b.Game.Takes()) != 0 {
		t.Error("the demonstration was recorded as the player's")
	}
}

func TestBadFileGetsItsCauseAndChangesNothing(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	b.Fly(s, s.Leg.Par)
	good := replay.Encode(b.Game.Takes())
	altered := slices.Clone(good)
	altered[len(altered)-20]++
	for cause, file := range map[string][]byte{
		text.ReplayDamaged.Ko: good[:len(good)/2],
		"틱부터":                 altered,
		"3번째 줄":               []byte("OUTBOUND board 1\nsize 2x1\ndrone wibble\n"),
	} {
		b.Game.Open(file)
		b.Wait(30)
		draw(b)
		labels := b.Game.Layout().Labels
		if notice := labels[len(labels)-1].Words; !strings.Contains(notice, cause) || b.Game.Scene() != s {
			t.Errorf("the notice is %q, want %q", notice, cause)
		}
	}
}

func TestAlteredBoardReplayStopsWhereItDiffers(t *testing.T) {
	t.Parallel()
	file := replay.Encode(at(t, "repaired").Game.Takes())
	takes, _ := replay.Decode(file)
	takes[0].Repair.Inputs[2] = replay.Restart
	b := player(t, progress.Progress{})
	b.Input.Unfocused = true // as when a file is dragged in
	b.Game.Open(replay.Encode(takes))
	on[*repair.Watching](t, b)
	on[*menu.Title](t, b)
	if !says(b, text.Korean.Say(text.ReplayDiffers, "1", "3")) {
		t.Error("the tick is not named")
	}
}

func TestLanguageSwitchesInTheMiddleOfTyping(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.Travel(len(campaign.New()))
	log := on[*story.Finale](t, b)
	for range 41 {
		b.Wait(23)
		b.Press(input.F2)
	}
	b.WaitFor("the end of the log", log.Done)
	if !says(b, text.LogBeyond[0].En) {
		t.Error("the log is not in English")
	}
}
