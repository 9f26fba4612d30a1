package game_test

import (
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/progress"
	"outbound/core/view/gfx"
)

func TestSpeedIsTheSameAndMotionSmoothAtAnyRefreshRate(t *testing.T) {
	t.Parallel()
	for _, hertz := range []int{30, 60, 75, 120, 144, 240} {
		b, s := descending(t, input.Space)
		start, pictures := s.Lander().Tick, map[uint64]bool{}
		for range hertz {
			b.Game.Advance(1/float64(hertz), b.Input)
			pictures[picture(b, gfx.Box(400, 100, 400, 400))] = true
		}
		if ticks := s.Lander().Tick - start; ticks != 60 || len(pictures) != hertz {
			t.Errorf("a second at %d Hz takes %d ticks and shows %d pictures", hertz, ticks, len(pictures))
		}
	}
}

func TestPressBetweenTicksIsNotLost(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	want, tap := s.Aim()[orbit.Power]+1, b.Input
	tap.Pressed = input.Up
	b.Game.Advance(0.001, tap)
	b.Wait(1)
	if s.Aim()[orbit.Power] != want {
		t.Errorf("the dial stands at %d, want %d", s.Aim()[orbit.Power], want)
	}
}

func TestLosingFocusPausesAndReleasesEveryKey(t *testing.T) {
	t.Parallel()
	b, s := descending(t, input.Space)
	b.Hold(input.Up)
	before := s.Lander()
	b.Input.Unfocused = true
	for range 30 {
		b.Hold(input.Up) // its release went to another window
	}
	if !b.Game.Paused() || s.Lander().Tick != before.Tick || b.Last.Sound.Engine != 0 {
		t.Fatalf("unfocused, the lander went from tick %d to %d", before.Tick, s.Lander().Tick)
	}
	b.Input.Unfocused = false
	b.Hold(input.Up | input.Space)
	b.Hold(input.Up | input.Space)
	if l := s.Lander(); !before.Burning || l.Burning || l.Tick == before.Tick {
		t.Errorf("after resuming the lander is %+v", l)
	}
}

func TestClicksLandAtAnyScaleAndShape(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{640, 360}, {1366, 768}, {1600, 900}, {3440, 1440}, {900, 1600}, {3840, 2160}} {
		b := player(t, progress.Progress{})
		b.Input.Width, b.Input.Height = size[0], size[1]
		b.Wait(20)
		// The mouse goes to where the words are in the frame's own pixels.
		frame := draw(b)
		for _, label := range b.Game.Layout().Labels {
			if screen, _ := gfx.Fit(size[0], size[1]); label.Words == text.Quit.Ko {
				b.Input.Mouse = label.Centre().Scale(float64(frame.Width) / screen.W)
			}
		}
		b.Hold(input.Click)
		if !b.Last.Quit {
			t.Errorf("at %v a click on Quit misses", size)
		}
	}
}
