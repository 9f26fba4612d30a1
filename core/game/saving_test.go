package game_test

import (
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/screen/menu"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/screen/workshop"
)

// disk stands for a client's store. While it is stuck, nothing that it is given gets written.
type disk struct {
	stuck, pending bool
	saved          progress.Progress
}

func attachDisk(b *bot.Bot) *disk {
	d := new(disk)
	b.Watch = func() {
		if d.pending && !d.stuck {
			d.saved = b.Game.Progress().Clone()
			d.pending = false
		}
		d.pending = d.pending || b.Last.Progress || b.Last.Recorded
		var trouble *text.Phrase
		if d.pending && d.stuck {
			trouble = &text.SaveLocked
		}
		b.Game.SetSaving(d.pending, trouble)
	}
	return d
}

// quitsWithin takes ticks until the game quits.
func quitsWithin(b *bot.Bot, ticks int) bool {
	for range ticks {
		b.Wait(1)
		if b.Last.Quit {
			return true
		}
	}
	return false
}

func TestQuittingWithNothingPendingIsAtOnce(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	attachDisk(b)
	b.Game.Quit()
	if !quitsWithin(b, 1) {
		t.Error("it goes on")
	}
}

func TestThinkingBetterOfQuittingComesBackPaused(t *testing.T) {
	t.Parallel()
	b, s := toMars(t)
	b.Game.SetSaving(true, &text.SaveFailed)
	b.Game.Quit()
	b.Wait(1)
	b.Game.Quit() // an impatient second click
	b.Click(text.DoNotQuit)
	if b.Game.Scene() != scene.Scene(s) || !b.Game.Paused() || b.Game.Quitting() {
		t.Errorf("it is at a %T, paused: %v", b.Game.Scene(), b.Game.Paused())
	}
}

func TestClosingTheWindowInMidDragSavesTheStroke(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	d := attachDisk(b)
	b.OpenEditor()
	s := on[*workshop.Scene](t, b)
	before := len(s.Editor.Board.Things)
	for _, x := range []int{0, 4} {
		b.Input.Mouse = s.CellRect(x, 7).Centre()
		b.Hold(input.Click)
	}
	b.Game.Quit()
	if !quitsWithin(b, 3) || len(d.saved.Draft.Board.Things) != before+5 {
		t.Errorf("it quit: %v, with the draft %+v", b.Last.Quit, d.saved.Draft)
	}
}

func TestUnsavedWorkIsMarkedAndAskedAbout(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	d := attachDisk(b)
	shows := func(words text.Phrase) bool { return says(b, b.Game.Progress().Language.Say(words)) }
	asks := func(how string) {
		t.Helper()
		if quitsWithin(b, 3*scene.TickRate) || !shows(text.UnsavedWork) {
			t.Fatalf("%s does not ask", how)
		}
	}
	d.stuck = true
	b.Press(input.F2)
	b.Wait(10 * scene.TickRate)
	if !shows(text.NotSaved) || shows(text.SaveLocked) {
		t.Fatal("the mark should outlast the notice")
	}

	b.Click(text.Quit)
	asks("the menu's Quit")
	b.Press(input.Enter)
	on[*menu.Title](t, b)

	b.Game.Quit()
	asks("closing the window")
	b.Press(input.Down)
	b.Hold(input.Enter)
	if !b.Last.Quit {
		t.Fatal("it cannot be quit without saving")
	}

	d.stuck = false
	if !quitsWithin(b, 2) || shows(text.NotSaved) || d.saved.Language != text.English {
		t.Error("it should quit by itself once the write gets through")
	}
}

func TestSaveThatIsReadLateUnlocksTheBoardsOnShow(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.Click(text.RepairMenu)
	on[*menu.Repairs](t, b)
	b.Game.Progress().Rebase(progress.Progress{}, finishedSave(t))
	b.Click(text.Same("board/boot"))
	on[*repair.Scene](t, b)
}
