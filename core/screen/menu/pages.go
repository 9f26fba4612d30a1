package menu

import (
	"outbound/core/content/text"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const rowsPerPage = 4

// pages splits rows of tiles into pages. While all fit on one, it shows nothing of itself.
type pages struct {
	rows, columns int
	page          int
	focus         int // the tile of this page to start on, until the first tick
}

// newPages starts on the page that holds a tile, counted along the rows.
func newPages(rows, columns, tile int) pages {
	perPage := rowsPerPage * columns
	return pages{rows: rows, columns: columns, page: tile / perPage, focus: tile % perPage}
}

// tile returns the number that newPages takes.
func (p *pages) tile(row, column int) int { return row*p.columns + column }

// shown returns how many rows the present page has.
func (p *pages) shown() int { return min(rowsPerPage, p.rows-p.row(0)) }

// row returns which row is at a place on the present page.
func (p *pages) row(place int) int { return p.page*rowsPerPage + place }

// pager stands above the tiles, which reach down to the foot of the screen.
func (p *pages) pager(screen gfx.Rect, printer *text.Printer) ui.Stepper {
	pager := scene.Pager(screen, printer, (p.rows-1)/rowsPerPage)
	pager.X = scene.Middle(screen).Right() - ui.Margin - pager.W
	pager.Y = tileRow(screen, 0).Y - pager.H - tileGap
	return pager
}

func (p *pages) step(t scene.Tick) {
	t.Controls.Focus += p.focus
	p.focus = 0
	t.TurnPages(p.pager(t.Screen, t.Printer), &p.page)
}

func (p *pages) draw(v scene.View) { v.DrawPager(p.pager(v.Screen, v.Printer), p.page) }
