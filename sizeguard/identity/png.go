package identity

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"slices"
)

// tightened returns the same pixels in a shorter PNG file, if it finds one. Encoders
// filter each row against its neighbours, and flat art compresses far better unfiltered.
func tightened(file []byte) []byte {
	const signature, depth, colourWithAlpha, noFilter = "\x89PNG\r\n\x1a\n", 8, 6, 0
	config, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil || max(config.Width, config.Height) > largestIcon {
		return file
	}
	decoded, _ := png.Decode(bytes.NewReader(file))
	icon, usual := decoded.(*image.NRGBA)
	if !usual {
		return file
	}
	// Only a bad level fails, as a buffer takes anything.
	var rows bytes.Buffer
	compressor, _ := zlib.NewWriterLevel(&rows, zlib.BestCompression)
	for row := range slices.Chunk(icon.Pix, icon.Stride) {
		_, _ = compressor.Write(append([]byte{noFilter}, row...))
	}
	_ = compressor.Close()

	header := slices.Concat(bigEndian(uint32(config.Width)), bigEndian(uint32(config.Height)), []byte{depth, colourWithAlpha, 0, 0, 0})
	plain := slices.Concat([]byte(signature), chunk("IHDR", header), chunk("IDAT", rows.Bytes()), chunk("IEND", nil))
	if len(plain) < len(file) {
		return plain
	}
	return file
}

func chunk(kind string, data []byte) []byte {
	body := append([]byte(kind), data...)
	return slices.Concat(bigEndian(uint32(len(data))), body, bigEndian(crc32.ChecksumIEEE(body)))
}

func bigEndian(n uint32) []byte { return binary.BigEndian.AppendUint32(nil, n) }
