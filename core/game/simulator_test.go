package game_test

import (
	"slices"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/screen/flight"
	"outbound/core/screen/menu"
	"outbound/core/screen/simulator"
	"outbound/core/screen/starmap"
	"outbound/core/screen/story"
)

func inSimulator(t *testing.T, screen string) (*bot.Bot, *simulator.Scene) {
	t.Helper()
	b := at(t, screen)
	return b, on[*simulator.Scene](t, b)
}

func previewEnd(s *simulator.Scene) orbit.Motion { return s.Preview()[len(s.Preview())-1] }

func TestAPushBendsThePreviewInItsOwnFrameAndEasesOn(t *testing.T) {
	t.Parallel()
	b, s := inSimulator(t, "sim-repel")
	b.Push("rrr")
	before := previewEnd(s)
	b.Hold(input.Down)
	first := previewEnd(s)
	b.Wait(60)
	var want orbit.Track
	want.Preview(s.Attempt.Sky, orbit.Plan{Aim: s.Aim()}, 0)
	if first == before || first == previewEnd(s) || !slices.Equal(s.Preview(), want.States) {
		t.Errorf("the preview ends at %v, then %v, then %v; the flight's at %v", before.Pos, first.Pos, previewEnd(s).Pos, want.Pos)
	}
}

func TestTheArrowsWorkEitherTheBoardOrTheDials(t *testing.T) {
	t.Parallel()
	b, s := inSimulator(t, "sim-repel")
	opening := s.Aim()
	for _, step := range []struct {
		key    input.Keys
		turns  int
		turned bool
	}{{0, 1, false}, {input.Space, 1, true}, {simulator.SwitchKey, 2, true}} {
		b.Press(step.key)
		b.Press(input.Right)
		if s.Attempt.Game.Turns() != step.turns || (s.Aim() != opening) != step.turned || says(b, text.KeysOnChart.Ko) != s.Aiming() {
			t.Errorf("after %q there are %d moves, and the aim is %v", step.key.Name(), s.Attempt.Game.Turns(), s.Aim())
		}
	}
}

func TestASimulationIsClearedAndPaysOnEveryDevice(t *testing.T) {
	t.Parallel()
	stage := bot.Simulations()[1]
	for _, device := range []bot.Device{bot.Keyboard, bot.Mouse, bot.Gamepad} {
		b, _ := inSimulator(t, "sim-"+stage.Simulation.ID)
		b.Device = device
		b.Clear(stage)
		on[*starmap.Map](t, b)
		p := b.Game.Progress()
		if tally := campaign.New().Tally(p); p.Of(stage.ID).Best.Medal != progress.Gold || tally.Watts != campaign.BoardWatts || tally.DeltaV != 0 {
			t.Errorf("on device %d the record is %+v, and the tally %+v", device, p.Of(stage.ID), tally)
		}
	}
}

func TestZoomLooksCloserOnEveryDeviceAndOnlyAtTheDials(t *testing.T) {
	t.Parallel()
	for _, device := range []bot.Device{bot.Keyboard, bot.Mouse, bot.Gamepad} {
		b, s := inSimulator(t, "simulator")
		b.Device = device
		turns, whole := s.Attempt.Game.Turns(), s.ChartScale()
		b.Click(text.ToDials)
		b.Click(text.ZoomIn)
		b.Wait(90)
		near := s.ChartScale()
		b.Click(text.ToWords)
		b.Wait(90)
		if b.Err != nil || near < 2*whole || s.ChartScale() > 1.1*whole || s.Attempt.Game.Turns() != turns {
			t.Errorf("on device %d the scale goes %v, %v, %v; %v", device, whole, near, s.ChartScale(), b.Err)
		}
	}
}

func TestSenselessLawsAreExplainedAndNothingIgnites(t *testing.T) {
	t.Parallel()
	b, s := inSimulator(t, "simulator-senseless")
	b.Press(input.Space)
	b.Press(input.Space)
	if reason := text.LawFaults[s.Attempt.World.Fault].Ko; !says(b, reason) || s.Phase() != flight.Planning {
		t.Errorf("in phase %d the screen lacks %q", s.Phase(), reason)
	}
}

