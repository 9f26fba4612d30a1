package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"math"
	"slices"

	"github.com/soniakeys/quant/mean"

	"outbound/core/screen/scene"
)

const (
	ticksAShot  = 4
	lastShotFor = 150 // hundredths of a second
	// A GIF's last colour is left transparent, for what has not changed since the shot before.
	filmColours = 255
	unnoticed   = 5 // levels of 255. The sky drifts, and is not worth repainting in every shot
)

// The largest film. Every shot is held in memory until the palette is known.
const filmWidth, filmHeight = 2560, 1440

type filmCommand struct {
	window
	Output string `short:"o" required:"" placeholder:"F.gif" help:"Where to write the animation."`
}

func (c *filmCommand) Run(out *console) error {
	if c.Size.width*c.Size.height > filmWidth*filmHeight {
		return fmt.Errorf("--size: a film has at most as many pixels as %dx%d", filmWidth, filmHeight)
	}
	player := c.sitDown(nil)
	var shots []*image.RGBA
	player.Showcase(func() {
		if player.Ticks%ticksAShot == 0 {
			shots = append(shots, c.picture(player))
		}
	})
	if player.Err != nil {
		return failed("the bot %w", player.Err)
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, animate(shots)); err != nil {
		return err
	}
	if err := writeFile(c.Output, file.Bytes()); err != nil {
		return err
	}
	fmt.Fprintf(out.stdout, "%s: %d shots, %d bytes\n", c.Output, len(shots), file.Len())
	return nil
}

func animate(shots []*image.RGBA) *gif.GIF {
	colours := sharedPalette(shots)
	film := new(gif.GIF)
	painted := image.NewRGBA(shots[0].Rect)
	for _, shot := range shots {
		film.Image = append(film.Image, repaint(painted, shot, colours))
		film.Delay = append(film.Delay, (100*ticksAShot+scene.TickRate/2)/scene.TickRate)
	}
	film.Delay[len(shots)-1] = lastShotFor
	return film
}

// repaint returns the pixels in which a shot is noticeably unlike what has been painted, and paints them.
func repaint(painted, shot *image.RGBA, colours color.Palette) *image.Paletted {
	changes := image.NewPaletted(shot.Rect, append(slices.Clip(colours), color.Transparent))
	for i := range changes.Pix {
		x, y := i%changes.Stride, i/changes.Stride
		changes.Pix[i] = uint8(len(colours))
		if now := shot.RGBAAt(x, y); unlike(now, painted.RGBAAt(x, y)) {
			changes.Pix[i] = uint8(colours.Index(now))
			painted.SetRGBA(x, y, now)
		}
	}
	return changes
}

func unlike(a, b color.RGBA) bool {
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A)) > unnoticed
}

// sharedPalette weighs a colour by the root of its area, so that the small verdicts are not lost to the sky.
func sharedPalette(shots []*image.RGBA) color.Palette {
	areas := map[color.RGBA]float64{}
	for _, shot := range [...]*image.RGBA{shots[0], shots[len(shots)/2], shots[len(shots)-1]} {
		for pixel := range slices.Chunk(shot.Pix, 4) {
			areas[color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}]++
		}
	}
	var samples [][]byte
	for c, area := range areas {
		samples = append(samples, bytes.Repeat([]byte{c.R, c.G, c.B, c.A}, int(math.Sqrt(area))))
	}
	slices.SortFunc(samples, bytes.Compare)
	row := &image.RGBA{Pix: slices.Concat(samples...)}
	row.Stride = len(row.Pix)
	row.Rect = image.Rect(0, 0, len(row.Pix)/4, 1)
	return mean.Quantizer(filmColours).Palette(row).ColorPalette()
}
