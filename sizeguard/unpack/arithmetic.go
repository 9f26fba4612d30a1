package unpack

// These stand in for encoding/binary, which the stub cannot call.

func load(b []byte, at uint32) uint32 {
	b = b[at:][:4]
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}

func load64(b []byte, at uint32) uint64 { return uint64(load(b, at)) | uint64(load(b, at+4))<<32 }

func store(b []byte, at, v uint32) {
	b = b[at:][:4]
	b[0], b[1], b[2], b[3] = byte(v), byte(v>>8), byte(v>>16), byte(v>>24)
}

func store64(b []byte, at uint32, v uint64) {
	store(b, at, uint32(v))
	store(b, at+4, uint32(v>>32))
}

func truth(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}

// mix makes one context of two.
func mix(a, b uint32) uint32 { return a*0x2f0b4c47 + b }

func mix3(a, b, c uint32) uint32 { return mix(mix(a, b), c) }

func mix4(a, b, c, d uint32) uint32 { return mix(mix3(a, b, c), d) }

// spread turns a context into an index of the given width.
func spread(context, width uint32) uint32 { return context * 0x9e3779b1 >> (32 - width) }

// fold makes a small number of one that is a little below zero.
func fold(v uint32) uint32 { return v<<1 ^ uint32(int32(v)>>31) }

func unfold(v uint32) uint32 { return v>>1 ^ -(v & 1) }

func loadVarint(b []byte, at uint32) (value, end uint32) {
	for shift, more := uint32(0), true; more && shift < 32; shift += 7 {
		value |= uint32(b[at]&0x7f) << shift
		more = b[at] >= 0x80
		at++
	}
	return value, at
}

func storeVarint(b []byte, at, value uint32) (end uint32) {
	for ; value >= 0x80; value >>= 7 {
		b[at] = byte(value) | 0x80
		at++
	}
	b[at] = byte(value)
	return at + 1
}
