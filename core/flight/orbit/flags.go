package orbit

import "math/bits"

// flags are the lanes whose latest step the kernel leaves to Flight.observe.
type flags struct {
	_ [0]func() // spares the exe an equality function

	raised  [SwarmSize / 64]uint64 // a bit for each lane
	grazing [SwarmSize / 64]uint64 // those of them that may have struck a body
	words   uint64                 // a bit for each word of raised that is not 0
}

// raise flags the lanes of one vector, from the nth on, that have a bit in the set.
func (f *flags) raise(n uint, set, grazing uint8) {
	some := (uint64(set) + 255) / 256 // 1 unless the set is empty; a branch would wait for the divider
	f.raised[n/64] |= uint64(set) << (n % 64)
	f.grazing[n/64] |= uint64(grazing) << (n % 64)
	f.words |= some << (n / 64)
}

func (f *flags) empty() bool { return f.words == 0 }

// takeLast returns the last flagged lane, of which there must be one, and lowers its flag.
func (f *flags) takeLast() (n int, grazing bool) {
	word := bits.Len64(f.words) - 1
	place := bits.Len64(f.raised[word]) - 1
	bit := uint64(1) << place
	grazing = f.grazing[word]&bit != 0
	f.raised[word] &^= bit
	f.grazing[word] &^= bit
	if f.raised[word] == 0 {
		f.words &^= 1 << word
	}
	return word*64 + place, grazing
}
