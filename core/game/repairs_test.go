package game_test

import (
	"slices"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/puzzle"
	"outbound/core/screen/circuit"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

func TestEachHintOfAModuleBoardKeepsToItsAim(t *testing.T) {
	for set := range 3 {
		for key, want := range map[input.Keys]string{input.Hint: "모듈 3개 중 1개", repair.EveryModuleKey: "모듈 3개 중 3개"} {
			b := player(t, progress.Progress{})
			s, ok := b.OpenBoard(set, chapters.PathBoards-1)
			if !ok {
				t.Fatal(b.Err)
			}
			b.Wait(1)
			b.Press(input.Hint ^ repair.EveryModuleKey ^ key) // the other hint first
			b.FollowHintsBy(key, s)
			if !says(b, want) {
				t.Errorf("set %d was won with modules %b, and does not say %s", set, campaign.ActiveModules(s.Game()), want)
			}
		}
	}
}

func dropped(t *testing.T, board string) *bot.Bot {
	t.Helper()
	b := player(t, progress.Progress{})
	b.Game.Open([]byte("OUTBOUND board 1\n" + board))
	b.Wait(60)
	return b
}

func TestAPastedBoardTellsItsFewestMovesOnlyOnceWon(t *testing.T) {
	b := dropped(t, "size 6x3\nDRONE IS YOU PORT IS WIN\ndrone . . port . .\n. . . . . .")
	if says(b, "최단") {
		t.Error("the figure shows before the win")
	}
	for _, key := range []input.Keys{input.Down, input.Right, input.Right, input.Right, input.Up} {
		b.Press(key)
	}
	b.Wait(60)
	if !says(b, "최단 3수") {
		t.Error("a win in five moves does not say that three would do")
	}
}

func TestAWallLooksDifferentOnceItIsNotStop(t *testing.T) {
	b := dropped(t, "size 11x3\nDRONE IS YOU . drone . . . . . .\n. . WALL IS STOP . . . wall . .\n. . . . . . . . . . .")
	screen, _ := gfx.Fit(b.Input.Width, b.Input.Height)
	area := circuit.Area(screen)
	const cell = 72
	wall := gfx.Box(area.Centre().X+2.5*cell, area.Centre().Y-0.5*cell, cell, cell)
	solid := picture(b, wall)
	for _, step := range []struct {
		key   input.Keys
		solid bool
	}{{input.Right, true}, {input.Left, true}, {input.Down, false}, {input.Undo, true}} {
		b.Press(step.key)
		b.Wait(120)
		if (picture(b, wall) == solid) != step.solid {
			t.Errorf("after %s, want solid: %t", step.key.Name(), step.solid)
		}
	}
}

func TestAClickOnACellWalksThere(t *testing.T) {
	b := dropped(t, "size 5x5\nDRONE IS YOU . .\n. . . . .\n. . drone . .\n. . . . .\n. . . . .")
	s := on[*repair.Scene](t, b)
	screen, _ := gfx.Fit(b.Input.Width, b.Input.Height)
	const cell = 72
	for _, click := range []struct{ x, y, toX, toY int }{
		{2, 2, 2, 2}, {4, 3, 4, 3}, {0, 4, 0, 4}, {2, 0, 2, 1}, {-1, 2, 2, 1},
	} {
		at := circuit.Area(screen).Centre().Add(gfx.Pt(float64(click.x-2), float64(click.y-2)).Scale(cell))
		place := gfx.Box(at.X, at.Y, 0, 0)
		b.Drag(input.Click, place, place)
		b.Wait(30)
		for _, thing := range s.Game().Things() {
			if !thing.Word && (int(thing.X) != click.toX || int(thing.Y) != click.toY) {
				t.Fatalf("after %+v the drone is at %d, %d", click, thing.X, thing.Y)
			}
		}
	}
	corner := circuit.Area(screen).Centre().Add(gfx.Pt(2*cell, 2*cell))
	before := s.Game().Turns()
	b.Drag(input.Click, gfx.Box(corner.X, corner.Y, 0, 0), gfx.Box(corner.X, corner.Y, 0, 0))
	b.Press(input.Undo)
	undone := s.Game().Turns()
	b.Wait(30)
	if s.Game().Turns() != undone || undone >= before+4 {
		t.Errorf("an undo at move %d of a walk from %d went on to %d", undone, before, s.Game().Turns())
	}
}

func TestATrickIsPointedAtOnlyOnceThePlayerIsStuck(t *testing.T) {
	t.Parallel()
	for screen, id := range map[string]string{"board-exception": "board/exception", "sim-one-way": "sim/one-way"} {
		var line text.Phrase
		if stage := campaign.NewOrigin(id).Stage; stage.Board != nil {
			line = stage.Board.Nudge
		} else {
			line = stage.Simulation.Nudge
		}
		clued := func(b *bot.Bot) bool { return mentions(b, string([]rune(text.Clue.With(line).Ko)[:15])) }
		asking, wandering := at(t, screen), at(t, screen)
		asking.Press(input.Left)
		if clued(asking) {
			t.Errorf("%s gives its trick away at once", screen)
		}
		asking.Press(input.Hint)
		asking.Wait(60)
		if !mentions(asking, text.ClueGiven.Ko) {
			t.Errorf("%s: the first hint gives more than the clue", screen)
		}
		for range 75 {
			wandering.Press(input.Left)
			wandering.Press(input.Right)
		}
		if !clued(asking) || !clued(wandering) {
			t.Errorf("%s says it after a hint: %v; after 150 moves: %v", screen, clued(asking), clued(wandering))
		}
	}
}

func TestFastPressesOnABoardAreAllTaken(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.Game.Open([]byte(loneDrone))
	s := on[*repair.Scene](t, b)
	for range 20 {
		b.Hold(input.Left)
		b.Hold(input.Right)
	}
	if s.Game().Turns() != 40 {
		t.Errorf("40 presses made %d turns", s.Game().Turns())
	}
}

func TestBoardWithNoYouOffersUndo(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.Game.Open([]byte("OUTBOUND board 1\nsize 3x3\n. . .\nDRONE IS YOU\n. drone .\n"))
	s, offer := on[*repair.Scene](t, b), text.Korean.Say(text.NoYou, "Z")
	b.Press(repair.MoveKeys(puzzle.Up))
	if !says(b, offer) {
		t.Error("with no YOU there is no offer to undo")
	}
	b.Press(input.Undo)
	if !s.Game().HasYou() || says(b, offer) {
		t.Error("undo does not bring YOU back")
	}
}

func TestSkippingAModuleBoardSaysWhatItFits(t *testing.T) {
	b := player(t, progress.Progress{})
	b.Resume(slices.IndexFunc(campaign.New(), func(s campaign.Stage) bool { return s.FitsModules() }))
	on[*repair.Scene](t, b)
	b.Click(text.Skip)
	b.Wait(1)
	if !b.Sees(text.SettleForScope.Ko) {
		t.Error("the question does not name SCOPE")
	}
}

func TestSkippingABoardTakesTwoSeparateClicks(t *testing.T) {
	route := campaign.New()
	first := slices.IndexFunc(route, func(s campaign.Stage) bool { return s.Board != nil })
	b := player(t, progress.Progress{})
	b.Resume(first)
	on[*repair.Scene](t, b)
	skipped := func() bool { return b.Game.Progress().Of(route[first].ID).Skipped }
	b.Click(text.Skip)
	b.Click(text.ReallySkip)
	if skipped() {
		t.Fatal("a double click has skipped the board")
	}
	b.Wait(scene.TickRate)
	b.Click(text.ReallySkip)
	if !skipped() {
		t.Error("the second click has not skipped it")
	}
}
