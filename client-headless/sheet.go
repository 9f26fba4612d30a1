package main

import (
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

const (
	sheetColumns = 6
	thumbSide    = 400 // the longer one
	captionRoom  = 20
)

// sheet is a contact sheet: small pictures in rows, each over its name.
type sheet struct {
	*image.RGBA
	thumb image.Point
	count int
}

func newSheet(pictures int, of size) *sheet {
	thumb := image.Pt(of.width, of.height).Mul(thumbSide).Div(max(of.width, of.height))
	rows := (pictures + sheetColumns - 1) / sheetColumns
	s := &sheet{RGBA: image.NewRGBA(image.Rect(0, 0, min(pictures, sheetColumns)*thumb.X, rows*(thumb.Y+captionRoom))), thumb: thumb}
	draw.Draw(s.RGBA, s.Rect, image.Black, image.Point{}, draw.Src)
	return s
}

func (s *sheet) add(name string, picture *image.RGBA) {
	corner := image.Pt(s.count%sheetColumns*s.thumb.X, s.count/sheetColumns*(s.thumb.Y+captionRoom))
	s.count++
	draw.BiLinear.Scale(s.RGBA, image.Rectangle{corner, corner.Add(s.thumb)}.Inset(2), picture, picture.Rect, draw.Src, nil)
	pen := font.Drawer{Dst: s.RGBA, Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(corner.X+4, corner.Y+s.thumb.Y+12)}
	pen.DrawString(name)
}
