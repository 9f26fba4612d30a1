package pack

import (
	"slices"

	"outbound/sizeguard/unpack"
)

const (
	kernel32 = "kernel32.dll"
	slotSize = 8 // of a pointer
)

// importTable asks Windows for functions from kernel32.dll.
type importTable struct {
	data        []byte
	slots       unpack.Span // Windows writes each function's address here
	descriptors unpack.Span
}

func newImportTable(at uint32, functions []string) importTable {
	// The slots and the lookup table start out alike. Each list ends in an empty entry.
	lookup := make([]uint64, len(functions)+1)
	descriptors := make([]struct{ Lookup, _, _, Library, Slots uint32 }, 2)

	t := importTable{slots: spanOf(at, encode(lookup))}
	t.descriptors = spanOf(at+2*t.slots.Size, encode(descriptors))
	descriptors[0].Slots, descriptors[0].Lookup, descriptors[0].Library = at, t.slots.End(), t.descriptors.End()

	names := padded([]byte(kernel32+"\x00"), 2)
	for i, function := range functions {
		const noHint = "\x00\x00"
		lookup[i] = uint64(t.descriptors.End()) + uint64(len(names))
		names = append(names, padded([]byte(noHint+function+"\x00"), 2)...)
	}
	t.data = padded(slices.Concat(encode(lookup), encode(lookup), encode(descriptors), names), slotSize)
	return t
}
