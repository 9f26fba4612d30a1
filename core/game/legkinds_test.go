package game_test

import (
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/screen/flight"
	"outbound/core/screen/scene"
)

// legWhere opens the first leg of which something is true.
func legWhere(t *testing.T, device bot.Device, wanted func(*legs.Leg) bool) (*bot.Bot, *flight.Scene) {
	t.Helper()
	for _, stage := range campaign.Stages() {
		if stage.Leg == nil || !wanted(stage.Leg) {
			continue
		}
		b := player(t, progress.Progress{})
		s, ok := b.OpenLeg(stage.ID)
		if !ok {
			t.FailNow()
		}
		b.Device = device
		return b, s
	}
	t.Fatal("there is no such leg")
	return nil, nil
}

func ofKind(kind legs.Kind) func(*legs.Leg) bool {
	return func(leg *legs.Leg) bool { return leg.Kind == kind }
}

func TestBothBurnsAreSetWithEveryDevice(t *testing.T) {
	t.Parallel()
	for _, device := range []bot.Device{bot.Keyboard, bot.Mouse, bot.Gamepad} {
		b, s := legWhere(t, device, func(leg *legs.Leg) bool { return leg.Dials[orbit.Power].Turns() && leg.Dials[orbit.Boost].Turns() })
		b.Fly(s, s.Leg.Par)
		if s.Phase() != flight.Arrived {
			t.Errorf("device %d flies %v, want %v", device, s.Aim(), s.Leg.Par)
		}
	}
}

func TestEveryDialMovesThePreviewAtOnce(t *testing.T) {
	t.Parallel()
	for kind := range legs.KindCount {
		b, s := legWhere(t, bot.Keyboard, ofKind(kind))
		b.Dial(s, s.Leg.Par)
		for dial, notches := range s.Leg.Dials {
			if !notches.Turns() {
				continue
			}
			before := slices.Clone(s.Preview())
			aim := s.Leg.Par
			aim[dial] = (aim[dial] + 1) % notches.Count
			b.Dial(s, aim)
			if slices.Equal(before, s.Preview()) {
				t.Errorf("on %s, dial %d changes nothing in the preview", s.ID, dial)
			}
			b.Dial(s, s.Leg.Par)
		}
	}
}

func TestEachKindSoundsItsMoment(t *testing.T) {
	t.Parallel()
	for kind, want := range map[legs.Kind]sound.Cue{legs.TwoBurns: sound.SecondBurn, legs.Survey: sound.Surveyed, legs.Hold: sound.TurnHeld} {
		b, s := legWhere(t, bot.Keyboard, ofKind(kind))
		var heard []sound.Cue
		b.Watch = func() { heard = append(heard, b.Last.Sound.Cues...) }
		b.Fly(s, s.Leg.Par)
		if !slices.Contains(heard, want) || s.Phase() != flight.Arrived {
			t.Errorf("par on %s ends in phase %v, without cue %d", s.ID, s.Phase(), want)
		}
	}
}

func TestFailureIsNamedForEveryKind(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		kind    legs.Kind
		failure orbit.Failure
		phrase  text.Phrase
	}{
		{legs.Survey, orbit.Unsurveyed, text.Unsurveyed},
		{legs.Hold, orbit.LeftBand, text.LeftBand},
		{legs.TwoBurns, orbit.TooFast, text.TooFast},
		{legs.TwoRoutes, orbit.Missed, text.Missed},
	} {
		b, s := legWhere(t, bot.Keyboard, ofKind(test.kind))
		aim, body := failing(t, s.Sky(), test.failure)
		b.Fly(s, aim)
		want := text.Korean.Say(test.phrase, new(text.Printer).Name(s.Leg.Bodies[body].Kind))
		if !says(b, want) {
			t.Errorf("%s does not say %q", s.ID, want)
		}
	}
}

// failing draws settings until one fails in a given way.
func failing(t *testing.T, sky *orbit.Sky, want orbit.Failure) (aim orbit.Aim, body int) {
	t.Helper()
	random := exact.Rand(1)
	for range 20_000 {
		aim = sky.Setting(random.Intn(sky.Settings()))
		flown := sky.Launch(aim)
		flown.Finish()
		if why, body := flown.Failure(); why == want {
			return aim, body
		}
	}
	t.Fatalf("no setting ends in failure %d", want)
	return aim, 0
}

func TestRingThatNeedsAModuleSaysSoUntilItIsFitted(t *testing.T) {
	t.Parallel()
	b, s := legWhere(t, bot.Keyboard, func(leg *legs.Leg) bool { return slices.Max(leg.Needs[:]) != 0 })
	needs := campaign.Modules(slices.Max(s.Leg.Needs[:]))
	want := text.Korean.Say(text.NeedsModule, needs.Names(new(text.Printer)))
	if !says(b, want) {
		t.Errorf("%s does not say %q", s.ID, want)
	}
	var saved progress.Progress
	for _, stage := range campaign.New() {
		if stage.FitsModules() && stage.Chapter.Number == s.Chapter.Number-1 {
			saved.Edit(stage.ID).Earn(int(needs))
		}
	}
	b = player(t, saved)
	if _, ok := b.OpenLeg(s.ID); ok && says(b, want) {
		t.Errorf("with the module fitted, %s still says %q", s.ID, want)
	}
}

func TestAnExpeditionPausesBeforeSellingTheAimThatMissed(t *testing.T) {
	t.Parallel()
	b := at(t, "deep-leg")
	s := on[*flight.Scene](t, b)
	b.Fly(s, s.Aim())
	for _, want := range []flight.Phase{flight.Planning, flight.Flying} {
		b.Wait(2 * scene.TickRate)
		b.Press(input.Space)
		if s.Phase() != want {
			t.Fatalf("the phase is %d, want %d", s.Phase(), want)
		}
	}
}
