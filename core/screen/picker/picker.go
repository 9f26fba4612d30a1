// Package picker is an editor's list of saved files, where they are opened, renamed, deleted and brought back.
package picker

import (
	"slices"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/player/editor"
	"outbound/core/screen/scene"
	"outbound/core/view/ui"
)

// The keys.
var (
	RenameKey  = input.Letter('R')
	DiscardKey = input.Letter('D')
	BinKey     = input.Letter('B')
)

// Files is the editor, whose draft may have come from the file in question.
type Files interface {
	RenameFile(shelf editor.Shelf, file, name string) (renamed string, err error)
	DiscardFile(shelf editor.Shelf, file string) error
}

// Setup connects the list to an editor.
type Setup struct {
	Shelf   editor.Shelf
	Format  editor.Format
	Files   Files
	MaxName int
	Notify  func(text.Phrase)

	Heading, Title text.Phrase

	// Contents returns a label for each thing in a file. There is at least one.
	Contents func(data []byte, language text.Language) []string
	// Open opens the nth of them, or tells the player why not, and reports whether the list may close.
	Open func(file string, data []byte, n int) bool
}

// listing is what the list shows.
type listing int

const (
	onShelf listing = iota
	inBin
	inFile
)

// item is a line of the list. A file gets its name once its page is shown.
type item struct {
	file         string
	name, detail string
	isNamed      bool
}

// Picker is the list.
type Picker struct {
	Setup
	folder  string
	listing listing
	items   []item
	page    int
	focus   int // on the page
	name    ui.Field

	within item   // the file whose things are listed
	data   []byte // that it holds
}

// New lists the shelf.
func New(setup Setup) *Picker {
	p := &Picker{Setup: setup, folder: setup.Shelf.Folder()}
	p.list(onShelf, 0)
	return p
}

// list reads the names of the files on the shelf or in the bin, and puts the focus on the nth.
func (p *Picker) list(where listing, n int) {
	files := p.Shelf.Files
	if where == inBin {
		files = p.Shelf.Binned
	}
	p.listing = where
	p.items = nil
	for _, file := range editor.InOrder(files()) {
		p.items = append(p.items, item{file: file})
	}
	p.focusOn(n)
}

func (p *Picker) focusOn(n int) {
	n = max(min(n, len(p.items)-1), 0)
	p.page = n / pageSize
	p.focus = n % pageSize
}

func (p *Picker) focusOnFile(file string) {
	p.focusOn(slices.IndexFunc(p.items, func(it item) bool { return it.file == file }))
}

func (p *Picker) focused() int { return p.page*pageSize + p.focus }

func (p *Picker) onPage() []item {
	return p.items[p.page*pageSize : min((p.page+1)*pageSize, len(p.items))]
}

// readNames names the files on the page, a few in each tick if they are large.
func (p *Picker) readNames() {
	const bytesATick = 32 << 10
	read := 0
	items := p.onPage()
	for n := 0; n < len(items) && read < bytesATick; n++ {
		read += p.readName(&items[n])
	}
}

// readName returns how many bytes it had to read.
func (p *Picker) readName(it *item) int {
	if it.isNamed {
		return 0
	}
	data, _ := p.Shelf.Read(it.file) // a file that cannot be read goes by its own name
	it.name, it.detail = p.Format.Label(it.file, data)
	it.isNamed = true
	return len(data)
}

// Step advances one tick, and reports whether the list has closed.
func (p *Picker) Step(t scene.Tick) (closed bool) {
	p.readNames()
	if p.name.Active {
		p.stepName(t)
	} else {
		closed = p.stepButtons(t)
	}
	t.Controls.Focus = p.focus
	if closed {
		t.Controls.Focus = 0
		t.Controls.Release()
	}
	return closed
}

func (p *Picker) stepButtons(t scene.Tick) (closed bool) {
	t.TurnPages(p.pager(t.Screen, t.Printer), &p.page)
	chosen := false
	for n, it := range p.onPage() {
		if t.Controls.Button(ui.Button{Rect: itemPlace(t.Screen, n), Label: t.Printer.Say(text.Named(it.name)), Look: ui.Tile, InMenu: true}) {
			chosen = true
		}
	}
	p.focusOn(p.page*pageSize + t.Controls.Focus)
	back := t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Printer.Say(text.Back), Keys: input.Back})
	switch {
	case back && p.listing == onShelf:
		return true
	case back:
		p.list(onShelf, 0)
		p.focusOnFile(p.within.file)
	case chosen:
		return p.choose(t.Printer.Language)
	case p.listing == onShelf:
		p.stepTools(t)
	}
	return false
}

func (p *Picker) stepTools(t scene.Tick) {
	if t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 1), Label: t.Printer.Say(text.Bin), Keys: t.Controls.KeyOrPad(BinKey, input.PadSelect)}) {
		p.list(inBin, 0)
		return
	}
	if len(p.items) == 0 {
		return
	}
	it := &p.items[p.focused()]
	rename := t.Controls.Button(ui.Button{Rect: toolPlace(t.Screen, p.focus, 0), Label: t.Printer.Say(text.RenameFile), Keys: RenameKey})
	discard := t.Controls.Button(ui.Button{Rect: toolPlace(t.Screen, p.focus, 1), Label: t.Printer.Say(text.DiscardFile), Keys: t.Controls.KeyOrPad(DiscardKey, input.PadX)})
	switch {
	case rename:
		p.readName(it)
		p.name.Begin(it.name, p.MaxName)
	case discard:
		p.readName(it)
		p.report(p.Files.DiscardFile(p.Shelf, it.file), text.Discarded, it.name)
		p.list(onShelf, p.focused())
	}
}

func (p *Picker) stepName(t scene.Tick) {
	backedOut := p.name.Step(t.Controls)
	it := p.items[p.focused()]
	if p.name.Active || backedOut || p.name.Name() == it.name {
		return
	}
	file, err := p.Files.RenameFile(p.Shelf, it.file, p.name.Name())
	p.report(err, text.Renamed, p.name.Name())
	p.list(onShelf, 0)
	p.focusOnFile(file)
}

func (p *Picker) choose(language text.Language) (closed bool) {
	it := &p.items[p.focused()]
	p.readName(it)
	switch p.listing {
	case inBin:
		p.report(editor.Restore(p.Shelf, it.file), text.Restored, it.name)
		p.list(inBin, p.focused())
		return false
	case inFile:
		return p.Open(p.within.file, p.data, p.focused())
	}
	data, err := p.Shelf.Read(it.file)
	if err != nil {
		p.Notify(text.Unreadable)
		return false
	}
	labels := p.Contents(data, language)
	if len(labels) == 1 {
		return p.Open(it.file, data, 0)
	}
	p.listing = inFile
	p.within = *it
	p.data = data
	p.items = nil
	for _, label := range labels {
		p.items = append(p.items, item{name: label, isNamed: true})
	}
	p.focusOn(0)
	return false
}

// report tells the player what became of a file.
func (p *Picker) report(err error, done text.Phrase, name string) {
	if err != nil {
		p.Notify(text.FileNotMoved)
		return
	}
	p.Notify(done.With(text.Named(name)))
}
