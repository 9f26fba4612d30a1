package game_test

import (
	"strconv"
	"strings"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/screen/flight"
	"outbound/core/screen/scene"
)

func TestShapeTimingAndSpeedAreShownBeforeAndAfterAMiss(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	check := func(when string) {
		b.Wait(1)
		if !says(b, text.Shape.Ko) || !says(b, text.Timing.Ko) || !says(b, text.ForecastRate.Ko) {
			t.Errorf("the reading is not whole %s", when)
		}
	}
	check("at first")
	b.Fly(s, s.Leg.Opening)
	b.WaitFor("the dials", func() bool { return s.Phase() == flight.Planning })
	check("after a miss")
	b.Dial(s, s.Leg.Par)
	check("on the next plan")
	if !says(b, text.AboutRight.Ko) || !says(b, text.LooksClose.Ko) {
		t.Error("the miss's advice outlasts a plan that mends it")
	}
}

func TestThePadsBCancelsACorrectionAndDoesNotZoom(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	b.Device = bot.Gamepad
	b.Dial(s, s.Leg.Par)
	for _, keys := range []input.Keys{input.Space, input.Correct, input.Up} {
		b.Press(keys)
	}
	if s.Phase() != flight.Trimming {
		t.Fatal("no correction was begun")
	}
	b.Press(input.Zoom)
	if s.Phase() != flight.Flying || isLit(b, text.ZoomIn) {
		t.Errorf("after B the phase is %d, and zoom is %v", s.Phase(), isLit(b, text.ZoomIn))
	}
}

func TestACorrectionCostsWhatItsButtonSays(t *testing.T) {
	t.Parallel()
	// fuelAfter flies the opening aim, with the largest correction or none, and returns the fuel left and the button's words.
	fuelAfter := func(corrects bool) (fuel int, label string) {
		b := player(t, progress.Progress{})
		run := b.Venture(bot.SeedOffering(deepspace.Jump))
		s := on[*flight.Scene](t, b)
		for range 2 { // a part may make the first misses free
			b.Fly(s, s.Leg.Opening)
			b.Wait(2 * scene.TickRate)
		}
		b.Press(input.Space)
		if corrects {
			b.Press(input.Correct)
			for range orbit.MaxTrim {
				b.Press(input.Down)
				b.Press(input.Left)
			}
			for button := range b.Game.Buttons() {
				if button.Keys == input.Confirm {
					label = strings.Clone(button.Label)
				}
			}
			b.Press(input.Space)
		}
		b.WaitFor("the flight's end", func() bool { return s.Phase() == flight.Lost })
		return run.Fuel, label
	}
	plain, _ := fuelAfter(false)
	corrected, label := fuelAfter(true)
	if want := text.Korean.Say(text.CorrectFor, strconv.Itoa(plain-corrected)); corrected == plain || label != want {
		t.Errorf("it took %d fuel, and the button said %q", plain-corrected, label)
	}
}
