package lzma

import "outbound/sizeguard/unpack"

// rangeEncoder narrows an interval by each bit's chance. The stream is the
// interval's lower end: the bytes in out, followed by the four in low.
type rangeEncoder struct {
	out        []byte
	low, width uint32
}

func newRangeEncoder() *rangeEncoder {
	return &rangeEncoder{out: []byte{0}, width: 1<<32 - 1}
}

func (e *rangeEncoder) bit(p *unpack.Prob, bit uint32) {
	split := e.width >> unpack.ProbBits * p.Chance()
	if bit == 0 {
		e.narrow(0, split)
	} else {
		e.narrow(split, e.width-split)
	}
	p.Learn(bit)
}

func (e *rangeEncoder) evenBits(value, count uint32) {
	for ; count > 0; count-- {
		half := e.width >> 1
		e.narrow(half*(value>>(count-1)&1), half)
	}
}

func (e *rangeEncoder) narrow(skip, width uint32) {
	e.low += skip
	for i, carry := len(e.out)-1, e.low < skip; carry; i-- {
		e.out[i]++
		carry = e.out[i] == 0
	}
	e.width = width
	if e.width < unpack.RangeFloor {
		e.shift()
	}
}

func (e *rangeEncoder) shift() {
	e.out = append(e.out, byte(e.low>>24))
	e.low <<= 8
	e.width <<= 8
}

func (e *rangeEncoder) finish() []byte {
	for range 4 {
		e.shift()
	}
	return e.out
}
