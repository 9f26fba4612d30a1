// Package drafting is the leg editor's screen.
package drafting

import (
	"outbound/core/base/chat"
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/flight/sketch"
	"outbound/core/player/editor"
	"outbound/core/puzzle"
	"outbound/core/screen/chart"
	"outbound/core/screen/desk"
	"outbound/core/screen/picker"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Setup connects the screen to the game.
type Setup struct {
	Editor   *editor.LegEditor
	Shelf    editor.Shelf
	Notify   func(text.Phrase)
	Test     func()
	EditLaws func(puzzle.Board) // the game hands the board back through SetLaws
	Back     func()
}

// Scene is the screen.
type Scene struct {
	Setup
	desk desk.Desk

	revision int          // of the draft that is on show
	shown    *legfile.Leg // never changed, as the chart and the solver hold it
	copy     *legfile.Leg // that the lines point into, and that is then committed

	page       page
	lines      []line
	focus      int  // among the lines
	onCommands bool // a gamepad's cross is on the console
	mouse      gfx.Point
	drag       drag

	name, briefing ui.Field
	picker         *picker.Picker // the list of legs, while it is open

	paths  paths
	camera chart.Camera
	solver solver

	dealt     int          // the revision that is a deal and nothing else, if any
	beforeFit *legfile.Leg // the draft as it was, from a fit until the next edit
	due       errands      // those whose wait is over
}

// New opens the editor on its draft, at the target's own page.
func New(setup Setup) *Scene {
	s := &Scene{Setup: setup, dealt: -1}
	s.desk = desk.Desk{
		Editor: s.Editor, Shelf: s.Shelf, Notify: s.Notify,
		Title: text.LegEditor, New: text.NewLeg, TestLabel: text.TestFlight,
	}
	if _, err := s.Editor.Leg(); err != nil { // a newer version left it
		s.desk.Opened(s.Editor.Clear(s.Shelf))
	}
	s.refresh()
	s.turnTo(bodyPage(s.shown.Target))
	return s
}

// Open replaces the draft with a leg from a file, or from nowhere if file is empty, and reports whether it could.
func (s *Scene) Open(leg *legfile.Leg, file string) bool {
	kept, err := s.Editor.OpenLeg(s.Shelf, *leg, file)
	s.desk.Opened(kept, err)
	s.refresh()
	s.turnTo(bodyPage(s.shown.Target))
	return err == nil
}

// SetLaws gives the leg a board of laws.
func (s *Scene) SetLaws(board puzzle.Board) {
	s.refresh() // a save that was found late may have changed the draft meanwhile
	s.copy.Laws = &board
	s.Editor.EndStroke()
	s.commit()
}

// Leg returns the draft as it is on show.
func (s *Scene) Leg() *legfile.Leg { return s.shown }

// Types reports that every key means itself here.
func (s *Scene) Types() bool { return true }

// Shared returns the draft.
func (s *Scene) Shared() (name text.Phrase, data []byte) {
	return text.LegName(s.shown.Name), []byte(s.Editor.Text)
}

// refresh reads the draft again, which drops whatever was changed in the copy and not committed.
func (s *Scene) refresh() {
	s.shown, _ = s.Editor.Leg() // New has seen to a draft that cannot be read
	s.copy = sketch.Clone(s.shown)
	s.revision = s.Editor.Revision
	s.beforeFit = nil
	s.solver.follow(s.shown)
	s.paths.setSky(&s.shown.Leg)
	s.turnTo(min(s.page, s.lastPage()))
}

// commit makes the copy the draft, or tells the player why it cannot be.
func (s *Scene) commit() (accepted bool) {
	sketch.Settle(s.copy, s.shown)
	return s.commitAsItIs()
}

func (s *Scene) commitAsItIs() (accepted bool) {
	err := s.Editor.Commit(s.copy)
	if err != nil {
		s.Notify(text.LegCause(err))
	}
	s.refresh()
	return err == nil
}

// Step advances one tick.
func (s *Scene) Step(t scene.Tick) {
	if s.revision != s.Editor.Revision { // a save that was found late can change it
		s.refresh()
	}
	if s.picker != nil {
		s.stepPicker(t)
	} else {
		s.stepTyping(t)
		s.stepPages(t)
		s.stepLines(t)
		s.stepDragging(t)
		s.stepConsole(t)
	}
	if s.revision != s.Editor.Revision {
		s.refresh()
	}
	typing := s.name.Active || s.briefing.Active
	if !typing && !t.Controls.Held(input.Click|input.Left|input.Right) {
		s.Editor.EndStroke()
	}
	s.stepSolver(t)
	s.desk.Next = s.nextStep(t)
	s.camera.Follow(chart.Whole(&s.shown.Leg, chartArea(t.Screen)), s.shown.ViewCentre, true)
}

func (s *Scene) beginName(t scene.Tick) {
	s.name.Begin(t.Printer.Say(text.Phrase(s.shown.Name)), chat.MaxName)
}

func (s *Scene) stepTyping(t scene.Tick) {
	if s.name.Active {
		before := s.name.Text
		s.name.Step(t.Controls)
		if s.name.Text != before {
			s.Editor.Rename(s.name.Name())
			s.refresh()
		}
	}
	if s.briefing.Active {
		before := s.briefing.Text
		s.briefing.Step(t.Controls)
		if s.briefing.Text != before {
			s.copy.Briefing = reworded(s.copy.Briefing, s.briefing.Name(), t.Printer.Language)
			s.commit()
		}
	}
}

// reworded changes a translated briefing in one language only.
func reworded(words legfile.Words, typed string, language text.Language) legfile.Words {
	switch {
	case words.Ko == words.En:
		return legfile.Words{Ko: typed, En: typed}
	case language == text.Korean:
		words.Ko = typed
	default:
		words.En = typed
	}
	return words
}

func (s *Scene) stepConsole(t scene.Tick) {
	hasPad := t.Controls.InHand == ui.Gamepad
	switchPlace := scene.Corner(t.Screen, 1)
	if hasPad && t.Controls.Button(ui.Button{Rect: switchPlace, Label: t.Printer.Say(text.ToCommands), Keys: input.PadSelect.Keys(), On: s.onCommands}) {
		s.onCommands = !s.onCommands
	}
	s.onCommands = s.onCommands && hasPad
	if !hasPad && s.desk.NameButton(t, input.Enter, &s.name) {
		s.beginName(t)
	}

	row := desk.Row{InMenu: s.onCommands}
	if s.desk.Step(t, &row) {
		s.openPicker(t.Printer.Language)
	}
	if row.Button(t, ui.Button{Label: t.Printer.Say(text.MakeFair), Keys: input.Letter('F'), On: s.solver.fitting || s.desk.Next == desk.Mend}) {
		s.solver.toggleFit()
	}
	if s.desk.TestButton(t, &row) {
		s.due.test = true
	}
	s.runErrands(t)
	s.desk.NoteCopy(t)
	if t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Printer.Say(text.Back), Keys: input.Back}) {
		s.back()
	}
}

func (s *Scene) back() {
	if s.onCommands {
		s.onCommands = false
		return
	}
	s.Back()
}
