// Package pack turns a Go exe for Windows x64 into one that unpacks itself in memory.
package pack

import (
	"debug/pe"
	"fmt"
	"reflect"
	"slices"

	"outbound/sizeguard/squeeze"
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
	Bill squeeze.Bill // by the game's addresses; the relocations follow its last

	Stream, Stub, Resources int64 // their bytes in Exe
}

// Pack returns the packed form of an exe from Go's linker. It keeps that exe's
// versions, stack sizes, resources, ASLR and DEP.
func Pack(exe []byte, stub Stub, resources []Resource) (Packed, error) {
	g, err := loadGame(exe)
	if err != nil {
		return Packed{}, fmt.Errorf("pack: %w", err)
	}
	streams, bill, err := squeeze.Encode(squeeze.Program{Memory: g.Memory, Layout: g.layout, Entries: g.entries})
	if err != nil {
		return Packed{}, fmt.Errorf("pack: %w", err)
	}
	oddities := encode(g.oddities())
	for range oddities {
		bill = append(bill, bill[len(bill)-1]+8)
	}
	packed, err := assemble(g, oddities, streams, stub, resources)
	if err != nil {
		return Packed{}, fmt.Errorf("pack: %w", err)
	}
	packed.Bill = bill
	return packed, nil
}

func assemble(g *game, oddities []byte, streams [][]byte, stub Stub, resources []Resource) (Packed, error) {
	// The game unpacks to its own addresses. The stub's inner part has pages of its own, and ends where the plan starts.
	innerSize := uint32(len(stub.inner))
	room := section{name: ".bss", flags: emptySpace, Span: unpack.Span{At: pageSize, Size: g.layout.Size - pageSize + alignUp(innerSize, pageSize)}}
	text := newSection(".text", executable, room.next(), append(make([]byte, planSize), stub.outer...))
	inner, innerStream := spanOf(text.At-innerSize, stub.inner), squeeze.EncodeStub(stub.inner)

	// Nothing reads the anchor. It gives .reloc a real entry, so Windows may move the exe.
	imports := newImportTable(text.next(), slices.Concat(g.imports, stubImports()))
	anchor := spanOf(text.next()+uint32(len(imports.data)), encode(g.optional.ImageBase))
	payload := slices.Concat(oddities, slices.Concat(streams...))
	rdata := newSection(".rdata", readOnly, text.next(), slices.Concat(imports.data, encode(g.optional.ImageBase), payload, innerStream))

	tree, err := resourceTree(g.resources, resources)
	if err != nil {
		return Packed{}, err
	}
	rsrc := newSection(".rsrc", readOnly, rdata.next(), tree.section(rdata.next()))
	reloc := newSection(".reloc", readOnly|pe.IMAGE_SCN_MEM_DISCARDABLE, rsrc.next(), relocationTable(anchor.At))

	gameSlots := unpack.Span{At: imports.slots.At, Size: uint32(slotSize * len(g.imports))}
	plan := unpack.Plan{
		Layout:      g.layout,
		Self:        text.At,
		ImageSize:   reloc.next(),
		Open:        inner.At + stub.offsets[stubOpen],
		Work:        inner.At + stub.offsets[stubWork],
		Finish:      inner.At + stub.offsets[stubFinish],
		Stub:        unpack.Protection{Span: inner, Flags: pageExecuteRead},
		StubStream:  anchor.End() + uint32(len(payload)),
		RoomSize:    unpack.RoomSize(len(streams)),
		StreamCount: uint32(len(streams)),
		Imports:     gameSlots,
		GameImports: g.directory(pe.IMAGE_DIRECTORY_ENTRY_IAT).At,
		Pointers:    g.pointerSpan(),
		Oddities:    anchor.End(),
		Calls:       gameSlots.End(),
		GameEntry:   g.optional.AddressOfEntryPoint,
	}
	at := plan.Oddities + uint32(len(oddities))
	for i, stream := range streams {
		plan.Streams[i] = at
		at += uint32(len(stream))
	}
	copy(plan.Protections[:], g.protections)
	copy(text.data, encode(plan))
	if err := g.rehearse(plan, rdata, stub); err != nil {
		return Packed{}, err
	}

	// The exception directory stays as it is: it points into the unpacked game.
	h := g.headers
	h.optional.AddressOfEntryPoint = inner.At + stub.offsets[stubEntry]
	h.setDirectory(pe.IMAGE_DIRECTORY_ENTRY_IMPORT, imports.descriptors)
	h.setDirectory(pe.IMAGE_DIRECTORY_ENTRY_IAT, imports.slots)
	h.setDirectory(pe.IMAGE_DIRECTORY_ENTRY_RESOURCE, rsrc.Span)
	h.setDirectory(pe.IMAGE_DIRECTORY_ENTRY_BASERELOC, reloc.Span)
	return Packed{
		Exe: link(h, []section{room, text, rdata, rsrc, reloc}), Game: g.Image,
		Stream: int64(len(payload)), Stub: int64(len(text.data) + len(innerStream)), Resources: int64(rsrc.Size),
	}, nil
}

func stubImports() (names []string) {
	for field := range reflect.TypeFor[unpack.Calls]().Fields() {
		names = append(names, field.Name)
	}
	return names
}
