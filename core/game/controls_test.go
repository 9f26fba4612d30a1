package game_test

import (
	"math"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/screen/flight"
	"outbound/core/screen/menu"
	"outbound/core/view/gfx"
)

// Twins take the same tick, one with the keys and one without. Only where things are
// is compared, so a button that merely lights up does not count as a change.
func TestEveryControlChangesItsOwnFrame(t *testing.T) {
	t.Parallel()
	const coarse = input.Coarse
	chart, whole := gfx.Box(100, 130, 860, 440), gfx.Box(0, 0, gfx.DesignWidth, gfx.DesignHeight)
	for screen, c := range map[string]struct {
		area gfx.Rect
		keys []input.Keys
	}{
		"miss": {chart, []input.Keys{
			input.Left, input.Right, input.Up, input.Down, input.Later, input.Earlier, input.Left | coarse, input.Up | coarse, input.Zoom, input.Space,
		}},
		"correction":    {chart, []input.Keys{input.Left, input.Right, input.Up, input.Down}},
		"flight":        {chart, []input.Keys{input.Speed, input.Correct}},
		"handover-moon": {whole, []input.Keys{input.Assist}},
		"burn-cue":      {chart, []input.Keys{input.Left, input.Right, input.Up, input.Assist}},
		"hint":          {chart, []input.Keys{input.Left, input.Right, input.Up, input.Down}},
		"deep-seed":     {whole, []input.Keys{input.Digit(7), input.Up, input.Right, input.Retry}},
		"credits":       {whole, []input.Keys{input.Right}},
		"options":       {whole, []input.Keys{input.Enter}},
		"editor":        {whole, []input.Keys{input.Left, input.Right, input.Up, input.Down, input.Letter('Z'), input.Letter('R')}},
	} {
		one, other := at(t, screen), at(t, screen)
		if picture(one, c.area) != picture(other, c.area) {
			t.Errorf("on %s the twins differ with no key, so a difference proves nothing", screen)
		}
		for _, keys := range c.keys {
			t.Run(screen+" "+keys.Name(), func(t *testing.T) {
				pressed, idle := at(t, screen), at(t, screen)
				pressed.Hold(keys)
				idle.Hold(0)
				// Half a tick on, as the frame lies between the last two ticks.
				pressed.Game.Advance(0.5/60, idle.Input)
				idle.Game.Advance(0.5/60, idle.Input)
				if picture(pressed, c.area) == picture(idle, c.area) {
					t.Error("it changes nothing")
				}
			})
		}
	}
}

// camera is a screen that shows where its camera is, in design units from its subject.
type camera interface{ Shot() gfx.Shot }

func TestCameraNeverJumps(t *testing.T) {
	t.Parallel()
	const maxPan, maxZoom = 24, 0.07 // design units, and the log of the scale, in one tick
	b := player(t, progress.Progress{})
	var last camera
	var before gfx.Shot
	watched := 0
	b.Watch = func() {
		now, ok := b.Game.Scene().(camera)
		if !ok {
			return
		}
		shot := now.Shot()
		pan, zoom := shot.Centre.Sub(before.Centre).Len()*math.Exp(shot.Zoom), math.Abs(shot.Zoom-before.Zoom)
		watched++
		if now == last && before != (gfx.Shot{}) && (pan > maxPan || zoom > maxZoom) {
			t.Fatalf("at tick %d the camera of %T pans %.1f and zooms %.3f", b.Ticks, now, pan, zoom)
		}
		last, before = now, shot
	}
	b.Travel(len(campaign.New()))
	if watched < 10_000 {
		t.Errorf("only %d ticks were watched", watched)
	}
}

func TestWholeVoyageByEachDeviceAlone(t *testing.T) {
	t.Parallel()
	for name, device := range map[string]bot.Device{"keyboard": bot.Keyboard, "mouse": bot.Mouse, "gamepad": bot.Gamepad} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := player(t, progress.Progress{})
			b.Device = device
			b.Watch = func() {
				const buttons = input.Click | input.RightClick
				keys, clicks, pad := b.Input.Held&^buttons != 0, b.Input.Held&buttons != 0, b.Input.Pad != 0
				if keys && device != bot.Keyboard || clicks && device != bot.Mouse || pad && device != bot.Gamepad {
					t.Fatalf("the bot used another device: %+v", b.Input)
				}
			}
			b.Voyage()
			b.Click(text.ToTitle)
			b.Click(text.Options)
			b.Click(text.Off)
			b.Click(text.Back)
			on[*menu.Title](t, b)
			if !b.Game.Progress().Fullscreen || b.Game.Paused() {
				t.Errorf("the options ended as %+v", b.Game.Progress().Settings)
			}
		})
	}
}

func TestReboundKeyWorksAndIsNamedInThePrompt(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.Click(text.Options)
	b.Click(text.Same("←"))
	b.Hold(input.Letter('J'))
	if !b.Last.Progress {
		t.Error("a new binding is not saved")
	}
	b.Click(text.Back)
	b.Begin()
	s := on[*flight.Scene](t, b)
	opening := s.Aim()
	b.Press(input.Left)
	b.Press(input.Letter('J'))
	if s.Aim()[orbit.Direction] != opening[orbit.Direction]+1 || !says(b, text.Korean.Say(text.FirstHelp, "J", "→", "Space")) {
		t.Errorf("the aim went from %v to %v", opening, s.Aim())
	}
	b.Input.Pad = input.PadLeftTrigger
	b.Game.Advance(1.0/60, b.Input)
	if !says(b, text.Korean.Say(text.FirstHelp, "←", "→", "A")) {
		t.Error("the prompt does not follow the gamepad")
	}
}
