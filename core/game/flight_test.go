package game_test

import (
	"slices"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/sites"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/screen/chart"
	"outbound/core/screen/flight"
	"outbound/core/screen/landing"
	"outbound/core/screen/scene"
	"outbound/core/view/ui"
)

func TestFlightIsTheSameAtEverySpeedAndWhenSkipped(t *testing.T) {
	t.Parallel()
	verdicts, durations := map[replay.Verdict]bool{}, map[int]bool{}
	for _, presses := range [][]input.Keys{{}, {input.Speed}, {input.Speed, input.Speed}, {input.Space}} {
		b, s := toMars(t)
		b.Dial(s, s.Leg.Par)
		b.Press(input.Space)
		for _, keys := range presses {
			b.Press(keys)
		}
		b.WaitFor("the arrival", func() bool { return s.Phase() == flight.Arrived })
		verdicts[replay.Verify(b.Game.Takes())], durations[b.Ticks] = true, true
	}
	if len(verdicts) != 1 || len(durations) != 4 {
		t.Errorf("the flights ended as %v after %v ticks", verdicts, durations)
	}
}

func TestEveryAttemptAsksToBeSaved(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	b.Press(input.Space)
	b.Hold(input.Space)
	if record := b.Game.Progress().Of(s.Leg.ID); !b.Last.Progress || !b.Last.Recorded || record.Attempts != 1 || record.Failures != 1 {
		t.Errorf("after a miss the output is %+v and the record %+v", b.Last, record)
	}
}

func TestSolvedMapSaysWhenThereIsNoRouteAndTakesAClick(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	table := solve.All(&s.Leg.Leg, 1)
	b.Reveal(s)
	for wait := range s.Leg.Dials[orbit.Wait].Count {
		b.Dial(s, orbit.Aim{0, 0, wait})
		b.Wait(scene.TickRate)
		clears := slices.ContainsFunc(table.Clearing(), func(aim orbit.Aim) bool { return aim[orbit.Wait] == wait })
		if (says(b, text.ReachHelp.Ko) || says(b, text.OnGreen.Ko)) != clears {
			t.Errorf("at notch %d, where a route exists: %v, the advice is wrong", wait, clears)
		}
	}
	for button := range b.Game.Buttons() {
		if button.Look == ui.Bare {
			b.Input.Mouse = button.At(0, 0)
		}
	}
	b.Press(input.Click)
	if aim := s.Aim(); aim != s.Leg.Setting(s.Leg.Settings()-1) {
		t.Errorf("a click on the map's top left aims at %v", aim)
	}
}

func TestReducedMotionHoldsTheChartStill(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{Settings: progress.Settings{Calm: true}})
	b.Begin()
	s := on[*flight.Scene](t, b)
	b.Wait(1)
	opening := s.Shot()
	b.Fly(s, s.Leg.Par)
	if s.Shot() != opening {
		t.Errorf("the camera went from %v to %v", opening, s.Shot())
	}
}

func TestLeavingAFlightRecordsAFailureThatEndsThere(t *testing.T) {
	t.Parallel()
	byMenu := func(label text.Phrase) func(*bot.Bot) {
		return func(b *bot.Bot) {
			b.Click(text.Menu)
			b.Click(label)
		}
	}
	for way, leave := range map[string]func(*bot.Bot){
		"retry":          func(b *bot.Bot) { b.Press(input.Retry) },
		"the map":        byMenu(text.Route),
		"the title":      byMenu(text.ToTitle),
		"a dropped file": func(b *bot.Bot) { b.Game.Open([]byte(loneDrone)) },
		"quitting":       func(b *bot.Bot) { b.Game.Quit() },
	} {
		b, s := toMars(t)
		b.Dial(s, s.Leg.Par)
		b.Press(input.Space)
		b.Wait(scene.TickRate)
		leave(b)
		b.Wait(scene.TickRate)
		record, takes := b.Game.Progress().Of(s.ID), b.Game.Takes()
		if record.Attempts != 1 || record.Failures != 1 || len(takes) != 1 {
			t.Fatalf("%s leaves the record %+v and %d takes", way, record, len(takes))
		}
		if steps := takes[0].Flight.GivenUpAfter; steps == 0 || replay.Verify(takes).Ticks != steps {
			t.Errorf("%s leaves a take given up after %d steps that verifies as %+v", way, steps, replay.Verify(takes))
		}
	}
}

func TestWatchedFlightEndsWhereItWasGivenUp(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	b.Dial(s, s.Leg.Par)
	b.Press(input.Space)
	b.Wait(scene.TickRate)
	b.Press(input.Retry)
	b.Game.Open(replay.Encode(b.Game.Takes()))
	on[*flight.Watching](t, b)
	b.Click(text.Skip)
	if !says(b, text.GivenUp.Ko) || says(b, text.Korean.Say(text.Captured, "화성")) {
		t.Error("the take is not shown as given up")
	}
}

func TestRevealedMapHoldsTheLegToSilverForTheVoyage(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	b.Reveal(s)
	b = reopened(t, b)
	b.Click(text.Continue)
	s = on[*flight.Scene](t, b)
	b.Fly(s, s.Leg.Par)
	if best := b.Game.Progress().Of(s.ID).Best; best.Medal != progress.Silver || best.Watts >= 1 {
		t.Errorf("after reopening the game, par earns %+v", best)
	}
}

func TestGoldFromBeforeTheMapWasRevealedIsKept(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	b.Fly(s, s.Leg.Par)
	gold := b.Game.Progress().Of(s.ID).Best
	b.Wait(scene.TickRate)
	b.Click(text.Retry)
	b.Press(input.Survey)
	b.Fly(s, s.Leg.Par)
	if record := b.Game.Progress().Of(s.ID); gold.Medal != progress.Gold || record.Best != gold || !record.Revealed {
		t.Errorf("the record went from %+v to %+v", gold, record)
	}
}

