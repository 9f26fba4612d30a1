package game_test

import (
	"reflect"
	"strings"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/puzzle/boardfile"
	"outbound/core/screen/flight"
	"outbound/core/screen/repair"
	"outbound/core/screen/workshop"
)

const friendsBoard = "OUTBOUND board 1\nname MY WALL-1\nsize 3x2\nDRONE IS YOU\ndrone .  wall\n"

// desk stands in for a client's clipboard.
type desk struct {
	*bot.Bot
	holds input.Clipboard
}

func atDesk(b *bot.Bot, held string) *desk {
	d := &desk{b, input.Clipboard{Outcome: input.Pasted, Text: held}}
	b.Watch = func() {
		b.Input.Clipboard = input.Clipboard{}
		if b.Last.Paste {
			b.Input.Clipboard = d.holds
		}
		if b.Last.Copy != "" {
			d.holds.Text = b.Last.Copy
			b.Input.Clipboard.Outcome = input.Copied
		}
	}
	return d
}

func (d *desk) control(letter byte) {
	d.Input.Modifier = input.Ctrl
	d.Press(input.Letter(letter))
	d.Input.Modifier = input.NoModifier
}

func (d *desk) told(message text.Phrase) bool { return says(d.Bot, message.Ko) }

func TestAPastedBoardIsPlayedAndCopiedAsItCame(t *testing.T) {
	for _, screen := range []string{"title", "options", "repairs", "editor", "editor-load", "editor-rename", "board-rules"} {
		chat := "[mina] try this\r\n```\r\n" + strings.ReplaceAll(friendsBoard, "\n", "\r\n") + "```\r\n[jun] ok"
		d := atDesk(at(t, screen), chat)
		d.control('V')
		name := text.Same("MY WALL-1")
		if !d.told(text.Pasted.With(name)) {
			t.Errorf("%s: nothing says that it was pasted", screen)
		}
		on[*repair.Scene](t, d.Bot)
		d.Press(input.Right)
		d.control('C')
		if d.holds.Text != friendsBoard || !d.told(text.Copied.With(name)) {
			t.Errorf("%s: it is copied as %q", screen, d.holds.Text)
		}
	}
}

func TestTheEditorCopiesAndPastesByItsButtons(t *testing.T) {
	d := atDesk(player(t, progress.Progress{}), "")
	d.OpenEditor()
	want := string(boardfile.Format(on[*workshop.Scene](t, d.Bot).Editor.Board))
	d.Click(text.Copy)
	d.Click(text.Paste)
	_, played := on[*repair.Scene](t, d.Bot).Shared()
	if d.holds.Text != want || string(played) != want {
		t.Errorf("it copies %q and plays %q", d.holds.Text, played)
	}
}

func TestEveryDeviceCanPasteAndCopy(t *testing.T) {
	for _, device := range []bot.Device{bot.Keyboard, bot.Mouse, bot.Gamepad} {
		d := atDesk(player(t, progress.Progress{}), "look:\n"+friendsBoard)
		d.Device = device
		d.Click(text.RepairMenu)
		d.Click(text.Paste)
		on[*repair.Scene](t, d.Bot)
		d.Click(text.Menu)
		d.Click(text.CopyStage)
		if d.holds.Text != friendsBoard {
			t.Errorf("device %d copies %q", device, d.holds.Text)
		}
	}
}

func TestAWatchedBoardIsCopiedAsItStarts(t *testing.T) {
	played := at(t, "repaired")
	d := atDesk(player(t, progress.Progress{}), "")
	d.Game.Open(replay.Encode(played.Game.Takes()))
	on[*repair.Watching](t, d.Bot)
	d.Wait(30)
	d.control('C')
	if want := boardfile.Format(played.Game.Takes()[0].Repair.Board); d.holds.Text != string(want) {
		t.Errorf("it copies %q, want %q", d.holds.Text, want)
	}
}

func TestAPasteThatFailsSaysWhyAndChangesNothing(t *testing.T) {
	const private = "hunter2"
	cases := map[input.Clipboard]text.Phrase{{Outcome: input.Pasted, Text: private}: text.NothingPasted}
	for outcome := input.ClipboardEmpty; outcome <= input.ClipboardBusy; outcome++ {
		cases[input.Clipboard{Outcome: outcome}] = text.ClipboardFaults[outcome]
	}
	d := atDesk(at(t, "editor"), "")
	editor := d.Game.Scene()
	for held, want := range cases {
		d.holds = held
		d.control('V')
		told := d.told(want)
		quoted := mentions(d.Bot, private)
		if !told || quoted || d.Game.Scene() != editor {
			t.Errorf("%+v: told %v, quoted %v, and the screen is %T", held, told, quoted, d.Game.Scene())
		}
	}
}

func TestCopyingNothingLeavesTheClipboardAlone(t *testing.T) {
	d := atDesk(player(t, progress.Progress{}), "mine")
	d.control('C')
	if d.holds.Text != "mine" || !d.told(text.NothingToCopy) {
		t.Errorf("the clipboard holds %q", d.holds.Text)
	}
}

func TestALegIsCopiedWholeButForItsSolution(t *testing.T) {
	for _, screen := range []string{"pause", "deep-leg", "replay"} {
		d := atDesk(at(t, screen), "")
		var want orbit.Leg
		if s, played := d.Game.Scene().(*flight.Scene); played {
			want = s.Leg.Leg
		} else {
			want = d.Game.Takes()[0].Flight.Leg
		}
		d.control('C')
		got, err := legfile.Parse([]byte(d.holds.Text))
		if err != nil || !reflect.DeepEqual(got.Leg, want) || got.Claims.HasPar {
			t.Errorf("%s: it copies %q: %v", screen, d.holds.Text, err)
		}
	}
}

func TestTheNoticeOfACopyGoesWithItsScreen(t *testing.T) {
	d := atDesk(at(t, "deep-missed"), "")
	d.control('C')
	copied := text.Copied.With(text.ResultLine)
	if !d.told(copied) {
		t.Fatal("nothing says that the result was copied")
	}
	d.Click(text.FlyAgain)
	d.AwaitStop()
	if d.told(copied) {
		t.Error("the notice is still there at the next run's first stop")
	}
}

func TestTheNoticeOfAPasteGoesWithTheScreenThatItOpened(t *testing.T) {
	d := atDesk(at(t, "title"), friendsBoard)
	d.control('V')
	on[*repair.Scene](t, d.Bot)
	pasted := text.Pasted.With(text.Same("MY WALL-1"))
	d.Wait(60)
	if !d.told(pasted) {
		t.Fatal("the notice did not last to the board")
	}
	d.Press(input.Survey)
	d.Wait(60)
	if d.told(pasted) {
		t.Error("the notice outlasts the board")
	}
}
