package picker

import (
	"outbound/core/content/text"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	rows, columns = 9, 2
	pageSize      = rows * columns

	toolWidth, toolGap = 96, 6
)

func (p *Picker) pager(screen gfx.Rect, printer *text.Printer) ui.Stepper {
	return scene.Pager(screen, printer, max(len(p.items)-1, 0)/pageSize)
}

// itemPlace leaves room on the right for two tools, which the mouse reaches without crossing another item.
func itemPlace(screen gfx.Rect, n int) gfx.Rect {
	const gap = 16
	pitch := (screen.W - 2*ui.Margin + gap) / columns
	return gfx.Box(ui.Margin+float64(n/rows)*pitch, 136+float64(n%rows)*52, pitch-gap-2*(toolWidth+toolGap), 42)
}

func toolPlace(screen gfx.Rect, item, tool int) gfx.Rect {
	beside := itemPlace(screen, item)
	return gfx.Box(beside.Right()+toolGap+float64(tool)*(toolWidth+toolGap), beside.Y+6, toolWidth, 30)
}

// Draw covers the screen with the list.
func (p *Picker) Draw(v scene.View) {
	v.Sky(art.Sky{Roll: 3, Band: 0.5})
	v.Canvas.Cover(art.Void.Alpha(0.6))
	title, help, empty := p.Title, text.ShelfHelp, text.ShelfEmpty
	switch p.listing {
	case inBin:
		title, help, empty = text.Bin, text.BinHelp, text.BinEmpty
	case inFile:
		title, help = text.Same(p.within.name), text.ChooseInFile
	}
	v.Banner(p.Heading, title, help, 1100)
	v.Canvas.Clipped(p.folder, gfx.Pt(ui.Margin, 118), v.Screen.W-2*ui.Margin, ui.Caption())
	if len(p.items) == 0 {
		v.Canvas.Text(v.Printer.Say(empty), v.Screen.Centre(), ui.Body().Aligned(gfx.Centre))
	}
	for n, it := range p.onPage() {
		place := itemPlace(v.Screen, n)
		switch {
		case p.name.Active && n == p.focus:
			p.drawField(v, place)
		case it.isNamed:
			it.draw(v, place)
		}
	}
	pager := p.pager(v.Screen, v.Printer)
	if p.name.Active {
		v.Canvas.Text(v.Printer.Say(p.name.Help()), pager.Centre(), ui.Body().Aligned(gfx.Centre).In(ui.Accent.Solid()))
		return
	}
	v.DrawPager(pager, p.page)
}

const textInset = 14

func (it item) draw(v scene.View, place gfx.Rect) {
	room := place.W - 2*textInset
	if it.detail != "" {
		width := min(v.Canvas.Measure(it.detail, ui.Caption())+1, room*0.4)
		v.Canvas.Clipped(it.detail, place.At(1, 0.5).Add(gfx.Pt(-textInset-width, 0)), width, ui.Caption())
		room -= width + textInset
	}
	v.Canvas.Clipped(v.Printer.Say(text.Named(it.name)), place.At(0, 0.5).Add(gfx.Pt(textInset, 0)), room, ui.Body())
}

func (p *Picker) drawField(v scene.View, place gfx.Rect) {
	place.W += 2 * (toolWidth + toolGap)
	v.Canvas.Rect(place, ui.Accent.Light(0.15))
	v.Canvas.Outline(place, ui.Accent.Solid())
	v.Canvas.Clipped(v.Printer.Join(p.name.Text, "_"), place.At(0, 0.5).Add(gfx.Pt(textInset, 0)), place.W-2*textInset, ui.Body())
}
