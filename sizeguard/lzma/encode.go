// Package lzma is an LZMA encoder that searches for the cheapest way to say its
// input. Package unpack holds the format's model and the decoder.
package lzma

import "outbound/sizeguard/unpack"

// A Bill says what each part of a text cost. Element i is the price of the first i bytes,
// in a unit far below a bit. A match's price is spread evenly over the bytes that it copies.
type Bill []uint64

// Encode returns a raw LZMA stream with no header and no end marker.
// Its dictionary is the whole text, which must be under 2 GiB.
func Encode(text []byte) ([]byte, Bill) {
	model := new(unpack.Model)
	out := newRangeEncoder()
	writer := packetWriter{text: text, model: model, out: out}
	parser := newParser(text, model)
	bill := make(Bill, 1, len(text)+1)
	var past history
	for pos := 0; pos < len(text); {
		for _, p := range parser.parse(pos, past) {
			cost := uint64(parser.prices.exact(pos, past, p))
			for i := range uint64(p.length) {
				bill = append(bill, bill[pos]+cost*(i+1)/uint64(p.length))
			}
			writer.write(pos, past, p)
			past = past.after(p)
			pos += int(p.length)
		}
	}
	return out.finish(), bill
}
