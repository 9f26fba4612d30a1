package game_test

import (
	"strings"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/editor"
	"outbound/core/player/progress"
	"outbound/core/puzzle"
	"outbound/core/screen/repair"
	"outbound/core/screen/workshop"
)

const threeBoards = `OUTBOUND board 1
name One
size 1x1
bot
OUTBOUND board 1
name Two
size 2x1
bot key
OUTBOUND board 1
size 3x1
bot
`

func TestDroppingAFileAgainOpensItsNextBoard(t *testing.T) {
	b := player(t, progress.Progress{})
	for _, want := range []struct {
		width  int
		notice string
	}{{1, "3개 중 1번째"}, {2, "3개 중 2번째"}, {2, "11번째 줄"}, {1, "3개 중 1번째"}} {
		b.Game.Open([]byte(threeBoards))
		b.Wait(60)
		width, _ := on[*repair.Scene](t, b).Game().Size()
		if width != want.width || !mentions(b, want.notice) {
			t.Errorf("the board is %d wide, want %v", width, want)
		}
	}
}

func TestTheEditorOffersEveryBoardOfAFileAndSparesIt(t *testing.T) {
	b := player(t, progress.Progress{})
	shelf := editor.MemoryShelf{"three.txt": []byte(threeBoards)}
	b.Game.Shelf = shelf
	b.OpenEditor()
	b.Press(input.Letter('L'))
	b.Click(text.Same("three"))
	b.Click(text.BoardAtLine, "5", "Two")
	b.Wait(2)
	b.Press(input.Letter('S'))
	if name := on[*workshop.Scene](t, b).Editor.Board.Name; name != "Two" {
		t.Errorf("opened %q", name)
	}
	if string(shelf["three.txt"]) != threeBoards || !strings.Contains(string(shelf["board-Two.txt"]), "bot key") {
		t.Errorf("after saving, the shelf holds %q", shelf)
	}
}

func TestBoardIsMadeSolvedSavedTestedAndLoaded(t *testing.T) {
	t.Parallel()
	b := player(t, progress.Progress{})
	b.OpenEditor()
	s := on[*workshop.Scene](t, b)
	verdict := func(want text.Phrase, args ...string) {
		t.Helper()
		b.WaitFor("the verdict "+want.En, func() bool { return says(b, text.Korean.Say(want, args...)) })
	}
	verdict(text.SolvableBest, "6")
	b.Paint(s, puzzle.Thing{Kind: puzzle.Wall, X: 6}, 6, 7)
	if walls := len(s.Editor.Board.Things) - 8; walls != 8 {
		t.Fatalf("a drag down the board left %d walls", walls)
	}
	b.Drag(input.RightClick, s.CellRect(11, 1), s.CellRect(11, 1))
	verdict(text.Unsolvable)
	for _, keys := range []input.Keys{input.Letter('Z'), input.Enter, input.Letter('S'), input.Digit(1), input.Enter, input.Letter('S'), input.Letter('T')} {
		b.Press(keys)
	}
	b.FollowHints(on[*repair.Scene](t, b))
	b.Click(text.Next)
	s = on[*workshop.Scene](t, b)
	b.Click(text.NewBoard)
	b.Click(text.Load)
	b.Click(text.Same("S1"))
	if board := s.Editor.Board; board.Name != "S1" || len(board.Things) != 16 || len(b.Game.Progress().Records) != 0 {
		t.Errorf("it loads as %+v", board)
	}
}
