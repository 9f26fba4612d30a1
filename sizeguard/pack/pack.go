// Package pack turns a Go exe for Windows x64 into one that unpacks itself in memory.
package pack

import (
	"bytes"
	"debug/pe"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"outbound/sizeguard/lzma"
	"outbound/sizeguard/unpack"
)

const (
	emptySpace = pe.IMAGE_SCN_CNT_UNINITIALIZED_DATA | pe.IMAGE_SCN_MEM_READ | pe.IMAGE_SCN_MEM_WRITE
	executable = pe.IMAGE_SCN_CNT_CODE | pe.IMAGE_SCN_MEM_READ | pe.IMAGE_SCN_MEM_EXECUTE
	readOnly   = pe.IMAGE_SCN_CNT_INITIALIZED_DATA | pe.IMAGE_SCN_MEM_READ
)

// Packed is a finished exe, and what went into it.
type Packed struct {
	Exe  []byte
	Game Image
	Bill lzma.Bill // by the game's addresses; the relocations follow its last

	Stream, Stub, Resources int64 // their bytes in Exe
}

// Pack returns the packed form of an exe from Go's linker. It keeps that exe's
// versions, stack sizes, ASLR and DEP.
func Pack(exe []byte, stub Stub, resources []Resource) (Packed, error) {
	g, err := loadGame(exe)
	if err != nil {
		return Packed{}, fmt.Errorf("pack: %w", err)
	}
	payload, err := g.payload()
	if err != nil {
		return Packed{}, fmt.Errorf("pack: %w", err)
	}
	stream, bill := lzma.Encode(payload)
	decoded := make([]byte, len(payload))
	unpack.Decode(decoded, stream, new(unpack.Model))
	if !bytes.Equal(decoded, payload) {
		return Packed{}, errors.New("pack: the stream does not decode to the game")
	}
	packed, err := assemble(g, spanOf(pageSize, payload), stream, stub, resources)
	packed.Bill = append(make(lzma.Bill, pageSize), bill...)
	return packed, err
}

func assemble(g *game, unpacked unpack.Span, stream []byte, stub Stub, resources []Resource) (Packed, error) {
	// The game unpacks to its own addresses, with the decoder's model after it.
	model := unpack.Span{At: unpacked.End(), Size: uint32(binary.Size(unpack.Model{}))}
	room := section{name: ".bss", flags: emptySpace, Span: unpack.Span{At: pageSize, Size: model.End() - pageSize}}

	planSize := binary.Size(unpack.Plan{})
	text := newSection(".text", executable, room.next(), append(make([]byte, planSize), stub.code...))
	entry := text.At + uint32(planSize)

	// Nothing reads the anchor. It gives .reloc a real entry, so Windows may move the exe.
	imports := newImportTable(text.next(), append(slices.Clone(g.imports), "VirtualProtect", "FlushInstructionCache"))
	anchor := spanOf(text.next()+uint32(len(imports.data)), encode(g.optional.ImageBase))
	rdata := newSection(".rdata", readOnly, text.next(), slices.Concat(imports.data, encode(g.optional.ImageBase), stream))

	tree, err := resourceSection(rdata.next(), resources)
	if err != nil {
		return Packed{}, fmt.Errorf("pack: %w", err)
	}
	rsrc := newSection(".rsrc", readOnly, rdata.next(), tree)
	reloc := newSection(".reloc", readOnly|pe.IMAGE_SCN_MEM_DISCARDABLE, rsrc.next(), relocationTable(anchor.At))

	gameSlots := unpack.Span{At: imports.slots.At, Size: uint32(slotSize * len(g.imports))}
	steps := uint32(binary.Size(g.Pointers))
	plan := unpack.Plan{
		Self:                  text.At,
		ImageSize:             reloc.next(),
		Restore:               entry + stub.restore,
		Model:                 model.At,
		Stream:                spanOf(anchor.End(), stream),
		Unpacked:              unpacked,
		Code:                  g.Code,
		Tables:                g.tables,
		Imports:               gameSlots,
		GameImports:           g.directory(pe.IMAGE_DIRECTORY_ENTRY_IAT).At,
		Relocations:           unpack.Span{At: unpacked.End() - steps, Size: steps},
		VirtualProtect:        gameSlots.End(),
		FlushInstructionCache: gameSlots.End() + slotSize,
		GameEntry:             g.optional.AddressOfEntryPoint,
	}
	copy(plan.Protections[:], g.protections)
	copy(text.data, encode(plan))

	// The exception directory stays as it is: it points into the unpacked game.
	h := g.headers
	h.optional.AddressOfEntryPoint = entry
	h.setDirectory(pe.IMAGE_DIRECTORY_ENTRY_IMPORT, imports.descriptors)
	h.setDirectory(pe.IMAGE_DIRECTORY_ENTRY_IAT, imports.slots)
	h.setDirectory(pe.IMAGE_DIRECTORY_ENTRY_RESOURCE, rsrc.Span)
	h.setDirectory(pe.IMAGE_DIRECTORY_ENTRY_BASERELOC, reloc.Span)
	return Packed{
		Exe: link(h, []section{room, text, rdata, rsrc, reloc}), Game: g.Image,
		Stream: int64(len(stream)), Stub: int64(text.Size), Resources: int64(rsrc.Size),
	}, nil
}
