package game_test

import (
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/screen/flight"
	"outbound/core/screen/scene"
)

func igniteAndSkip(b *bot.Bot, s *flight.Scene, aim orbit.Aim) {
	b.Wait(scene.TickRate)
	b.Dial(s, aim)
	b.Press(input.Space)
	b.Press(input.Space)
}

func TestSkipOffersARescueOnEveryDeviceAndInDeepSpace(t *testing.T) {
	t.Parallel()
	for _, device := range []bot.Device{bot.Keyboard, bot.Mouse, bot.Gamepad} {
		voyager, mars := toMars(t)
		venturer := player(t, progress.Progress{})
		venturer.Venture(bot.SeedOffering(deepspace.Jump))
		for b, s := range map[*bot.Bot]*flight.Scene{voyager: mars, venturer: on[*flight.Scene](t, venturer)} {
			b.Device = device
			igniteAndSkip(b, s, b.NearMiss(s))
			if s.Phase() != flight.Trimming || says(b, text.TrimArrives.Ko) {
				t.Fatalf("%s, device %d: Skip leads to phase %d", s.ID, device, s.Phase())
			}
			b.DialRescue(s)
			promised := says(b, text.TrimArrives.Ko)
			b.Press(input.Space)
			b.Press(input.Space)
			if !promised || s.Phase() != flight.Arrived {
				t.Errorf("%s, device %d: an arrival was promised: %t, and the phase is %d", s.ID, device, promised, s.Phase())
			}
		}
	}
}

func TestSkipStopsOnceAndLeavesTheFlightAsItWas(t *testing.T) {
	t.Parallel()
	watcher, s := toMars(t)
	watcher.Fly(s, watcher.NearMiss(s))
	want := replay.Verify(watcher.Game.Takes())
	for _, presses := range [][]input.Keys{{input.Space}, {input.Correct, input.Space}} {
		b, s := toMars(t)
		igniteAndSkip(b, s, b.NearMiss(s))
		b.Wait(scene.TickRate)
		for _, keys := range presses {
			b.Press(keys)
		}
		if got := replay.Verify(b.Game.Takes()); s.Phase() != flight.Lost || got != want {
			t.Errorf("after %v the phase is %d and the take %+v, want %+v", presses, s.Phase(), got, want)
		}
	}
}

func TestRetryWorksWhereSkipHasStopped(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	igniteAndSkip(b, s, b.NearMiss(s))
	b.Press(input.Retry)
	if record := b.Game.Progress().Of(s.ID); s.Phase() != flight.Planning || record.Failures != 1 {
		t.Errorf("the phase is %d, and the record %+v", s.Phase(), record)
	}
}

func TestSkipDoesNotStopAClearAHopelessMissOrAReplay(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	igniteAndSkip(b, s, s.Leg.Opening)
	hopeless := s.Phase()
	igniteAndSkip(b, s, s.Leg.Par)
	if hopeless != flight.Lost || s.Phase() != flight.Arrived {
		t.Errorf("the hopeless flight skips to phase %d, and par to %d", hopeless, s.Phase())
	}

	b, s = toMars(t)
	b.Fly(s, b.NearMiss(s))
	b.Game.Open(replay.Encode(b.Game.Takes()))
	on[*flight.Watching](t, b)
	b.Click(text.Skip)
	if !b.Sees(text.Next.Ko) {
		t.Error("a watched miss does not skip to its end")
	}
}

func TestAClickOnTheChartPointsAtTheDialsAndMovesNothing(t *testing.T) {
	t.Parallel()
	b := at(t, "chart-clicked")
	s := on[*flight.Scene](t, b)
	if !says(b, text.DialsHelp.Ko) || s.Aim() != s.Leg.Opening {
		t.Errorf("the dials are not pointed out, or have moved to %v", s.Aim())
	}
	b.Device = bot.Mouse
	b.Press(input.Up)
	if says(b, text.DialsHelp.Ko) {
		t.Error("the pointer outlasts a turn of a dial")
	}
}

func TestATwoRouteResultNamesBothRoutes(t *testing.T) {
	t.Parallel()
	b := at(t, "two-routes-result")
	for _, words := range []text.Phrase{text.RouteFlown, text.LongWay, text.OtherRoute, text.ShortWay, text.CheaperRoute} {
		if !says(b, words.Ko) {
			t.Errorf("it does not say %q", words.En)
		}
	}
}

func TestTheEstimateSharpensInFlightAndWarnsInTime(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	b.Dial(s, b.NearMiss(s))
	b.Press(input.Space)
	if !says(b, text.EstimateError.Ko) || !says(b, text.Timing.Ko) || s.Warns() {
		t.Error("the flight does not start with the plan's rough reading")
	}
	b.WaitFor("the warning", s.Warns)
	b.Wait(2 * scene.TickRate)
	if says(b, text.EstimateError.Ko) || !says(b, text.Course.Ko) {
		t.Error("the reading is still rough after the warning")
	}
	b.Press(input.Correct)
	b.DialRescue(s)
	b.Press(input.Space)
	b.WaitFor("the arrival", func() bool { return s.Phase() == flight.Arrived })
}
