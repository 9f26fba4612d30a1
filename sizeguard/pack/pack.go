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

// Pack returns the packed form of an exe from Go's linker. It keeps that exe's
// versions, stack sizes, ASLR and DEP.
func Pack(exe []byte, stub Stub, resources []Resource) ([]byte, error) {
	g, err := loadGame(exe)
	if err != nil {
		return nil, fmt.Errorf("pack: %w", err)
	}
	payload := g.payload()
	stream := lzma.Encode(payload)
	decoded := make([]byte, len(payload))
	unpack.Decode(decoded, stream, new(unpack.Model))
	if !bytes.Equal(decoded, payload) {
		return nil, errors.New("pack: the stream does not decode to the game")
	}
	return assemble(g, spanOf(pageSize, payload), stream, stub, resources)
}

func assemble(g *game, unpacked unpack.Span, stream []byte, stub Stub, resources []Resource) ([]byte, error) {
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
		return nil, fmt.Errorf("pack: %w", err)
	}
	rsrc := newSection(".rsrc", readOnly, rdata.next(), tree)
	reloc := newSection(".reloc", readOnly|pe.IMAGE_SCN_MEM_DISCARDABLE, rsrc.next(), relocationTable(anchor.At))

	gameSlots := unpack.Span{At: imports.slots.At, Size: uint32(slotSize * len(g.imports))}
	steps := uint32(binary.Size(g.pointers))
	plan := unpack.Plan{
		Self:                  text.At,
		ImageSize:             reloc.next(),
		Restore:               entry + stub.restore,
		Model:                 model.At,
		Stream:                spanOf(anchor.End(), stream),
		Unpacked:              unpacked,
		Code:                  g.code,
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
	return link(h, []section{room, text, rdata, rsrc, reloc}), nil
}
