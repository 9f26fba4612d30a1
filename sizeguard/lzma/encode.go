// Package lzma is an LZMA encoder that searches for the cheapest way to say its
// input. Package unpack holds the format's model and the decoder.
package lzma

import "outbound/sizeguard/unpack"

// Encode returns a raw LZMA stream with no header and no end marker.
// Its dictionary is the whole text, which must be under 2 GiB.
func Encode(text []byte) []byte {
	model := new(unpack.Model)
	out := newRangeEncoder()
	writer := packetWriter{text: text, model: model, out: out}
	parser := newParser(text, model)
	var past history
	for pos := 0; pos < len(text); {
		for _, p := range parser.parse(pos, past) {
			writer.write(pos, past, p)
			past = past.after(p)
			pos += int(p.length)
		}
	}
	return out.finish()
}
