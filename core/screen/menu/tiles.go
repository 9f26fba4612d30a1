package menu

import (
	"outbound/core/flight/orbit"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// The trials and the repairs are rows of tiles, each row with a heading.
const (
	rowHeading = 210
	tileGap    = 12
	tileHeight = 112

	locked        = "· · ·" // in place of the name of what has not been reached
	lockedOpacity = 0.45
)

func tileRow(screen gfx.Rect, row int) gfx.Rect {
	area := scene.Middle(screen)
	return gfx.Box(area.X+ui.Margin, area.Y+160+float64(row)*(tileHeight+2*tileGap), area.W-2*ui.Margin, tileHeight)
}

func tilePlace(screen gfx.Rect, row, column, columns int) gfx.Rect {
	place := tileRow(screen, row)
	pitch := (place.W - rowHeading + tileGap) / float64(columns)
	return gfx.Box(place.X+rowHeading+float64(column)*pitch, place.Y, pitch-tileGap, place.H)
}

func drawRowHeading(v scene.View, row int, kind orbit.Kind, above, name string) {
	v.Gallery.Body(art.Globe{Kind: kind, Centre: rowEmblem(v.Screen, row), Radius: 28, Turned: 0.3, Sunward: -2.4})
	drawRowName(v, row, above, name)
}

func rowEmblem(screen gfx.Rect, row int) gfx.Point {
	return tileRow(screen, row).At(0, 0.5).Add(gfx.Pt(30, 0))
}

func drawRowName(v scene.View, row int, above, name string) {
	left := tileRow(v.Screen, row).At(0, 0.5)
	v.Canvas.Text(above, left.Add(gfx.Pt(74, -12)), ui.Caption())
	v.Canvas.Paragraph(name, left.Add(gfx.Pt(74, 11)), rowHeading-80, ui.Body())
}

// drawTile draws a tile's ground and names, and returns the strip along its foot.
func drawTile(v scene.View, place gfx.Rect, above, name string) gfx.Rect {
	v.Canvas.Rect(place, ui.Ground.Solid())
	inside := place.Inset(12)
	v.Canvas.Text(above, gfx.Pt(inside.X, inside.Y+6), ui.Caption())
	v.Canvas.Paragraph(name, gfx.Pt(inside.X, inside.Y+30), inside.W, ui.Body())
	return gfx.Box(inside.X, inside.Bottom()-12, inside.W, 12)
}

func drawScore(v scene.View, footer gfx.Rect, best progress.Score) {
	ui.Medal(v.Canvas, footer.At(0, 0.5).Add(gfx.Pt(19, 0)), 6, best.Medal)
	if best.Medal != progress.NoMedal {
		v.Canvas.Text(v.Printer.Speed(best.DeltaV), footer.At(1, 0.5), ui.Caption().Aligned(gfx.Right))
	}
}