func TestAHintAtTheDialsTakesTheKeysToTheBoardOnlyIfTheLawsAreWrong(t *testing.T) {
	t.Parallel()
	for screen, aiming := range map[string]bool{"sim-repel": false, "simulator": true} {
		b, s := inSimulator(t, screen)
		b.Press(input.Space)
		b.Press(input.Hint)
		b.Wait(60)
		b.Press(input.Hint)
		if _, hinted := s.Hinted(); s.Aiming() != aiming || hinted == aiming || says(b, text.LawsWillDo.Ko) != aiming {
			t.Errorf("at %s the chart has the keys: %v; a move is hinted: %v", screen, s.Aiming(), hinted)
		}
	}
}

func TestSkippingTheSimulationOnThePathGoesOnAndOpensTheOthers(t *testing.T) {
	t.Parallel()
	route, stages := campaign.New(), bot.Simulations()
	n := route.Index(stages[0].ID)
	b := player(t, progress.Progress{})
	b.Resume(n)
	on[*simulator.Scene](t, b)
	p := b.Game.Progress()
	if campaign.Open(p, route.Reached(p), n, &stages[1]) {
		t.Error("the optional ones are open too soon")
	}
	b.Click(text.Skip)
	on[*story.LiftOff](t, b)
	if route.Reached(p) != n+1 || !campaign.Open(p, route.Reached(p), n, &stages[1]) {
		t.Errorf("the voyage has reached stage %d", route.Reached(p))
	}
}

func TestContinueComesBackToAnInterludeThatWasLeft(t *testing.T) {
	t.Parallel()
	route := campaign.New()
	n := route.Index("sim/one-way")
	b := player(t, progress.Progress{})
	b.Resume(n - 1)
	b.Clear(route[n-1])
	on[*simulator.Scene](t, b)
	again := player(t, b.Game.Progress().Clone())
	again.Click(text.Continue)
	if s := on[*simulator.Scene](t, again); s.Attempt.Stage.ID != route[n].ID {
		t.Errorf("it comes back to %s", s.Attempt.Stage.ID)
	}
}

func TestGivingUpASimulatedFlightIsAnAttemptThatVerifies(t *testing.T) {
	t.Parallel()
	b, s := inSimulator(t, "simulator")
	b.Press(input.Space)
	b.Press(input.Space)
	b.Wait(30)
	b.Press(input.Retry)
	takes := b.Game.Takes()
	if len(takes) != 1 || takes[0].Simulation.GivenUpAfter == 0 || takes[0].FirstDifference() != 0 || s.Attempt.Game.Turns() == 0 {
		t.Errorf("there are %d takes, and %d moves stand", len(takes), s.Attempt.Game.Turns())
	}
}

func TestAWatchedSimulationThatDiffersSaysSo(t *testing.T) {
	t.Parallel()
	recorded := at(t, "simulator-capture").Game.Takes()
	takes, err := replay.Decode(replay.Encode(recorded))
	if err != nil {
		t.Fatal(err)
	}
	takes[0].Simulation.Plan.Aim[orbit.Power]++
	b := player(t, progress.Progress{})
	b.Game.Open(replay.Encode(takes))
	on[*simulator.Watching](t, b)
	on[*menu.Title](t, b)
	if want := text.Korean.Say(text.ReplayDiffers, "1", "1"); !says(b, want) {
		t.Errorf("the screen lacks %q", want)
	}
}

func TestAdviceFollowsTheMiss(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		screen string
		want   text.Phrase
		suits  func(why orbit.Failure, rings float64) bool
	}{
		{"sim-brake", text.AfterFastHit, func(why orbit.Failure, _ float64) bool { return why == orbit.TooFast }},
		{"sim-straight", text.AfterWideMiss, func(why orbit.Failure, rings float64) bool { return why != orbit.TooFast && rings > 3.1 }},
	} {
		b, s := inSimulator(t, c.screen)
		sky := s.Attempt.Sky
		for n := range sky.Settings() {
			trial := sky.Launch(sky.Setting(n))
			trial.Finish()
			if why, _ := trial.Failure(); c.suits(why, trial.Nearest.Pos.Len()/sky.CaptureRadius) {
				b.Simulate(s, sky.Setting(n))
				break
			}
		}
		b.Wait(120)
		if !says(b, c.want.Ko) {
			t.Errorf("the screen lacks %q", c.want.Ko)
		}
	}
}

