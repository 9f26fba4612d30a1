package bot

import (
	"strings"

	"outbound/core/base/input"
	"outbound/core/content/boards"
	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/player/editor"
	"outbound/core/player/progress"
	"outbound/core/puzzle"
	"outbound/core/screen/picker"
	"outbound/core/screen/repair"
	"outbound/core/screen/workshop"
)

// manyRules has rules of every shape, small tiles, and walls that block nothing.
const manyRules = `OUTBOUND board 1
name Rules
size 20x11
DRONE IS YOU . NOT WALL ON FLOOR IS PUSH . . . . . . . . . .
. . . . . . . . . . . . . . . . . . . .
KEY NOT ON WIRE AND TEXT IS MELT . DOOR HAS KEY . . . . . . . .
. . . . . . . . . . . . . . . . . . . .
WALL IS STOP AND NOT STOP . THRUSTER IS ACTIVE . PLASMA IS PLASMA . . . . . .
. . . . . . . . . . . . . . . . . . . .
wall wall wall wall . . . COOLANT . DEFEAT . . . . . . . . . .
wall . . wall . . . . . . . . . . . . . . . .
wall drone . door . . . . . . . . . . . . . . . .
wall . . wall . . . . . . . . . . . . . . . .
wall wall wall wall . . . . . . . . . . . . . . . .
`

// tooManyRules has more rules than the panel can list.
const tooManyRules = `OUTBOUND board 1
size 15x2
BOT AND KEY AND ARC AND DRONE IS YOU AND OPEN AND HOT AND FLOAT
BOT AND KEY AND ARC AND DRONE IS NOT HOT . . drone . .
`

func repairScreens() []Screen {
	atBoard := func(set, place int, play func(*Bot, *repair.Scene)) func(*Bot) {
		return func(b *Bot) {
			if s, ok := b.OpenBoard(set, place); ok {
				play(b, s)
				b.Wait(settle / 2)
			}
		}
	}
	var screens []Screen
	for set, all := range boards.Sets() {
		for place, board := range all {
			screens = append(screens, Screen{"board-" + board.ID, atBoard(set, place, func(*Bot, *repair.Scene) {})})
		}
	}
	edit := func(keys ...input.Keys) func(*Bot) {
		return func(b *Bot) {
			s, ok := b.OpenEditor()
			if !ok {
				return
			}
			b.Paint(s, puzzle.Thing{Kind: puzzle.Wall, X: 6}, 6, 7)
			for n, kind := range [3]puzzle.Kind{puzzle.Wall, puzzle.Is, puzzle.Stop} {
				b.Paint(s, puzzle.Thing{Kind: kind, Word: true, X: 1 + n, Y: 6}, 1+n, 6)
			}
			for _, key := range keys {
				b.Press(key)
			}
			b.Wait(4 * settle)
		}
	}
	return append(screens,
		Screen{"hint-clue", atBoard(0, 1, func(b *Bot, _ *repair.Scene) {
			b.Press(input.Hint)
			b.Wait(settle)
		})},
		Screen{"hint", atBoard(0, 1, func(b *Bot, s *repair.Scene) { b.askForMove(input.Hint, s) })},
		Screen{"repaired", atBoard(0, chapters.PathBoards-1, (*Bot).Solve)},
		Screen{"repaired-by-hints", atBoard(0, chapters.PathBoards-1, (*Bot).FollowHints)},
		Screen{"hint-modules", atBoard(1, chapters.PathBoards-1, func(b *Bot, s *repair.Scene) {
			b.askForMove(repair.EveryModuleKey, s)
		})},
		Screen{"board-coasting", atBoard(2, 1, func(b *Bot, s *repair.Scene) {
			b.followHints(input.Hint, s, repair.MoveKeys, "the loss of control", func() bool { return !s.Game().HasYou() })
		})},
		Screen{"board-rules", func(b *Bot) {
			b.Game.Open([]byte(manyRules))
			b.Wait(2 * settle)
		}},
		Screen{"board-paused", atBoard(0, 0, func(b *Bot, _ *repair.Scene) { b.Press(input.Pause) })},
		Screen{"board-crowded", func(b *Bot) {
			b.Game.Open([]byte(tooManyRules + manyRules))
			b.Wait(2 * settle)
		}},
		Screen{"editor-boards", func(b *Bot) {
			b.Game.Shelf = editor.MemoryShelf{"pack.txt": []byte(strings.Repeat(manyRules, 3))}
			b.OpenEditor()
			b.Press(input.Letter('L'))
			b.Click(text.Same("pack"))
			b.Wait(settle)
		}},
		Screen{"repairs", atBoard(0, 0, func(b *Bot, s *repair.Scene) {
			b.FollowHints(s)
			b.Click(text.Next)
		})},
		Screen{"simulations", func(b *Bot) {
			b.Game.Progress().Edit("sim/repel").Best = progress.Score{Medal: progress.Silver, DeltaV: 24300}
			b.Wait(1)
			b.Click(text.RepairMenu)
			b.await(b.Game.Progress().Language.Say(text.Editor))
			b.Press(input.Later)
			b.Wait(30)
		}},
		Screen{"editor", edit()},
		Screen{"editor-palette", edit(workshop.PaletteKey, input.Up)},
		Screen{"editor-saved", func(b *Bot) {
			edit()(b)
			b.Click(text.Save)
			b.Wait(settle / 2)
		}},
		Screen{"editor-load", atShelf()},
		Screen{"editor-rename", atShelf(picker.RenameKey)},
		Screen{"editor-bin", atShelf(picker.DiscardKey, picker.DiscardKey, picker.BinKey)},
	)
}

// atShelf opens the list of a few saved boards, and presses keys.
func atShelf(keys ...input.Keys) func(*Bot) {
	named := func(name string) []byte { return editor.Boards.Renamed([]byte(manyRules), name) }
	return func(b *Bot) {
		b.Game.Shelf = editor.MemoryShelf{
			"board-MY WALL-1.txt":   named("MY WALL-1"),
			"board-MY WALL-1-2.txt": named("MY WALL-1"),
			"board-똠얌꿍 퍼즐.txt":      named("똠얌꿍 퍼즐"),
			"board.txt":             named(""),
			"pack.txt":              []byte(manyRules + manyRules),
		}
		b.OpenEditor()
		b.Press(input.Letter('L'))
		for _, key := range keys {
			b.Press(key)
		}
		b.Wait(settle)
	}
}
