package drafting

import (
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// The pages are listed at the left, the chart has the middle, and the lines are at the right.
const (
	listWidth, listTop  = 220, 106
	headingHeight       = 34
	tileIndent          = 12
	tileHeight, tileGap = 24, 3

	panelWidth, panelInset = 364, 12
	panelTop, panelTitle   = 64, 44
	lineHeight, linePitch  = 34, 40
	labelWidth             = 96

	fitReportTop, fitReportPitch = 68, 20 // two lines of it fit above the chart
)

// column lays out the list from the top down. Tiles go two to a row, under their heading.
type column struct {
	top  float64  // of the next row
	free gfx.Rect // the right half of the last row, until a tile takes it
}

func (c *column) row(indent, height float64) gfx.Rect {
	place := gfx.Box(ui.Margin+indent, c.top, listWidth-indent, height)
	c.top += height + tileGap
	c.free = gfx.Rect{}
	return place
}

func (c *column) heading() gfx.Rect {
	c.top += tileGap
	return c.row(0, headingHeight)
}

func (c *column) wideTile() gfx.Rect { return c.row(tileIndent, tileHeight) }

func (c *column) tile() gfx.Rect {
	place := c.free
	c.free = gfx.Rect{}
	if place.W == 0 {
		place = c.wideTile()
		place.W = (place.W - tileGap) / 2
		c.free = gfx.Box(place.Right()+tileGap, place.Y, place.W, place.H)
	}
	return place
}

func panelPlace(screen gfx.Rect, lines int) gfx.Rect {
	return gfx.Box(screen.W-ui.Margin-panelWidth, panelTop, panelWidth, float64(panelTitle+lines*linePitch+panelInset/2))
}

func linePlace(screen gfx.Rect, n int) gfx.Rect {
	panel := panelPlace(screen, 0)
	return gfx.Box(panel.X+panelInset, panel.Y+float64(panelTitle+n*linePitch), panel.W-2*panelInset, lineHeight)
}

func chartArea(screen gfx.Rect) gfx.Rect {
	const top, gap, legendRoom = fitReportTop + 2*fitReportPitch, 8, 20
	left := float64(ui.Margin + listWidth + gap)
	return gfx.Box(left, top, panelPlace(screen, 0).X-gap-left, scene.Help(screen).Y-2*gap-legendRoom-top)
}