func TestOnlyAPlayerWhoHasTriedWrongLawsInEarnestIsToldSo(t *testing.T) {
	t.Parallel()
	for screen, wrong := range map[string]bool{"sim-cold": true, "sim-cold-solved": false, "deep-anomaly": true} {
		b, s := inSimulator(t, screen)
		b.Wait(60)
		if !s.Aiming() {
			b.Press(simulator.SwitchKey)
		}
		for round := range 2 {
			for range 4 {
				b.Press(input.Left)
				b.Press(input.Right)
			}
			b.Wait(120)
			if told := says(b, text.PushOn.Ko); told != (wrong && round == 1) {
				t.Errorf("%s: after %d turns, told: %v", screen, 8*(round+1), told)
			}
		}
	}
}

func TestTwoMissesSettleWhetherTheLawsOrTheAimIsWrong(t *testing.T) {
	t.Parallel()
	b, s := inSimulator(t, "sim-straight")
	missTwice := func() {
		for range 2 {
			b.Simulate(s, orbit.Aim{})
			b.Wait(120)
		}
	}
	missTwice()
	if !says(b, text.PushOn.Ko) {
		t.Error("wrong laws are not called so")
	}
	b.Press(simulator.SwitchKey)
	b.Legislate(s)
	if says(b, text.PushOn.Ko) {
		t.Error("the verdict outlasts its laws")
	}
	missTwice()
	if !says(b, text.LawsWillDo.Ko) {
		t.Error("right laws are not called so")
	}
}

func TestAPaidSimulationSaysThatItsMedalAddsNoPower(t *testing.T) {
	t.Parallel()
	b, s := inSimulator(t, "sim-brake-solved")
	b.Simulate(s, s.Attempt.Stage.Simulation.Par)
	b.Wait(120)
	if !says(b, text.PaysOnce.Ko) {
		t.Errorf("the result lacks %q", text.PaysOnce.Ko)
	}
}

func TestANearMissIsToldWhichWayToGo(t *testing.T) {
	t.Parallel()
	b, s := inSimulator(t, "sim-pinball-solved")
	tooWeak := s.Attempt.Stage.Simulation.Par
	tooWeak[orbit.Power]--
	b.Simulate(s, tooWeak)
	b.Wait(120)
	if s.Attempt.Cleared() || says(b, text.AfterWideMiss.Ko) || !mentions(b, "더 가까워진다") {
		t.Errorf("cleared: %v; the advice names no dial", s.Attempt.Cleared())
	}
}

func TestOnlyLawsThatNoWordCanChangeAreMarkedFixed(t *testing.T) {
	t.Parallel()
	for screen, fixed := range map[string]bool{"sim-brake": true, "sim-repel": false} {
		if says(at(t, screen), text.FixedMeans.Ko) != fixed {
			t.Errorf("%s marks a law as fixed: %v", screen, !fixed)
		}
	}
}

func TestABodyThatThePreviewWrapsKeepsItsLabel(t *testing.T) {
	t.Parallel()
	if !mentions(at(t, "sim-collapse-solved"), "태양 = 블랙홀") {
		t.Error("the collapsed sun has no label")
	}
}

func TestTheGlossaryNamesAndAsItsTileReads(t *testing.T) {
	t.Parallel()
	if !says(at(t, "sim-cold-solved"), "과/와/이고") {
		t.Error("the loose tile reads 이고, and the glossary does not")
	}
}

func TestALatePressForTheScreenBeforeDoesNotOpenTheDials(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.Resume(campaign.New().Index(bot.Simulations()[0].ID))
	s := on[*simulator.Scene](t, b)
	b.Press(input.Space)
	if s.Aiming() {
		t.Error("the stage opens on the dials")
	}
}

func TestTheMenuOffersTheSimulationsReachedAndComesBackToThem(t *testing.T) {
	b := at(t, "simulations")
	b.Press(input.Right)
	b.Press(input.Confirm)
	first := on[*simulator.Scene](t, b).Attempt.Stage.ID
	b.Click(text.Back)
	on[*menu.Repairs](t, b)
	b.Wait(30)
	if says(b, "배급") {
		t.Error("the next chapter's simulation is named")
	}
	b.Press(input.Confirm)
	if again := on[*simulator.Scene](t, b).Attempt.Stage.ID; first != "sim/straight" || again != first {
		t.Errorf("it opened %s, and then %s", first, again)
	}
}
