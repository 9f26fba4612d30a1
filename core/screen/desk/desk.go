// Package desk is what the screens of both editors have in common: the row of commands, and the steps towards sharing.
package desk

import (
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/text"
	"outbound/core/player/editor"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Editor is either editor.
type Editor interface {
	Name() string
	Filed() progress.Filing
	Save(editor.Shelf) error
	Clear(editor.Shelf) (kept string, err error)
	Undo(editor.Shelf) (kept string, err error)
	Redo(editor.Shelf) (kept string, err error)
}

// Desk works an editor's files and history.
type Desk struct {
	Editor Editor
	Shelf  editor.Shelf
	Notify func(text.Phrase)

	// The words that name the kind of work.
	Title, New, TestLabel text.Phrase

	Next   Step
	copied int // one more than the revision that was last copied
}

// Row lays out nine commands at the right of the console, from left to right.
type Row struct {
	InMenu bool // the arrows move among them
	placed int
}

const commands, pitch, gap = 9, 93, 6

// Left returns where the row begins.
func Left(screen gfx.Rect) float64 { return scene.Action(screen, 0).Right() + gap - commands*pitch }

// Button declares the next command.
func (r *Row) Button(t scene.Tick, button ui.Button) bool {
	line := scene.Action(t.Screen, 0)
	button.Rect = gfx.Box(Left(t.Screen)+float64(r.placed*pitch), line.Y, pitch-gap, line.H)
	button.InMenu = r.InMenu
	r.placed++
	return t.Controls.Button(button)
}

// Step declares the first seven commands, and reports whether the player asks for the list of files.
func (d *Desk) Step(t scene.Tick, row *Row) (load bool) {
	command := func(label text.Phrase, letter byte, trigger ui.Trigger) bool {
		return row.Button(t, ui.Button{Label: t.Printer.Say(label), Keys: t.Controls.KeyOrPad(input.Letter(letter), 0), Trigger: trigger})
	}
	if command(d.New, 'N', ui.OnPress) {
		d.Opened(d.Editor.Clear(d.Shelf))
	}
	load = command(text.Load, 'L', ui.OnPress)
	if command(text.Save, 'S', ui.OnPress) {
		d.save()
	}
	row.Button(t, ui.Button{Label: t.Printer.Say(text.Copy), Shortcut: input.Copy, On: d.Next == Share})
	row.Button(t, ui.Button{Label: t.Printer.Say(text.Paste), Shortcut: input.Paste})
	before := d.Editor.Filed().Revision
	if command(text.Undo, 'Z', ui.OnRepeat) {
		d.Opened(d.Editor.Undo(d.Shelf))
	}
	if command(text.Redo, 'Y', ui.OnRepeat) {
		d.Opened(d.Editor.Redo(d.Shelf))
	}
	if d.Editor.Filed().Revision != before {
		t.Controls.Play(sound.Undo)
	}
	return load
}

// TestButton declares the last command.
func (d *Desk) TestButton(t scene.Tick, row *Row) bool {
	return row.Button(t, ui.Button{Label: t.Printer.Say(d.TestLabel), Keys: t.Controls.KeyOrPad(input.Letter('T'), input.PadY), On: d.Next == Test})
}

// NameButton declares the button that begins to type a name.
func (d *Desk) NameButton(t scene.Tick, keys input.Keys, field *ui.Field) bool {
	return t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 1), Label: t.Printer.Say(text.Rename), Keys: keys, On: field.Active || d.Next == Name})
}

func (d *Desk) save() {
	if d.Editor.Save(d.Shelf) != nil {
		d.Notify(text.FileNotSaved)
		return
	}
	d.Notify(text.Saved.With(text.Named(d.Editor.Name())))
}

// Opened tells the player how replacing the draft went.
func (d *Desk) Opened(kept string, err error) {
	if err != nil {
		d.Notify(text.FileNotSaved)
	} else if kept != "" {
		d.Notify(text.KeptFirst.With(text.Same(kept)))
	}
}

// DrawHeading shows the draft's name, or the field in which that is being typed, and whether it is saved.
func (d *Desk) DrawHeading(v scene.View, name text.Phrase, field *ui.Field) {
	heading := v.Printer.Say(d.Title)
	if filing := d.Editor.Filed(); filing.Unsaved {
		heading = v.Printer.Say(text.Unsaved, heading)
	} else if filing.File != "" {
		heading = v.Printer.Say(text.SavedIn, heading)
	}
	if field.Active {
		name = text.Same(v.Printer.Join(field.Text, "_"))
	}
	v.Banner(text.Same(heading), name, text.Phrase{}, 0)
}
