package main

import "image"

// shade is how many levels of 255 two pixels may be apart, in each channel, and count as the same.
const shade = 16

// gap returns the largest difference in any channel of the pixel at an offset into Pix.
func gap(a, b *image.RGBA, at int) (levels int) {
	for i := at; i < at+3; i++ {
		levels = max(levels, int(max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i])))
	}
	return levels
}

// rowStep thins the pictures by which a screen is recognised, as drawing them is most of the check's work.
const rowStep = 4

// thin keeps one row of a picture in every rowStep.
func thin(picture *image.RGBA) *image.RGBA {
	thinned := image.NewRGBA(image.Rect(0, 0, picture.Rect.Dx(), picture.Rect.Dy()/rowStep))
	for y := range thinned.Rect.Dy() {
		copy(thinned.Pix[y*thinned.Stride:][:thinned.Stride], picture.Pix[y*rowStep*picture.Stride:])
	}
	return thinned
}

// look is a thinned screen at a few moments, which tell what stays put from what drifts or blinks.
type look []*image.RGBA

func (l look) steady(at int) bool {
	for _, later := range l[1:] {
		if gap(l[0], later, at) > shade/2 {
			return false
		}
	}
	return true
}

// everyPixel returns the offset into Pix of each of a picture's pixels.
func everyPixel(picture *image.RGBA) (pixels []int) {
	for at := 0; at < len(picture.Pix); at += 4 {
		pixels = append(pixels, at)
	}
	return pixels
}

func brightness(picture *image.RGBA, at int) int {
	return int(picture.Pix[at]) + int(picture.Pix[at+1]) + int(picture.Pix[at+2])
}

// faded reports whether a picture is nearly black, as between two screens, when the game takes no input.
func faded(picture *image.RGBA) bool {
	const dim = 3 * 64
	for at := 0; at < len(picture.Pix); at += 4 {
		if brightness(picture, at) > dim {
			return false
		}
	}
	return true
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
	for at := 0; at < len(s.want.Pix); at += 4 {
		switch {
		case gap(before[0], after[0], at) <= 3*shade || !before.steady(at) || !after.steady(at):
		case brightness(after[0], at) > brightness(before[0], at):
			s.lit = append(s.lit, at)
		default:
			s.dimmed = append(s.dimmed, at)
		}
	}
	return s
}

func (s sign) empty() bool { return len(s.lit)+len(s.dimmed) == 0 }

// shows reports whether nine in ten of each group's pixels are as wanted. An empty sign never shows.
func (s sign) shows(window *image.RGBA) bool {
	shot := thin(window)
	return !s.empty() && max(unlike(shot, s.want, s.lit), unlike(shot, s.want, s.dimmed)) <= 10 && !faded(shot)
}
