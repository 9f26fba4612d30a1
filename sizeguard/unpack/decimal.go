package unpack

import "unsafe"

// A number that a programmer wrote is usually a few decimal digits, and as a float64 it looks like noise.

const placesBits = 3

// fromDecimal gives the same bits on any processor, as a division is rounded exactly.
func fromDecimal(digits, places uint32) uint64 {
	power := int32(1)
	for range places {
		power *= 10
	}
	value := float64(int32(digits)) / float64(power)
	return *(*uint64)(unsafe.Pointer(&value))
}

// IsDecimal reports whether a few digits make a float64. Zero does not count.
func IsDecimal(bits uint64) bool {
	digits, _ := toDecimal(bits)
	return digits != 0
}

// toDecimal finds the fewest digits, or returns 0.
func toDecimal(bits uint64) (digits, places uint32) {
	const most = 1e7
	value := *(*float64)(unsafe.Pointer(&bits))
	for ; canPack && places < 1<<placesBits && -most < value && value < most; places++ {
		digits = uint32(int32(value + 0.5 - float64(bits>>63)))
		if fromDecimal(digits, places) == bits {
			return digits, places
		}
		value *= 10
	}
	return 0, 0
}

// decimal codes a float64 that IsDecimal accepts, in the current contexts.
func (c *Coder) decimal(want uint64) uint64 {
	digits, places := toDecimal(want)
	places = c.symbol(fieldPlaces, 0, placesBits, places)
	return fromDecimal(c.signed(fieldDigits, digits), places)
}
