package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
)

// shade is how many levels of 255 two pixels may be apart, in each channel, and count as the same.
const shade = 16

// gap returns the largest difference in any channel of the pixel at an offset into Pix.
func gap(a, b *image.RGBA, at int) (levels int) {
	for i := at; i < at+3; i++ {
		levels = max(levels, int(max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i])))
	}
	return levels
}

// look is a screen at a few moments, which tell what stays put from what drifts or blinks.
type look []*image.RGBA

func (l look) steady(at int) bool {
	for _, later := range l[1:] {
		if gap(l[0], later, at) > shade/2 {
			return false
		}
	}
	return true
}

// steadyPixels returns their offsets into Pix.
func (l look) steadyPixels() (pixels []int) {
	for at := 0; at < len(l[0].Pix); at += 4 {
		if l.steady(at) {
			pixels = append(pixels, at)
		}
	}
	return pixels
}

// unlike returns the percentage of some pixels in which two pictures differ.
func unlike(a, b *image.RGBA, pixels []int) float64 {
	if a.Rect != b.Rect {
		return 100
	}
	count := 0
	for _, at := range pixels {
		if gap(a, b, at) > shade {
			count++
		}
	}
	return 100 * float64(count) / float64(max(len(pixels), 1))
}

// sign is how to recognise that one screen has given way to another, whatever the clock says:
// by the pixels that are steady in both and clearly differ between them.
type sign struct {
	want *image.RGBA
	// Each group must show, or a fade to black would pass for any darker screen.
	lit, dimmed []int
}

func newSign(before, after look) sign {
	s := sign{want: after[0]}
	brightness := func(l look, at int) int { return int(l[0].Pix[at]) + int(l[0].Pix[at+1]) + int(l[0].Pix[at+2]) }
	for at := 0; at < len(s.want.Pix); at += 4 {
		switch {
		case gap(before[0], after[0], at) <= 3*shade || !before.steady(at) || !after.steady(at):
		case brightness(after, at) > brightness(before, at):
			s.lit = append(s.lit, at)
		default:
			s.dimmed = append(s.dimmed, at)
		}
	}
	return s
}

// shows reports whether nine in ten of each group's pixels are as wanted. A sign with no pixels never shows.
func (s sign) shows(shot *image.RGBA) bool {
	return len(s.lit)+len(s.dimmed) > 0 && max(unlike(shot, s.want, s.lit), unlike(shot, s.want, s.dimmed)) <= 10
}

func readPNG(path string) (*image.RGBA, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture, nil
}

func writePNG(path string, picture *image.RGBA) error {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