func TestOneStrayPressDoesNotRevealTheMap(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	if b.Sees(text.Survey.Ko) {
		t.Error("the map is offered before any flight")
	}
	b.GetStuck(s)
	b.Press(input.Survey)
	warned := says(b, text.SurveyWarning.Ko)
	b.Press(input.Up)
	b.Press(input.Survey)
	b.Wait(5 * scene.TickRate)
	b.Press(input.Survey)
	if record := b.Game.Progress().Of(s.ID); record.Revealed || !warned {
		t.Errorf("warned: %v; the record is %+v", warned, record)
	}
}

// dearer returns a setting that clears a leg for more than par, with the other dials near par's.
func dearer(t *testing.T, s *flight.Scene) orbit.Aim {
	t.Helper()
	for n := range s.Leg.Settings() {
		aim := s.Leg.Setting(n)
		if aim[orbit.Wait] != s.Leg.Par[orbit.Wait] || s.Leg.Notches(s.Leg.Cost(aim)-s.Leg.Cost(s.Leg.Par)) < 1 {
			continue
		}
		flown := s.Sky().Launch(aim)
		flown.Finish()
		if flown.Outcome == orbit.Captured {
			return aim
		}
	}
	t.Fatal("only par's Δv clears the leg")
	return orbit.Aim{}
}

func TestParIsHiddenUntilItIsEarnedOrRevealed(t *testing.T) {
	t.Parallel()
	for way, learn := range map[string]func(*bot.Bot, *flight.Scene){
		"revealing": func(b *bot.Bot, s *flight.Scene) { b.Reveal(s) },
		"earning":   func(b *bot.Bot, s *flight.Scene) { b.Fly(s, s.Leg.Par) },
	} {
		b, s := toMars(t)
		par := new(text.Printer).Speed(s.Leg.Cost(s.Leg.Par) * s.Leg.Mps)
		aim := dearer(t, s)
		b.Dial(s, aim)
		planning := says(b, par)
		b.Fly(s, aim)
		b.Wait(scene.TickRate)
		if planning || says(b, par) {
			t.Errorf("par's %s is shown in planning (%v) or after a dearer clear", par, planning)
		}
		b.Press(input.Retry)
		learn(b, s)
		b.Wait(scene.TickRate)
		b.Press(input.Retry)
		b.Dial(s, aim)
		if !says(b, par) {
			t.Errorf("par's %s is not shown after %s it", par, way)
		}
	}
}

func TestFlyByIsSlowAndShowsItsGain(t *testing.T) {
	t.Parallel()
	b := at(t, "fly-by")
	s := on[*flight.Scene](t, b)
	before := s.Clock()
	b.Wait(1)
	if pace := s.Clock() - before; pace <= 0 || pace > 1.5 || !says(b, text.Korean.Say(text.FlyByOf, "목성")) {
		t.Errorf("the fly-by plays at %v steps a tick, or is not named", pace)
	}
	b.Wait(4 * scene.TickRate)
	if says(b, text.Korean.Say(text.FlyByOf, "목성")) {
		t.Error("the close-up has not ended after four seconds")
	}
}

func TestAFlightCanBeGivenUpInTheMiddleOfAFlyBy(t *testing.T) {
	t.Parallel()
	b := at(t, "fly-by")
	b.Hold(input.Retry)
	mustDrawSanely(t, b)
	if phase := on[*flight.Scene](t, b).Phase(); phase != flight.Planning {
		t.Errorf("it is in phase %d", phase)
	}
}

func TestZoomLooksAtTheFlyByOrTheMiss(t *testing.T) {
	t.Parallel()
	if !says(at(t, "fly-by-zoomed"), text.Korean.Say(text.AtFlyBy, "지구")) {
		t.Error("zoom does not show Earth at the planned fly-by")
	}
	b := at(t, "miss-zoomed")
	s := on[*flight.Scene](t, b)
	missed := new(orbit.Track)
	missed.Fly(s.Sky(), orbit.Plan{Aim: s.Aim()})
	mark := chart.Study(missed).Mark
	target := s.Leg.BodyAt(s.Leg.Target, mark.Moment).Pos
	if off := s.Shot().Centre.Sub(target).Len(); off > mark.Distance {
		t.Errorf("zoom looks %v from the target, which was missed by %v", off, mark.Distance)
	}
}

func TestRetryStartsClean(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	preview := slices.Clone(s.Preview())
	for _, keys := range []input.Keys{input.Space, input.Correct, input.Up, input.Space, input.Retry} {
		b.Press(keys)
		b.Wait(10)
	}
	if !slices.Equal(s.Preview(), preview) {
		t.Error("the preview after a retry is not that of the dials")
	}
	b.Fly(s, s.Leg.Par)
	if s.Phase() != flight.Arrived || len(b.Game.Takes()[1].Flight.Plan.Corrections) != 0 {
		t.Errorf("the flight after a retry has the plan %+v", b.Game.Takes()[1].Flight.Plan)
	}

	b, descent := descending(t, input.Assist)
	b.Wait(900)
	b.Hold(input.Retry)
	if l := descent.Lander(); l.Tick != 0 || l.Used() != 0 || descent.Assisted() || descent.Phase() != landing.Descending {
		t.Errorf("the descent after a retry starts as %+v", l)
	}
	if record := b.Game.Progress().Of(campaign.TrialStage(sites.Europa, 1).ID); record.Failures != 1 {
		t.Errorf("giving up left the record %+v", record)
	}
}
