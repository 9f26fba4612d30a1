package ui

import (
	"math"
	"testing"

	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/view/gfx"
)

func luminance(c gfx.RGB) float64 {
	linear := func(v float32) float64 { return math.Pow(float64(v), 2.2) }
	solid := c.Solid()
	return 0.2126*linear(solid.R) + 0.7152*linear(solid.G) + 0.0722*linear(solid.B)
}

func TestVerdictsDifferInBrightnessAndShape(t *testing.T) {
	if contrast := (luminance(Good) + 0.05) / (luminance(Bad) + 0.05); contrast < 2 {
		t.Errorf("the verdict colours have a contrast of %.2f", contrast)
	}
	canvas := gfx.NewCanvas()
	corners := func(good bool) int {
		return len(canvas.Paint(100, 100, func() { Mark(canvas, gfx.Pt(50, 50), 10, good) }).Vertices)
	}
	if corners(true) == corners(false) {
		t.Error("both verdicts have the same mark")
	}
}

func TestHeldStepperRepeatsAndStopsAtItsEnd(t *testing.T) {
	devices := new(Devices)
	controls := NewControls(devices, new(sound.Mix))
	notch := 0
	hold := func(keys input.Keys, ticks int) {
		for tick := range ticks {
			state := input.State{Held: keys, Width: 1280, Height: 720}
			if tick == 0 {
				state.Pressed = keys
			}
			devices.Update(state)
			controls.Begin()
			controls.Step(Stepper{Rect: gfx.Box(100, 100, 250, StepperHeight), Less: input.Left, More: input.Right, High: 40}, &notch)
		}
	}
	for _, step := range []struct {
		keys        input.Keys
		ticks, want int
	}{
		{input.Right, repeatDelay, 1},
		{input.Right | input.Coarse, 1, 1 + CoarseStep},
		{input.Left, repeatDelay + repeatSlow + 1, 1 + CoarseStep - 3},
		{input.Right, 600, 40},
	} {
		hold(step.keys, step.ticks)
		if notch != step.want {
			t.Fatalf("after %d ticks of %s the notch is %d, want %d", step.ticks, step.keys.Name(), notch, step.want)
		}
	}
}

func TestClickOnTheTrackGoesThere(t *testing.T) {
	devices := new(Devices)
	controls := NewControls(devices, new(sound.Mix))
	notch := 20
	for _, click := range []struct {
		x    float64
		want int
	}{{290, 38}, {110, 2}, {210, 22}, {400, 22}} {
		for _, pressed := range [3]input.Keys{input.Click, 0, 0} {
			devices.Update(input.State{Held: input.Click, Pressed: pressed, Mouse: gfx.Pt(click.x, 168), Width: 1280, Height: 720})
			controls.Begin()
			controls.Step(Stepper{Rect: gfx.Box(100, 100, 200, StepperHeight), Label: "Burn", High: 40}, &notch)
		}
		if notch != click.want {
			t.Errorf("after a click at %v the notch is %d, want %d", click.x, notch, click.want)
		}
	}
}

func TestAShortStepperHasOnlyFineButtonsAndAnUnlabelledOneNoTrack(t *testing.T) {
	stepper := Stepper{Rect: gfx.Box(100, 100, 200, StepperHeight), More: input.Right, High: CoarseStep - 1}
	for keys, want := range map[input.Keys]int{input.Right | input.Coarse: 1, input.Click: 0} {
		controls := NewControls(new(Devices), new(sound.Mix))
		controls.Update(input.State{Held: keys, Pressed: keys, Mouse: gfx.Pt(290, 168), Width: 1280, Height: 720})
		controls.Begin()
		notch := 0
		controls.Step(stepper, &notch)
		if notch != want || len(controls.buttons) != 2 {
			t.Errorf("the keys %b lead to notch %d, with %d buttons", keys, notch, len(controls.buttons))
		}
	}
}

func TestTheWheelTurnsOnlyTheStepperUnderThePointer(t *testing.T) {
	var queue input.Queue
	controls := NewControls(new(Devices), new(sound.Mix))
	under, beside := 20, 20
	for _, turned := range []float64{1, 0.5, 0.25, 0.25, -3} {
		queue.Add(input.State{Wheel: turned, Mouse: gfx.Pt(200, 130), Width: 1280, Height: 720})
		for range 2 { // a slow frame has several ticks
			controls.Update(queue.Next())
			controls.Begin()
			controls.Step(Stepper{Rect: gfx.Box(100, 100, 200, StepperHeight), High: 40}, &under)
			controls.Step(Stepper{Rect: gfx.Box(400, 100, 200, StepperHeight), High: 40}, &beside)
		}
	}
	if under != 19 || beside != 20 {
		t.Errorf("the notches are %d and %d, want 19 and 20", under, beside)
	}
}

func TestAClickElsewhereLetsGoOfTheLastButton(t *testing.T) {
	controls := NewControls(new(Devices), new(sound.Mix))
	presses := 0
	for _, mouse := range []gfx.Point{{X: 120, Y: 120}, {X: 600, Y: 400}} { // with no tick between them that sees the release
		controls.Update(input.State{Held: input.Click, Pressed: input.Click, Mouse: mouse, Width: 1280, Height: 720})
		controls.Begin()
		if controls.Button(Button{Rect: gfx.Box(100, 100, 40, 40), Trigger: OnRepeat}) {
			presses++
		}
	}
	if presses != 1 {
		t.Errorf("it fired %d times", presses)
	}
}
