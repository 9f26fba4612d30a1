package game

import (
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/editor"
	"outbound/core/puzzle"
	"outbound/core/screen/menu"
	"outbound/core/screen/repair"
	"outbound/core/screen/scene"
	"outbound/core/screen/workshop"
)

// userBoardID is the stage name of every board that is not the game's own.
const userBoardID = "board"

// userBoard plays a board that is not the game's own.
func (o *order) userBoard(board puzzle.Board, heading text.Phrase, edit, onward func()) visit {
	ledger := o.unscoredLedger()
	stage := campaign.Stage{ID: userBoardID, Heading: heading, Name: text.Named(board.Name)}
	setup := repair.Setup{Attempt: attempt.NewRepair(stage, board, ledger), Onward: onward, LeaveLabel: text.Editor, Leave: edit}
	return visit{scene: repair.New(setup), role: playing, exitLabel: text.Editor, exit: edit}
}

// droppedBoard plays a board from a file, and offers it to the editor.
func (o *order) droppedBoard(board puzzle.Board) visit {
	edit := func() {
		o.game.screens.show(func() visit {
			s := o.workshop()
			s.Open(board, "")
			return editorVisit(s)
		})
	}
	return o.userBoard(board, text.OpenedBoard, edit, o.goer(scene.Title.Place()))
}

func editorVisit(s scene.Scene) visit { return visit{scene: s, music: sound.Chapter3} }

func (o *order) backToEditor(s scene.Scene) {
	o.game.screens.show(func() visit { return editorVisit(s) })
}

func (o *order) workshop() *workshop.Scene {
	if o.editor == nil {
		o.editor = editor.New(&o.Progress().Draft)
	}
	var s *workshop.Scene
	back := func() { o.backToEditor(s) }
	test := func(board puzzle.Board) {
		o.game.screens.show(func() visit { return o.userBoard(board, text.TestPlay, back, back) })
	}
	s = workshop.New(workshop.Setup{
		Editor: o.editor, Shelf: o.game.Shelf, Notify: o.Notify,
		Test: test,
		Back: o.goer(menu.BoardEditorTile),
	})
	return s
}
