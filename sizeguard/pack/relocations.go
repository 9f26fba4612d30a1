package pack

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"outbound/sizeguard/unpack"
)

// A relocation entry has its kind in the top four bits, above a page offset.
const (
	relocationPadding = 0
	relocationPointer = 10
	relocationKindBit = 12
)

// relocationBlock heads the entries for one page.
type relocationBlock struct{ Page, Size uint32 }

// readRelocations returns the addresses of an exe's absolute pointers, ascending.
func readRelocations(exe []byte, file *pe.File, h headers) ([]uint32, error) {
	table, err := bytesAt(exe, file, h.directory(pe.IMAGE_DIRECTORY_ENTRY_BASERELOC))
	if err != nil {
		return nil, fmt.Errorf("no relocation table: %w", err)
	}
	var pointers []uint32
	for len(table) > 0 {
		var block relocationBlock
		start, err := binary.Decode(table, binary.LittleEndian, &block)
		if err != nil || int(block.Size) < start || int(block.Size) > len(table) || block.Size%2 != 0 {
			return nil, errors.New("the relocation table is damaged")
		}
		for raw := range slices.Chunk(table[start:block.Size], 2) {
			switch entry := binary.LittleEndian.Uint16(raw); entry >> relocationKindBit {
			case relocationPadding:
			case relocationPointer:
				pointers = append(pointers, block.Page+uint32(entry%pageSize))
			default:
				return nil, fmt.Errorf("relocation kind %d is not handled", entry>>relocationKindBit)
			}
		}
		table = table[block.Size:]
	}
	slices.Sort(pointers)
	return pointers, nil
}

// relocationTable lists a single pointer.
func relocationTable(pointer uint32) []byte {
	entries := encode([]uint16{relocationPointer<<relocationKindBit | uint16(pointer%pageSize), relocationPadding})
	block := relocationBlock{Page: pointer - pointer%pageSize}
	block.Size = uint32(binary.Size(block) + len(entries))
	return append(encode(block), entries...)
}

// Rebase returns a copy of an exe that asks to be loaded at base. Windows picks
// a new address by itself but Wine does not, so this is how a run under Wine
// shows that the stub relocates the game. The packed game is left untouched.
func Rebase(exe []byte, base uint64) ([]byte, error) {
	const granularity, endOfUserSpace = 0x10000, 1 << 47
	if base == 0 || base%granularity != 0 || base >= endOfUserSpace {
		return nil, fmt.Errorf("base %#x is not a multiple of %#x between 0 and %#x", base, granularity, uint64(endOfUserSpace))
	}
	exe = bytes.Clone(exe)
	file, h, err := parse(exe)
	if err != nil {
		return nil, err
	}
	pointers, err := readRelocations(exe, file, h)
	if err != nil {
		return nil, err
	}
	for _, at := range pointers {
		pointer, err := bytesAt(exe, file, unpack.Span{At: at, Size: slotSize})
		if err != nil {
			return nil, err
		}
		movePointer(pointer, h.optional.ImageBase, base)
	}
	h.optional.ImageBase = base
	copy(exe, h.encode())
	return exe, nil
}

func movePointer(pointer []byte, fromBase, toBase uint64) {
	binary.LittleEndian.PutUint64(pointer, binary.LittleEndian.Uint64(pointer)-fromBase+toBase)
}
