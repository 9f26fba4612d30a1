package game_test

import (
	"slices"
	"strconv"
	"testing"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/bot"
	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/screen/workshop"
)

// fullBoard is the largest board, with something in every cell.
func fullBoard() []byte {
	board := puzzle.Board{Width: puzzle.MaxSide, Height: puzzle.MaxSide, Things: []puzzle.Thing{{Kind: puzzle.Drone, X: 30, Y: 30}}}
	for n := range puzzle.MaxSide * puzzle.MaxSide {
		thing := puzzle.Thing{Kind: puzzle.Wall + puzzle.Kind(n%10), X: n % puzzle.MaxSide, Y: n / puzzle.MaxSide}
		if n < 3 {
			thing.Kind, thing.Word = [3]puzzle.Kind{puzzle.Drone, puzzle.Is, puzzle.You}[n], true
		}
		board.Things = append(board.Things, thing)
	}
	return boardfile.Format(board)
}

// BenchmarkLarge times one action and its frame on inputs far beyond the usual.
func BenchmarkLarge(b *testing.B) {
	onFullBoard := func(b *testing.B) *bot.Bot {
		p := player(b, progress.Progress{})
		p.Game.Open(fullBoard())
		on[*repair.Scene](b, p)
		p.Wait(scene.TickRate)
		return p
	}
	alternate := func(b *testing.B, p *bot.Bot, keys ...input.Keys) {
		draw(p) // paints the pictures
		defer reportProcessTime(b, processTime())
		for n := 0; b.Loop(); n++ {
			p.Hold(keys[n%len(keys)])
			draw(p)
		}
	}
	b.Run("move-64x64", func(b *testing.B) { alternate(b, onFullBoard(b), input.Left, input.Right) })
	b.Run("undo-after-100000-moves", func(b *testing.B) {
		p := player(b, progress.Progress{})
		p.Game.Open([]byte(loneDrone))
		on[*repair.Scene](b, p)
		for range 50_000 {
			p.Hold(input.Left)
			p.Hold(input.Right)
		}
		alternate(b, p, input.Undo, 0)
	})
	b.Run("edit-64x64", func(b *testing.B) {
		p := onFullBoard(b)
		p.Click(text.Editor)
		s := on[*workshop.Scene](b, p)
		p.Wait(1)
		p.Input.Mouse = s.CellRect(9, 9).Centre()
		alternate(b, p, input.Click, input.RightClick)
	})
	b.Run("list-500-boards", func(b *testing.B) {
		p := player(b, progress.Progress{})
		for n := range 500 {
			if err := p.Game.Shelf.Write(strconv.Itoa(n)+".txt", nil); err != nil {
				b.Fatal(err)
			}
		}
		p.OpenEditor()
		alternate(b, p, input.Letter('L'), input.Escape)
	})
	b.Run("open-ten-hour-replay", func(b *testing.B) {
		p := player(b, progress.Progress{})
		p.Voyage()
		file := replay.Encode(slices.Repeat(p.Game.Takes(), 10*3600*scene.TickRate/p.Ticks+1))
		defer reportProcessTime(b, processTime())
		for b.Loop() {
			p.Game.Open(file)
		}
		b.ReportMetric(float64(len(file)), "bytes")
	})
}
