package game_test

import (
	"math"
	"testing"

	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/sites"
	"outbound/core/content/text"
	"outbound/core/landing/pilot"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/screen/landing"
	"outbound/core/screen/menu"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

func TestLeavingADescentRecordsIt(t *testing.T) {
	t.Parallel()
	for way, leave := range map[string]func(*bot.Bot){
		"the trials": func(b *bot.Bot) {
			b.Click(text.Menu)
			b.Click(text.Trials)
		},
		"quitting": func(b *bot.Bot) { b.Game.Quit() },
	} {
		b, _ := descending(t, input.Space)
		b.Wait(scene.TickRate)
		leave(b)
		b.Wait(scene.TickRate)
		record := b.Game.Progress().Of(campaign.TrialStage(sites.Europa, 1).ID)
		if record.Failures != 1 || len(b.Game.Takes()) != 1 {
			t.Errorf("leaving by %s left %+v and %d takes", way, record, len(b.Game.Takes()))
		}
	}
}

func TestTheReplayOfADescentSaysThatItWasGivenUp(t *testing.T) {
	t.Parallel()
	b, _ := descending(t, input.Space)
	b.Wait(scene.TickRate)
	b.Press(input.Retry)
	b.Game.Open(replay.Encode(b.Game.Takes()))
	on[*landing.Watching](t, b)
	b.Wait(2 * scene.TickRate)
	if !says(b, text.GivenUp.Ko) {
		t.Error("the screen does not say so")
	}
}

func TestTheScreenSaysWhenTheAssistCannotLand(t *testing.T) {
	t.Parallel()
	b, s := descending(t, input.Space)
	b.Steer(s, new(pilot.None), 30)
	b.Press(input.Assist)
	if !says(b, text.AssistCannot.Ko) {
		t.Error("the screen does not say so")
	}
}

func TestTheFirstReleasesDescentsCanBeWatchedToTheirEnd(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.Game.Open(storedReplay(t, "v1-trials.replay"))
	on[*landing.Watching](t, b)
	b.Watch = func() {
		if b.Ticks%60 == 0 && !finite(draw(b)) {
			t.Fatal("the frame holds a number that is not finite")
		}
	}
	on[*menu.Title](t, b)
}

func TestTheCountdownIsShownOnlyWhenAskedForAfterTheMoon(t *testing.T) {
	t.Parallel()
	b, s := descending(t, input.Space)
	for _, asked := range []bool{false, true} {
		if asked {
			b.Press(input.Retry)
			b.Press(input.Hint)
		}
		var ace pilot.Ace
		counted := false
		for height := 190.0; height > 20; height -= 10 {
			b.Steer(s, &ace, height)
			counted = counted || mentions(b, "역추진까지")
		}
		if counted != asked || says(b, text.FuelAided.Ko) != asked {
			t.Errorf("asked for: %v; shown: %v", asked, counted)
		}
	}
}

func TestHazardsAndArrivingAreHeard(t *testing.T) {
	t.Parallel()
	for body, hazard := range map[sites.Body]sound.Cue{sites.Mars: sound.Gust, sites.Europa: sound.Geyser} {
		b := player(t, progress.Progress{})
		b.OpenTrial(body, 1)
		s, _ := b.StartDescent(input.Space)
		heard := map[sound.Cue]int{}
		b.Watch = func() {
			for _, cue := range b.Last.Sound.Cues {
				heard[cue]++
			}
		}
		b.Steer(s, new(pilot.Ace), 0)
		b.Wait(scene.TickRate)
		if heard[hazard] == 0 || heard[sound.Beacon] != 1 {
			t.Errorf("body %d: heard %v", body, heard)
		}
	}
}

func TestTheStartKeyDoesNotDropAnAssistThatStartedTheDescent(t *testing.T) {
	t.Parallel()
	b, s := descending(t, input.Assist)
	b.Press(input.Space)
	if !s.Assisted() {
		t.Error("the assist let go")
	}
	for _, key := range []input.Keys{input.Up, input.Assist, input.Space} {
		b.Press(key)
	}
	if s.Assisted() {
		t.Error("after flying by hand, the same key does not take the controls back")
	}
}

func TestAFatalFallIsWarnedOfWithoutGuidance(t *testing.T) {
	t.Parallel()
	b, s := descending(t, input.Space)
	b.Steer(s, new(pilot.None), 40)
	if !says(b, text.TooFastNow.Ko) {
		t.Error("the screen does not say so")
	}
}

func TestAssistLetsGoOnTheTickOfAnyInput(t *testing.T) {
	t.Parallel()
	for keys, turn := range map[input.Keys]float64{input.Left: 1, input.Right: -1, input.Up: 0, input.Left | input.Right: 0} {
		b, s := descending(t, input.Assist)
		b.Wait(600)
		before, assisted := s.Lander(), s.Assisted()
		b.Hold(keys)
		after := s.Lander()
		if turned := (after.Tilt - before.Tilt) * 60 / after.Site.TurnRate; !assisted || s.Assisted() || math.Abs(turned-turn) > 1e-9 || after.Burning != (keys == input.Up) {
			t.Errorf("on %s the lander turns %v, burning %v, assisted %v", keys.Name(), turned, after.Burning, s.Assisted())
		}
	}
}

func TestFastForwardStopsNearTheGround(t *testing.T) {
	t.Parallel()
	b, s := descending(t, input.Space)
	fastest, last := 0, 0
	for s.Phase() == landing.Descending {
		before := s.Lander().Tick
		b.Hold(input.Speed)
		last = s.Lander().Tick - before
		fastest = max(fastest, last)
	}
	if fastest < 2 || last != 1 {
		t.Errorf("it ran at up to %d steps a tick, and hit the ground at %d", fastest, last)
	}
}

func TestAGamepadHasOneButtonForGuidanceAndAnotherForTheAssist(t *testing.T) {
	t.Parallel()
	for button, guides := range map[input.Pad]bool{input.PadSelect: true, input.PadX: false} {
		b, s := descending(t, input.Space)
		b.Device = bot.Gamepad
		b.Press(button.Keys())
		if s.Assisted() == guides {
			t.Errorf("button %#x: the assist is on: %v", button, s.Assisted())
		}
		if isLit(b, text.Guidance) != guides {
			t.Errorf("button %#x: guidance is on: %v", button, !guides)
		}
	}
}

func TestAHeldPointerSlidesFromOneTurnToTheOther(t *testing.T) {
	t.Parallel()
	b, s := descending(t, input.Space)
	b.Device = bot.Mouse
	start := s.Lander().Tilt
	for _, key := range []input.Keys{input.Right, input.Left} {
		for range 20 {
			b.Hold(key)
			if b.Input.Held != input.Click {
				t.Fatal("the click was let go")
			}
		}
	}
	if turned := s.Lander().Tilt - start; math.Abs(turned) > 0.06 {
		t.Errorf("equal turns each way left %.2f radians", turned)
	}
}

func TestARetryWaitsASecondUnlessThePlayerSteers(t *testing.T) {
	t.Parallel()
	b, s := descending(t, input.Space)
	for _, c := range []struct {
		key   input.Keys
		ticks int
		falls bool
	}{{0, scene.TickRate / 2, false}, {0, scene.TickRate + 1, true}, {input.Left, 1, true}} {
		b.Press(input.Retry)
		for range c.ticks {
			b.Hold(c.key)
		}
		if falls := s.Lander().Tick > 0; falls != c.falls {
			t.Errorf("%+v: falls: %v", c, falls)
		}
	}
}

func TestOneWhoWaitsTooLongForThePlumeIsToldLate(t *testing.T) {
	t.Parallel()
	b, s := descending(t, input.Space)
	for s.Lander().Tilt < -0.03 {
		b.Hold(input.Left)
	}
	wasLate := false
	for range 2 * scene.TickRate {
		b.Hold(input.Up)
		lander := s.Lander()
		late, _ := pilot.Lateness(&lander)
		if wasLate && late < 0 { // by the clock alone, it is now early for the next eruption
			if !mentions(b, "뒤에 닿는다") {
				t.Error("the screen does not say late")
			}
			return
		}
		wasLate = late > 0
	}
	t.Error("the burn never overshot")
}

func TestALandingsResultAccountsForItsPower(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.LandOnTheMoon()
	if !says(b, text.MedalPower.Ko) || !says(b, text.PadPower.Ko) || !says(b, "+1.0 W") {
		t.Error("the destination's watt is not set apart from the medal's")
	}
}

func TestTheLanderTurnsToFaceAHeldPointer(t *testing.T) {
	t.Parallel()
	for side, x := range map[float64]float64{1: 0, -1: 1} {
		b, s := descending(t, input.Space)
		b.Input.Mouse = gfx.Pt(x*float64(b.Input.Width), 0.2*float64(b.Input.Height))
		before := s.Lander().Tilt
		b.Wait(scene.TickRate / 2)
		if s.Lander().Tilt != before {
			t.Error("it turns with no button held")
		}
		for range 2 * scene.TickRate {
			b.Hold(input.Click)
		}
		if tilt := s.Lander().Tilt; math.Abs(tilt-side*math.Pi/2) > 0.3 {
			t.Errorf("pointing at side %v leaves a tilt of %.2f", side, tilt)
		}
	}
}
