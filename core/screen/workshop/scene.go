// Package workshop is the board editor's screen.
package workshop

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/editor"
	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
	"outbound/core/screen/circuit"
	"outbound/core/screen/desk"
	"outbound/core/screen/picker"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Setup connects the screen to the game.
type Setup struct {
	Editor *editor.Editor
	Shelf  editor.Shelf
	Notify func(text.Phrase)
	Test   func(puzzle.Board)
	Back   func()
	OfLaws bool // the board belongs to a leg, whose own solver judges it
}

// Scene is the screen.
type Scene struct {
	Setup
	desk  desk.Desk
	board circuit.Board
	shown int // the draft's revision that board shows

	palette palette
	pointer pointer
	mouse   gfx.Point // at the latest tick
	name    ui.Field
	zoomed  bool      // look closely at a large board
	around  gfx.Point // the cell that it looks at

	solver solver
	picker *picker.Picker // the list of boards, while it is open
}

// New opens the editor on its draft.
func New(setup Setup) *Scene {
	s := &Scene{Setup: setup, palette: newPalette()}
	s.desk = desk.Desk{
		Editor: s.Editor, Shelf: s.Shelf, Notify: s.Notify,
		Title: text.Editor, New: text.NewBoard, TestLabel: text.TestPlay,
	}
	s.refresh()
	return s
}

// Open replaces the draft with a board from a file, or from nowhere if file is empty, and reports whether it could.
func (s *Scene) Open(board puzzle.Board, file string) bool {
	kept, err := s.Editor.Open(s.Shelf, board, file)
	s.desk.Opened(kept, err)
	s.refresh()
	return err == nil
}

// Types reports that every key means itself here.
func (s *Scene) Types() bool { return true }

// Shared returns what is inside the grid.
func (s *Scene) Shared() (name text.Phrase, data []byte) {
	return text.Named(s.Editor.Board.Name), boardfile.Format(s.Editor.Board)
}

// CellRect returns where a cell is on the canvas.
func (s *Scene) CellRect(x, y int) gfx.Rect { return s.board.CellRect(x, y) }

// refresh lights the sentences with the game's own parser, and drops a verdict that is out of date.
func (s *Scene) refresh() {
	s.board.Show(puzzle.New(s.Editor.Visible()), false)
	s.shown = s.Editor.Revision
	s.solver.follow(s.Editor.Visible())
}

// Step advances one tick.
func (s *Scene) Step(t scene.Tick) {
	if s.picker != nil {
		s.stepPicker(t)
	} else {
		if s.name.Active {
			s.stepName(t)
		}
		s.stepPainting(t) // first, so that the key that chooses a brush does not also paint
		s.palette.step(t)
		s.stepConsole(t)
	}
	if s.shown != s.Editor.Revision {
		s.refresh()
	}
	resizing := t.Controls.Held(input.Coarse) && t.Controls.Held(arrows)
	if !s.name.Active && !s.pointer.painting && !resizing && !t.Controls.Held(input.Click) {
		s.Editor.EndStroke()
	}
	if !s.OfLaws {
		s.solver.step()
	}
	s.desk.Next = s.nextStep(t)
	s.board.Step(t.Screen, s.zoomed, s.around)
}

func (s *Scene) stepName(t scene.Tick) {
	s.name.Step(t.Controls)
	if s.name.Name() != s.Editor.Board.Name {
		s.Editor.Rename(s.name.Name())
	}
}

// Draw draws the screen.
func (s *Scene) Draw(v scene.View) {
	s.board.Draw(v)
	if s.picker != nil {
		s.picker.Draw(v)
		return
	}
	if s.pointer.onBoard {
		s.drawCursor(v)
	}
	s.desk.DrawHeading(v, text.Named(s.Editor.Board.Name), &s.name)
	s.palette.draw(v)
	ui.Plate(v.Canvas, scene.Console(v.Screen))
	width, height := sizeSteppers(v.Screen, v.Printer)
	width.Draw(v.Canvas, v.Prompts, v.Printer.Count(s.Editor.Board.Width), s.Editor.Board.Width)
	height.Draw(v.Canvas, v.Prompts, v.Printer.Count(s.Editor.Board.Height), s.Editor.Board.Height)
	s.drawVerdict(v)
	desk.DrawAdvice(v, s.advice(v.Printer))
	s.drawHelp(v)
}

func (s *Scene) drawHelp(v scene.View) {
	key := v.Prompts.Prompt
	switch {
	case s.name.Active:
		v.Advise(v.Printer.Say(s.name.Help()), true)
	case s.palette.hasKeys:
		v.Advise(v.Printer.Say(text.PaletteHelp, key(input.Space)), false)
	case v.Prompts.InHand == ui.Mouse:
		v.Advise(v.Printer.Say(text.EditorHelpByMouse), false)
	default:
		v.Advise(v.Printer.Say(text.EditorHelp, key(input.Space), key(eraseKey(v.Prompts)), key(input.Coarse)), false)
	}
}
