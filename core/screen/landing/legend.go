package landing

import (
	"math"

	"outbound/core/content/text"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const asideWidth = 340

// drawLegend explains the marks before the descent starts, while there is time to read.
func (d *display) drawLegend(v scene.View) {
	const pitch, indent, noteWidth = 30, 44, asideWidth - 2*ui.Padding
	rows := 4.0
	pads := d.flight.Stage.Pays && !d.teaches()
	if pads {
		rows++
	}
	if d.record.Look.Dark {
		rows++
	}
	note, style := v.Printer.Say(text.LegendUnguided), ui.Caption().In(ui.Prize.Solid())
	switch {
	case d.flight.Guidance():
		note = v.Printer.Say(text.LegendBraking)
	case v.Stakes != nil && !d.flight.Stage.Landing.Body.Thrifty():
		note = v.Printer.Say(text.LegendUnpaid)
	}
	height := rows*pitch + v.Canvas.ParagraphHeight(note, noteWidth, style) + 8 + ui.Padding
	plate := gfx.Box(v.Screen.W-ui.Margin-asideWidth, scene.Console(v.Screen).Y-10-height, asideWidth, height)
	ui.Plate(v.Canvas, plate)
	next := gfx.Pt(plate.X+indent/2+6, plate.Y+ui.Padding/2+pitch/2)
	row := func(words text.Phrase) (icon gfx.Point) {
		icon = next
		next.Y += pitch
		v.Canvas.Text(v.Printer.Say(words), gfx.Pt(plate.X+indent+10, icon.Y), ui.Caption().In(ui.Ink.Alpha(0.9)))
		return icon
	}
	if d.flight.Guidance() {
		drawArrow(v.Canvas, row(text.LegendArrow).Add(gfx.Pt(0, 12)), -math.Pi/2)
	} else {
		drawAgainst(v.Canvas, row(text.LegendAgainst))
	}
	drawPinHead(v.Canvas, row(text.LegendPin), false, false)
	drawBar(v.Canvas, row(text.LegendBar), gfx.Pt(12, 0), ui.Ink.Solid())
	line := row(text.LegendGround)
	v.Canvas.Line(line.Sub(gfx.Pt(12, 0)), line.Add(gfx.Pt(12, 0)), 2.2, ui.Good.Solid())
	if pads {
		v.Canvas.Text("+W", row(text.LegendPad), ui.Caption().In(ui.Ink.Solid()).Aligned(gfx.Centre))
	}
	if d.record.Look.Dark {
		v.Canvas.Ring(row(text.LegendRadar), 10, 1.3, ui.Accent.Solid())
	}
	v.Canvas.Paragraph(note, gfx.Pt(plate.X+ui.Padding, next.Y), noteWidth, style)
}
