package identity

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"

	"golang.org/x/image/draw"

	"outbound/sizeguard/pack"
)

const (
	iconFile       = 1 // as against a cursor
	largestIcon    = 256
	largestPicture = 8192
)

// A picture is an icon at one size.
type picture struct {
	shape [8]byte // width, height, colours, planes and depth, as an ICO file and a group both have them
	data  []byte
}

func iconResources(file []byte) ([]pack.Resource, error) {
	read := scalePNG
	if bytes.HasPrefix(file, words(0, iconFile)) {
		read = splitICO
	}
	pictures, err := read(file)
	if err != nil {
		return nil, err
	}
	var resources []pack.Resource
	group := words(0, iconFile, uint16(len(pictures)))
	for i, p := range pictures {
		id, data := uint16(i+1), tightened(p.data)
		resources = append(resources, pack.Resource{Type: iconType, ID: id, Data: data})
		group = slices.Concat(group, p.shape[:], words(uint16(len(data)), uint16(len(data)>>16), id))
	}
	return append(resources, pack.Resource{Type: iconGroupType, ID: 1, Data: group}), nil
}

func splitICO(file []byte) (pictures []picture, err error) {
	damaged := errors.New("the ICO file is damaged")
	in := bytes.NewReader(file)
	var header struct{ _, _, Count uint16 }
	if binary.Read(in, binary.LittleEndian, &header) != nil || header.Count == 0 {
		return nil, damaged
	}
	for range header.Count {
		var entry struct {
			Shape    [8]byte
			Size, At uint32
		}
		if binary.Read(in, binary.LittleEndian, &entry) != nil || int64(entry.At)+int64(entry.Size) > int64(len(file)) {
			return nil, damaged
		}
		pictures = append(pictures, picture{entry.Shape, file[entry.At:][:entry.Size]})
	}
	return pictures, nil
}

// scalePNG makes the usual small sizes and one large. None is larger than the original, as resources stay unpacked.
func scalePNG(file []byte) (pictures []picture, err error) {
	config, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("it is neither an ICO nor a PNG file: %w", err)
	}
	side := max(config.Width, config.Height)
	if side > largestPicture {
		return nil, fmt.Errorf("it is %d pixels across, and the most is %d", side, largestPicture)
	}
	original, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	for _, size := range slices.Compact([]int{min(side, 16), min(side, 32), min(side, 48), min(side, largestIcon)}) {
		icon := image.NewNRGBA(image.Rect(0, 0, size, size))
		extent := original.Bounds().Size().Mul(size).Div(side)
		corner := icon.Rect.Max.Sub(extent).Div(2)
		draw.CatmullRom.Scale(icon, image.Rectangle{corner, corner.Add(extent)}, original, original.Bounds(), draw.Src, nil)
		var data bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, withAlpha{icon}); err != nil {
			return nil, err
		}
		const planes, bitsPerPixel = 1, 32
		pictures = append(pictures, picture{[8]byte{byte(size), byte(size), 4: planes, 6: bitsPerPixel}, data.Bytes()}) // 256 is written as 0
	}
	return pictures, nil
}

// withAlpha keeps the encoder from dropping the alpha channel, which Windows wants in an icon.
type withAlpha struct{ image.Image }

func (withAlpha) Opaque() bool { return false }
