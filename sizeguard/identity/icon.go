package identity

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"outbound/sizeguard/pack"
)

// icons are PNGs, because resources stay unpacked.
func icons() []pack.Resource {
	const iconFile, planes, bitsPerPixel = 1, 1, 32
	sizes := []int{16, 24, 32, 48, 256}
	group := words(0, iconFile, uint16(len(sizes)))
	var resources []pack.Resource
	for i, size := range sizes {
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, drawIcon(size)); err != nil {
			panic(err) // a buffer takes anything
		}
		id := uint16(i + 1)
		resources = append(resources, pack.Resource{Type: iconType, ID: id, Data: file.Bytes()})
		group = append(group, byte(size), byte(size)) // 256 is written as 0
		group = append(group, words(0, planes, bitsPerPixel, uint16(file.Len()), uint16(file.Len()>>16), id)...)
	}
	return append(resources, pack.Resource{Type: iconGroupType, ID: 1, Data: group})
}

// side is the picture's size in its own units. They are integers, so that every machine draws the same bytes.
const side = 1536

func drawIcon(size int) *image.RGBA {
	// A large icon needs few samples a pixel, and every further shade costs bytes.
	samples := min(8, 512/size)
	icon := image.NewRGBA(image.Rect(0, 0, size, size))
	for pixel := range size * size {
		var sum [4]int
		for sample := range samples * samples {
			centre := func(pixel, sample int) int { return (2*(pixel*samples+sample) + 1) * side / (2 * size * samples) }
			c := colourAt(centre(pixel%size, sample%samples), centre(pixel/size, sample/samples))
			for i, part := range [4]uint8{c.R, c.G, c.B, c.A} {
				sum[i] += int(part)
			}
		}
		for i, total := range sum {
			icon.Pix[4*pixel+i] = uint8(total / (samples * samples))
		}
	}
	return icon
}

// colourAt paints a probe that swings round a planet and leaves.
func colourAt(x, y int) color.RGBA {
	within := func(centreX, centreY, radius int) bool {
		return (x-centreX)*(x-centreX)+(y-centreY)*(y-centreY) < radius*radius
	}
	const corner = 280
	inner := func(v int) int { return min(max(v, corner), side-corner) }
	switch {
	case !within(inner(x), inner(y), corner):
		return color.RGBA{}
	case within(1190, 340, 135):
		return color.RGBA{255, 255, 255, 255}
	case within(500, 690, 310) && within(390, 580, 330):
		return color.RGBA{86, 160, 245, 255}
	case within(500, 690, 310):
		return color.RGBA{38, 78, 150, 255}
	case y > 340 && within(370, 480, 900) && !within(345, 425, 780):
		return color.RGBA{150, 226, 255, 255}
	}
	return color.RGBA{11, 16, 32, 255}
}
