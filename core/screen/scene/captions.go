package scene

import (
	"outbound/core/content/text"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Banner draws a screen's name at the top left, between a line above and one below.
func (v View) Banner(above, name, below text.Phrase, width float64) {
	v.BackLine(gfx.Pt(ui.Margin, ui.Margin+70), min(v.Canvas.Measure(v.Printer.Say(below), ui.Body()), width))
	room := Corner(v.Screen, 2).X - 2*ui.Margin
	v.Canvas.Clipped(v.Printer.Say(above), gfx.Pt(ui.Margin, ui.Margin+6), room, ui.Caption())
	v.Canvas.Clipped(v.Printer.Say(name), gfx.Pt(ui.Margin-1, ui.Margin+36), room, ui.Heading())
	v.Canvas.Paragraph(v.Printer.Say(below), gfx.Pt(ui.Margin, ui.Margin+70), width, ui.Body().In(ui.Ink.Alpha(0.8)))
}

// Shade dims the top left corner, so that a banner can be read over a bright body.
func (v View) Shade() {
	const width, height, cell = 600, 200, 50 // in cells, as one quad would show its diagonal
	for x := 0.0; x < width; x += cell {
		for y := 0.0; y < height; y += cell {
			corners := [4]gfx.Point{{X: x, Y: y}, {X: x + cell, Y: y}, {X: x + cell, Y: y + cell}, {X: x, Y: y + cell}}
			var dark [4]gfx.Colour
			for n, at := range corners {
				dark[n] = art.Void.Alpha(0.8 * gfx.Ramp(at.X, width, 200) * gfx.Ramp(at.Y, height, 0))
			}
			v.Canvas.Quad(corners, dark)
		}
	}
}

// Badge puts a lasting remark on the whole screen at the top, left of the small buttons.
func (v View) Badge(words string) {
	style := ui.Body()
	plate := Corner(v.Screen, 1)
	plate.W = v.Canvas.Measure(words, style) + 2*ui.Padding
	plate.X -= plate.W + 8
	v.Canvas.Hide(plate, ui.Ground.Solid())
	v.Canvas.Outline(plate, ui.Ink.Solid())
	v.Canvas.Text(words, plate.Centre(), style.Aligned(gfx.Centre))
}

// Advise writes a line above the console: brightly if the player needs it now.
func (v View) Advise(words string, pressing bool) {
	style := ui.Caption()
	if pressing {
		style = ui.Body().In(ui.Accent.Solid())
	}
	at := Help(v.Screen)
	v.BackLine(at, v.Canvas.Measure(words, style))
	v.Canvas.Text(words, at, style)
}

// BackLine darkens the sky behind a line of text, where a star would pass for punctuation.
func (v View) BackLine(left gfx.Point, width float64) {
	const height, fade = 56, 30
	if width == 0 {
		return
	}
	for n, x := range [4]float64{-fade, 0, width, width + fade} {
		v.Canvas.To(left.Add(gfx.Pt(x, 0)), height, art.Void.Alpha([4]float64{0, 0.9, 0.9, 0}[n]))
	}
	v.Canvas.Glow()
}
