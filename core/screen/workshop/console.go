package workshop

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
	"outbound/core/screen/circuit"
	"outbound/core/screen/desk"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

func sizeSteppers(screen gfx.Rect, p *text.Printer) (width, height ui.Stepper) {
	inside := scene.Console(screen).Inset(ui.Padding)
	width = ui.Stepper{
		Rect: gfx.Box(inside.X, inside.Y-4, 160, ui.StepperHeight), Label: p.Say(text.Width),
		Low: 1, High: puzzle.MaxSide,
	}
	height = ui.Stepper{
		Rect: gfx.Box(width.Right()+24, width.Y, width.W, width.H), Label: p.Say(text.BoardHeight),
		Low: 1, High: puzzle.MaxSide,
	}
	return width, height
}

func (s *Scene) stepConsole(t scene.Tick) {
	s.stepSize(t)
	s.stepCommands(t)
	s.stepCorner(t)
}

func (s *Scene) stepSize(t scene.Tick) {
	widthStepper, heightStepper := sizeSteppers(t.Screen, t.Printer)
	width, height := s.Editor.Board.Width, s.Editor.Board.Height
	t.Controls.Step(widthStepper, &width)
	t.Controls.Step(heightStepper, &height)
	if t.Controls.Held(input.Coarse) && !s.pointer.painting && !s.palette.hasKeys {
		width = min(max(width+t.Controls.Axis(input.Left, input.Right), 1), puzzle.MaxSide)
		height = min(max(height+t.Controls.Axis(input.Up, input.Down), 1), puzzle.MaxSide)
	}
	if width != s.Editor.Board.Width || height != s.Editor.Board.Height {
		s.Editor.Resize(width, height)
	}
}

func (s *Scene) stepCommands(t scene.Tick) {
	row := desk.Row{InMenu: s.palette.hasKeys}
	if s.desk.Step(t, &row) {
		s.openPicker()
	}
	label := text.Palette
	if t.Controls.InHand == ui.Gamepad {
		label = text.PaletteByPad
	}
	if row.Button(t, ui.Button{Label: t.Printer.Say(label), Keys: t.Controls.KeyOrPad(PaletteKey, input.PadSelect), On: s.palette.hasKeys}) {
		s.palette.toggleKeys(t)
	}
	if s.desk.TestButton(t, &row) {
		s.solver.tested = true
		s.Test(s.Editor.Visible())
	}
	s.desk.NoteCopy(t)
}

func (s *Scene) stepCorner(t scene.Tick) {
	if t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Printer.Say(text.Back), Keys: input.Back}) {
		s.back()
	}
	nameKey := input.Enter
	if s.palette.hasKeys {
		nameKey = 0 // it confirms there
	}
	if t.Controls.InHand != ui.Gamepad && s.desk.NameButton(t, nameKey, &s.name) {
		s.name.Begin(s.Editor.Board.Name, boardfile.MaxName)
	}
	if !s.board.Large(t.Screen) {
		return
	}
	zoom := ui.Button{Rect: zoomPlace(t.Screen), Label: t.Printer.Say(text.ZoomIn), Keys: t.Controls.KeyOrPad(input.Tab, input.PadRightBumper), On: s.zoomed}
	toggled := t.Controls.Button(zoom)
	if toggled {
		s.zoomed = !s.zoomed
	}
	if toggled || s.pointer.byKeys {
		s.around = s.pointer.point()
	}
}

// zoomPlace is beside the palette's top, under the advice.
func zoomPlace(screen gfx.Rect) gfx.Rect {
	place, side := scene.Corner(screen, 0), circuit.Side(screen)
	return gfx.Box(side.X-place.W-8, side.Y, place.W, place.H)
}

func (s *Scene) back() {
	if s.palette.hasKeys {
		s.palette.hasKeys = false
		return
	}
	s.Back()
}
