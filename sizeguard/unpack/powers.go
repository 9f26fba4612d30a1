package unpack

import "math/bits"

// PowerSize is that of an entry in strconv's table of the powers of ten: their first 128 bits, high word first.
const PowerSize = 16

// firstPower is ten to the power of -348, where that table starts, to more bits than it keeps.
const firstPowerHigh, firstPowerMiddle, firstPowerLow = 0xfa8fd5a0081c0288, 0x1732c869cd60e453, 0xb03a73cf2ab376f3

// WritePowers fills a span with that table, which would not compress at all.
func WritePowers(memory []byte, span Span) {
	high, middle, low := uint64(firstPowerHigh), uint64(firstPowerMiddle), uint64(firstPowerLow)
	for at := span.At; at < span.End(); at += PowerSize {
		store64(memory, at, high)
		store64(memory, at+8, middle)
		// Times ten is times 1¼ with the point moved. Rounding up keeps the exact powers from falling short.
		var carry uint64
		low, carry = bits.Add64(low, low>>2|middle<<62, 1)
		middle, carry = bits.Add64(middle, middle>>2|high<<62, carry)
		high, carry = bits.Add64(high, high>>2, carry)
		if carry != 0 {
			high, middle, low = 1<<63|high>>1, middle>>1|high<<63, low>>1|middle<<63+1
		}
	}
}
